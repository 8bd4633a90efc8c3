import type { Transcript } from '../core/exchange.ts';
import type { Game, MoveInfo, Ply, Rules, Status } from '../core/game.ts';
import { describeMoves, GAME_OVER, parseMove } from '../core/moves.ts';
import { type OptionValues, resolveOptions } from '../core/options.ts';
import { makeOutcome, type Outcome, withCode } from '../core/outcome.ts';
import type { Random } from '../core/random.ts';
import { type Failure, fail, ok, type Problem, type Result } from '../core/result.ts';
import type { Scene } from '../core/scene.ts';
import { type BySeat, opponent, SEATS, type Seat } from '../core/seat.ts';
import type { Viewer } from '../core/secrets.ts';
import { plainText } from '../core/text.ts';
import { matchMessage } from '../i18n/en/match.ts';
import { outcomeMessage } from '../i18n/en/outcomes.ts';
import type { Message } from '../i18n/message.ts';
import { MatchLog } from './match-log.ts';
import { cleanName, displayNames } from './names.ts';
import { openRecord } from './open-record.ts';
import { OUT_OF_TURN } from './permissions.ts';
import { playHistory, playPly, resolveChance } from './play.ts';
import { type MatchEvent, type MatchRecord, type OnlineEvent, type Players, RECORD_VERSION } from './record.ts';
import { followEvent } from './replay.ts';
import { type Sight, Timeline } from './timeline.ts';

/** Where a match gets time and randomness. It does no I/O of its own. */
export interface Surroundings {
  /** Milliseconds since 1970. The default is `Date.now`. */
  readonly now?: () => number;
  /** The default is `Math.random`. */
  readonly random?: Random;
}

/** What `Match.create` takes. */
export interface MatchSettings<Options = OptionValues> extends Surroundings {
  readonly options?: Partial<Options>;
  readonly names?: BySeat<string>;
  /** See `Match.computers`. */
  readonly computers?: BySeat<string | null>;
  /** @internal See `Players.isSwapped`. */
  readonly isSwapped?: boolean;
  /** @internal The moves to start with, and the outcomes of their chance turns. */
  readonly history?: readonly string[];
}

/**
 * One game between two seats, under the game's rules. Its log of events is what is stored; the state is a replay of it.
 */
export class Match<Options = OptionValues, State = unknown, Move = unknown> {
  readonly game: Game<Options, State, Move>;
  readonly options: Options;
  readonly rules: Rules<State, Move>;
  /** @internal See `MatchRecord.imported`. */
  imported: MatchRecord['imported'];
  private readonly random: Random;
  private readonly log: MatchLog;
  private readonly timeline: Timeline<State, Move>;
  private replayProblem: Problem | undefined;
  private edition: string | undefined;

  private constructor(
    game: Game<Options, State, Move>,
    options: Options,
    timeline: Timeline<State, Move>,
    { now = Date.now, random = Math.random }: Surroundings,
  ) {
    this.game = game;
    this.options = options;
    this.rules = timeline.rules;
    this.random = random;
    this.log = new MatchLog(now);
    this.timeline = timeline;
    this.edition = game.edition;
  }

  /** Starts a match. */
  static create<Options, State, Move>(
    game: Game<Options, State, Move>,
    setup: MatchSettings<NoInfer<Options>> = {},
  ): Result<Match<Options, State, Move>> {
    const options = resolveOptions<Options>(game.options, setup.options, setup.random ?? Math.random);
    if (!options.ok) return options;
    const rules = game.create(options.value);
    if (!rules.ok) return rules;
    const match = new Match(game, options.value, new Timeline(rules.value), setup);
    for (const seat of SEATS) {
      const name = cleanName(setup.names?.[seat] ?? '');
      if (!name.ok) return name;
      match.logJoin(seat, name.value, setup.isSwapped ?? false);
      match.setComputer(seat, setup.computers?.[seat] ?? null);
    }
    const played = playHistory(match.timeline, match.log, setup.history ?? []);
    if (!played.ok) return played;
    resolveChance(match.timeline, match.log, match.random);
    return ok(match);
  }

  /**
   * Opens a stored match. If the game no longer takes its options or one of its moves, it is read-only: see `damage`.
   */
  static open<Options, State, Move>(
    game: Game<Options, State, Move>,
    stored: unknown,
    surroundings: Surroundings = {},
  ): Result<Match<Options, State, Move>> {
    const opened = openRecord(game, stored);
    if (!opened.ok) return opened;
    const { record, options, timeline, damage } = opened.value;
    const match = new Match(game, options, timeline, surroundings);
    match.edition = record.edition;
    match.imported = record.imported;
    match.replayProblem = damage;
    match.log.load(record.events);
    if (!damage && !match.log.outcome) resolveChance(timeline, match.log, match.random);
    return ok(match);
  }

  /** The true state, secrets included, as in `stateAt` and `record`. To show a position to someone, use `seenBy`. */
  get state(): State {
    return this.timeline.state;
  }

  /** Never a chance turn, since the match rolls at once. A stored result stands even if the rules have changed. */
  get status(): Status {
    const { outcome } = this.log;
    return outcome ? { kind: 'over', ...outcome, reason: plainText(outcome.reason) } : this.timeline.rulesStatus;
  }

  /** As a spectator sees it. */
  get scene(): Scene {
    return this.seenBy(null).scene;
  }

  /** The players' names as they are shown: never blank, and never the same. */
  get names(): BySeat<string> {
    return displayNames(this.players);
  }

  /** The level or the name of the bot in each seat, or `null` for a person. The match itself makes no moves. */
  get computers(): BySeat<string | null> {
    return this.players.computers;
  }

  /** Every move and chance outcome that was not taken back, as a spectator sees them. */
  get history(): readonly Ply[] {
    return this.seenBy(null).history;
  }

  /** In milliseconds since 1970. */
  get createdAt(): number | undefined {
    return this.log.events[0]?.at;
  }

  /** The length of the history. */
  get plyCount(): number {
    return this.timeline.plies.length;
  }

  get legalMoves(): readonly MoveInfo[] {
    return this.replayProblem || this.status.kind !== 'turn' ? [] : describeMoves(this.rules, this.state);
  }

  /** Why a stored match is read-only. Its state is the last legal one, and its history is whole. */
  get damage(): Problem | undefined {
    return this.replayProblem;
  }

  /** Says that the game's file is not the one that the match began under, if it is not. */
  get notice(): string | undefined {
    return this.noticeMessage?.text;
  }

  /** @internal `notice`, with its code. */
  get noticeMessage(): Message | undefined {
    const { edition, title } = this.game;
    const hasChanged = edition !== undefined && this.edition !== undefined && edition !== this.edition;
    return hasChanged ? matchMessage('match.file-changed', { title }) : undefined;
  }

  /** Everything to store, as plain JSON. `Match.open` reads it back. */
  get record(): MatchRecord {
    const { edition, imported } = this;
    const header = { version: RECORD_VERSION, game: this.game.id, ...(edition !== undefined && { edition }) };
    return {
      ...header,
      options: this.options as OptionValues,
      ...(imported && { imported }),
      events: [...this.log.events],
    };
  }

  /** The match as a game's own notation needs it, without its secrets. */
  get transcript(): Transcript {
    return {
      options: this.options as OptionValues,
      names: this.names,
      moves: this.history.map(({ id }) => id),
      outcome: this.log.outcome,
      createdAt: this.createdAt,
    };
  }

  /** Why a player may claim a draw now, if one may. */
  get drawClaim(): string | undefined {
    return this.whyClosed() ? undefined : this.rules.drawClaim?.(this.seenBy(null).state);
  }

  /** Whether `record` and `state` hold anything that must not be shown to everyone. */
  get hasSecrets(): boolean {
    if (this.rules.secrets) return true;
    return this.damage !== undefined && this.log.events.some((event) => 'isSecret' in event);
  }

  /** @internal Whether either player has known something that the other may not, even if it was taken back since. */
  get hasHadSecrets(): boolean {
    if (!this.hasSecrets) return false;
    if (this.log.events.some((event) => 'isSecret' in event)) return true;
    // A game may also hide part of its state, with no move that is itself secret.
    const knownAt = (ply: number, seat: Seat): string => JSON.stringify(this.seenBy(seat).stateAt(ply));
    for (let ply = 0; ply <= this.plyCount; ply++) if (knownAt(ply, 0) !== knownAt(ply, 1)) return true;
    return false;
  }

  get canUndo(): boolean {
    return this.whyNoUndo() === undefined;
  }

  /** The result, if the last move itself ended the game. */
  get ending(): Outcome | undefined {
    const { rulesStatus } = this.timeline;
    return rulesStatus.kind === 'over' ? rulesStatus : undefined;
  }

  /** The state after the first `ply` entries of the history. */
  stateAt(ply: number): State {
    return this.timeline.stateAt(ply);
  }

  sceneAt(ply: number): Scene {
    return this.seenBy(null).sceneAt(ply);
  }

  /** The states, scenes and history that a player may know, or with `null` a spectator. */
  seenBy(viewer: Viewer): Sight<State> {
    return this.timeline.seenBy(viewer);
  }

  movesAt(ply: number): readonly MoveInfo[] {
    return this.timeline.movesAt(ply);
  }

  /** @internal */
  get players(): Players {
    return this.log.players;
  }

  /** @internal */
  hasMoved(seat: Seat): boolean {
    return this.timeline.lastMoveOf([seat]) >= 0;
  }

  /** @internal */
  get eventCount(): number {
    return this.log.events.length;
  }

  /** @internal The events from an index on, so that a server can store only the new ones. */
  eventsFrom(index: number): readonly MatchEvent[] {
    return this.log.events.slice(index);
  }

  /** @internal Adds the events that another server has logged. If the rules refuse one, discard this object. */
  follow(events: readonly MatchEvent[]): boolean {
    const isFollowed = events.every((event) => !this.replayProblem && followEvent(this.timeline, event));
    if (isFollowed) this.log.load(events);
    return isFollowed;
  }

  /** @internal */
  logEvent(event: OnlineEvent): void {
    this.log.append(event);
  }

  /** @internal Moves each person, with their name, to the other seat. The bots stay where they are. */
  swapPeople(): void {
    const { names, isSwapped } = this.players;
    for (const seat of SEATS) this.logJoin(seat, names[opponent(seat)], !isSwapped);
  }

  /** Names a seat, or renames it. */
  setName(seat: Seat, name: string): Result<string> {
    const cleaned = cleanName(name);
    if (!cleaned.ok) return cleaned;
    this.logJoin(seat, cleaned.value, this.players.isSwapped);
    return ok(this.names[seat]);
  }

  /** Gives a seat to a bot, or with `null` back to its person. */
  setComputer(seat: Seat, bot: string | null): void {
    if (bot !== this.computers[seat]) this.log.append({ type: 'computer', seat, bot });
  }

  /**
   * Plays a move, given by its id or as a person would type it. With `seat`, it is refused out of turn.
   * The value is the move as a spectator sees it.
   */
  play(text: string, seat?: Seat): Result<Ply> {
    const { status } = this;
    const closed = this.whyClosed();
    if (closed || status.kind !== 'turn') return closed ?? GAME_OVER;
    if (seat !== undefined && seat !== status.seat) return OUT_OF_TURN;
    const move = parseMove(this.rules, this.state, text);
    if (!move.ok) return move;
    const ply = playPly(this.timeline, this.log, move.value);
    resolveChance(this.timeline, this.log, this.random);
    return ok(ply);
  }

  /**
   * Takes back a person's last move with any reply of the computer's, or else an end that the players chose. With
   * `seat`, it goes back to that seat's last move. A roll or a reveal is never taken back.
   */
  undo(seat?: Seat): Result<Ply | undefined> {
    const refusal = this.whyNoUndo(seat);
    if (refusal) return refusal;
    const start = this.wasEndedByPlayers ? this.plyCount : this.lastMoveOf(seat);
    const ply = this.history[start];
    this.timeline.cut(start);
    this.log.append({ type: 'takeback', ply: start });
    return ok(ply);
  }

  whyNoUndo(seat?: Seat): Failure | undefined {
    if (this.replayProblem) return { ok: false, error: this.replayProblem };
    return this.wasEndedByPlayers ? undefined : this.timeline.whyNoTakeback(this.lastMoveOf(seat));
  }

  resign(seat: Seat): Result<Outcome> {
    return this.conclude(makeOutcome(opponent(seat), outcomeMessage('resignation')));
  }

  claimDraw(): Result<Outcome> {
    const reason = this.drawClaim;
    if (reason) return this.conclude({ winner: null, reason });
    return this.whyClosed() ?? fail('no-claim', matchMessage('match.no-claim'));
  }

  agreeDraw(): Result<Outcome> {
    return this.conclude(makeOutcome(null, outcomeMessage('agreement')));
  }

  /** Ends the match for a reason that is not in the rules. */
  conclude(given: Outcome): Result<Outcome> {
    const closed = this.whyClosed();
    if (closed) return closed;
    const outcome = withCode(given);
    this.log.append({ type: 'result', ...outcome });
    return ok(outcome);
  }

  private get wasEndedByPlayers(): boolean {
    return this.status.kind === 'over' && !this.ending;
  }

  private whyClosed(): Failure | undefined {
    if (this.replayProblem) return { ok: false, error: this.replayProblem };
    return this.status.kind === 'over' ? GAME_OVER : undefined;
  }

  /** The index of a seat's last move. Without a seat it is a person's last move, or between two bots the very last. */
  private lastMoveOf(seat: Seat | undefined): number {
    if (seat !== undefined) return this.timeline.lastMoveOf([seat]);
    const people = SEATS.filter((each) => this.computers[each] === null);
    return this.timeline.lastMoveOf(people.length > 0 ? people : SEATS);
  }

  private logJoin(seat: Seat, name: string, isSwapped: boolean): void {
    this.log.append({ type: 'join', seat, name, ...(isSwapped && { isSwapped }) });
  }
}
