import type { Transcript } from '../core/exchange.ts';
import type { Game } from '../core/game.ts';
import { lastingOptions, type OptionValues } from '../core/options.ts';
import { fail, ok, type Result } from '../core/result.ts';
import { addResult, NO_SCORE, type Score } from '../core/score.ts';
import type { BySeat } from '../core/seat.ts';
import { Match, type MatchSettings, type Surroundings } from './match.ts';
import { shortenName } from './names.ts';
import {
  checkVersion,
  isObject,
  type MatchRecord,
  parseRecord,
  recordedComputers,
  recordedNames,
  recordedOutcome,
} from './record.ts';

const FORMAT = 'twoply-series';
const VERSION = 1;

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

  /** Reads the text that `serialize` wrote. */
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
  static fromTranscript(game: Game, { options, names, moves, outcome }: Transcript): Result<Series> {
    const series = Series.create(game, { options, names: names && [shortenName(names[0]), shortenName(names[1])] });
    if (!series.ok) return series;
    const { match } = series.value;
    for (const move of moves) {
      const played = match.play(move);
      if (!played.ok) return played;
    }
    // If the moves themselves have ended the game, their result stands.
    if (outcome) match.conclude(outcome);
    return series;
  }

  /** The match on the table. */
  get match(): Match<Options, State, Move> {
    return this.current;
  }

  /** The current match's place in the series, from 1. A match that has not begun gives way to the next. */
  get matchNumber(): number {
    return this.earlier.length + 1;
  }

  /** The names as they were entered, blank ones included. */
  get enteredNames(): BySeat<string> {
    return recordedNames(this.current.record.events);
  }

  /**
   * Counted from the results in the logs, so taking back a winning move takes back its point. Only matches with the
   * same bots in the same seats count.
   */
  get score(): Score {
    const { computers, record } = this.current;
    return [...this.earlier, record]
      .filter(({ events }) => recordedComputers(events).every((bot, seat) => bot === computers[seat]))
      .reduce((score, { events }) => addResult(score, recordedOutcome(events)), NO_SCORE);
  }

  /** Starts the next match, with the same players and options except for those given or drawn. */
  next(
    changes: Pick<MatchSettings<Options>, 'options' | 'names' | 'computers'> = {},
  ): Result<Match<Options, State, Move>> {
    const match = Match.create(this.current.game, {
      ...this.surroundings,
      options: { ...lastingOptions(this.current.game.options, this.current.options), ...changes.options },
      names: changes.names ?? this.enteredNames,
      computers: changes.computers ?? this.current.computers,
    });
    if (!match.ok) return match;
    if (this.current.plyCount > 0 || this.current.status.kind === 'over') this.earlier.push(this.current.record);
    this.current = match.value;
    return match;
  }

  serialize(): string {
    return serializeSeries([...this.earlier, this.current.record]);
  }
}

export function serializeSeries(matches: readonly MatchRecord[]): string {
  return `${JSON.stringify({ format: FORMAT, version: VERSION, matches })}\n`;
}

export function parseSeries(text: string): Result<MatchRecord[]> {
  if (text.trim() === '') return fail('damaged', 'It is empty.');
  let stored: unknown;
  try {
    stored = JSON.parse(text.trim());
  } catch {
    return fail('damaged', 'It is cut short, damaged, or not a twoply game.');
  }
  if (!isObject(stored) || stored.format !== FORMAT) return fail('damaged', 'It is not a twoply game.');
  const version = checkVersion(stored.version, VERSION);
  if (!version.ok) return version;
  if (!Array.isArray(stored.matches) || stored.matches.length === 0) return fail('damaged', 'It holds no match.');

  const records: MatchRecord[] = [];
  for (const match of stored.matches) {
    const record = parseRecord(match);
    if (!record.ok) return record;
    records.push(record.value);
  }
  return ok(records);
}
