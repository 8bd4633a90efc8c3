import { expect, test } from 'vitest';
import { ARMY, TWIN_ARMY } from '../../../test/armies.ts';
import { chooseMove } from '../../bots/index.ts';
import { createRules, describeMoves, Match, parseMove, seededRandom, unwrap } from '../../index.ts';
import { removeRanks } from './deployment.ts';
import { ARMY as WHOLE_ARMY } from './ranks.ts';
import { GRID, INITIAL_STATE, withSquare } from './state.ts';
import { stratego } from './stratego.ts';

const rules = unwrap(createRules(stratego, { drawAfter: 5 }));

/** Each side is given as ranks with their cells: `2a1 Fj1`. Red is to move. */
function position(red, blue) {
  let { pieces, ranks } = INITIAL_STATE;
  for (const [side, mark] of [
    [red, 'U'],
    [blue, 'u'],
  ]) {
    for (const piece of side.split(' ')) {
      pieces = withSquare(pieces, GRID.squareOf(piece.slice(1)), mark);
      ranks = withSquare(ranks, GRID.squareOf(piece.slice(1)), piece[0]);
    }
  }
  return { ...INITIAL_STATE, pieces, ranks, plies: 2 };
}

const after = (state, moves) =>
  moves.split(' ').reduce((now, text) => rules.apply(now, unwrap(parseMove(rules, now, text))), state);
const idsOf = (state) =>
  describeMoves(rules, state)
    .map(({ id }) => id)
    .sort();

function matchOf(moves) {
  const match = unwrap(Match.create(stratego, { now: () => 0 }));
  for (const move of moves.split(' ')) unwrap(match.play(move));
  return match;
}

test('a scout runs until a lake, a friend or an enemy; others step; bombs and the flag stay', () => {
  expect(idsOf(position('2c3 Bc1 Fa3', '5e3 Fj10'))).toEqual(['c3b3', 'c3c2', 'c3c4', 'c3d3', 'c3e3']);
  expect(idsOf(position('Mc4 Fa1', '5e9 Fj10'))).toEqual(['c4b4', 'c4c3', 'c4d4']);
});

test.each([
  ['7', '6', ['', '6']],
  ['6', '7', ['6', '']],
  ['5', '5', ['5', '5']],
  ['S', 'M', ['', 'M']],
  ['M', 'S', ['', 'S']],
  ['S', '9', ['S', '']],
  ['S', 'S', ['S', 'S']],
  ['3', 'B', ['', 'B']],
  ['M', 'B', ['M', '']],
])('%s attacks %s, and the losses are %j', (attacker, defender, lost) => {
  const state = after(position(`${attacker}a4 4j1`, `${defender}a5 4j10`), 'a4a5');
  expect(state.lost).toEqual(lost);
  expect(rules.scene(state).trays.map(({ pieces }) => pieces.length)).toEqual(lost.map(({ length }) => length));
});

test('the flag, or the last piece that can move, decides the game', () => {
  expect(rules.status(after(position('Sa4', 'Fa5 4j10'), 'a4a5'))).toMatchObject({
    winner: 0,
    reason: 'the flag was captured',
  });
  expect(rules.status(after(position('5a4', '4a5 Fj10'), 'a4a5')).winner).toBe(0);
  expect(rules.status(after(position('4a4 Fj1', '4a5 Fj10'), 'a4a5')).winner).toBe(null);
});

test('a piece goes between two squares three times in a row at most', () => {
  const state = after(position('5a1 4j1', '5a10'), 'a1a2 a10b10 a2a1 b10c10 a1a2 c10d10');
  expect(idsOf(state)).not.toContain('a2a1');
  expect(parseMove(rules, state, 'a2a1').error.message).toMatch(/two.square/i);
  expect(idsOf(after(state, 'j1j2 d10e10'))).toContain('a2a1');
});

test('a chase with no attack ends in a draw', () => {
  const state = after(position('9a1', '5b2'), 'a1b1 b2a2 b1b2 a2a1 b2a2 a1b1 a2a1 b1b2 a1b1');
  expect(rules.status(state).kind).toBe('turn');
  expect(rules.status(after(state, 'b2a2'))).toMatchObject({ winner: null, reason: '5 moves each with no attack' });
});

test.each([
  ['setup:222', 'A setup is 40 ranks'],
  [ARMY.replace('F', 'B'), 'An army has 6 of the bomb, not 7'],
  ['setup:BB22BB22BB/M53S924875/3647652423/64F7358623', 'no piece that can move'],
])('the setup %s is refused', (setup, cause) => {
  expect(parseMove(rules, rules.initial, setup).error.message).toContain(cause);
});

test('a suggested setup is valid, and hides its flag behind bombs', () => {
  for (let seed = 0; seed < 30; seed++) {
    const draft = rules.setup.suggest(rules.initial, 0, seededRandom(seed));
    expect(parseMove(rules, rules.initial, rules.describe(rules.initial, draft).id).value).toEqual(draft);
    expect(draft.army[draft.army.indexOf('F') - 10]).toBe('B');
  }
});

test('two matches that differ only in hidden ranks look the same to the opponent, a spectator and a bot', () => {
  const twins = [ARMY, TWIN_ARMY].map((army) => matchOf(`${army} ${ARMY} e4e5 f7f6 e5e6 f6e6 a4a5`));
  const [one, other] = twins.map((match) => {
    const sights = [1, null].map((viewer) => {
      const { state, history, sceneAt } = match.seenBy(viewer);
      return [state, history, history.map((_, ply) => sceneAt(ply + 1))];
    });
    const refusals = ['a1a2', 'b1b2', 'c1c2', 'a7a1', 'e6e4'].map((move) => match.play(move).error);
    const bots = ['easy', 'max'].map((level) => chooseMove(match, { level, nodes: 2000, seed: 1 }));
    return [sights, match.scene, match.history, match.transcript, match.legalMoves, match.whyNoUndo(1), refusals, bots];
  });
  expect(twins[0].seenBy(0).scene).not.toEqual(twins[1].seenBy(0).scene);
  expect(one).toEqual(other);
});

test('a quiet move can be taken back, and an attack or a run cannot', () => {
  expect(matchOf(`${ARMY} ${ARMY} e4e5`).undo().ok).toBe(true);
  expect(matchOf(`${ARMY} ${ARMY} b4b6`).undo().error.code).toBe('undo-reveal');
  expect(matchOf(`${ARMY} ${ARMY} e4e5 e7e6 e5e6`).undo().error.code).toBe('undo-reveal');
});

test('the computer attacks, and beats random play', { tags: 'slow' }, () => {
  const match = unwrap(Match.create(stratego));
  const random = seededRandom(1);
  for (let seed = 0; match.status.kind === 'turn'; seed++) {
    const { legalMoves } = match;
    const move =
      match.status.seat === 0
        ? unwrap(chooseMove(match, { level: 'easy', nodes: 500, seed })).move
        : legalMoves[Math.floor(random() * legalMoves.length)].id;
    unwrap(match.play(move));
  }
  expect(match.status.winner).toBe(0);
});

test('an ending that showed every rank cannot be taken back', () => {
  const match = unwrap(Match.create(stratego, { options: { drawAfter: 5 } }));
  for (const move of `${ARMY} ${ARMY} a4a5 j7j6 a5b5 j6i6 b5b6 i6i5 b6a6 i5j5 a6a5 j5j6`.split(' '))
    unwrap(match.play(move));
  expect([match.status.kind, match.undo().error?.code]).toEqual(['over', 'undo-reveal']);
});

test.each([
  ['walks up to a known colonel', 'a3a4 a7a6 a4b4 j10j9 b4a4 j9j8 a4a5', 'a5', 0.55, 1],
  ['backs away from it', 'a3a4 a7a6 j1j2 a6a5 a4b4', 'b4', 0, 0.1],
  ['lets it stand beside it', 'a3a4 a7a6 j1j2 a6a5 j2j3', 'a4', 0, 0.1],
  ['keeps out of its way', 'a3a4 j10j9', 'a4', 0.15, 0.35],
])('the computer guesses the rank of a piece that %s', (_, moves, cell, least, most) => {
  const start = position('4a3 5j1 Mi1 9h1 2g1 2f1 3e1 6d1 Fa1', '8a7 4j10 Fa10');
  const lost = [removeRanks(WHOLE_ARMY, [...'45M92236F']).join(''), ''];
  const known = { ...start, lost, pieces: withSquare(start.pieces, GRID.squareOf('a7'), 's') };
  const masked = rules.secrets.mask(after(known, moves), 1);
  const random = seededRandom(1);
  const guesses = Array.from({ length: 400 }, () => rules.secrets.sample(masked, 1, random).ranks[GRID.squareOf(cell)]);
  const outranks = guesses.filter((rank) => 'M9'.includes(rank)).length / guesses.length;
  expect(outranks).toBeGreaterThanOrEqual(least);
  expect(outranks).toBeLessThanOrEqual(most);
});
