import { isId } from '../matches/credentials.ts';
import { Batcher } from '../store/batcher.ts';
import type { Store } from '../store/store.ts';
import { StoredTournament } from './stored-tournament.ts';

/** Called when a tournament's log has grown, or with `undefined` when the tournament has been deleted. */
type LogListener = (stored: StoredTournament | undefined) => void;

/**
 * The cache of tournaments in memory. Every use of one first reads the end of its log, since any server, and the end of
 * any of its games, may have added to that.
 */
export class TournamentLogs {
  private readonly store: Store;
  private readonly readers = new Map<string, LogReader>();

  constructor(store: Store) {
    this.store = store;
  }

  /** Settles once the reads so far are done. */
  get drained(): Promise<unknown> {
    return Promise.all([...this.readers.values()].map(({ reads }) => reads.drained));
  }

  /** The tournament with all that was stored before this call. It rejects if the database fails. */
  async read(id: string): Promise<StoredTournament | undefined> {
    if (!isId(id)) return undefined;
    const reader = this.readerOf(id);
    const stored = await reader.reads.add(undefined);
    if (!stored && !reader.listener) this.readers.delete(id);
    return stored;
  }

  /** Tells a tournament's listener of anything new. If the read fails, the next sweep tries again. */
  refresh(id: string): void {
    if (this.readers.get(id)?.listener) this.read(id).catch(() => undefined);
  }

  /** A tournament has at most one listener, and stays in memory while it has. `undefined` removes it. */
  listen(id: string, listener: LogListener | undefined): void {
    this.readerOf(id).listener = listener;
  }

  /** Polls the tournaments that have a listener, in case a notification was lost, and evicts the idle ones. */
  sweep(idleSince: number): void {
    for (const [id, { listener, lastUsedAt }] of this.readers) {
      if (listener) this.refresh(id);
      else if (lastUsedAt < idleSince) this.readers.delete(id);
    }
  }

  private readerOf(id: string): LogReader {
    const reader = this.readers.get(id) ?? new LogReader(id, this.store);
    this.readers.set(id, reader);
    reader.lastUsedAt = performance.now();
    return reader;
  }
}

class LogReader {
  /** The requests that come together share one read. */
  readonly reads = new Batcher(async (calls: readonly undefined[]) => {
    await this.catchUp();
    return calls.map(() => this.stored);
  });
  listener: LogListener | undefined;
  lastUsedAt = 0;
  private readonly id: string;
  private readonly store: Store;
  private stored: StoredTournament | undefined;
  private lastEntry: string | undefined;

  constructor(id: string, store: Store) {
    this.id = id;
    this.store = store;
  }

  private async catchUp(): Promise<void> {
    const known = this.stored;
    // The last known entry is read again, to tell a log that has nothing new from one that has been deleted.
    const rows = await this.store.readTournament(this.id, known ? known.entryCount - 1 : 0);
    if (!rows || (known && rows.entries[0] !== this.lastEntry)) {
      this.stored = undefined;
      if (known) this.listener?.(undefined);
      return;
    }
    const added = rows.entries.slice(known ? 1 : 0);
    if (added.length === 0) return;
    const stored = known ?? new StoredTournament(this.id, JSON.parse(rows.header));
    for (const entry of added) stored.apply(entry);
    this.stored = stored;
    this.lastEntry = added.at(-1);
    this.listener?.(stored);
  }
}
