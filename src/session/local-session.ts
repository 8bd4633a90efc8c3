import type { Transcript } from '../core/exchange.ts';
import type { MoveInfo } from '../core/game.ts';
import { describeMoves } from '../core/moves.ts';
import type { OptionValues } from '../core/options.ts';
import { type Failure, fail, ok, type Problem, type Result } from '../core/result.ts';
import { type BySeat, opponent, SEATS, type Seat, withSeat } from '../core/seat.ts';
import type { Viewer } from '../core/secrets.ts';
import { stateForSealedMove } from '../core/simultaneous.ts';
import type { TimeControl, Times } from '../core/time-control.ts';
import { matchMessage } from '../i18n/en/match.ts';
import type { Match } from '../match/match.ts';
import { cleanName } from '../match/names.ts';
import { OUT_OF_TURN, PAUSED, whyNotInPlay } from '../match/permissions.ts';
import { recordedLocalClock } from '../match/record.ts';
import { Referee } from '../match/referee.ts';
import type { Series } from '../match/series.ts';
import { seatingByNames } from '../match/series-score.ts';
import { BaseSession } from './base-session.ts';
import { ClockWatch, runningSince } from './clock-watch.ts';
import { actionFor, availableCommands, NOT_YOUR_SEAT, type RefereeCommand } from './commands.ts';
import type { Command, SessionView } from './session.ts';

const DONE = ok(undefined);
const PLAYERS_FIXED = fail('players-fixed', matchMessage('match.players-fixed'));

/** What differs in the next match. Whatever is left out carries over. */
interface MatchChanges {
  readonly options?: OptionValues;
  /** By the seats of the new match. */
  readonly names?: BySeat<string>;
  /** A lone person whom this moves to the other seat takes their name and score along. */
  readonly computers?: BySeat<string | null>;
  readonly clock?: TimeControl | null;
}

interface LocalSettings {
  /** For a front end that cannot show a clock. A match that has one is played without it. */
  readonly ignoresClock?: boolean;
  /** Lets seats and names change in a game with secrets, for a front end whose user can read the saved file anyway. */
  readonly letsPlayersChange?: boolean;
}

/**
 * A series at one screen, between two people or with the computer. It has no bots of its own: while `botToMove` is set,
 * the front end asks its bot, and passes the answer to `playBotMove`. While a clock runs, the front end calls
 * `checkClock` several times a second.
 */
export class LocalSession extends BaseSession<SessionView> {
  private currentSeries: Series;
  private referee: Referee;
  private readonly ignoresClock: boolean;
  private readonly letsPlayersChange: boolean;
  private readonly clockWatch: ClockWatch;
  private version = 0;
  /** Where two people share a game with secrets, the one who has taken the screen for this turn. */
  private screenHolder: Seat | undefined;
  private botFailure: Problem | undefined;

  constructor(series: Series, { ignoresClock = false, letsPlayersChange = false }: LocalSettings = {}) {
    super();
    this.currentSeries = series;
    this.ignoresClock = ignoresClock;
    this.letsPlayersChange = letsPlayersChange;
    this.referee = this.makeReferee();
    this.clockWatch = new ClockWatch(this.referee);
  }

  /** For saving. Change it only through this session. */
  get series(): Series {
    return this.currentSeries;
  }

  /** For reading, with its secrets. Change it only through this session. */
  get match(): Match {
    return this.currentSeries.match;
  }

  /** The level or name of the bot that is to move, unless it has failed or the game is paused. */
  get botToMove(): string | undefined {
    const { status, computers, isPaused } = this.referee;
    return status.kind === 'turn' && !this.botFailure && !isPaused ? (computers[status.seat] ?? undefined) : undefined;
  }

  /** Whether starting another match would abandon one. An opening roll or a deal alone is nothing to lose. */
  get isUnderWay(): boolean {
    return SEATS.some((seat) => this.match.hasMoved(seat)) && this.referee.status.kind === 'turn';
  }

  /** When the running clock was started, if one runs. It tells one turn's clock from another's. */
  get clockStartedAt(): number | undefined {
    return runningSince(this.referee);
  }

  /**
   * Ends the game if a player's time is up, or pauses it if nobody has been watching the clock. `seenAt` is when
   * another page last showed this clock running, if one did.
   */
  checkClock(seenAt?: number): void {
    if (this.clockWatch.check(this.referee, this.series.now(), seenAt)) this.publish();
  }

  override send(command: Command): Result<void> {
    this.checkClock();
    return super.send(command);
  }

  /** Plays what the bot answered. If it gave no move or an illegal one, that becomes the view's `botFailure`. */
  playBotMove(answer: Result<string>): Result<void> {
    const { status } = this.referee;
    if (status.kind !== 'turn' || this.botToMove === undefined) return OUT_OF_TURN;
    const played = answer.ok ? this.referee.play(status.seat, answer.value) : answer;
    if (played.ok) return this.publish();
    this.botFailure = played.error;
    this.notifyChange();
    return played;
  }

  /**
   * A game in progress goes on with the new players. A finished one keeps its own, and the next one starts. Once there
   * are secrets, a bot's level can still change, but no seat can pass between a person and a bot.
   */
  setComputers(computers: BySeat<string | null>): Result<void> {
    this.checkClock();
    const { match } = this;
    const passesSeat = SEATS.some((seat) => (computers[seat] === null) !== (match.computers[seat] === null));
    if (passesSeat && !this.canChangePlayers) return PLAYERS_FIXED;
    // Secrets that are there before the first move were dealt by chance. They may have been seen, so deal again.
    if (match.status.kind === 'over' || (passesSeat && this.guardsSecrets)) return this.startMatch({ computers });
    this.series.setComputers(computers);
    // A move that the person sealed must not become the computer's.
    this.referee.lastSealed = null;
    return this.publish();
  }

  setName(seat: Seat, name: string): Result<void> {
    const refusal = this.whyNamesCannotSwap(withSeat(this.series.enteredNames, seat, name));
    return this.publish(refusal ?? this.match.setName(seat, name));
  }

  /** Sets both names, or neither if one is refused. If they change seats after a game, that is for the next game. */
  setNames(names: BySeat<string>): Result<void> {
    const refusal = names.map(cleanName).find((name) => !name.ok) ?? this.whyNamesCannotSwap(names);
    if (refusal) return this.publish(refusal);
    const { status, imported } = this.match;
    const haveChangedSeats = seatingByNames(this.series.enteredNames, names) === 'swapped';
    if (haveChangedSeats && status.kind === 'over' && imported !== 'game') return this.startMatch({ names });
    for (const seat of SEATS) if (names[seat] !== this.series.enteredNames[seat]) this.match.setName(seat, names[seat]);
    return this.publish();
  }

  /** Starts the next match, whether or not this one is over. */
  startMatch({ clock = this.series.clockForNextMatch, ...changes }: MatchChanges = {}): Result<void> {
    const isSwapping = changes.computers !== undefined && this.series.movesPerson(changes.computers);
    return this.publish(this.series.nextWithClock(changes, clock, isSwapping));
  }

  import(transcript: Transcript): Result<void> {
    return this.publish(this.series.import(transcript));
  }

  /** Puts another series in this one's place, such as the one that another tab has saved. */
  replaceSeries(series: Series): void {
    this.currentSeries = series;
    this.publish();
  }

  protected sendMove(move: string): Result<void> {
    return this.publish(this.playOrSeal(move));
  }

  protected makeView(): SessionView {
    const { match, referee, viewer, handOverTo } = this;
    const { scene, history, sceneAt } = match.seenBy(viewer);
    const legalMoves = this.legalMoves();
    const sealedMove = referee.sealedMoveOf(viewer);
    const commands = availableCommands(referee, (type) => this.defaultSeatFor(type));
    if (legalMoves.length > 0) commands.push('move');
    if (sealedMove !== undefined) commands.push('cancel');
    if (this.botFailure) commands.push('retry');
    if (match.plyCount > 0 || match.imported) commands.push('restart');
    if (handOverTo !== undefined) commands.push('take-screen');
    if (referee.isOnTheClock) commands.push(referee.isPaused ? 'resume' : 'pause');
    return {
      version: this.version,
      game: match.game,
      rules: match.rules,
      options: match.options,
      matchNumber: this.series.matchNumber,
      ownSeats: this.ownSeats,
      viewer,
      names: match.names,
      computers: match.computers,
      status: referee.status,
      ending: match.ending,
      scene,
      history,
      legalMoves,
      sealedMove,
      score: this.series.score,
      sceneAt,
      stateAt: (ply) => match.stateAt(ply),
      movesAt: (ply) => match.movesAt(ply),
      commands,
      offer: referee.offer,
      declined: referee.onlineState.declined,
      canClaimDraw: referee.canClaimDraw,
      premove: undefined,
      premovePicks: [],
      premoves: [],
      clock: referee.times && referee.onlineState.timeControl,
      times: this.times,
      timedAt: this.series.now(),
      isPaused: referee.isPaused,
      unsent: [],
      botFailure: this.botFailure,
      damage: match.damage,
      notices: match.noticeMessage ? [match.noticeMessage] : [],
      isAtOneScreen: true,
      canChangePlayers: this.canChangePlayers,
      allowsHints: true,
      canReview: (referee.status.kind === 'over' || !match.rules.secrets) && match.plyCount > 0 && !match.damage,
      pausesForReports: referee.status.kind === 'turn' && this.ownSeats.length === 2,
      handOverTo,
      transcript: () => match.transcript,
    };
  }

  private makeReferee(): Referee {
    const { match } = this;
    if (this.ignoresClock || !recordedLocalClock(match.eventsFrom(0))) return new Referee(match, 'at-one-screen');
    return new Referee(match, 'at-one-screen', {
      now: () => this.series.now(),
      // The computer's clock never runs: its speed depends on the device, and it waits so that its move can be seen.
      waitsFor: (seat) => match.computers[seat] !== null || (this.sharesSecrets && this.screenHolder !== seat),
    });
  }

  /** A front end that ignores clocks may have ended the game with one still running. That one is shown as stopped. */
  private get times(): Times | null {
    const { times, isOnTheClock, onlineState } = this.referee;
    return times && onlineState.clocks && !isOnTheClock ? { left: onlineState.clocks.left, running: null } : times;
  }

  private get guardsSecrets(): boolean {
    return this.match.hasHadSecrets && !this.letsPlayersChange;
  }

  private get canChangePlayers(): boolean {
    const { match } = this;
    if (match.status.kind === 'over' || !this.guardsSecrets) return true;
    return !match.eventsFrom(0).some(({ type }) => type === 'move');
  }

  /** The hand-over prompt asks for a player by name, so swapped names would show each person the other's secrets. */
  private whyNamesCannotSwap(names: BySeat<string>): Failure | undefined {
    const isSwap = seatingByNames(this.series.enteredNames, names) === 'swapped';
    return isSwap && this.sharesSecrets && !this.canChangePlayers ? PLAYERS_FIXED : undefined;
  }

  /** Whether two people play a game with secrets, and so take the screen in turn. */
  private get sharesSecrets(): boolean {
    return this.match.rules.secrets !== undefined && this.ownSeats.length === 2;
  }

  private get ownSeats(): Seat[] {
    return SEATS.filter((seat) => this.match.computers[seat] === null);
  }

  /** Two people at one screen see only what both know, until the one who is to move takes the screen. */
  private get viewer(): Viewer {
    const [person = null, another] = this.ownSeats;
    return another === undefined ? person : (this.screenHolder ?? null);
  }

  private get handOverTo(): Seat | undefined {
    const { status, offer, isPaused } = this.referee;
    const isHidden = this.sharesSecrets && this.viewer === null;
    return isHidden && status.kind === 'turn' && !offer && !isPaused ? status.seat : undefined;
  }

  private legalMoves(): readonly MoveInfo[] {
    const { match, viewer } = this;
    const { status, isPaused } = this.referee;
    if (status.kind !== 'turn' || isPaused || (match.rules.secrets && viewer === null)) return [];
    if (this.ownSeats.includes(status.seat)) return match.legalMoves;
    const choosingIn = viewer === null ? undefined : stateForSealedMove(match.rules, match.state, viewer);
    return choosingIn === undefined ? [] : describeMoves(match.rules, choosingIn);
  }

  private playOrSeal(move: string): Result<unknown> {
    const { match, referee, viewer } = this;
    const { status } = referee;
    if (match.damage) return { ok: false, error: match.damage };
    if (status.kind !== 'turn') return whyNotInPlay(status) ?? OUT_OF_TURN;
    if (referee.isPaused) return PAUSED;
    if (this.sharesSecrets && viewer === null) {
      return fail('hand-over', matchMessage('session.hand-over-first'));
    }
    if (this.ownSeats.includes(status.seat)) return referee.play(status.seat, move);
    const canSeal = viewer !== null && this.view.commands.includes('move');
    return canSeal ? referee.seal(viewer, move, match.plyCount) : OUT_OF_TURN;
  }

  protected performSessionCommand({ type }: Command): Result<void> {
    if (type === 'restart') return this.startMatch();
    if (type === 'take-screen') this.screenHolder = this.handOverTo;
    if (type === 'pause') this.referee.pause();
    if (type === 'resume') this.referee.resume();
    if (type === 'cancel' && this.viewer !== null) this.referee.act(this.viewer, 'unseal');
    // For `retry` it is enough to publish, since any change clears the bot's failure.
    return this.publish();
  }

  protected askReferee({ type, seat = this.defaultSeatFor(type) }: RefereeCommand): Result<void> {
    const isOwn = seat !== undefined && (this.ownSeats.includes(seat) || seat === this.defaultSeatFor(type));
    if (!isOwn) return NOT_YOUR_SEAT;
    const action = actionFor(type, seat, this.referee);
    const acted = action.ok ? this.referee.act(seat, action.value) : action;
    if (!acted.ok) return acted;
    if (acted.value === 'rematch') return this.startMatch();
    // The screen may change hands after a take-back, and the other player comes to it to answer an offer.
    this.screenHolder = undefined;
    return this.publish();
  }

  private defaultSeatFor(type: RefereeCommand['type']): Seat | undefined {
    const { ownSeats } = this;
    const { status, offer } = this.referee;
    if (offer && (type === 'accept' || type === 'decline')) return opponent(offer.seat);
    if (status.kind === 'turn' && ownSeats.includes(status.seat)) return status.seat;
    // Someone who watches two bots can still take a move back, or start the next game.
    return ownSeats[0] ?? (type === 'takeback' || type === 'rematch' ? 0 : undefined);
  }

  /** Tells the listeners of a change, unless it was refused. */
  private publish(change: Result<unknown> = DONE): Result<void> {
    if (!change.ok) return change;
    const isAnotherMatch = this.referee.match !== this.match;
    if (isAnotherMatch) this.referee = this.makeReferee();
    const { status, isPaused } = this.referee;
    // After a pause, it may be the other person who comes back to the screen.
    const keepsScreen = !isAnotherMatch && !isPaused && status.kind === 'turn' && status.seat === this.screenHolder;
    if (!keepsScreen) this.screenHolder = undefined;
    // The clocks of a match from another tab stay as that tab set them.
    if (!isAnotherMatch) this.referee.updateClocks();
    this.botFailure = undefined;
    this.version++;
    this.notifyChange();
    return DONE;
  }
}
