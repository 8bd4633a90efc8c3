import { anyAttacks } from '../position/attacks.ts';
import { EMPTY, KING, kindOf, pieceIn, squareOf } from '../position/encoding.ts';
import { type Position, SIDE_OFFSET } from '../position/position.ts';
import { NO_RAY } from '../position/tables.ts';

const KING_VALUE = 100_000;

/**
 * What a side wins by capturing on a square, if both go on with their cheapest piece for as long as it pays.
 * `values` are by kind, and `prize` is that of what stands there. Pins are ignored.
 */
export function swapGain(position: Position, values: Int32Array, square: number, side: number, prize: number): number {
  const { board, placed } = position;
  const { rayTo, placements } = position.tables;
  let cheapest = EMPTY;
  let price = Infinity;
  for (let slot = side * SIDE_OFFSET; slot < (position.placedEnd[side] as number); slot++) {
    if (rayTo[square * placements + (placed[slot] as number)] === NO_RAY) continue;
    const kind = kindOf(pieceIn(placed[slot] as number));
    const value = kind === KING ? KING_VALUE : (values[kind] as number);
    if (value >= price || !anyAttacks(position, placed, slot, slot + 1, square)) continue;
    cheapest = placed[slot] as number;
    price = value;
  }
  if (cheapest === EMPTY) return 0;
  // Lifting a piece uncovers any that stands behind it.
  board[squareOf(cheapest)] = EMPTY;
  const gain = prize - swapGain(position, values, square, side ^ 1, price);
  board[squareOf(cheapest)] = pieceIn(cheapest);
  return Math.max(0, gain);
}
