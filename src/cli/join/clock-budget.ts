import type { Seat } from '../../core/seat.ts';
import type { SessionView } from '../../session/session.ts';

/** The time that is left is divided among this many moves. It shrinks with each, so any number of moves fits. */
const MOVES_TO_GO = 30;
/** Kept back for moves to reach the server, and for a search that stops a little late. */
const RESERVE_MS = 1000;
/** The share of the increment that each move spends. The rest pays for the way to the server and back. */
const INCREMENT_SHARE = 0.5;

/** The most milliseconds that a seat can afford for its move now, or `undefined` if the match has no clock. */
export function affordableTime(
  { clock, times, timedAt }: Pick<SessionView, 'clock' | 'times' | 'timedAt'>,
  seat: Seat,
  now: number,
): number | undefined {
  if (!clock || !times) return undefined;
  const usable = times.left[seat] - (times.running === seat ? now - timedAt : 0) - RESERVE_MS;
  const increment = 'increment' in clock ? clock.increment * 1000 : 0;
  return Math.max(1, Math.floor(Math.min(usable / MOVES_TO_GO + INCREMENT_SHARE * increment, usable / 2)));
}
