import fc from 'fast-check';
import { expect, test } from 'vitest';
import { anyGame, damaged, gameAfter, KIWIPETE } from '../../../../test/random-chess.ts';
import { CHESS960, Chess, STANDARD } from '../index.ts';

const ROOKS = 'r3k2r/8/8/8/8/8/8/R3K2R';
const PAWNS = '4k3/8/8/3pP3/8/8/8/4K3';

test.each([
  ['four fields', `${ROOKS} b Kq -`, `${ROOKS} b Kq - 0 1`],
  ['stray spaces', ` \t${ROOKS.replaceAll('/', ' / ')}   w\u00a0KQ  -  3 9\r\n`, `${ROOKS} w KQ - 3 9`],
  ['a slash after the last rank', `${ROOKS}/ b - - 0 1`, `${ROOKS} b - - 0 1`],
  ['quotation marks', `"${ROOKS} w - - 0 1"`, `${ROOKS} w - - 0 1`],
  ['typeset dashes, a capital and move 0', `${ROOKS} W – — 0 0`, `${ROOKS} w - - 0 1`],
  ['Shredder castling', `${ROOKS} w HAa - 0 1`, `${ROOKS} w KQq - 0 1`],
  ['rights out of order', `${ROOKS} w qkQK - 0 1`, `${ROOKS} w KQkq - 0 1`],
  ['rights of pieces that have moved', '1r2k2r/8/8/8/8/8/8/R2K3R w KQkq -', '1r2k2r/8/8/8/8/8/8/R2K3R w k - 0 1'],
  ['a capture en passant', `${PAWNS} w - d6 0 2`, `${PAWNS} w - d6 0 2`],
  ...['c6', 'd3', 'a1', 'h8', 'e9'].map((square) => [square, `${PAWNS} w - ${square} 0 2`, `${PAWNS} w - - 0 2`]),
  ['a double step through a piece', '4k3/3n4/8/3pP3/8/8/8/4K3 w - d6', '4k3/3n4/8/3pP3/8/8/8/4K3 w - - 0 1'],
  [
    'a position that no game reaches',
    'k7/8/8/8/8/PPPPPPPP/PPPPPPPP/7K w - -',
    'k7/8/8/8/8/PPPPPPPP/PPPPPPPP/7K w - - 0 1',
  ],
])('reads %s', (_, written, clean) => {
  expect(new Chess(written).fen()).toBe(clean);
});

test("X-FEN names a rook's file only when another stands outside it", () => {
  const rights = (field) => new Chess(`4k3/8/8/8/8/8/8/RR2K1R1 w ${field} -`, CHESS960).fen().split(' ')[2];
  expect(['GA', 'GB', 'KB', 'Q', 'C'].map(rights)).toEqual(['KQ', 'KB', 'KB', 'Q', '-']);
});

test('an en passant square is written only if the capture is legal', () => {
  expect([gameAfter('e4'), gameAfter('e4 a6 e5 d5')].map((chess) => chess.fen().split(' ')[3])).toEqual(['-', 'd6']);
});

test.each([
  ['8/8/8/8/8/8/8/4K3 w - -', 'Black has no king.', 'fen.no-king', { side: 'Black' }],
  ['4k3/8/8/8/8/8/8/K3K3 w - -', 'White has more than one king.', 'fen.extra-king', { side: 'White' }],
  ['8/8/8/8/8/8/3k4/4K3 w - -', 'The kings are touching.', 'fen.kings-touching', undefined],
  ['P3k3/8/8/8/8/8/8/4K3 w - -', 'There is a pawn on a8, on a back rank.', 'fen.pawn', { square: 'a8' }],
  ['4k3/8/8/8/8/8/8/4K2P w - -', 'There is a pawn on h1, on a back rank.', 'fen.pawn', { square: 'h1' }],
  [
    'R3k3/8/8/8/8/8/8/4K3 w - -',
    "Black is in check, but it is White's move.",
    'fen.in-check',
    { side: 'Black', turn: 'White' },
  ],
  ['4k3/8/8/7/8/8/8/4K3 w - -', 'Rank 5 has 7 squares, not 8.', 'fen.squares', { rank: 5, count: 7, expected: 8 }],
  ['4k3/8/8/A7/8/8/8/4K3 w - -', '"A" is not a piece in Chess.', 'fen.piece', { text: '"A"', variant: 'Chess' }],
  ['4k3/8/8/?7/8/8/8/4K3 w - -', '"?" is not a piece.', 'fen.character', { text: '"?"' }],
  [ROOKS, 'A FEN has four to six fields, not 1.', 'fen.fields', { count: 1 }],
  [`${ROOKS} x - -`, 'The side to move is w or b, not "x".', 'fen.side', { text: '"x"' }],
  [`${ROOKS} w Z -`, '"Z" is not a castling right.', 'fen.castling', { text: '"Z"' }],
  [`${ROOKS} w - 33`, 'The en passant field is a square or -, not "33".', 'fen.en-passant', { text: '"33"' }],
  [
    `${ROOKS} w - - -1 1`,
    'The move counters are whole numbers of up to seven digits, not "-1".',
    'fen.counters',
    { text: '"-1"' },
  ],
  ['8/'.repeat(501), 'A FEN has at most 1000 characters.', 'fen.too-long', { max: 1000 }],
])('refuses with the cause (%#)', (fen, message, messageCode, params) => {
  expect(Chess.fromFen(fen).error).toEqual({ code: 'bad-position', message, messageCode, params });
});

function expectRoundTrip(chess) {
  const ucis = (game) => new Set(game.moves().map(({ uci }) => uci));
  const copy = new Chess(chess.fen(), chess.variant);
  expect([copy.fen(), ucis(copy)]).toEqual([chess.fen(), ucis(chess)]);
}

test('any position survives its FEN', () => {
  fc.assert(fc.property(anyGame, expectRoundTrip), { seed: 2, numRuns: 60 });
});

test('garbage is refused, or is a sound position', () => {
  const garbage = damaged([STANDARD.start, KIWIPETE, `${PAWNS} w - d6 0 2`], [...'kKpPrRq1089/ -wbHé\0', '99', 'e3']);
  fc.assert(
    fc.property(fc.oneof(garbage, garbage, fc.string({ unit: 'binary' })), (text) => {
      const chess = Chess.fromFen(text);
      if (chess.ok) expectRoundTrip(chess.value);
      else expect(chess.error.message).toMatch(/^\P{Cc}+\.$/u);
    }),
    { seed: 2, numRuns: 1000 },
  );
});
