import { expect, test } from 'vitest';
import { assess, chooseMove } from '../../bots/index.ts';
import { createRules, cursorAt, Match, parsePosition, seededRandom, unwrap } from '../../index.ts';
import { checkGame, perft } from '../../testing/index.ts';
import { hex } from './hex.ts';

function played(moves, options = {}) {
  const match = unwrap(Match.create(hex, { options }));
  for (const move of moves.match(/\S+/g) ?? []) unwrap(match.play(move));
  return match;
}

// The counts are those of OpenSpiel's Hex, at commit 112b7770.
test.each([
  [false, [9, 72, 504, 3024, 15_120, 54_720, 146_880, 207_360, 120_960]],
  [true, [9, 81, 576, 3528, 18_144, 69_840, 201_600, 354_240, 328_320, 120_960]],
])('the games on a board of 3, with swap %s, are as many as in another implementation', (swap, counts) => {
  const rules = unwrap(createRules(hex, { size: 3, swap }));
  expect(counts.map((_, depth) => perft(cursorAt(rules, rules.initial), depth + 1))).toEqual(counts);
});

test.each([2, 5, 19])(
  'a board of %i passes the conformance test, and never ends in a draw',
  { tags: 'slow' },
  (size) => {
    expect(checkGame(hex, { options: { size }, games: size < 19 ? 20 : 1 })).toMatchObject({ draws: 0 });
  },
);

test('a chain runs along the short diagonal, and not along the long one', () => {
  expect(played('a1 a2 b2 a3 c3', { size: 3 }).status).toMatchObject({ winner: 0, code: 'sides-joined' });
  expect(played('c1 a1 b2 b1 a3', { size: 3 }).status).toEqual({ kind: 'turn', seat: 1 });
});

test('the winning chain is marked, and no other stone', () => {
  const { marks } = played('a3 a1 c3 b1 a2 c1', { size: 3 }).scene.board;
  expect(marks.filter(({ kind }) => kind === 'win').map(({ cell }) => cell)).toEqual(['a1', 'b1', 'c1']);
});

test('a swap mirrors the stone in the long diagonal and gives it to Blue, and Red moves next', () => {
  const match = played('a2 swap');
  expect(match.scene.board.pieces).toMatchObject([{ cell: 'j11', seat: 1 }]);
  expect(match.status).toEqual({ kind: 'turn', seat: 0 });
});

test.each([
  ['', {}, 'swap', 'Only Blue may swap'],
  ['a2 b2 c2', {}, 'swap', 'Only Blue may swap'],
  ['a2', { swap: false }, 'swap', 'Only Blue may swap'],
  ['a2', {}, 'A2', 'a stone on a2'],
  ['', {}, 'l1', 'from a1 to k11'],
])('after "%s" with %o, %s is refused', (moves, options, move, reason) => {
  expect(played(moves, options).play(move).error.message).toContain(reason);
});

test('a playout saves a bridge between two stones, and one to the side', () => {
  const rules = unwrap(createRules(hex, { size: 5, swap: false }));
  const reply = (moves) => {
    const cursor = cursorAt(rules, unwrap(parsePosition(rules, moves)));
    return [1, 2, 3, 4].map((seed) => cursor.moveId(cursor.playoutMove(seededRandom(seed))));
  };
  expect(new Set(reply('b2 e1 c4 b3'))).toEqual(new Set(['c3']));
  expect(new Set(reply('c2 b1'))).toEqual(new Set(['c1']));
});

test('the computer opens near a side under the swap rule, and takes over a stone in the middle', () => {
  const settings = { level: 9, seed: 1 };
  expect(unwrap(chooseMove(played('', { size: 7 }), settings)).move).toMatch(/^[ag][2-6]$/);
  expect(unwrap(chooseMove(played('d4', { size: 7 }), settings)).move).toBe('swap');
  expect(unwrap(assess(played('', { size: 7 }), { only: ['d4'], nodes: 100 })).best.move).toBe('d4');
  expect(unwrap(assess(played('', { size: 7 }), { lines: 49, nodes: 500 })).lines).toHaveLength(49);
});
