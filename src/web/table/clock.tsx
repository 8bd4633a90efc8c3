import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Seat } from '../../core/seat.ts';
import type { TimeControl } from '../../core/time-control.ts';
import type { SessionView } from '../../session/session.ts';
import { playSound } from '../device/sound.ts';
import { t } from '../translate.ts';

const TICK_MS = 100;
const SECOND = 1000;
const HOUR = 3600 * SECOND;

/** A player's clock. When their time runs low it turns red, and on their own screen it sounds a warning. */
export function Clock({ view, seat }: { readonly view: SessionView; readonly seat: Seat }): VNode | null {
  const { times, clock, ownSeats, names } = view;
  // Online it runs on without a connection, since the server's does too unless the server itself is down.
  const isRunning = times?.running === seat;
  const elapsed = useElapsed(view, isRunning);
  const spent = isRunning ? Math.max(0, elapsed - (times.grace ?? 0)) : 0;
  const left = Math.max(0, (times?.left[seat] ?? 0) - spent);
  const isLow = clock !== null && left < lowTime(clock);
  const warns = isLow && ownSeats.includes(seat) && view.status.kind === 'turn';
  useEffect(() => {
    if (warns) playSound('warning');
  }, [warns]);

  return (
    <>
      <span class="clock" role="timer" data-running={isRunning || undefined} data-low={isLow || undefined}>
        {formatTime(left)}
      </span>
      <span class="visually-hidden" aria-live="assertive">
        {warns && t('spoken.low-time', { player: names[seat] })}
      </span>
    </>
  );
}

/** The milliseconds since the clocks were read. They go up only while `isTicking`. */
export function useElapsed({ timedAt }: SessionView, isTicking: boolean): number {
  const [now, setNow] = useState(0);
  useEffect(() => {
    const timer = isTicking ? setInterval(() => setNow(Date.now()), TICK_MS) : undefined;
    return () => clearInterval(timer);
  }, [isTicking]);
  return Math.max(0, now - timedAt);
}

/** A tenth of the starting time, between ten seconds and a minute. With days for a move, it is the last two hours. */
function lowTime(control: TimeControl): number {
  if ('days' in control) return 2 * HOUR;
  return Math.min(Math.max((control.minutes * 60) / 10, 10), 60) * SECOND;
}

export function formatTime(milliseconds: number): string {
  if (milliseconds < 10_000) return `0:0${(Math.floor(milliseconds / 100) / 10).toFixed(1)}`;
  const seconds = Math.floor(milliseconds / 1000);
  const minutes = Math.floor(seconds / 60);
  const hours = Math.floor(minutes / 60);
  const days = Math.floor(hours / 24);
  if (days > 0) return t('time.days-and-hours', { days, hours: hours % 24 });
  if (hours > 0) return t('time.hours-and-minutes', { hours, minutes: minutes % 60 });
  return `${minutes}:${String(seconds % 60).padStart(2, '0')}`;
}
