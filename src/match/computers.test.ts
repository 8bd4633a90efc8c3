import { expect, test } from 'vitest';
import { battle, connect4 } from '../games/index.ts';
import { Match, Series, unwrap } from '../index.ts';

function played(moves, computers, game = connect4, options = {}) {
  const match = unwrap(Match.create(game, { names: ['Ann', 'Bo'], computers, options }));
  for (const move of moves) unwrap(match.play(move));
  return match;
}

test('a seat is handed to a bot and back, and the record keeps it', () => {
  const match = played('d', [null, 'hard']);
  const copy = unwrap(Match.open(connect4, match.record));
  expect([copy.computers, copy.names]).toEqual([
    [null, 'hard'],
    ['Ann', 'Computer (hard)'],
  ]);
  copy.setComputer(1, null);
  expect(copy.names).toEqual(['Ann', 'Bo']);
});

test.each([
  ['abcd', [null, 'easy'], 'ab'],
  ['abc', [null, 'easy'], 'ab'],
  ['abc', ['easy', null], 'a'],
  ['abc', ['easy', 'max'], 'ab'],
])('undo after %s with bots %j leaves %s', (moves, computers, left) => {
  const match = played(moves, computers);
  unwrap(match.undo());
  expect(match.transcript.moves.join('')).toBe(left);
  expect(unwrap(Match.open(connect4, match.record)).state).toEqual(match.state);
});

test("the computer's own first move, and its roll, are not taken back", () => {
  expect(played('d', ['easy', null]).undo().error.code).toBe('nothing-to-undo');
  expect(played(['attack', 'heavy'], [null, 'easy'], battle, { rules: 'duel' }).undo().error.code).toBe('undo-roll');
});

test('each opponent has a score of its own', () => {
  const series = unwrap(Series.create(connect4, { computers: [null, 'easy'] }));
  series.match.resign(1);
  expect([unwrap(series.next()).computers, series.score.wins]).toEqual([
    [null, 'easy'],
    [1, 0],
  ]);
  series.next({ computers: [null, 'max'] });
  expect(series.score.wins).toEqual([0, 0]);
});
