import type { Seat } from '../core/seat.ts';
import type { Times } from '../core/time-control.ts';
import { type Clocks, deadlineOf, type Outage, timeForNextTurn, timeLeft } from './clock.ts';
import type { OnlineState } from './online-state.ts';

/** What a match's clocks run on. A server gives its uptime, so that a change of the date costs nobody time. */
export interface TimeSource {
  /** In milliseconds. */
  now(): number;
  outages(): readonly Outage[];
}

/** Reads the clocks of one match, and works out their next setting. It changes nothing itself. */
export class MatchClock {
  private readonly source: TimeSource;

  constructor(source: TimeSource) {
    this.source = source;
  }

  /** When the running clock reaches zero. */
  deadline(state: OnlineState): number | undefined {
    return state.clocks ? deadlineOf(state.clocks, this.excusedOutages(state)) : undefined;
  }

  times(state: OnlineState): Times | null {
    const { clocks } = state;
    if (!clocks) return null;
    const outages = this.excusedOutages(state);
    const now = this.source.now();
    const times = { left: timeLeft(clocks, now, outages), running: clocks.running };
    const grace = Math.max(...outages.map(({ graceEnd }) => graceEnd)) - now;
    return grace > 0 ? { ...times, grace } : times;
  }

  /** Stops the running clock at `stoppedAt`, and starts that of `next`. Returns nothing if the match has no clock. */
  switchTo(state: OnlineState, next: Seat | null, stoppedAt: number, earnsIncrement: boolean): Clocks | undefined {
    const { timeControl, clocks } = state;
    if (!timeControl || !clocks) return undefined;
    const charged = timeLeft(clocks, stoppedAt, this.excusedOutages(state));
    const left = timeForNextTurn(timeControl, charged, earnsIncrement ? clocks.running : null, next);
    return { left, running: next, since: this.source.now() };
  }

  /** The outages since the player to move last moved. A player who has moved after an outage is back from it. */
  private excusedOutages({ clocks, movedAt }: OnlineState): readonly Outage[] {
    if (!clocks || clocks.running === null) return [];
    const outages = this.source.outages();
    const lastMove = movedAt[clocks.running];
    return outages.slice(outages.findLastIndex(({ end }) => end < lastMove) + 1);
  }
}
