import { type Signal, signal } from '@preact/signals';
import type { Game } from '../../core/game.ts';
import { messageOf, type Problem, type Result } from '../../core/result.ts';
import { libraryMessage } from '../../i18n/en/library.ts';
import { playMessage } from '../../i18n/en/play.ts';
import type { Message } from '../../i18n/message.ts';
import type { MatchRecord } from '../../match/record.ts';
import { Series } from '../../match/series.ts';
import { parseSeries, serializeSeries } from '../../match/series-format.ts';
import { readStored, watchStored, writeStored } from '../device/storage.ts';
import { addGames, readLaterState } from '../library/database.ts';
import { copyToLibrary, retireSeries, tableKey } from '../library/local-storage.ts';
import { askToPersist } from '../library/persist.ts';
import { localGameOf } from '../library/stored-game.ts';
import { IS_APP } from '../site.ts';

interface Notice {
  readonly message: Message;
  /** Stored text that could not be read, for the user to keep. */
  readonly unreadable?: string;
}

function notKept(problem: Problem): Notice {
  return { message: playMessage('local.not-kept', { problem: messageOf(problem) }) };
}

export function readStoredSeries(gameId: string): Result<string | null> {
  return readStored(tableKey(gameId));
}

/**
 * Where the browser keeps a game's series. What cannot be read is never overwritten. In the web app each match also
 * goes into the library. An embedded table has no page that lists games, so it keeps only its series.
 */
export class SeriesStorage {
  readonly notice: Signal<Notice | undefined> = signal(undefined);
  /** Tells this table from the browser's others. */
  readonly name: string;
  /** Whether nothing is stored. */
  readonly isOff: boolean;
  private readonly game: Game;
  private readonly key: string;
  /** Set when the key holds text that could neither be read nor moved aside. Nothing is saved then. */
  private isBlocked = false;
  private hasFailed = false;
  /** What this tab last read or wrote. */
  private known: string | null = null;
  /** The series whose matches the stored text holds. Saving another one would overwrite them. */
  private stored: Series | undefined;
  /** The series that `save` was given last. */
  private latest: Series | undefined;
  /** The match that was on the table when the library last got the whole series. */
  private copiedUpTo: Series['match'] | undefined;
  private libraryNotice: Notice | undefined;

  /** With a `name` of `null`, nothing is stored. */
  constructor(game: Game, name: string | null = game.id) {
    this.game = game;
    this.name = name ?? `${game.id}/unsaved`;
    this.isOff = name === null;
    // The library gathers the tables of the web app, and must leave an embedded table's own series where it is.
    this.key = this.name === game.id ? tableKey(game.id) : `embedded:${this.name}`;
  }

  load(): Series | undefined {
    if (this.isOff) return undefined;
    const stored = readStored(this.key);
    if (!stored.ok) this.notice.value = notKept(stored.error);
    this.known = stored.ok ? stored.value : null;
    this.stored = undefined;
    if (!stored.ok || stored.value === null) return undefined;
    const series = Series.open(this.game, stored.value);
    if (series.ok) {
      this.stored = series.value;
      return series.value;
    }

    // A game that a newer release saved is left in its place, so that the newer release still finds it.
    this.isBlocked = series.error.code === 'newer-version' || !this.setAside(stored.value);
    const problem = messageOf(series.error);
    const message = playMessage(this.isBlocked ? 'local.unreadable-kept' : 'local.unreadable-set-aside', { problem });
    this.notice.value = { message, unreadable: stored.value };
    return undefined;
  }

  /** The series that was just loaded, with the moves that only the library has, if there are any. */
  async loadLaterState(): Promise<Series | undefined> {
    const { known } = this;
    const records = IS_APP && known !== null ? parseSeries(known) : undefined;
    if (!records?.ok) return undefined;
    const later = await readLaterState(records.value.at(-1) as MatchRecord);
    if (!later.ok || !later.value || this.known !== known) return undefined;
    const series = Series.open(this.game, serializeSeries(records.value.with(-1, later.value)));
    if (series.ok) this.stored = series.value;
    return series.ok ? series.value : undefined;
  }

  /** Without a series, it clears the table. The matches that were on it stay in the library. */
  save(series: Series | undefined): void {
    if (this.isOff) return;
    this.latest = series;
    if (!this.isBlocked) this.write(series);
    if (IS_APP) void this.addToLibrary(series);
  }

  /** Calls back when another tab has played, or has left the table. It returns the function that stops watching. */
  watch(changed: () => void): () => void {
    return watchStored(this.key, () => {
      const stored = readStored(this.key);
      if (stored.ok && stored.value !== this.known) changed();
    });
  }

  private write(series: Series | undefined): void {
    const text = series?.serialize() ?? null;
    const retired = IS_APP && (!series || series !== this.stored) ? retireSeries(this.game.id) : undefined;
    const saved = retired?.ok === false ? retired : writeStored(this.key, text);
    if (saved.ok) {
      this.known = text;
      this.stored = series;
    }
    if (!saved.ok && !this.hasFailed) this.notice.value = notKept(saved.error);
    if (saved.ok && this.hasFailed) this.notice.value = undefined;
    this.hasFailed = !saved.ok;
  }

  /** A move stores only its own match. The whole series is gone through when another match comes on the table. */
  private async addToLibrary(series: Series | undefined): Promise<void> {
    const match = series?.match;
    const isAnotherMatch = !match || match !== this.copiedUpTo;
    this.copiedUpTo = match;
    if (match?.status.kind === 'over') askToPersist();
    // The match is taken from memory, since localStorage may be full.
    const results = await Promise.all([
      isAnotherMatch ? copyToLibrary(this.game.id) : undefined,
      match && addGames([localGameOf(match.record)]),
    ]);
    const problem = results.find((result) => result?.ok === false)?.error;
    if (problem) {
      this.copiedUpTo = undefined;
      this.libraryNotice ??= { message: libraryMessage('library.not-added', { problem: messageOf(problem) }) };
      this.notice.value ??= this.libraryNotice;
      return;
    }
    if (this.notice.value === this.libraryNotice) this.notice.value = undefined;
    // If localStorage had no room to retire the old series, it can go now that the library has it.
    if (isAnotherMatch && this.hasFailed && (!this.latest || this.latest !== this.stored) && !this.isBlocked) {
      writeStored(this.key, null);
      this.write(this.latest);
    }
  }

  private setAside(text: string): boolean {
    return writeStored(`damaged:${this.game.id}:${Date.now()}`, text).ok && writeStored(this.key, null).ok;
  }
}
