import { columnName } from '../../../core/cell.ts';
import { isCheck } from '../position/attacks.ts';
import {
  CASTLING,
  EMPTY,
  fromOf,
  kindOf,
  moveOf,
  NULL_MOVE,
  PAWN,
  pieceIn,
  promotionOf,
  squareOf,
  toOf,
} from '../position/encoding.ts';
import { addPieceMoves, hasLegalMove, scratchList } from '../position/generate.ts';
import { type Position, SIDE_OFFSET } from '../position/position.ts';
import { threatsIn } from '../position/threats.ts';

/** A legal move in standard algebraic notation. */
export function makeSan(position: Position, move: number): string {
  const san = spellSan(position, move);
  position.make(move);
  const mark = isCheck(position) ? (hasLegalMove(position) ? '+' : '#') : '';
  position.unmake();
  return san + mark;
}

/** As `makeSan`, without the mark for check or mate. */
export function spellSan(position: Position, move: number): string {
  if (move === NULL_MOVE) return '--';
  const { variant } = position;
  const from = fromOf(move);
  if (move & CASTLING) return toOf(move) < from ? 'O-O-O' : 'O-O';

  const kind = kindOf(position.pieceAt(from));
  const captures = position.victimOf(move) !== EMPTY;
  const landing = (captures ? 'x' : '') + variant.squareName(toOf(move));
  if (kind !== PAWN) return variant.piece(kind).capital + disambiguate(position, move) + landing;
  const promotion = promotionOf(move) === 0 ? '' : `=${variant.piece(promotionOf(move)).capital}`;
  return (captures ? columnName(variant.columnOf(from)) : '') + landing + promotion;
}

/** As much of the starting square as tells a move from the same move by a twin piece. */
function disambiguate(position: Position, move: number): string {
  const { placed, turn, variant } = position;
  const from = fromOf(move);
  let hasRival = false;
  let sharesColumn = false;
  let sharesRow = false;
  for (let slot = turn * SIDE_OFFSET, end = position.placedEnd[turn] as number; slot < end; slot++) {
    const twin = placed[slot] as number;
    const square = squareOf(twin);
    if (pieceIn(twin) !== position.pieceAt(from) || square === from || !canGo(position, slot, toOf(move))) continue;
    hasRival = true;
    sharesColumn ||= variant.columnOf(square) === variant.columnOf(from);
    sharesRow ||= variant.rowOf(square) === variant.rowOf(from);
  }
  if (!hasRival) return '';
  if (!sharesColumn) return columnName(variant.columnOf(from));
  return sharesRow ? variant.squareName(from) : String(variant.rowOf(from) + 1);
}

function canGo(position: Position, slot: number, to: number): boolean {
  const list = scratchList(position);
  const move = moveOf(squareOf(position.placed[slot] as number), to, 0);
  for (let index = addPieceMoves(position, slot, slot + 1, list, 0) - 1; index >= 0; index--) {
    if (list[index] === move) return threatsIn(position).allow(position, move);
  }
  return false;
}
