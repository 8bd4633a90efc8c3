import { describe, expect, test } from 'vitest';
import { at } from '../../../test/boards.ts';
import { gameAfter, playRandomly } from '../../../test/random-chess.ts';
import { anywhere, Board, betza, definePiece, when } from '../../movement/index.ts';
import { checkGame } from '../../testing/index.ts';
import {
  CAPABLANCA,
  CHESS960,
  Chess,
  chess960Start,
  chessGame,
  defineVariant,
  GARDNER,
  LOS_ALAMOS,
  STANDARD,
} from './index.ts';

const sans = (chess, from) =>
  chess
    .moves(from)
    .map(({ san }) => san)
    .sort();

test('the Chess960 starts have their standard numbers', () => {
  const rows = Array.from({ length: 960 }, (_, number) => chess960Start(number).slice(0, 8));
  expect([rows[0], rows[959], chess960Start(518)]).toEqual(['bbqnnrkr', 'rkrnnqbb', STANDARD.start]);
  expect(new Set(rows.filter((row) => /r.*k.*r/.test(row) && /b(..)*b/.test(row))).size).toBe(960);
  expect(() => chess960Start(960)).toThrow('from 0 to 959');
});

test.each([
  ['4k3/8/8/8/8/8/8/5KR1 w G - 0 1', 'f1g1', '5RK1'],
  ['4k3/8/8/8/8/8/8/6KR w H - 0 1', 'g1h1', '5RK1'],
  ['4k3/8/8/8/8/8/8/RK6 w A - 0 1', 'b1a1', '2KR4'],
])('in Chess960, %s castles by %s', (fen, uci, row) => {
  const chess = gameAfter(uci, fen, CHESS960);
  expect(chess.history()).toMatchObject([{ uci, special: 'castling', captured: undefined }]);
  expect(chess.fen()).toBe(`4k3/8/8/8/8/8/8/${row} b - - 1 1`);
});

test('in Chess960, a rook that shields the landing cannot castle', () => {
  expect(new Chess('4k3/8/8/8/8/8/8/rR2K3 w B - 0 1', CHESS960).play('O-O-O').error.message).toBe(
    '"O-O-O" is illegal: the king cannot castle while c1 is attacked.',
  );
});

test("Capablanca's king castles to c or i", () => {
  const chess = gameAfter('O-O O-O-O', 'r4k3r/10/10/10/10/10/10/R4K3R w KQkq - 0 1', CAPABLANCA);
  expect(chess.history().map(({ uci }) => uci)).toEqual(['f1i1', 'f8c8']);
  expect(chess.fen()).toBe('2kr5r/10/10/10/10/10/10/R6RK1 w - - 2 2');
});

test.each([
  [CAPABLANCA, '10/P9/9k/10/10/10/10/K9 w - -', 'a7', 'ABCNQR'],
  [LOS_ALAMOS, '6/P5/6/5k/6/K5 w - -', 'a5', 'NQR'],
  [GARDNER, '5/P4/5/4k/K4 w - -', 'a4', 'BNQR'],
])('a pawn promotes to the pieces of its variant (%#)', (variant, fen, from, letters) => {
  expect(sans(new Chess(fen, variant), from).map((san) => san[3])).toEqual([...letters]);
});

test('the small boards have no double step and no castling', () => {
  const chess = new Chess('3k2/6/6/6/P5/R2K1R w KQ - 0 1', LOS_ALAMOS);
  expect([sans(chess, 'a2'), chess.fen()]).toEqual([['a3'], '3k2/6/6/6/P5/R2K1R w - - 0 1']);
  expect(chess.play('O-O').error.message).toContain('Los Alamos Chess has no castling');
  expect(sans(new Chess('4k/5/5/P4/K4 w - -', GARDNER), 'a2')).toEqual(['a3']);
});

describe("a user's variant", () => {
  const declare = (changes) => defineVariant({ id: 'mine', title: 'Mine', start: STANDARD.start, ...changes });
  const withPieces = (notations) =>
    declare({
      start: 'cgmkzec/ppppppp/7/7/7/PPPPPPP/CGMKZEC w - - 0 1',
      pieces: Object.fromEntries([...'cgmze'].map((letter, index) => [letter, definePiece(letter, notations[index])])),
      promotions: 'cm',
      castling: false,
      doubleStep: false,
    });
  const hoppers = withPieces(['mRcpR', 'gQ', 'nN', 'NN', 'pB']);
  const lameLeapers = withPieces(['nDD', 'fRbB', 'nN', 'nZ', 'nAmW']);

  /** The legal moves by the validator alone: those after which no enemy can go to the king. */
  function movesByValidator(chess) {
    const { variant } = chess;
    const board = new Board(variant.rows, variant.columns);
    const pieces = chess.pieces().map((each) => {
      const piece = variant.pieces.find(({ name }) => name === each.name).make(each.color);
      board.putPieceAt(piece, at(each.square));
      return { ...each, piece, from: at(each.square) };
    });
    const own = pieces.filter(({ color }) => color === chess.turn());
    const king = own.find(({ name }) => name === 'king');
    return own.flatMap(({ piece, from }) =>
      piece.destinations(from, board).flatMap((to) => {
        const victim = board.putPieceAt(board.putPieceAt(null, from), to);
        const target = piece === king.piece ? to : king.from;
        const isUnsafe = pieces.some((each) => !own.includes(each) && each.piece.canMove(each.from, target, board));
        board.putPieceAt(board.putPieceAt(victim, to), from);
        return isUnsafe ? [] : `${from}${to}`;
      }),
    );
  }

  test.each([
    ['hoppers', hoppers],
    ['lame leapers', lameLeapers],
  ])('with %s has the moves that the validator allows', { tags: 'slow' }, (_, variant) => {
    let checks = 0;
    for (let game = 0; game < 4; game++) {
      const chess = new Chess(undefined, variant);
      for (let ply = 0; ply < 60; ply++) {
        const moves = new Set(chess.moves().map(({ from, to }) => from + to));
        expect([...moves].sort(), chess.fen()).toEqual(movesByValidator(chess).sort());
        if (playRandomly(chess, 1, game * 100 + ply).isCheck()) checks++;
      }
    }
    expect(checks).toBeGreaterThan(3);
  });

  test('passes the conformance test', () => {
    expect(checkGame(chessGame(hoppers), { games: 1 }).plies).toBeGreaterThan(10);
  });

  test('may be 16x16', () => {
    const chess = gameAfter(
      'Rp1+',
      `15k/${'16/'.repeat(13)}K15/R15 w - -`,
      declare({ start: `15k/${'16/'.repeat(14)}KR14 w - -` }),
    );
    expect(sans(chess)).toEqual(['Ko15', 'Ko16']);
  });

  test('knows a piece that is declared but not on the board at the start', () => {
    const variant = declare({ pieces: { w: definePiece('wazir', 'W') } });
    expect(sans(new Chess('4k3/8/8/8/8/8/8/W3K3 w - -', variant), 'a1')).toEqual(['Wa2', 'Wb1']);
  });

  test.each([
    [{ start: 'k1/1K w - -' }, 'a board from 3x3 to 16x16'],
    [{ promotions: 'qz' }, 'a piece for the letter "z"'],
    [{ promotions: 'k' }, 'a piece to promote to'],
    [{ castling: ['a', 'g'] }, 'castling columns inside its edges'],
    [{ pieces: { k: definePiece('king', 'Q') } }, 'the usual king and pawn'],
    [{ pieces: { Q: definePiece('amazon', 'QN') } }, 'one lower-case letter for each piece'],
    [{ pieces: { q: definePiece('ghost', when(anywhere(), Boolean)) } }, 'a ghost without predicates'],
  ])('is refused for a mistake (%#)', (changes, need) => {
    expect(() => declare(changes)).toThrow(`A variant needs ${need}`);
  });
});

test('the standard pieces move as their Betza notation says', () => {
  const rules = Object.fromEntries(STANDARD.pieces.map(({ letter, rule }) => [letter, rule]));
  const [k, q, r, b, n, p] = ['K', 'Q', 'R', 'B', 'N', 'fmW fcF ifmnD'].map(betza);
  expect(rules).toEqual({ k, q, r, b, n, p });
});
