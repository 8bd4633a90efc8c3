import { CELLS, hasSeveral, playable, threatsOf } from './bitboard';
import { followUpBound } from './follow-up';
import { hashOf } from './table';

export const UNDECIDED: i32 = 100;

/** A position in which the mover cannot win at once, and has a real choice. */
@unmanaged
export class Node {
  mover: u64;
  other: u64;
  moverThreats: u64;
  otherThreats: u64;
  hash: u64;
  entry: u64;
  ply: i32;
  /** Whether its mover is the one who led to it, as after an odd number of forced moves. */
  keepsTurn: bool;
  promise: i32;

  /**
   * Follows a move through its forced replies. If that shows whether the move scores `target`, it returns a bound for
   * the move. Otherwise it becomes the position at the end of them, and returns `UNDECIDED`.
   */
  settle(mover: u64, other: u64, moverThreats: u64, otherThreats: u64, ply: i32, target: i32): i32 {
    let keepsTurn = false;
    while (true) {
      const occupied = mover | other;
      const blocks = playable(occupied) & otherThreats;
      const safe = (blocks || playable(occupied)) & ~(otherThreats >> 1);
      const needed = keepsTurn ? target : 1 - target;
      let bound = boundByTime(ply, safe === 0 || hasSeveral(blocks), needed);

      if (bound === UNDECIDED && hasSeveral(safe)) {
        bound = followUpBound(mover, other, otherThreats, ply, needed);
        if (bound >= needed) {
          this.mover = mover;
          this.other = other;
          this.moverThreats = moverThreats;
          this.otherThreats = otherThreats;
          this.hash = hashOf(mover, occupied, ply);
          this.ply = ply;
          this.keepsTurn = keepsTurn;
          return UNDECIDED;
        }
      }
      if (bound !== UNDECIDED) return keepsTurn ? bound : -bound;

      const moved = mover | safe;
      mover = other;
      other = moved;
      moverThreats = otherThreats & ~safe;
      otherThreats = threatsOf(moved, occupied | safe);
      ply++;
      keepsTurn = !keepsTurn;
    }
  }
}

/** The score for a win with the disc that is played at a ply. */
export function winAt(ply: i32): i32 {
  return (CELLS + 1 - ply) >> 1;
}

/** Whether there is still time for a win, or a loss, that would matter to `target`. */
function boundByTime(ply: i32, isLost: bool, target: i32): i32 {
  if (isLost) return -winAt(ply + 1);
  if (ply >= CELLS - 2) return 0;
  if (winAt(ply + 2) < target) return winAt(ply + 2);
  return -winAt(ply + 3) >= target ? -winAt(ply + 3) : UNDECIDED;
}
