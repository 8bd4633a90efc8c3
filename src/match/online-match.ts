import type { Status } from '../core/game.ts';
import { GAME_OVER } from '../core/moves.ts';
import { ABORTED, type Action, type Offer } from '../core/offer.ts';
import { type Failure, fail, ok, type Result } from '../core/result.ts';
import { opponent, SEATS, type Seat } from '../core/seat.ts';
import { deadlineOf, switchClocks } from './clock.ts';
import type { Match } from './match.ts';
import { Standing } from './standing.ts';

export type OnlineStatus = Exclude<Status, { kind: 'chance' }> | { readonly kind: 'waiting' };

const DONE = ok(undefined);
const NOT_STARTED = fail('not-started', 'The other player has not joined yet.');

/** A match between players who are apart: it has clocks, and what concerns both needs both to agree. */
export class OnlineMatch {
  readonly match: Match;
  private readonly time: () => number;
  private readonly known = new Standing();
  private absorbed = 0;

  /** `time` is what the clocks run on, in milliseconds. */
  constructor(match: Match, time: () => number) {
    this.match = match;
    this.time = time;
  }

  get standing(): Standing {
    for (const event of this.match.eventsFrom(this.absorbed)) {
      this.known.absorb(event);
      this.absorbed++;
    }
    return this.known;
  }

  get status(): OnlineStatus {
    const { status, damage } = this.match;
    if (status.kind === 'over') return status;
    if (damage || status.kind === 'chance') return { kind: 'over', winner: null, reason: 'it cannot go on' };
    return this.standing.hasStarted ? status : { kind: 'waiting' };
  }

  /** When a flag would fall. */
  get deadline(): number | undefined {
    const { clocks } = this.standing;
    return clocks && !this.match.damage ? deadlineOf(clocks) : undefined;
  }

  /** Ends the match if a player's time is up. Call it before anything else. */
  checkFlag(): void {
    const { deadline, match } = this;
    const loser = this.standing.clocks?.running ?? null;
    if (deadline === undefined || loser === null || this.time() < deadline) return;
    const couldWin = match.rules.couldWin?.(match.state, opponent(loser)) ?? true;
    match.conclude(
      couldWin
        ? { winner: opponent(loser), reason: 'time' }
        : { winner: null, reason: 'time, with too little material to win' },
    );
    this.settle();
  }

  play(seat: Seat, move: string): Result<unknown> {
    const played = this.whyIdle() ?? this.match.play(move, seat);
    if (played.ok) this.settle(seat);
    return played;
  }

  /** An agreed rematch is for the caller to make: the value says whether there is one. */
  act(seat: Seat, action: Action): Result<'rematch' | undefined> {
    const { match } = this;
    if (action === 'decline') {
      if (this.standing.offer) match.note({ type: 'offer', offer: null });
      return DONE;
    }
    if (action === 'rematch') return this.offerRematch(seat);
    if (action === 'abort') return this.abort();
    const idle = this.whyIdle();
    if (idle) return idle;
    if (action === 'resign') return this.finish(match.resign(seat));
    if (action === 'draw' && match.drawClaim) return this.finish(match.claimDraw());
    if (action === 'draw') {
      return this.isOffered(action, opponent(seat))
        ? this.finish(match.agreeDraw())
        : this.propose({ kind: action, seat });
    }
    if (action === 'grant') {
      return this.isOffered('takeback', opponent(seat))
        ? this.finish(match.undo(opponent(seat)))
        : fail('stale', 'No take-back is asked for.');
    }
    if (this.facesComputer(seat)) return this.finish(match.undo(seat));
    return match.whyNoUndo(seat) ?? this.propose({ kind: action, seat });
  }

  private get haveBothMoved(): boolean {
    return SEATS.every((seat) => this.match.hasMoved(seat));
  }

  private whyIdle(): Failure | undefined {
    const { kind } = this.status;
    return kind === 'turn' ? undefined : kind === 'waiting' ? NOT_STARTED : GAME_OVER;
  }

  private isOffered(kind: Offer['kind'], seat: Seat): boolean {
    const { offer } = this.standing;
    return offer?.kind === kind && offer.seat === seat;
  }

  private facesComputer(seat: Seat): boolean {
    return this.match.computers[opponent(seat)] !== null;
  }

  private abort(): Result<undefined> {
    if (this.status.kind === 'over') return GAME_OVER;
    if (this.haveBothMoved) return fail('too-late', 'Both players have moved, so the game can only be resigned.');
    return this.finish(this.match.conclude({ winner: null, reason: ABORTED }));
  }

  private offerRematch(seat: Seat): Result<'rematch' | undefined> {
    if (!this.standing.hasStarted) return NOT_STARTED;
    if (this.status.kind !== 'over') return fail('not-over', 'The game is not over.');
    if (this.standing.next !== null) return DONE;
    const isAgreed = this.isOffered('rematch', opponent(seat)) || this.facesComputer(seat);
    return isAgreed ? ok('rematch') : this.propose({ kind: 'rematch', seat });
  }

  private propose(offer: Offer): Result<undefined> {
    if (this.isOffered(offer.kind, offer.seat)) return DONE;
    if (this.facesComputer(offer.seat)) return fail('declined', 'The computer plays on.');
    if (this.standing.wasMade(offer)) return fail('declined', 'You have asked that already.');
    this.match.note({ type: 'offer', offer });
    return DONE;
  }

  private finish(change: Result<unknown>): Result<undefined> {
    if (change.ok) this.settle();
    return change.ok ? DONE : change;
  }

  /** After a change of position: an offer lapses, and the clocks follow the turn. */
  private settle(mover?: Seat): void {
    const { match, status } = this;
    const { offer, control, clocks } = this.standing;
    // A draw is offered along with one's own move, so it stands until the reply.
    const stands = offer?.kind === 'draw' && offer.seat === mover && status.kind === 'turn';
    if (offer && !stands) match.note({ type: 'offer', offer: null });
    const next = status.kind === 'turn' && control && this.haveBothMoved ? status.seat : null;
    if (!control || !clocks || (next === null && clocks.running === null)) return;
    match.note({ type: 'clocks', ...switchClocks(control, clocks, next, mover !== undefined, this.time()) });
  }
}
