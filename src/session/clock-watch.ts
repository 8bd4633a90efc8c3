import type { Referee } from '../match/referee.ts';

/** A longer time between two checks means that nobody was there: the device slept, or the browser was killed. */
const MAX_GAP_MS = 5000;

/** When the running clock was started, if one runs. */
export function runningSince({ isOnTheClock, onlineState: { clocks } }: Referee): number | undefined {
  return isOnTheClock && clocks && clocks.running !== null ? clocks.since : undefined;
}

/**
 * Makes sure that a clock at one screen is charged only for the time in which it was visible. A page cannot always
 * pause before it goes away, so this works like a watchdog timer: once the checks have stopped, the game is paused as
 * of the last one.
 */
export class ClockWatch {
  /** The start of the clock that was already running when the session opened, if one was. */
  private foundRunningSince: number | undefined;
  private checkedAt = 0;

  constructor(referee: Referee) {
    this.foundRunningSince = runningSince(referee);
  }

  /** Pauses the game or ends it on time, if either is due, and returns whether it did. */
  check(referee: Referee, now: number, seenElsewhereAt = 0): boolean {
    const since = runningSince(referee);
    if (since === undefined) return false;
    const seenAt = Math.max(since, this.checkedAt, seenElsewhereAt);
    // The gap is negative if the device's date has been put back.
    const wasAway = since === this.foundRunningSince || Math.abs(now - seenAt) > MAX_GAP_MS;
    this.foundRunningSince = undefined;
    this.checkedAt = now;

    const at = wasAway ? seenAt : now;
    if (referee.isOutOfTime(at)) referee.endIfOutOfTime(at);
    else if (wasAway) referee.pause(at);
    else return false;
    return true;
  }
}
