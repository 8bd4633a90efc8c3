import { EMPTY, pieceIn, squareOf, toOf } from './encoding.ts';
import { type Position, SIDE_OFFSET } from './position.ts';
import { MAY_CAPTURE, NO_RAY, skipOf } from './tables.ts';

/** Whether a side could capture on a square. */
export function isAttacked(position: Position, target: number, by: number): boolean {
  return anyAttacks(position, position.placed, by * SIDE_OFFSET, position.placedEnd[by] as number, target);
}

export function isCheck(position: Position): boolean {
  return isAttacked(position, position.kingSquare(position.turn), position.turn ^ 1);
}

/** Whether one of a range of placed pieces could capture on a square. One that is not on the board cannot. */
export function anyAttacks(
  position: Position,
  pieces: Int32Array,
  start: number,
  end: number,
  target: number,
): boolean {
  const { board, tables } = position;
  const { rayTo, probes, isIntricate } = tables;
  const rays = target * tables.placements;
  for (let index = start; index < end; index++) {
    const attacker = pieces[index] as number;
    const ray = rayTo[rays + attacker] as number;
    if (ray === NO_RAY || board[squareOf(attacker)] !== pieceIn(attacker)) continue;
    if (isIntricate) {
      if (anyProbeHits(position, attacker, target)) return true;
      continue;
    }
    for (let at = ray; ; at++) {
      const square = toOf(probes[at] as number);
      if (square === target) return true;
      if (board[square] !== EMPTY) break;
    }
  }
  return false;
}

function anyProbeHits({ board, tables: { probes, firstProbe } }: Position, attacker: number, target: number): boolean {
  for (let at = firstProbe[attacker] as number; at < (firstProbe[attacker + 1] as number); ) {
    const probe = probes[at] as number;
    if (toOf(probe) === target && probe & MAY_CAPTURE) return true;
    at += board[toOf(probe)] === EMPTY ? 1 : skipOf(probe);
  }
  return false;
}
