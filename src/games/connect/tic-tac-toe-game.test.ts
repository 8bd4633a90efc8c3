import { expect, test } from 'vitest';
import { TicTacToeGame } from './tic-tac-toe-game.ts';

test('a legal move marks the square and passes the turn', () => {
  const game = new TicTacToeGame();
  expect([game.getPlayer(), game.makeMove(0, 2), game.getPlayer()]).toEqual(['X', true, 'O']);
  expect([game.getSquare(0, 2), game.getSquare(2, 0), game.getWinner()]).toEqual(['X', '', null]);
});

test.each([
  [1, 1],
  [-1, 0],
  [0, 3],
  [3, 0],
  [0.5, 0],
  [Number.NaN, 0],
  ['0', 0],
  [null, 0],
])('(%s, %s) is illegal and changes nothing', (row, column) => {
  const game = new TicTacToeGame();
  game.makeMove(1, 1);
  expect([game.makeMove(row, column), game.getPlayer()]).toEqual([false, 'O']);
});

test('a larger board needs a longer line, takes no move after the end, and clears', () => {
  const game = new TicTacToeGame(4);
  for (let column = 0; column < 4; column++) {
    expect(game.getWinner()).toBe(null);
    game.makeMove(0, column);
    game.makeMove(1, column);
  }
  expect([game.getWinner(), game.getSquare(1, 3)]).toEqual(['X', '']);
  game.clear();
  expect([game.getWinner(), game.getSquare(0, 0), game.getPlayer()]).toEqual([null, '', 'X']);
});

test('a size that makes no board throws', () => {
  expect(() => new TicTacToeGame(0)).toThrow('Size must be a whole number from 1 to 26, not 0.');
});

test('3x3 has the known 255,168 games', { tags: 'slow' }, () => {
  const game = new TicTacToeGame();
  const totals = { X: 0, O: 0, 'No one': 0 };
  const play = (square) => game.makeMove(Math.floor(square / 3), square % 3);
  function explore(line) {
    for (let square = 0; square < 9; square++) {
      if (line.includes(square)) continue;
      game.clear();
      for (const each of [...line, square]) play(each);
      const winner = game.getWinner();
      if (winner) totals[winner]++;
      else explore([...line, square]);
    }
  }
  explore([]);
  expect(totals).toEqual({ X: 131_184, O: 77_904, 'No one': 46_080 });
});
