import { expect, test } from 'vitest';
import { Match, unwrap } from '../index.ts';
import { capablanca, checkers, chess, chess960, gardner, losalamos, stratego } from './index.ts';

/** The symbols in each seat's tray after some moves. */
function traysAfter(game, moves, options = {}) {
  const match = unwrap(Match.create(game, { options }));
  for (const move of moves.match(/\S+/g) ?? []) unwrap(match.play(move));
  const trayOf = (seat) => match.scene.trays.find((tray) => tray.seat === seat);
  return [0, 1].map((seat) =>
    trayOf(seat)
      .pieces.map(({ symbol }) => symbol)
      .join(''),
  );
}

test.each([
  ['nothing at the start', '', '', ['', '']],
  ['the most valuable first', '', 'e4 d5 exd5 Qxd5 Nc3 Qxg2 Bxg2', ['qp', 'PP']],
  ['en passant takes a pawn', '', 'e4 a6 e5 d5 exd6', ['p', '']],
  ['a promoted pawn was not taken', '1r5k/P7/8/8/8/8/7p/K7 w - - 0 1', 'axb8=Q+', ['r', '']],
  ['a promoted piece is taken as what it became', '1r5k/P7/8/8/8/8/8/K7 w - - 0 1', 'a8=Q Rxa8+', ['', 'Q']],
  ['a new queen does not give back the old one', '3r3k/P7/8/8/8/8/1K6/3Q4 b - - 0 1', 'Rxd1 a8=Q+', ['', 'Q']],
  ['what a FEN lacks was not taken in this game', '4k3/8/8/8/8/8/8/R3K3 w Q - 0 1', 'O-O-O', ['', '']],
])('chess: %s', (_, fen, moves, trays) => {
  expect(traysAfter(chess, moves, { fen })).toEqual(trays);
});

test('castling onto a rook in Chess960 takes nothing', () => {
  expect(traysAfter(chess960, 'f1g1', { fen: '4k3/8/8/8/8/8/8/5KR1 w G - 0 1' })).toEqual(['', '']);
});

test.each([
  [chess, 'qrbnp'],
  [capablanca, 'qcarbnp'],
  [losalamos, 'qrnp'],
  [gardner, 'qrnbp'],
])('each variant orders its own pieces by value (%#)', (game, order) => {
  const { rules, state } = unwrap(Match.create(game));
  const { trays } = rules.scene({ ...state, captured: [...order].reverse().join('') });
  expect(trays[0].pieces.map(({ symbol }) => symbol).join('')).toBe(order);
});

test.each([
  ['', '11-15 22-18 15x22 25x18', ['w', 'b']],
  ['B:W6,K15,24,32:B1,4', '1x10x19x28', ['Www', '']],
  ['B:W14,15,22,23,32:BK10', '10x17x26x19x10', ['wwww', '']],
])('checkers from "%s" after %s', (fen, moves, trays) => {
  expect(traysAfter(checkers, moves, { fen })).toEqual(trays);
});

test('a Stratego piece goes to the tray of the player who took it', () => {
  const setup = 'setup:6224822726/M52S9B4875/3B4765B423/2BFB35B633';
  expect(traysAfter(stratego, `${setup} ${setup} e4e5 e7e6 e5e6`)).toEqual(['2b', '']);
});
