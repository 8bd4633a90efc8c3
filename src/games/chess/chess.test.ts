import fc from 'fast-check';
import { expect, test } from 'vitest';
import { after, anyGame } from '../../../test/random-chess.ts';
import { Chess, STANDARD } from './index.ts';

test('a new game has the usual start', () => {
  const chess = new Chess();
  expect([chess.fen(), chess.turn(), chess.moves().length, chess.pieces().length]).toEqual([
    STANDARD.start,
    'white',
    20,
    32,
  ]);
  expect(chess.pieceAt('d8')).toEqual({ square: 'd8', name: 'queen', color: 'black' });
  expect([chess.pieceAt('e4'), chess.outcome(), chess.undo()]).toEqual([undefined, undefined, undefined]);
  expect(new Set(chess.moves('g1').map(({ uci }) => uci))).toEqual(new Set(['g1f3', 'g1h3']));
});

test('a move describes itself', () => {
  const chess = after('exd6 O-O bxa8=N', 'r3k2r/1P6/8/3pP3/8/8/8/4K3 w k d6 0 1');
  const white = { color: 'white', piece: 'pawn' };
  expect(chess.history()).toEqual([
    { ...white, san: 'exd6', uci: 'e5d6', from: 'e5', to: 'd6', captured: 'pawn', special: 'en passant' },
    { color: 'black', piece: 'king', san: 'O-O', uci: 'e8g8', from: 'e8', to: 'g8', special: 'castling' },
    { ...white, san: 'bxa8=N', uci: 'b7a8n', from: 'b7', to: 'a8', captured: 'rook', promotion: 'knight' },
  ]);
  expect(chess.fen()).toBe('N4rk1/8/3P4/8/8/8/8/4K3 b - - 0 2');
});

test('checks and attacks', () => {
  const chess = after('e4 f6 Qh5');
  expect([chess.isCheck(), chess.moves().map(({ san }) => san)]).toEqual([true, ['g6']]);
  expect(['f7', 'd5', 'a5', 'd8'].map((square) => chess.isAttacked(square, 'white'))).toEqual([
    true,
    true,
    true,
    false,
  ]);
});

test('a refusal has a code and changes nothing', () => {
  const chess = after('Nf3 e5 d4 e4');
  const before = chess.fen();
  expect(['Ke3', 'Nd2', 'hello', '--'].map((move) => chess.play(move).error.code)).toEqual([
    'illegal-move',
    'ambiguous-move',
    'unreadable-move',
    'illegal-move',
  ]);
  expect([chess.fen(), chess.history().length]).toEqual([before, 4]);
});

test('a null move passes the turn when it is allowed, but not out of check', () => {
  const chess = after('e4');
  expect(chess.play('--', { allowNull: true }).value).toMatchObject({ san: '--', uci: '0000', special: 'null' });
  expect(chess.turn()).toBe('white');
  expect(after('e4 f6 Qh5').play('--', { allowNull: true }).error.message).toContain('in check cannot pass');
});

test('a bad FEN throws from the constructor, and is a result from fromFen', () => {
  expect(() => new Chess('8/8 w - -')).toThrow('The board has 8 ranks, not 2.');
  expect(Chess.fromFen('8/8 w - -').error.code).toBe('bad-position');
});

test('play goes on past an automatic draw', () => {
  expect(after('Kg1 Kb8', 'k7/8/8/8/8/8/8/7K w - -').fen()).toBe('1k6/8/8/8/8/8/8/6K1 w - - 2 2');
});

test('undo retraces any game', () => {
  fc.assert(
    fc.property(anyGame, (chess) => {
      const replay = new Chess(chess.startFen, chess.variant);
      const steps = chess.history().map((move) => ({ fen: replay.fen(), move: replay.play(move).value }));
      for (const step of steps.reverse()) expect({ move: replay.undo(), fen: replay.fen() }).toEqual(step);
    }),
    { seed: 1, numRuns: 30 },
  );
});
