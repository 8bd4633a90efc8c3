import type { Transcript } from '../core/exchange.ts';
import type { Game } from '../core/game.ts';
import { type OptionValues, optionsForNextMatch } from '../core/options.ts';
import { ok, type Result, TwoplyError } from '../core/result.ts';
import type { Score } from '../core/score.ts';
import { type BySeat, SEATS, type Seat, swapSeats } from '../core/seat.ts';
import type { TimeControl } from '../core/time-control.ts';
import { whyBadClock } from './clock.ts';
import { computersAfter } from './even-match.ts';
import { Match, type MatchSettings, type Surroundings } from './match.ts';
import { cleanStoredName, shortenName } from './names.ts';
import { type MatchRecord, type Players, recordedLocalClock, recordedPlayers } from './record.ts';
import { MAX_SERIES_SIZE, parseSeries, serializeSeries, TOO_LARGE } from './series-format.ts';
import { scoreOf } from './series-score.ts';

/** Match after match of one game, with a running score. This is what a saved file and the browser hold. */
export class Series<Options = OptionValues, State = unknown, Move = unknown> {
  private current: Match<Options, State, Move>;
  private readonly earlier: MatchRecord[];
  private readonly surroundings: Surroundings;

  private constructor(current: Match<Options, State, Move>, earlier: MatchRecord[], { now, random }: Surroundings) {
    this.current = current;
    this.earlier = earlier;
    this.surroundings = { now, random };
  }

  /** Starts a series with its first match. */
  static create<Options, State, Move>(
    game: Game<Options, State, Move>,
    setup: MatchSettings<NoInfer<Options>> = {},
  ): Result<Series<Options, State, Move>> {
    const match = Match.create(game, setup);
    return match.ok ? ok(new Series(match.value, [], setup)) : match;
  }

  /** Reads the text that `serialize` wrote, up to 64 MB. A refusal for damage names the line and the column. */
  static open<Options, State, Move>(
    game: Game<Options, State, Move>,
    text: string,
    surroundings: Surroundings = {},
  ): Result<Series<Options, State, Move>> {
    const records = parseSeries(text);
    if (!records.ok) return records;
    const match = Match.open(game, records.value.at(-1), surroundings);
    return match.ok ? ok(new Series(match.value, records.value.slice(0, -1), surroundings)) : match;
  }

  /** Starts a series with a match that was played elsewhere. */
  static fromTranscript(game: Game, transcript: Transcript): Result<Series> {
    const match = playTranscript(game, transcript, {});
    return match.ok ? ok(new Series(match.value, [], {})) : match;
  }

  /** The current match. */
  get match(): Match<Options, State, Move> {
    return this.current;
  }

  /** @internal The records of all its matches, with the current one last. */
  get records(): MatchRecord[] {
    return [...this.earlier, this.current.record];
  }

  /** The current match's place in the series, from 1. A match in which nobody moved is replaced, and not counted. */
  get matchNumber(): number {
    return this.earlier.length + 1;
  }

  /** The names as they were entered, blank ones included. */
  get enteredNames(): BySeat<string> {
    return storedNames(this.current.players);
  }

  /**
   * The score of the two who are playing now, whichever seats they had. Each bot is an opponent of its own. It is
   * counted from the results in the logs, so taking back a winning move takes back its point.
   */
  get score(): Score {
    return scoreOf(this.current.record, this.earlier);
  }

  /** @internal Where the person now sits who began the series in the first seat. */
  get firstPersonsSeat(): Seat {
    return this.current.players.isSwapped ? 1 : 0;
  }

  /** @internal The options that the players chose, without the drawn ones and without those of an imported match. */
  get optionsForNextMatch(): Partial<Options> {
    const chosen = this.lastRecord(({ imported }) => imported === undefined);
    return optionsForNextMatch(this.current.game.options, chosen.options as Options);
  }

  /** @internal The time control that the players chose. An imported match has none, and does not change it. */
  get clockForNextMatch(): TimeControl | null {
    return recordedLocalClock(this.lastRecord(({ imported }) => imported === undefined).events);
  }

  /** @internal In milliseconds since 1970. */
  now(): number {
    return this.surroundings.now?.() ?? Date.now();
  }

  /** Starts the next match, with the same players and options except for those given or drawn. */
  next(
    changes: Pick<MatchSettings<Options>, 'options' | 'names' | 'computers'> = {},
  ): Result<Match<Options, State, Move>> {
    return this.nextWithClock(changes, this.clockForNextMatch);
  }

  /** @internal `next`, with a time control. With `isSwapping`, the two people change seats. */
  nextWithClock(
    changes: Pick<MatchSettings<Options>, 'options' | 'names' | 'computers'>,
    clock: TimeControl | null,
    isSwapping = false,
  ): Result<Match<Options, State, Move>> {
    const badClock = whyBadClock(clock, false);
    if (badClock) return badClock;
    const players = this.ownPlayers;
    const match = Match.create(this.current.game, {
      ...this.surroundings,
      options: { ...this.optionsForNextMatch, ...changes.options },
      names: changes.names ?? (isSwapping ? swapSeats(players.names) : players.names),
      computers: changes.computers ?? players.computers,
      isSwapped: players.isSwapped !== isSwapping,
    });
    if (!match.ok) return match;
    if (clock) match.value.logEvent({ type: 'control', control: clock });
    if (this.current.plyCount > 0 || this.current.status.kind === 'over') this.earlier.push(this.current.record);
    this.current = match.value;
    return match;
  }

  /**
   * @internal Makes an imported game or position the current match. Its options, and the names that it may bring, hold
   * for this one match only.
   */
  import(transcript: Transcript): Result<Match<Options, State, Move>> {
    const { game } = this.current;
    const asPlayed = playTranscript(game, transcript, this.surroundings);
    if (!asPlayed.ok) return asPlayed;
    // A game that names its players, or is over, is someone else's. Any other is for the people here to play on.
    const isWholeGame = asPlayed.value.status.kind === 'over' || transcript.names?.some((name) => name !== '');
    const match = isWholeGame
      ? asPlayed
      : playTranscript(game, { ...transcript, names: undefined }, { ...this.surroundings, ...this.ownPlayers });
    if (!match.ok) return match;
    match.value.imported = isWholeGame ? 'game' : 'position';
    // The match that is replaced is kept even if nobody has moved in it, since the next one takes its settings.
    this.earlier.push(this.current.record);
    this.current = match.value;
    return match;
  }

  /**
   * @internal Gives seats to bots, or back to people. A person who changes sides against a bot stays the same person.
   */
  setComputers(computers: BySeat<string | null>): void {
    const { current } = this;
    if (changesSides(current.computers, computers)) current.swapPeople();
    for (const seat of SEATS) current.setComputer(seat, computers[seat]);
  }

  /** @internal Whether these bots for the next match would move a lone person to the other seat. */
  movesPerson(computers: BySeat<string | null>): boolean {
    return changesSides(this.ownPlayers.computers, computers);
  }

  /** The text for `open`. Rather than give one that is too large to open again, it throws a `TwoplyError`. */
  serialize(): string {
    const text = serializeSeries(this.records);
    if (text.length > MAX_SERIES_SIZE) throw new TwoplyError(TOO_LARGE.error);
    return text;
  }

  /** The players of this series' next match, as opposed to those of an imported game. */
  private get ownPlayers(): Players {
    const players = recordedPlayers(this.lastRecord(({ imported }) => imported !== 'game').events);
    return { ...players, names: storedNames(players), computers: computersAfter(this.recordWithComputers) };
  }

  /** An imported game brings no computer, so one that has a seat in it was chosen here, and stays. */
  private get recordWithComputers(): MatchRecord {
    const { computers, record } = this.current;
    return computers.some((bot) => bot !== null) ? record : this.lastRecord(({ imported }) => imported !== 'game');
  }

  private lastRecord(fits: (record: MatchRecord) => boolean): MatchRecord {
    const { record } = this.current;
    return fits(record) ? record : (this.earlier.findLast(fits) ?? record);
  }
}

function changesSides(before: BySeat<string | null>, after: BySeat<string | null>): boolean {
  const hasOnePerson = (after[0] === null) !== (after[1] === null);
  return hasOnePerson && SEATS.every((seat) => (after[seat] === null) !== (before[seat] === null));
}

function storedNames({ names }: Players): BySeat<string> {
  return [cleanStoredName(names[0]), cleanStoredName(names[1])];
}

function playTranscript<Options, State, Move>(
  game: Game<Options, State, Move>,
  { options, names, moves, outcome, includesRolls }: Transcript,
  settings: Omit<MatchSettings, 'options'>,
): Result<Match<Options, State, Move>> {
  const match = Match.create(game, {
    ...settings,
    options: options as Partial<Options>,
    ...(includesRolls && { history: moves }),
    ...(names && { names: [shortenName(names[0]), shortenName(names[1])] }),
  });
  if (!match.ok) return match;
  for (const move of includesRolls ? [] : moves) {
    const played = match.value.play(move);
    if (!played.ok) return played;
  }
  // If the moves themselves have ended the game, this is refused, and their result stands.
  if (outcome) match.value.conclude(outcome);
  return match;
}
