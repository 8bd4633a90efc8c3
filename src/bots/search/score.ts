import type { Seat } from '../../core/seat.ts';

/** A won game scores this, less the plies that it takes, so that the quickest win and the slowest loss are best. */
export const WIN = 1_000_000;
export const MAX_PLY = 120;
/** No evaluation reaches this, and every win does. */
export const DECISIVE: number = WIN - 10_000;

/** The score of a finished game, for a seat. */
export function finalScore(winner: Seat | null, seat: Seat, ply: number): number {
  if (winner === null) return 0;
  return winner === seat ? WIN - ply : ply - WIN;
}

/** How many plies are left, if a score is a win or a loss. */
export function pliesToEnd(score: number): number | undefined {
  return Math.abs(score) >= DECISIVE ? WIN - Math.abs(score) : undefined;
}
