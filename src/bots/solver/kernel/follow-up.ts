// A bound that needs no search. The waiting player can answer every disc by playing on top of it, and so is sure of
// every other cell. If what that leaves the mover holds no line, the mover cannot win; if the follower's own cells
// hold one, the mover loses.

import {
  ACROSS,
  above,
  BOARD,
  BOTTOM,
  COLUMN,
  count,
  EVEN_ROWS,
  FALLING,
  firstOf,
  hasWideLine,
  lineStarts,
  ODD_ROWS,
  playable,
  RISING,
  UP,
} from './bitboard';

export const NO_BOUND: i32 = 99;

/** The most that the mover can score, if following up shows that to be under `target`. */
export function followUpBound(mover: u64, follower: u64, followerThreats: u64, ply: i32, target: i32): i32 {
  const occupied = mover | follower;
  // A cell that can be played now may go to the mover. There is an even number of such columns, so they pair up.
  const covered = BOARD & ~occupied & ~playable(occupied);
  let claimed = covered & EVEN_ROWS;
  if (ply & 1) {
    // The empty cells pair up only if one column is cut short by a threat on an odd row.
    const oddThreats = followerThreats & ODD_ROWS;
    if (oddThreats === 0) return NO_BOUND;
    const column = columnOfLowest(oddThreats);
    claimed = (claimed & ~column) | (covered & ODD_ROWS & column);
  }

  const unreached = above(followerThreats & claimed);
  claimed &= ~unreached;
  // The mover puts off the loss by filling every cell but those above a claimed threat, and those just under one.
  let bound = -(count(unreached) >> 1) - count(followerThreats & claimed);
  if (bound >= target) {
    if (!winsInTime(follower, claimed, target)) return NO_BOUND;
    bound = target - 1;
  }

  const reachable = BOARD & ~(follower | claimed | unreached);
  const lines =
    lineStarts(reachable, UP) |
    lineStarts(reachable, FALLING) |
    lineStarts(reachable, ACROSS) |
    lineStarts(reachable, RISING);
  return lines === 0 ? bound : NO_BOUND;
}

function columnOfLowest(oddThreats: u64): u64 {
  const onThirdRow = oddThreats & (BOTTOM << 2);
  return COLUMN << ((ctz(firstOf(onThirdRow || oddThreats)) / 7) * 7);
}

/** A line that is complete by row 6, 4 or 2 leaves 0, 2 or 4 cells empty, and so scores at least 1, 2 or 3. */
function winsInTime(follower: u64, claimed: u64, target: i32): bool {
  if (target < -2) return false;
  const lowRows = BOTTOM * (COLUMN >> u64(-2 * target));
  return hasWideLine(follower | (claimed & lowRows));
}
