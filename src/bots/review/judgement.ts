import type { Seat } from '../../core/seat.ts';
import { isLoss, isWin, type Rating } from '../rating.ts';
import type { Comparison, TurningPoint } from './compare.ts';

/** The kinds of error, from the smallest. */
export const JUDGEMENTS = ['inaccuracy', 'mistake', 'blunder'] as const;
export type Judgement = (typeof JUDGEMENTS)[number];

type Compared = Pick<TurningPoint, 'played' | 'best'>;

/** The expected points that each kind of error gives away, at least. */
export const MIN_LOSS: Readonly<Record<Judgement, number>> = { inaccuracy: 0.05, mistake: 0.09, blunder: 0.15 };
/** A forced win in up to this many moves is one that a person can be expected to see. */
export const SHORT_WIN = 4;
/** A move that changes no result is still an error if it makes this many moves' difference to a short win. */
const WASTED_MOVES = 5;
/** A player who is still this far ahead, three pawns in chess, has not thrown the game away. */
const WINNING_LEAD = 300;
/** A move's accuracy halves with each this much that it gives away. */
const HALF_ACCURACY_LOSS = 0.15;
/** Two short searches of equal moves differ by about this much, so it costs no accuracy. */
const NOISE = 0.02;

/** The expected points that a move gave away. */
export function lossOf({ played, best }: Compared): number {
  return Math.max(0, best.value.share - played.value.share);
}

export function changesResult(move: Compared): boolean {
  return lossOf(move) >= MIN_LOSS.blunder && (move.played.value.lead ?? 0) < WINNING_LEAD;
}

/** Whether a move loses in a few moves, in a position that was lost already but could have been held for long. */
export function hastensLoss({ played, best }: Compared): boolean {
  return isShort(played.value, isLoss) && isLoss(best.value) && wastesMoves(played.value, best.value);
}

/** What kind of error a move is, if it is one. */
export function judge(move: Compared): Judgement | undefined {
  const [played, best] = [move.played.value, move.best.value];
  if (hastensLoss(move)) return 'mistake';
  if (isShort(best, isWin) && isWin(played) && wastesMoves(played, best)) return 'inaccuracy';
  // With perfect play every change of result costs half a point or more, so its size says little to a person.
  const wasHardToSee = played.isExact && best.isExact && !isShort(played, isLoss) && !isShort(best, isWin);
  const byLoss = JUDGEMENTS.findLast((judgement) => lossOf(move) >= MIN_LOSS[judgement]);
  return byLoss === 'blunder' && (wasHardToSee || !changesResult(move)) ? 'mistake' : byLoss;
}

function isShort(rating: Rating, hasResult: (rating: Rating) => boolean): boolean {
  return hasResult(rating) && (rating.moves ?? 0) <= SHORT_WIN;
}

function wastesMoves({ moves: played }: Rating, { moves: best }: Rating): boolean {
  return played !== undefined && best !== undefined && Math.abs(played - best) >= WASTED_MOVES;
}

/** How near a player's moves came to the best ones, from 0 to 1. It is `undefined` if the player has had no choice. */
export function accuracyOf(moves: readonly (Comparison | undefined)[], seat: Seat): number | undefined {
  const choices = moves.flatMap((move) => (move?.seat === seat && !move.isForced ? move : []));
  const total = choices.reduce((sum, move) => sum + accuracyOfMove(move), 0);
  return choices.length === 0 ? undefined : total / choices.length;
}

function accuracyOfMove(move: Compared): number {
  const judgement = judge(move);
  const loss = Math.max(lossOf(move), judgement ? MIN_LOSS[judgement] : 0);
  return 0.5 ** (Math.max(0, loss - NOISE) / HALF_ACCURACY_LOSS);
}
