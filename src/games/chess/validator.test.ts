import { expect, test } from 'vitest';
import { at } from '../../../test/boards.ts';
import { Board } from '../../movement/index.ts';
import { ChessPieceDescriptor, ChessPieceFactory, PieceName, PlayerColor } from './index.ts';

const NAMES = { k: 'KING', q: 'QUEEN', r: 'ROOK', b: 'BISHOP', n: 'KNIGHT', p: 'PAWN' };
const factory = new ChessPieceFactory();

/** Where the first piece of a list such as "Ke1 rh8'" can go. Capitals are White's, and a prime has moved. */
function reach(list) {
  const board = new Board(8, 8);
  const [[piece, from]] = list.split(' ').map((word) => {
    const descriptor = ChessPieceDescriptor[(word < 'a' ? 'WHITE' : 'BLACK') + NAMES[word[0].toLowerCase()]];
    const made = factory.makePiece(descriptor);
    if (word.endsWith("'")) made.setHasMoved();
    board.putPieceAt(made, at(word.slice(1, 3)));
    return [made, at(word.slice(1, 3))];
  });
  const squares = board.squares().filter((to) => piece.canMove(from, to, board));
  return squares.map(String).sort().join(' ');
}

test('the factory makes a fresh piece for each of twelve descriptors', () => {
  expect(Object.keys(ChessPieceDescriptor)).toHaveLength(12);
  for (const [key, descriptor] of Object.entries(ChessPieceDescriptor)) {
    factory.makePiece(descriptor).setHasMoved();
    const piece = factory.makePiece(descriptor);
    expect(piece.getDescriptor()).toBe(descriptor);
    expect([piece.getColor(), piece.getName(), piece.hasMoved()]).toEqual([
      PlayerColor[key.slice(0, 5)],
      PieceName[key.slice(5)],
      false,
    ]);
  }
  expect(() => factory.makePiece('king')).toThrow('needs a ChessPieceDescriptor');
});

test.each([
  ['a knight jumps', 'Nb1 Pb2 Pc2 Pd2 pa3', 'a3 c3'],
  ['a bishop stops at pieces', 'Bc1 Pd2 pb2', 'b2'],
  ['a rook stops at pieces', 'Ra1 Pa3 nc1', 'a2 b1 c1'],
  ['a queen goes both ways', 'qh8 ph6 Pf6 kf8', 'f6 g7 g8 h7'],
  ['a king may walk into check', 'Ka1 rb8', 'a2 b1 b2'],
  ['an unmoved pawn steps twice, wherever it is', 'Pe4', 'e5 e6'],
  ['a moved pawn steps once', "pe7'", 'e6'],
  ['a pawn does not jump', 'Pe2 ne3', ''],
  ['a pawn captures ahead and aside only', 'pe7 Pe5 Pd6 pf6 Pd8', 'd6 e6'],
  ['there is no en passant', "Pe5' pd5'", 'e6'],
])('%s', (_, pieces, squares) => {
  expect(reach(pieces)).toBe(squares);
});

test.each([
  ['Ke1 Ra1 Rh1', 'c1 g1'],
  ['ke8 ra8 rh8', 'c8 g8'],
  ['Ke1 Ra1 Rh1 re8 rf8', 'c1 g1'],
  ["Ke1' Ra1 Rh1", ''],
  ["Ke1 Ra1' Rh1", 'g1'],
  ['Ke1 Ra1 Nb1 Rh1 Bf1', ''],
  ['Ke1 Ra1 Rh1 ng1', 'c1'],
  ['Ke1 ra1 Qh1', ''],
  ['Ke4 Ra4 Rh4', ''],
])('%s castles to "%s"', (pieces, squares) => {
  expect((reach(pieces).match(/[cg]\d/g) ?? []).join(' ')).toBe(squares);
});
