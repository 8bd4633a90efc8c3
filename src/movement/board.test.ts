import { expect, test } from 'vitest';
import { Board, Coordinate, definePiece, SquareInitializer } from './index.ts';

const at = Coordinate.makeCoordinate;
const stone = definePiece('stone', 'W');

test('a coordinate may lie off any board', () => {
  expect([at(-3, 40).getRow(), at(-3, 40).getColumn()]).toEqual([-3, 40]);
  expect([at(2, 4), at(26, 26), at(0, 4), at(1.5, 1)].map(String)).toEqual(['d2', 'z26', '(0, 4)', '(1.5, 1)']);
  expect([at(1, 2), at(2, 1), null].map((other) => at(1, 2).equals(other))).toEqual([true, false, false]);
});

test('putting a piece returns the previous occupant', () => {
  const [first, second] = [stone.make('white'), stone.make('black')];
  const board = new Board(2, 3, [SquareInitializer.makeSquareInitializer(first, at(2, 3))]);
  expect(board.putPieceAt(second, at(2, 3))).toBe(first);
  expect(board.putPieceAt(null, at(2, 3))).toBe(second);
  expect(board.getPieceAt(at(2, 3))).toBeNull();
});

test.each([at(0, 1), at(3, 1), at(1, 4), at(1, 1.5), at(Number.NaN, 1), null])('nothing is kept at %s', (square) => {
  const board = new Board(2, 3);
  expect([board.putPieceAt(stone.make('white'), square), board.getPieceAt(square)]).toEqual([null, null]);
  expect(board.squares().filter((each) => board.getPieceAt(each))).toEqual([]);
});

test('a reset keeps only the given pieces', () => {
  const place = (row, column) => SquareInitializer.makeSquareInitializer(stone.make('white'), at(row, column));
  const board = new Board(2, 2, [place(1, 1), place(1, 2)]);
  board.reset([place(2, 1)]);
  expect(String(board.squares().filter((each) => board.getPieceAt(each)))).toBe('a2');
});

test('a side has 1 to 26 squares', () => {
  expect(new Board(26, 26).squares()).toHaveLength(676);
  for (const side of [0, 27, 2.5]) expect(() => new Board(side, 8)).toThrow('1 to 26 rows and columns');
});
