import { expect, test } from 'vitest';
import pig from '../../../examples/pig.ts';
import { chess, connect4, tictactoe } from '../../games/index.ts';
import { Match, seededRandom, unwrap } from '../../index.ts';
import { assess, describeValue, findTurningPoints } from '../index.ts';
import { compareMoves } from './compare.ts';
import { accuracyOf, judge } from './judgement.ts';
import { Reviewer } from './reviewer.ts';
import { describeComparison, describeHint } from './sentences.ts';

function played(game, moves, options = {}) {
  const match = unwrap(Match.create(game, { options }));
  for (const move of moves.split(' ')) unwrap(match.play(move));
  return match;
}

const inWords = ({ move, value }) => `${move} ${describeValue(value)}`;

function turningPoints(match, settings) {
  const { rules, transcript, ending } = match;
  const assessments = [...transcript.moves, ''].map(
    (_, ply) => assess({ rules, state: match.stateAt(ply) }, settings).value,
  );
  const points = findTurningPoints({ moves: transcript.moves, assessments, ending });
  return points.map(({ ply, played, best }) => [ply, inWords(played), inWords(best)]);
}

test('tic-tac-toe is rated exactly, choice by choice', () => {
  const { seat, choices } = unwrap(assess(played(tictactoe, 'a1 b2 a2'), { nodes: 1e6 }));
  expect([seat, ...choices.map(inWords)]).toEqual([
    1,
    'b1 loses in 1',
    'c1 loses in 1',
    'c2 loses in 1',
    'a3 draws',
    'b3 loses in 1',
    'c3 loses in 1',
  ]);
});

test("Connect Four is rated exactly, counting the winner's moves", () => {
  expect(inWords(unwrap(assess(played(connect4, 'a b a b a b'))).best)).toBe('a wins in 1');
  expect(inWords(unwrap(assess(played(connect4, 'd d e e'))).best)).toBe('c wins in 2');
  expect(inWords(unwrap(assess(played(connect4, 'd d e e c'))).best)).toMatch(/loses in 1$/);
  expect(unwrap(assess(played(connect4, 'd'), { each: true })).choices.map(inWords)[3]).toBe('d loses in 20');
});

test('a review finds each move that changed the result', () => {
  expect(turningPoints(played(tictactoe, 'b2 a2 c2 b1 c3 a1 c1'), { nodes: 1e6 })).toEqual([
    [1, 'a2 loses in 3', 'a1 draws'],
    [2, 'c2 draws', 'a1 wins in 3'],
    [3, 'b1 loses in 2', 'a1 draws'],
  ]);
  expect(turningPoints(played(connect4, 'd d e e c a b'))).toEqual([
    [2, expect.stringMatching(/^e (draws|loses)/), 'd wins in 20'],
    [3, 'e loses in 2', expect.stringMatching(/^[cf] (draws|wins)/)],
  ]);
});

test('in chess it finds the blunder, and calls the mate exact', { tags: 'slow' }, () => {
  const points = turningPoints(played(chess, 'e4 e5 Bc4 Nc6 Qh5 Nf6 Qxf7'), { nodes: 20_000 });
  expect(points).toEqual([[5, 'g8f6 loses in 1', expect.stringMatching(/is rated [456]\d%/)]]);
});

const labelOf = (move) => move.toUpperCase();
const estimate = (share) => ({ share, isExact: false });
const exact = (share, moves) => ({ share, isExact: true, moves });

test.each([
  [estimate(0.7), 'bots.hint-rated', 'Hint: D.'],
  [exact(0.5), 'bots.hint-draws', 'Hint: D draws.'],
  [exact(1), 'bots.hint-wins', 'Hint: D wins.'],
  [exact(1, 3), 'bots.hint-wins-in', 'Hint: D wins in 3.'],
  [exact(0), 'bots.hint-loses', 'Hint: D, but every move loses.'],
  [exact(0, 3), 'bots.hint-loses-in', 'Hint: D holds out longest, but loses in 3.'],
])('a hint for %o has the code %s', (value, code, text) => {
  expect(describeHint({ move: 'd', value }, labelOf, {})).toMatchObject({ code, text });
});

test.each([
  [estimate(0.2), estimate(0.61), '{1} played A, which is rated 20%. D is rated 61%.'],
  [estimate(0.601), estimate(0.604), '{1} played A, which is rated 60%. No move is better.'],
  [estimate(0.7), estimate(0.6), '{1} played A, which is rated 70%. No move is better.'],
  [estimate(0.5), exact(0.5), '{1} played A, which is rated 50%. D draws.'],
  [exact(0.5), exact(0.5), '{1} played A, which draws. No move is better.'],
  [exact(1, 5), exact(1, 2), '{1} played A, which wins in 5. D wins in 2.'],
  [exact(0, 1), exact(0, 4), '{1} played A, which loses in 1. D loses in 4.'],
  [exact(0), exact(1), '{1} played A, which loses. D wins.'],
])('a move rated %o is compared with a best one rated %o', (playedValue, bestValue, text) => {
  const point = { ply: 0, seat: 1, played: { move: 'a', value: playedValue }, best: { move: 'd', value: bestValue } };
  expect(describeComparison(point, labelOf, {})).toMatchObject({ code: 'bots.comparison', text });
});

test('a forced win in chess is a mate, and an estimate is never certain', () => {
  const wording = { isWonByMate: true };
  const point = {
    ply: 0,
    seat: 1,
    played: { move: 'a', value: exact(0, 3) },
    best: { move: 'd', value: estimate(0.9999) },
  };
  expect(describeComparison(point, labelOf, wording).text).toBe(
    '{1} played A, which allows mate in 3. D is rated 99%.',
  );
  const { best } = unwrap(assess(played(chess, 'e4 e5 Bc4 Nc6 Qh5 Nf6'), { nodes: 2000 }));
  expect(describeHint(best, labelOf, wording).text).toBe('Hint: H5F7 is mate in 1.');
});

/** Runs a reviewer with nodes in the place of milliseconds, so that the test does not depend on the machine. */
function review(match, nodesPerPosition) {
  const reviewer = new Reviewer(match, nodesPerPosition);
  const requests = [];
  for (let request = reviewer.next(); request; request = reviewer.next()) {
    const { estimateTime: nodes, ...settings } = request.settings;
    const situation = { rules: match.rules, state: match.stateAt(request.ply) };
    reviewer.record(request, unwrap(assess(situation, { ...settings, nodes })), nodes);
    requests.push(request);
  }
  return { reviewed: reviewer.reviewed, requests };
}

const LASKER_THOMAS =
  'd4 e6 Nf3 f5 Nc3 Nf6 Bg5 Be7 Bxf6 Bxf6 e4 fxe4 Nxe4 b6 Ne5 O-O Bd3 Bb7 Qh5 Qe7 Qxh7+ Kxh7 Nxf6+ Kh6 Neg4+ Kg5 ' +
  'h4+ Kf4 g3+ Kf3 Be2+ Kg2 Rh2+ Kg1 Kd2#';

test('a mate that no search sees in time is carried back to the move that allowed it', { tags: 'slow' }, () => {
  const { reviewed, requests } = review(played(chess, LASKER_THOMAS), 3000);
  const point = findTurningPoints(reviewed).at(-1);
  expect(point).toMatchObject({ ply: 19, played: { move: 'd8e7', value: { share: 0, isExact: true } } });
  expect(point.played.replies.slice(0, 3)).toEqual(['h5h7', 'g8h7', 'e4f6']);
  expect(requests.slice(0, 35).map(({ ply }) => ply)).toEqual(Array.from({ length: 35 }, (_, index) => 34 - index));
  expect(requests.reduce((sum, { settings }) => sum + settings.estimateTime, 0)).toBeLessThanOrEqual(35 * 3000);
  // What is proven is not searched again.
  expect(requests.slice(35).filter(({ ply }) => ply > 19)).toEqual([]);
});

test.each([300, 10_000])('on a large board, %i nodes a position find the move that lost at once', (nodes) => {
  const { reviewed } = review(played(connect4, 'a d g d a e g c b f', { rows: 8, columns: 9 }), nodes);
  expect(findTurningPoints(reviewed).map(({ ply }) => ply)).toContain(6);
});

test('a game that was lost from its start still has a losing move', () => {
  const { reviewed } = review(played(connect4, 'd a d a d b d'), 1e7);
  expect(findTurningPoints(reviewed).map(({ ply, played }) => [ply, inWords(played)])).toEqual([[5, 'b loses in 1']]);
});

test('an unfinished game is reviewed to its last move', () => {
  const { reviewed } = review(played(chess, 'e4 e5 Bc4 Nc6 Qh5 Nf6'), 3000);
  expect(findTurningPoints(reviewed).map(({ ply }) => ply)).toEqual([5]);
});

test('a move before a roll is judged by its chances, and not by how the dice fell', () => {
  const match = unwrap(Match.create(pig, { random: seededRandom(3) }));
  for (let turn = 0; turn < 4; turn++) unwrap(match.play('roll'));
  const { moves } = compareMoves(review(match, 200).reviewed);
  expect(moves.map((move) => move?.played.move)).toEqual(
    match.history.map(({ id, seat }) => (seat === null ? undefined : id)),
  );
  expect(moves[0].played.replies).toEqual([]);
});

const assessed = (seat, move, value) => ({ seat, best: { move, value } });

test("what a later position proves is charged to a move, even where the move played was the engine's choice", () => {
  const assessments = [
    assessed(0, 'x', estimate(0.5)),
    assessed(1, 'b', estimate(0.5)),
    assessed(0, 'c', estimate(0.5)),
    assessed(1, 'd', exact(1, 1)),
  ];
  const game = { moves: ['a', 'b', 'c', 'd'], assessments, ending: { winner: 1, reason: '' } };
  expect(findTurningPoints(game).map(({ ply, played }) => [ply, played.value.share])).toEqual([[0, 0]]);
  expect(findTurningPoints({ ...game, hasSecrets: true, moves: ['x', 'b', 'c', 'd'] })).toEqual([]);
});

test('where a search has proven a distant loss, a move that brings it near is a turning point too', () => {
  const assessments = [
    assessed(0, 'x', estimate(0.5)),
    assessed(1, 'x', estimate(0.5)),
    assessed(0, 'x', exact(0, 8)),
    assessed(1, 'd', exact(1, 2)),
  ];
  const pliesOf = (hasRoughEvaluation) =>
    findTurningPoints({ moves: ['a', 'b', 'c'], assessments, hasRoughEvaluation }).map(({ ply }) => ply);
  expect([pliesOf(true), pliesOf(false)]).toEqual([[0, 2], [0]]);
});

test('a draw on the board does not prove the position before it drawn', () => {
  const game = { moves: ['a'], assessments: [assessed(0, 'x', estimate(0.3))], ending: { winner: null, reason: '' } };
  expect(compareMoves(game).values).toEqual([estimate(0.5), { share: 0.5, isExact: true }]);
});

const compared = (playedValue, bestValue) => ({
  seat: 0,
  played: { move: 'a', value: playedValue },
  best: { move: 'b', value: bestValue },
});

test.each([
  [estimate(0.48), estimate(0.5), undefined],
  [estimate(0.42), estimate(0.5), 'inaccuracy'],
  [estimate(0.36), estimate(0.5), 'mistake'],
  [estimate(0.2), estimate(0.5), 'blunder'],
  [estimate(0.34), estimate(0.5), 'blunder'],
  [{ ...estimate(0.68), lead: 200 }, exact(1, 2), 'blunder'],
  [{ ...estimate(0.79), lead: 350 }, exact(1, 2), 'mistake'],
  [exact(0, 2), exact(0.5), 'blunder'],
  [exact(0, 17), exact(0.5), 'mistake'],
  [exact(0, 1), exact(0, 12), 'mistake'],
  [exact(0, 9), exact(0, 12), undefined],
  [exact(1, 12), exact(1, 1), 'inaccuracy'],
])('%o in the place of %o is judged as %s', (playedValue, bestValue, judgement) => {
  const move = compared(playedValue, bestValue);
  expect(judge(move)).toBe(judgement);
});

test('accuracy leaves out forced moves', () => {
  const moves = [
    compared(estimate(0.5), estimate(0.5)),
    compared(estimate(0.33), estimate(0.5)),
    { ...compared(exact(0), exact(0)), isForced: true },
  ];
  expect([accuracyOf(moves, 0), accuracyOf(moves, 1)]).toEqual([expect.closeTo(0.75), undefined]);
});
