import { castlingOf, mayCastle } from './castling.ts';
import {
  EMPTY,
  EN_PASSANT,
  fromOf,
  moveOf,
  NO_SQUARE,
  PAWN,
  pieceOf,
  placedAt,
  rightOf,
  sideOf,
  toOf,
} from './encoding.ts';
import { type Position, SIDE_OFFSET } from './position.ts';
import { MAY_CAPTURE, MAY_MOVE, MOVE_BITS, NO_RAY, skipOf } from './tables.ts';
import { type Threats, threatsIn } from './threats.ts';

// Each `add` function writes moves to a list from `count` on, and returns the new count.

/** Writes the legal moves to the start of a list, and returns how many there are. */
export function generateMoves(position: Position, into: Int32Array): number {
  const { turn } = position;
  const threats = threatsIn(position);
  let count = addPieceMoves(position, turn * SIDE_OFFSET, position.placedEnd[turn] as number, into, 0);
  count = keepSafe(position, threats, into, count);
  if (position.enPassant !== NO_SQUARE) count = addEnPassant(position, threats, into, count);
  if (threats.inCheck || position.castlingRights === 0) return count;
  for (let right = rightOf(turn, false); right <= rightOf(turn, true); right++) {
    const castling = castlingOf(position, right);
    if (castling && mayCastle(position, threats, castling)) into[count++] = castling.move;
  }
  return count;
}

/** What the strides of the pieces in some slots allow, whether or not the king is left in check. The king comes last. */
export function addPieceMoves(
  position: Position,
  firstSlot: number,
  endSlot: number,
  into: Int32Array,
  count: number,
): number {
  const { board, placed } = position;
  const { probes, firstProbe } = position.tables;
  // Each "| 0" lets the compiler keep a plain integer, with no check for overflow.
  const turn = position.turn | 0;
  let end = count | 0;
  for (let slot = endSlot - 1; slot >= firstSlot; slot--) {
    const mover = placed[slot] as number;
    const stop = firstProbe[mover + 1] as number;
    for (let at = firstProbe[mover] as number; at < stop; ) {
      const probe = probes[at] as number;
      const occupant = board[toOf(probe)] as number;
      if (occupant === EMPTY) {
        if (probe & MAY_MOVE) into[end++] = probe & MOVE_BITS;
        at = (at + 1) | 0;
      } else {
        if (sideOf(occupant) !== turn && probe & MAY_CAPTURE) into[end++] = probe & MOVE_BITS;
        at = (at + skipOf(probe)) | 0;
      }
    }
  }
  return end;
}

/** Drops the moves that leave the king in check, and any that a piece has twice. */
function keepSafe(position: Position, threats: Threats, moves: Int32Array, end: number): number {
  const { isIntricate } = position.tables;
  const king = position.kingSquare(position.turn);
  let kingStart = end;
  while (kingStart > 0 && fromOf(moves[kingStart - 1] as number) === king) kingStart--;
  let kept = threats.sparesOthers ? kingStart : 0;
  for (let index = kept; index < kingStart; index++) {
    const move = moves[index] as number;
    if (isIntricate && moves.subarray(0, kept).includes(move)) continue;
    if (threats.allow(position, move)) moves[kept++] = move;
  }
  // With the king lifted, it cannot seem to shield the square that it steps to.
  const { board } = position;
  const piece = board[king] as number;
  board[king] = EMPTY;
  for (let index = kingStart; index < end; index++) {
    const move = moves[index] as number;
    if (!threats.attack(position, toOf(move))) moves[kept++] = move;
  }
  board[king] = piece;
  return kept;
}

/** The legal captures en passant. There must be a passed square. */
export function addEnPassant(position: Position, threats: Threats, into: Int32Array, count: number): number {
  const { enPassant, tables } = position;
  const pawn = pieceOf(PAWN, position.turn);
  const victim = position.passedPawn();
  let end = count;
  for (let from = victim - 1; from <= victim + 1; from += 2) {
    const isInReach =
      position.board[from] === pawn && tables.rayTo[enPassant * tables.placements + placedAt(pawn, from)] !== NO_RAY;
    const move = moveOf(from, enPassant, 0) | EN_PASSANT;
    if (isInReach && threats.allow(position, move)) into[end++] = move;
  }
  return end;
}

let scratch = new Int32Array(0);

/** A list that is long enough for a position's moves. Its contents last only until the next call. */
export function scratchList({ tables }: Position): Int32Array {
  if (scratch.length < tables.maxMoves) scratch = new Int32Array(tables.maxMoves);
  return scratch;
}

export function legalMoves(position: Position): number[] {
  const list = scratchList(position);
  return [...list.subarray(0, generateMoves(position, list))];
}

export function hasLegalMove(position: Position): boolean {
  return generateMoves(position, scratchList(position)) > 0;
}

export function canCaptureEnPassant(position: Position): boolean {
  return position.enPassant !== NO_SQUARE && addEnPassant(position, threatsIn(position), scratchList(position), 0) > 0;
}
