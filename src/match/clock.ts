import { type Failure, fail } from '../core/result.ts';
import { type BySeat, type Seat, withSeat } from '../core/seat.ts';
import { CLOCK_LIMITS, type TimeControl } from '../core/time-control.ts';
import { matchMessage } from '../i18n/en/match.ts';

const SECOND = 1000;
const MINUTE = 60 * SECOND;
const DAY = 24 * 60 * MINUTE;

// The form for a clock imports the limits from here, along with their check.
export type ClockNumber = keyof typeof CLOCK_LIMITS;

/** Why a value cannot be that number of a time control. */
export function whyBadClockNumber(name: ClockNumber, value: number): Failure | undefined {
  const { min, max } = CLOCK_LIMITS[name];
  if (Number.isFinite(value) && value >= min && value <= max) return undefined;
  return fail('bad-clock', matchMessage(`clock.bad-${name}`, { min, max }));
}

/** Why a match cannot have a time control. Days make sense only online, where a clock runs while you are away. */
export function whyBadClock(control: TimeControl | null, allowsDays: boolean): Failure | undefined {
  if (control === null) return undefined;
  if ('days' in control) {
    return allowsDays ? whyBadClockNumber('days', control.days) : fail('bad-clock', matchMessage('clock.days-online'));
  }
  return whyBadClockNumber('minutes', control.minutes) ?? whyBadClockNumber('increment', control.increment);
}

/** Both clocks at one moment. Times are in milliseconds, on the scale of the referee's `TimeSource`. */
export interface Clocks {
  readonly left: BySeat<number>;
  readonly running: Seat | null;
  readonly since: number;
}

export function startingClocks(control: TimeControl): Clocks {
  const time = Math.round('days' in control ? control.days * DAY : control.minutes * MINUTE);
  return { left: [time, time], running: null, since: 0 };
}

/** A time in which players could not reach the server, on the scale of the clocks. No clock is charged for it. */
export interface Outage {
  readonly start: number;
  readonly end: number;
  /** After the end, players have until this time to come back, which is not charged either. */
  readonly graceEnd: number;
}

/** Each player's time at `now`. Here and below, `outages` are the ones that are not charged, oldest first. */
export function timeLeft(clocks: Clocks, now: number, outages: readonly Outage[] = []): BySeat<number> {
  const { left, running, since } = clocks;
  if (running === null) return left;
  let [charged, at] = [0, since];
  for (const { start, graceEnd } of outages) {
    charged += Math.max(0, Math.min(start, now) - at);
    at = Math.max(at, graceEnd);
  }
  charged += Math.max(0, now - at);
  return withSeat(left, running, Math.max(0, left[running] - charged));
}

/** When the running clock reaches zero. */
export function deadlineOf({ left, running, since }: Clocks, outages: readonly Outage[] = []): number | undefined {
  if (running === null) return undefined;
  let [remaining, at] = [left[running], since];
  for (const { start, graceEnd } of outages) {
    if (start >= at + remaining) break;
    remaining -= Math.max(0, start - at);
    at = Math.max(at, graceEnd);
  }
  return at + remaining;
}

/** The times with which the next turn starts. A move earns its increment, and days start afresh with every turn. */
export function timeForNextTurn(
  control: TimeControl,
  left: BySeat<number>,
  mover: Seat | null,
  next: Seat | null,
): BySeat<number> {
  if ('days' in control) return next === null ? left : startingClocks(control).left;
  return mover === null ? left : withSeat(left, mover, Math.round(left[mover] + control.increment * SECOND));
}
