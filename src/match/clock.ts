import { type BySeat, type Seat, withSeat } from '../core/seat.ts';
import type { TimeControl } from '../core/time-control.ts';

const SECOND = 1000;
const MINUTE = 60 * SECOND;
const DAY = 24 * 60 * MINUTE;

/** Both clocks at one moment. Times are in milliseconds, on whatever scale the keeper of the match uses. */
export interface Clocks {
  readonly left: BySeat<number>;
  readonly running: Seat | null;
  readonly since: number;
}

export function startingClocks(control: TimeControl): Clocks {
  const time = Math.round('days' in control ? control.days * DAY : control.minutes * MINUTE);
  return { left: [time, time], running: null, since: 0 };
}

export function timeLeft({ left, running, since }: Clocks, now: number): BySeat<number> {
  return running === null ? left : withSeat(left, running, Math.max(0, left[running] - Math.max(0, now - since)));
}

/** When the running clock reaches zero. */
export function deadlineOf({ left, running, since }: Clocks): number | undefined {
  return running === null ? undefined : since + left[running];
}

/** Stops the running clock and starts `next`. A move earns its increment, and days start afresh with every turn. */
export function switchClocks(
  control: TimeControl,
  clocks: Clocks,
  next: Seat | null,
  hasMoved: boolean,
  now: number,
): Clocks {
  const { running } = clocks;
  let left = timeLeft(clocks, now);
  if ('days' in control && next !== null) left = startingClocks(control).left;
  else if ('increment' in control && running !== null && hasMoved)
    left = withSeat(left, running, Math.round(left[running] + control.increment * SECOND));
  return { left, running: next, since: now };
}
