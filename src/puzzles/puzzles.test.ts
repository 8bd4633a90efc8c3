import { describe, expect, test } from 'vitest';
import nim from '../../examples/nim.ts';
import { BUILT_INS } from '../bots/blocking.ts';
import { Budget } from '../bots/budget.ts';
import { assess } from '../bots/index.ts';
import { chess, connect4, stratego, tictactoe } from '../games/index.ts';
import { createRules, parsePosition, unwrap } from '../index.ts';
import { applyRating, movesLeft, playMove, playReply, retry, reveal, startAttempt } from './attempt.ts';
import { collectPuzzles } from './collect.ts';
import { openMistake, openPuzzle } from './exercise.ts';
import { WinProver } from './proof.ts';
import { dayNumber, NEW_PLAYER, nextPuzzle, puzzleOfDay, puzzlesOfSet, recordResult } from './selection.ts';
import CONNECT4 from './sets/connect4.json' with { type: 'json' };
import { SolutionFinder } from './solution.ts';

function at(game, position) {
  const rules = unwrap(createRules(game));
  return { rules, state: unwrap(parsePosition(rules, position)) };
}

const LEGAL_MATE = 'e4 e5 Nf3 d6 Bc4 Bg4 Nc3 g6 Nxe5 Bxd1';

describe('finding', () => {
  test('the prover gives the shortest win, and takes stalemate for none', () => {
    const prover = (position) => new WinProver(at(chess, position), 0, new Budget());
    expect([prover(LEGAL_MATE).shortestWin(1), prover(LEGAL_MATE).shortestWin(3)]).toEqual([undefined, 2]);
    expect(prover('7k/8/5KQ1/8/8/8/8/8 w - - 0 1').movesThatWin(0)).toEqual(['g6g7']);
  });

  test('a position with two ways to win is no puzzle', () => {
    const find = (game, position, limit) => {
      const { rules, state } = at(game, position);
      const settings = { winningLead: 400, proofNodes: 1e6, searchNodes: 20_000 };
      return new SolutionFinder(BUILT_INS, rules, 0, settings).find(state, limit, undefined);
    };
    expect(find(chess, LEGAL_MATE, 3)).toMatchObject({ line: ['c4f7', 'e8e7', 'c3d5'], winsIn: 2 });
    expect(find(connect4, '4455', 3)).toBeUndefined();
    // One move mates at once, but many others mate a little later.
    expect(find(chess, '7k/8/5KQ1/8/8/8/8/8 w - - 0 1', 1)).toBeUndefined();
  });

  test.each([tictactoe, nim])(
    'in $id, a seed gives the same puzzles, each with just one winning first move',
    { tags: 'slow' },
    (game) => {
      const collect = (seed) =>
        unwrap(collectPuzzles(BUILT_INS, game, {}, { count: 4, seed, maxMoves: 3, lead: 400, games: 100 }));
      const puzzles = collect(1);
      expect([puzzles.length, collect(1)]).toEqual([4, puzzles]);
      expect(collect(2)).not.toEqual(puzzles);
      for (const puzzle of puzzles) {
        const exercise = unwrap(openPuzzle(game, puzzle));
        const winners = unwrap(assess(exercise, { nodes: 1e6, lines: 99 })).lines.filter(
          ({ value }) => value.share === 1,
        );
        const others = puzzle.winsIn === 1 ? (puzzle.alsoWins?.split(' ') ?? []) : [];
        expect(winners.map(({ move }) => move).sort()).toEqual([exercise.solution[0], ...others].sort());
      }
    },
  );

  test('a game with secrets is refused, and so is a puzzle that does not fit the rules', () => {
    expect(
      collectPuzzles(BUILT_INS, stratego, {}, { count: 1, seed: 1, maxMoves: 1, lead: 1, games: 1 }).error.code,
    ).toBe('has-secrets');
    expect(openPuzzle(connect4, { moves: 'd d', solution: 'd', winsIn: 1, rating: 1 }).error.code).toBe('bad-puzzle');
  });
});

describe('solving', () => {
  const puzzle = { moves: LEGAL_MATE, solution: 'c4f7 e8e7 c3d5', winsIn: 2, rating: 1000 };
  const begin = () => startAttempt(unwrap(openPuzzle(chess, puzzle)));
  const play = (attempt, move) => unwrap(playMove(attempt, move));
  const labels = ({ steps }) => steps.map(({ ply }) => ply.label).join(' ');
  const rated = (move, share, replies = []) => ({ move, value: { share, isExact: false }, replies });

  test('the defender replies, and the last move solves it', () => {
    const first = play(begin(), 'Bxf7+');
    const replied = playReply(first);
    expect([first.phase, replied.phase, movesLeft(replied)]).toEqual(['replying', 'solving', 1]);
    expect(play(replied, 'Nd5#')).toMatchObject({ phase: 'solved', isClean: true });
    expect(playMove(replied, 'Ke3').ok).toBe(false);
  });

  test('a wrong move shows its refutation, and a retry keeps the right moves', () => {
    const checking = play(playReply(play(begin(), 'Bxf7+')), 'Kxd1');
    const wrong = applyRating(checking, rated('e1d1', 0.99, ['d6e5', 'f7g8']));
    expect([checking.phase, wrong.phase, labels(wrong), wrong.shown]).toEqual([
      'checking',
      'wrong',
      'Bxf7+ Ke7 Kxd1 dxe5 Bxg8',
      4,
    ]);
    expect(play(retry(wrong), 'Nd5#')).toMatchObject({ phase: 'solved', isClean: false });
    expect([labels(reveal(wrong)), reveal(wrong).shown]).toEqual(['Bxf7+ Ke7 Nd5#', 3]);
  });

  test('any move that wins at once solves it', () => {
    const double = { moves: 'd d e e c c', solution: 'b', winsIn: 1, rating: 500 };
    expect(play(startAttempt(unwrap(openPuzzle(connect4, double))), 'f').phase).toBe('solved');
  });

  test('for a mistake, any move that is as good will do, but not the move of the game', () => {
    const mistake = {
      options: {},
      moves: ['e4', 'e5', 'Bc4', 'Nc6', 'Qh5'],
      played: rated('g8f6', 0, ['h5f7']),
      best: rated('g7g6', 0.55),
    };
    const attempt = startAttempt(unwrap(openMistake(chess, mistake)));
    expect(play(attempt, 'g6').phase).toBe('solved');
    expect([play(attempt, 'Nf6').phase, labels(play(attempt, 'Nf6'))]).toEqual(['wrong', 'Nf6 Qxf7#']);
    expect([0.52, 0.4].map((share) => applyRating(play(attempt, 'Qe7'), rated('d8e7', share)).phase)).toEqual([
      'solved',
      'wrong',
    ]);
  });
});

describe('choosing', () => {
  function practise(isSolved, times) {
    let progress = NEW_PLAYER;
    return Array.from({ length: times }, () => {
      const puzzle = nextPuzzle(CONNECT4, progress);
      progress = recordResult(progress, puzzle, isSolved(puzzle));
      return puzzle;
    });
  }

  test('the difficulty settles near what the player can solve, and no puzzle comes twice', () => {
    for (const ability of [800, 1400]) {
      const puzzles = practise(({ rating }) => rating < ability, 60);
      const late = puzzles.slice(-20).map(({ rating }) => rating);
      expect(Math.abs(late.reduce((sum, rating) => sum + rating) / late.length - ability)).toBeLessThan(150);
      expect(new Set(puzzles).size).toBe(60);
    }
  });

  test('a puzzle counts only once', () => {
    const once = recordResult(NEW_PLAYER, CONNECT4[0], false);
    expect([once.rating < NEW_PLAYER.rating, recordResult(once, CONNECT4[0], true)]).toEqual([true, once]);
  });

  test('a set depends only on its link', () => {
    const set = (seed, difficulty) => puzzlesOfSet(CONNECT4, { seed, difficulty, count: 10 });
    expect([set(5, 'easy').length, set(5, 'easy')]).toEqual([10, set(5, 'easy')]);
    expect(set(5, 'easy')).not.toEqual(set(6, 'easy'));
    expect(set(5, 'easy').at(-1).rating).toBeLessThan(set(5, 'hard')[0].rating);
  });

  test('the puzzle of the day changes at midnight, and does not return for months', () => {
    const day = dayNumber(new Date(2027, 2, 28, 0, 0));
    expect([dayNumber(new Date(2027, 2, 28, 23, 59)), dayNumber(new Date(2027, 2, 29))]).toEqual([day, day + 1]);
    expect(new Set(Array.from({ length: 90 }, (_, later) => puzzleOfDay(CONNECT4, day + later))).size).toBe(90);
  });
});
