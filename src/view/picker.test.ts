import { expect, test } from 'vitest';
import { nextPicks, pick } from './picker.ts';

const moves = ['e2 e3', 'e2 e4', 'a7 a8 queen', 'a7 a8 rook', 'pass'].map((path) => ({
  id: path.replaceAll(' ', ''),
  label: path,
  picks: path.split(' '),
}));

test('lists what can be picked next', () => {
  expect(nextPicks(moves, [])).toEqual(['e2', 'a7', 'pass']);
  expect(nextPicks(moves, ['a7', 'a8'])).toEqual(['queen', 'rook']);
});

test.each([
  [[], 'pass', { kind: 'move', move: moves[4] }],
  [[], 'e2', { kind: 'partial', picks: ['e2'] }],
  [['e2'], 'e4', { kind: 'move', move: moves[1] }],
  [['a7'], 'a8', { kind: 'partial', picks: ['a7', 'a8'] }],
  [['a7', 'a8'], 'rook', { kind: 'move', move: moves[3] }],
  [['e2'], 'e2', { kind: 'partial', picks: [] }],
  [['e2'], 'a7', { kind: 'partial', picks: ['a7'] }],
  [['e2'], 'e5', { kind: 'refused', picks: ['e2', 'e5'] }],
  [[], 'h1', { kind: 'refused', picks: ['h1'] }],
])('after %j, picking %s', (picks, touched, result) => {
  expect(pick(moves, picks, touched)).toEqual(result);
});

test('a piece with no move can be held, and its target is then refused', () => {
  expect(pick(moves, ['e2'], 'c3', new Set(['c3']))).toEqual({ kind: 'partial', picks: ['c3'] });
  expect(pick(moves, ['c3'], 'd5', new Set(['c3']))).toEqual({ kind: 'refused', picks: ['c3', 'd5'] });
});
