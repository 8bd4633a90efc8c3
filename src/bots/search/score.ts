import type { Seat } from '../../core/seat.ts';

/** A win scores this, minus the plies that it takes, so that the quickest win and the slowest loss are preferred. */
export const WIN = 1_000_000;
export const MAX_PLY = 120;
/** Scores from here up are forced wins. Static evaluations are clamped to stay below it. */
export const WIN_THRESHOLD: number = WIN - 10_000;

/** Keeps a static evaluation from being taken for a win or a loss. */
export function clampEvaluation(score: number): number {
  return Math.max(1 - WIN_THRESHOLD, Math.min(WIN_THRESHOLD - 1, score));
}

/** The score of a finished game, for a seat. */
export function finalScore(winner: Seat | null, seat: Seat, ply: number): number {
  if (winner === null) return 0;
  return winner === seat ? WIN - ply : ply - WIN;
}

/** How many plies are left, if a score is a win or a loss. */
export function pliesToEnd(score: number): number | undefined {
  return Math.abs(score) >= WIN_THRESHOLD ? WIN - Math.abs(score) : undefined;
}

/**
 * A lead of this much, in an evaluation's units, makes the odds ten to one. In chess, it is where a review agrees best
 * with Stockfish about what each move gave away (see `curve` in docs/training.md).
 */
const SCORE_FOR_TEN_TO_ONE = 600;

/**
 * Turns a score into the points to expect, from 0 to 1, by a logistic curve (Chess Programming Wiki, "Pawn Advantage,
 * Win Percentage, and Elo").
 */
export function expectedPoints(score: number, scale: number = SCORE_FOR_TEN_TO_ONE): number {
  return 1 / (1 + 10 ** (-score / scale));
}
