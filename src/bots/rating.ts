import type { SolvedMove } from '../core/solver.ts';
import { expectedPoints, pliesToEnd } from './search/score.ts';

/** What a position or a move is worth to the player who is to move. */
export interface Rating {
  /** The points to expect, from 0 to 1. */
  readonly share: number;
  /** Whether that result is proven, and not an estimate. */
  readonly isExact: boolean;
  /** For an exact win or loss, how many more moves the winner makes. It is left out where that is not known. */
  readonly moves?: number;
  /** For an estimate in a game with an evaluation: how far the player is ahead, where 100 is a clear lead. */
  readonly lead?: number;
}

/** A move with its value. */
export interface RatedMove {
  /** A move id. */
  readonly move: string;
  readonly value: Rating;
  /** The ids of the moves that are expected to follow, if `lines` were asked for. */
  readonly replies?: readonly string[];
}

const POINTS: Readonly<Record<SolvedMove['result'], number>> = { win: 1, draw: 0.5, loss: 0 };
/**
 * The estimates of a rough evaluation span only this much, from 20% to 80%. A move that allows a forced loss is then an
 * error, however bad the evaluation took the position to be.
 */
const ROUGH_RANGE = 0.6;

export function exactRating(result: SolvedMove['result'], moves?: number): Rating {
  const rating = { share: POINTS[result], isExact: true };
  return result === 'draw' || moves === undefined ? rating : { ...rating, moves };
}

/** The rating of a proven win or loss that takes some plies. */
export function decisiveRating(isWin: boolean, plies: number): Rating {
  return exactRating(isWin ? 'win' : 'loss', Math.ceil(plies / 2));
}

/** The rating of a score from alpha-beta, which is exact if the search has found a forced win or loss. */
export function ratingOfScore(score: number, isRough = false): Rating {
  const plies = pliesToEnd(score);
  if (plies !== undefined) return decisiveRating(score > 0, plies);
  if (isRough) return { share: 0.5 + ROUGH_RANGE * (expectedPoints(score) - 0.5), isExact: false };
  return { share: expectedPoints(score), isExact: false, lead: score };
}

export function isWin({ isExact, share }: Rating): boolean {
  return isExact && share === 1;
}

export function isLoss({ isExact, share }: Rating): boolean {
  return isExact && share === 0;
}

/** The same rating, from the other player's side. */
export function forOpponent(rating: Rating): Rating {
  return { ...rating, share: 1 - rating.share, ...(rating.lead !== undefined && { lead: 0 - rating.lead }) };
}

/** For sorting, the best first. A quick win comes before a slow one, and a slow loss before a quick one. */
export function byValue(first: RatedMove, second: RatedMove): number {
  return rankOf(second.value) - rankOf(first.value);
}

function rankOf(rating: Rating): number {
  const speed = 1 / (1 + (rating.moves ?? Infinity));
  if (isWin(rating)) return 2 + speed;
  return isLoss(rating) ? -1 - speed : rating.share;
}
