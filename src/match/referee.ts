import type { MatchStatus } from '../core/game.ts';
import { parseMove } from '../core/moves.ts';
import type { Action, Offer } from '../core/offer.ts';
import { makeOutcome, type Outcome } from '../core/outcome.ts';
import { type Failure, fail, ok, type Result } from '../core/result.ts';
import { type BySeat, opponent, SEATS, type Seat, withSeat } from '../core/seat.ts';
import { isSimultaneous, stateForSealedMove } from '../core/simultaneous.ts';
import type { Times } from '../core/time-control.ts';
import { matchMessage } from '../i18n/en/match.ts';
import { outcomeMessage } from '../i18n/en/outcomes.ts';
import { type Clocks, startingClocks } from './clock.ts';
import type { Match } from './match.ts';
import { MatchClock, type TimeSource } from './match-clock.ts';
import { OnlineState } from './online-state.ts';
import {
  hasNoEffect,
  isOffered,
  type MatchFacts,
  needsNoConsent,
  PAUSED,
  whyForbidden,
  whyNotInPlay,
} from './permissions.ts';

/** A move that a player chose early, and that nobody else may see. It holds only for the position at `revision`. */
export interface SealedMove {
  readonly seat: Seat;
  readonly move: string;
  readonly revision: number;
}

/** What the clocks of a match at one screen run on. */
interface ScreenTime {
  /** In milliseconds since 1970. */
  now(): number;
  /** Whether a seat's clock waits although it is their turn, as while the screen is handed over. */
  waitsFor(seat: Seat): boolean;
}

/** An online match that has logged this many events ends in a draw, so that none can grow without end. */
export const MAX_EVENTS = 20_000;

export const STALE_POSITION: Failure = fail('stale', matchMessage('match.moved-on'));

const DONE = ok(undefined);
const NO_REOPENING = fail('undo-reveal', matchMessage('match.undo-secret-end'));
/** What a player gets when a loss on time is taken back, unless the game began with less. */
const TIME_AFTER_FLAG_MS = 30_000;
const CANNOT_GO_ON: MatchStatus = { kind: 'over', ...makeOutcome(null, outcomeMessage('cannot-go-on')) };

/**
 * Judges what the two players of a match ask for, and appends what it allows to the match's log. The server and the
 * local session both play through it. A `Match` applies the game's rules; the referee adds what happens between
 * people: offers, clocks and sealed moves. It does no I/O.
 *
 * Where a method takes `at`, that is when the request arrived, so a player is not charged for waiting to be served.
 */
export class Referee implements MatchFacts {
  readonly match: Match;
  readonly isAtOneScreen: boolean;
  /**
   * The latest sealed move, which may be for an earlier position, so read it with `sealedMoveOf`. It is kept out of the
   * log, because anyone may export that. A server stores it privately, and restores it here.
   */
  lastSealed: SealedMove | null = null;
  isInTournament = false;
  /** Set while a tournament's organiser has paused play. Unlike `isPaused`, it holds in a game without clocks too. */
  isPausedByOrganiser = false;
  private readonly time: TimeSource;
  private readonly screenTime: ScreenTime | undefined;
  private readonly clock: MatchClock;
  private readonly cachedOnlineState = new OnlineState();
  private appliedEvents = 0;

  /**
   * An online match has a `TimeSource` for its clocks. A match at one screen has a more lenient policy, and its clocks
   * are ignored unless it is given a `screenTime`.
   */
  constructor(match: Match, played: TimeSource | 'at-one-screen', screenTime?: ScreenTime) {
    this.match = match;
    this.isAtOneScreen = played === 'at-one-screen';
    this.time = played === 'at-one-screen' ? { now: () => screenTime?.now() ?? 0, outages: () => [] } : played;
    this.screenTime = screenTime;
    this.clock = new MatchClock(this.time);
  }

  get onlineState(): OnlineState {
    // A server asks many times for each move, and nearly always there is nothing new.
    if (this.appliedEvents < this.match.eventCount) {
      for (const event of this.match.eventsFrom(this.appliedEvents)) this.cachedOnlineState.apply(event);
      this.appliedEvents = this.match.eventCount;
    }
    return this.cachedOnlineState;
  }

  get status(): MatchStatus {
    const { status, damage } = this.match;
    if (status.kind === 'over') return status;
    // Dice are rolled at once, so only a match that could not be replayed rests at a chance turn.
    if (damage || status.kind === 'chance') return CANNOT_GO_ON;
    return this.hasStarted ? status : { kind: 'waiting' };
  }

  get computers(): BySeat<string | null> {
    return this.match.computers;
  }

  get hasStarted(): boolean {
    return this.isAtOneScreen || this.onlineState.hasStarted;
  }

  get haveBothMoved(): boolean {
    return SEATS.every((seat) => this.match.hasMoved(seat));
  }

  get canClaimDraw(): boolean {
    return this.match.drawClaim !== undefined;
  }

  get hasRematch(): boolean {
    return !this.isAtOneScreen && this.onlineState.rematchId !== null;
  }

  get offer(): Offer | null {
    const { offer } = this.onlineState;
    if (!this.isAtOneScreen) return offer;
    // A match that was saved from a server, or handed to the computer, may hold an offer that nobody here can answer.
    return offer?.kind === 'draw' && this.computers.every((bot) => bot === null) ? offer : null;
  }

  get offersMade(): readonly Offer[] {
    return this.onlineState.offersMade;
  }

  /** When the running clock reaches zero. */
  get deadline(): number | undefined {
    return this.match.damage || !this.hasClock ? undefined : this.clock.deadline(this.onlineState);
  }

  get times(): Times | null {
    return this.hasClock ? this.clock.times(this.onlineState) : null;
  }

  /** Whether the clocks are in use: the game is under way, and both players have moved. */
  get isOnTheClock(): boolean {
    return this.hasClock && this.status.kind === 'turn' && this.haveBothMoved;
  }

  get isPaused(): boolean {
    return this.onlineState.isPaused && this.isOnTheClock;
  }

  private get hasClock(): boolean {
    return this.onlineState.timeControl !== null && (!this.isAtOneScreen || this.screenTime !== undefined);
  }

  /** Stops the clocks as they stood at `at`, and refuses moves until `resume`. */
  pause(at: number = this.time.now()): void {
    this.switchClocks(at, 'after-action', true);
  }

  resume(): void {
    this.switchClocks(this.time.now(), 'after-action', false);
  }

  /** For a tournament's organiser: gives a player more time. */
  addTime(seat: Seat, milliseconds: number): void {
    const { times, onlineState } = this;
    if (!times) return;
    const left = withSeat(times.left, seat, times.left[seat] + milliseconds);
    this.logClocks({ left, running: times.running, since: this.time.now() }, onlineState.isPaused);
  }

  /** For a tournament's organiser: ends the match with the result that they have given. */
  endByRuling(outcome: Outcome): void {
    this.finishAction(this.match.conclude(outcome), this.time.now());
  }

  /** At one screen: starts or stops a clock, if `ScreenTime.waitsFor` has changed its answer. */
  updateClocks(): void {
    const next = this.isPaused ? null : this.seatOnTheClock;
    if (next !== this.onlineState.clocks?.running) this.switchClocks(this.time.now(), 'after-action');
  }

  /** The id of the move that a seat has sealed in this position. */
  sealedMoveOf(seat: Seat | null): string | undefined {
    const sealed = this.lastSealed;
    return sealed?.seat === seat && sealed.revision === this.onlineState.revision ? sealed.move : undefined;
  }

  hasSealedMove(seat: Seat): boolean {
    return this.sealedMoveOf(seat) !== undefined;
  }

  whyNoTakeback(seat: Seat): Failure | undefined {
    const { match } = this;
    if (!this.isAtOneScreen) return match.whyNoUndo(seat);
    // Once a game is over, its review speaks freely of both players' secrets.
    return match.whyNoUndo() ?? (match.status.kind === 'over' && match.hasHadSecrets ? NO_REOPENING : undefined);
  }

  isOutOfTime(at: number): boolean {
    return at >= (this.deadline ?? Infinity);
  }

  /** Ends the match if a player's time is up. A server calls it before it serves any request. */
  endIfOutOfTime(at: number = this.time.now()): void {
    const { match } = this;
    const loser = this.onlineState.clocks?.running ?? null;
    if (loser === null || !this.isOutOfTime(at)) return;
    const couldWin = match.rules.couldWin?.(match.state, opponent(loser)) ?? true;
    const outcome = couldWin
      ? makeOutcome(opponent(loser), outcomeMessage('time'))
      : makeOutcome(null, outcomeMessage('time-without-material'));
    this.finishAction(match.conclude(outcome), at);
  }

  /** Plays a move, and then the other player's sealed move if there is one. */
  play(seat: Seat, move: string, at: number = this.time.now()): Result<unknown> {
    const reply = this.sealedMoveOf(opponent(seat));
    const played = this.whyNoMove() ?? this.match.play(move, seat);
    if (!played.ok) return played;
    this.enforceLengthLimit();
    this.switchClocks(at, 'after-move');
    // If the rules refuse the sealed move after all, its player is simply to move.
    if (reply !== undefined && this.match.play(reply, opponent(seat)).ok) this.switchClocks(at, 'after-move');
    this.closeOfferAfterMove(seat);
    return played;
  }

  /**
   * Keeps a move that a player chose after `ply` moves, while the other was still to move. It replaces any earlier one.
   */
  seal(seat: Seat, move: string, ply: number, at: number = this.time.now()): Result<unknown> {
    const { rules, state, plyCount } = this.match;
    const notInPlay = this.whyNoMove();
    if (notInPlay) return notInPlay;
    // The other player may have moved while this request was on its way, and then it is an ordinary move.
    if (ply === plyCount - 1 && isSimultaneous(rules, this.match.stateAt(ply))) return this.play(seat, move, at);
    if (ply !== plyCount) return STALE_POSITION;

    const choosingIn = stateForSealedMove(rules, state, seat);
    if (choosingIn === undefined) return fail('not-simultaneous', matchMessage('match.not-simultaneous'));
    const parsed = parseMove(rules, choosingIn, move);
    if (!parsed.ok) return parsed;
    this.lastSealed = { seat, move: rules.describe(choosingIn, parsed.value).id, revision: this.onlineState.revision };
    return DONE;
  }

  /**
   * Carries out any request other than a move. The value is `rematch` when one is agreed, and the caller then starts
   * it, since a referee knows only one match.
   */
  act(seat: Seat, action: Action, at: number = this.time.now()): Result<'rematch' | undefined> {
    const refusal = whyForbidden(action, seat, this);
    if (refusal) return refusal;
    if (hasNoEffect(action, seat, this)) return DONE;

    const { match } = this;
    const isMutual = isOffered(action, opponent(seat), this);
    switch (action) {
      case 'resign':
        return this.finishAction(match.resign(seat), at);
      case 'abort':
        return this.finishAction(match.conclude(makeOutcome(null, outcomeMessage('aborted'))), at);
      case 'draw':
        if (this.canClaimDraw) return this.finishAction(match.claimDraw(), at);
        return isMutual ? this.finishAction(match.agreeDraw(), at) : this.makeOffer(action, seat);
      case 'takeback':
        if (!needsNoConsent(seat, this)) return this.makeOffer(action, seat);
        if (this.isAtOneScreen) return this.undoAtOneScreen(at);
        return this.finishAction(match.undo(seat), at);
      case 'grant':
        // This accepts the other player's request for a take-back.
        return this.finishAction(match.undo(opponent(seat)), at);
      case 'rematch':
        return isMutual || needsNoConsent(seat, this) ? ok('rematch') : this.makeOffer(action, seat);
      case 'decline':
        // From the player who made the offer, this withdraws it.
        this.closeOffer({ isDeclined: this.offer?.seat !== seat });
        return DONE;
      case 'unseal':
        this.lastSealed = null;
        return DONE;
    }
  }

  private whyNoMove(): Failure | undefined {
    return whyNotInPlay(this.status) ?? (this.isPaused || this.isPausedByOrganiser ? PAUSED : undefined);
  }

  private makeOffer(kind: Offer['kind'], seat: Seat): Result<undefined> {
    this.match.logEvent({ type: 'offer', offer: { kind, seat } });
    return DONE;
  }

  private undoAtOneScreen(at: number): Result<undefined> {
    const undone = this.match.undo();
    if (undone.ok && this.hasClock) this.refillEmptyClock(at);
    return this.finishAction(undone, at);
  }

  /**
   * After a loss on time is taken back, the player would lose again at once. So they get a little time, and the game is
   * paused until they are ready.
   */
  private refillEmptyClock(at: number): void {
    const { status } = this;
    const { clocks, timeControl } = this.onlineState;
    if (!clocks || !timeControl || status.kind !== 'turn' || clocks.left[status.seat] > 0) return;
    const time = Math.min(TIME_AFTER_FLAG_MS, startingClocks(timeControl).left[status.seat]);
    this.logClocks({ left: withSeat(clocks.left, status.seat, time), running: null, since: at }, true);
  }

  private closeOffer({ isDeclined }: { readonly isDeclined: boolean }): void {
    if (this.onlineState.offer) this.match.logEvent({ type: 'offer', offer: null, ...(isDeclined && { isDeclined }) });
  }

  /** A player who moves instead of answering an offer declines it. A player's own draw offer survives their move. */
  private closeOfferAfterMove(mover: Seat): void {
    const { offer } = this.onlineState;
    if (!offer) return;
    const isInPlay = this.status.kind === 'turn';
    const stands = isInPlay && offer.kind === 'draw' && offer.seat === mover;
    if (!stands) this.closeOffer({ isDeclined: isInPlay && offer.seat !== mover });
  }

  /** Brings the offer and the clocks up to date after a result or a take-back, unless that was refused. */
  private finishAction(change: Result<unknown>, at: number): Result<undefined> {
    if (!change.ok) return change;
    this.enforceLengthLimit();
    this.closeOffer({ isDeclined: false });
    this.switchClocks(at, 'after-action');
    return DONE;
  }

  private enforceLengthLimit(): void {
    if (this.isAtOneScreen || this.match.eventCount < MAX_EVENTS) return;
    this.match.conclude(makeOutcome(null, outcomeMessage('length-limit')));
  }

  /** Whose clock is to run, unless the game is paused. */
  private get seatOnTheClock(): Seat | null {
    const { status } = this;
    return status.kind === 'turn' && this.isOnTheClock && !this.screenTime?.waitsFor(status.seat) ? status.seat : null;
  }

  /** Starts the clock of the player to move. None runs until both have moved, and only a move earns the increment. */
  private switchClocks(at: number, when: 'after-move' | 'after-action', isPaused: boolean = this.isPaused): void {
    if (!this.hasClock) return;
    const { onlineState } = this;
    const next = isPaused ? null : this.seatOnTheClock;
    if (next === null && onlineState.clocks?.running === null && isPaused === onlineState.isPaused) return;
    const clocks = this.clock.switchTo(onlineState, next, at, when === 'after-move');
    if (clocks) this.logClocks(clocks, isPaused);
  }

  private logClocks({ left, running, since }: Clocks, isPaused: boolean): void {
    const event = { type: 'clocks', left, running, since } as const;
    this.match.logEvent(isPaused ? { ...event, isPaused } : event);
  }
}
