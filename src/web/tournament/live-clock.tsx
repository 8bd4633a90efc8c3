import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import type { Seat } from '../../core/seat.ts';
import { formatTime } from '../table/clock.tsx';
import type { LiveBoard } from './use-feed.ts';

const TICK_MS = 100;

let timer: ReturnType<typeof setInterval> | undefined;
/** One timer serves every clock on the page, and runs only while one of them does. */
const now = signal(0, {
  watched(): void {
    timer = setInterval(() => {
      now.value = Date.now();
    }, TICK_MS);
  },
  unwatched: () => clearInterval(timer),
});

/** One player's clock, on a board that is only being watched. */
export function LiveClock({
  board,
  seat,
}: {
  readonly board: LiveBoard | undefined;
  readonly seat: Seat;
}): VNode | null {
  if (!board?.times) return null;
  const { left, running, grace = 0 } = board.times;
  const spent = running === seat ? Math.max(0, now.value - board.timedAt - grace) : 0;
  return (
    <span class="live-clock" data-running={running === seat || undefined}>
      {formatTime(Math.max(0, left[seat] - spent))}
    </span>
  );
}
