import { CASTLING, fromOf, NULL_MOVE, promotionOf, toOf } from '../position/encoding.ts';
import type { Position } from '../position/position.ts';

/** The square that a move is said to go to. For castling it is the king's landing, or in Chess960 the rook. */
export function destinationOf(position: Position, move: number): number {
  if (!(move & CASTLING) || position.variant.shuffled) return toOf(move);
  const landing = position.castlingBy(move).kingTo;
  // A landing next to the king would read as an ordinary move.
  return Math.abs(landing - fromOf(move)) > 1 ? landing : toOf(move);
}

export function makeUci(position: Position, move: number): string {
  if (move === NULL_MOVE) return '0000';
  const { variant } = position;
  const promotion = promotionOf(move) === 0 ? '' : variant.piece(promotionOf(move)).letter;
  return variant.squareName(fromOf(move)) + variant.squareName(destinationOf(position, move)) + promotion;
}
