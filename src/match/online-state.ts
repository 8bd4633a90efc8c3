import type { Offer } from '../core/offer.ts';
import { type BySeat, withSeat } from '../core/seat.ts';
import type { TimeControl } from '../core/time-control.ts';
import { type Clocks, startingClocks } from './clock.ts';
import type { MatchEvent } from './record.ts';

/**
 * The clocks and offers of a match, and whether it has started or has a rematch. It is built up from the log. Most of
 * it matters only online, but a match at one screen uses the clocks, the offer and the revision too.
 */
export class OnlineState {
  /** Grows with each change of position, even with a take-back, so it tells a stale request from a current one. */
  revision = 0;
  hasStarted = false;
  timeControl: TimeControl | null = null;
  clocks: Clocks | null = null;
  isPaused = false;
  /** When each seat last moved, in the clocks' time. Until its first timed move, it is when the clocks started. */
  movedAt: BySeat<number> = [0, 0];
  offer: Offer | null = null;
  /** The offers that have been made in this position. */
  offersMade: readonly Offer[] = [];
  /** The offer that was last declined. It is kept until the next move or offer, so that its maker can be told. */
  declined: Offer | null = null;
  rematchId: string | null = null;
  private revisionAtLastClocks = 0;

  apply(event: MatchEvent): void {
    switch (event.type) {
      case 'start':
        this.hasStarted = true;
        break;
      case 'control':
        this.timeControl = event.control;
        this.clocks = startingClocks(event.control);
        break;
      case 'clocks':
        // A pause or added time sets the clocks too. That is not a move, so it must not end a player's grace period.
        if (this.revision !== this.revisionAtLastClocks) this.recordMoveAt(event.since);
        this.revisionAtLastClocks = this.revision;
        this.clocks = { left: event.left, running: event.running, since: event.since };
        this.isPaused = event.isPaused === true;
        break;
      case 'offer':
        this.declined = event.isDeclined ? this.offer : null;
        this.offer = event.offer;
        if (event.offer) this.offersMade = [...this.offersMade, event.offer];
        break;
      case 'rematch':
        this.rematchId = event.next;
        this.offer = null;
        break;
      case 'move':
      case 'chance':
      case 'takeback':
      case 'result':
        this.revision++;
        this.declined = null;
        if (this.offersMade.length > 0) this.offersMade = [];
        break;
      case 'join':
      case 'computer':
        break;
    }
  }

  private recordMoveAt(time: number): void {
    const mover = this.clocks?.running ?? null;
    this.movedAt = mover === null ? [time, time] : withSeat(this.movedAt, mover, time);
  }
}
