import { scramble } from '../../../core/random.ts';
import { EMPTY, placedAt } from '../position/encoding.ts';
import { canCaptureEnPassant } from '../position/generate.ts';
import type { Position } from '../position/position.ts';

// A position's hash is the XOR of a key for each piece on its square, and one for the rest of its state.

export function pieceKey(piece: number, square: number, part: number): number {
  return piece === EMPTY ? 0 : scramble(2 * placedAt(piece, square) + part);
}

export function boardHash({ board }: Position, part: number): number {
  return board.reduce((hash, piece, square) => hash ^ pieceKey(piece, square, part), 0);
}

/** As in a repetition, an en passant square counts only if the capture is legal. */
export function stateKey(position: Position): number {
  const enPassant = canCaptureEnPassant(position) ? position.enPassant : 0;
  return scramble(~((enPassant << 5) | (position.castlingRights << 1) | position.turn));
}
