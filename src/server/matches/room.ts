import { setTimeout as sleep } from 'node:timers/promises';
import type { Logger } from 'pino';
import type { Game } from '../../core/game.ts';
import { type Failure, fail, ok, type Result } from '../../core/result.ts';
import { serverMessage } from '../../i18n/en/server.ts';
import type { Peers } from '../store/coordinator.ts';
import type { Store } from '../store/store.ts';
import type { Append } from '../store/writes.ts';
import type { StoredTournament } from '../tournaments/stored-tournament.ts';
import type { TournamentLogs } from '../tournaments/tournament-logs.ts';
import { applyRulings, resultWrites, syncSeatTokens } from '../tournaments/tournament-match.ts';
import { changesView, type PrivateFields } from './entry.ts';
import { StoredMatch } from './stored-match.ts';
import { CLOCKS_ONLY, FULL_STATE, type Requester, Subscribers } from './subscribers.ts';

/** What all rooms share. */
export interface RoomContext {
  readonly store: Store;
  readonly games: ReadonlyMap<string, Game>;
  readonly log: Logger;
  readonly tournaments: TournamentLogs;
  /** Called after each task, when memory agrees with the database. It may start a bot, or set the timer for a clock. */
  afterTask(room: Room, stored: StoredMatch): void;
}

/** Something to do to a match. No other task runs on that match until it has finished. */
export type Task<Value> = (stored: StoredMatch, context: TaskContext) => Result<Value> | Promise<Result<Value>>;

interface TaskContext {
  /** The uptime at which the request arrived. It may have waited since then, for the database or for other tasks. */
  readonly arrivedAt: number;
  readonly subscribers: Subscribers;
  /**
   * Stores what the task has done as one entry, and then publishes it. A task that changes the match must call it.
   * `otherAppends` are entries of other matches, for the same transaction. Returns whether there was anything to store.
   */
  commit(fields?: PrivateFields, requester?: Requester, otherAppends?: readonly Append[]): Promise<boolean>;
}

export const NO_SUCH_MATCH: Failure = fail('not-found', serverMessage('server.no-match'));
export const UNAVAILABLE: Failure = fail('unavailable', serverMessage('server.unavailable'));
export const GAME_FAILED: Failure = fail('internal', serverMessage('server.match-failed'));

/** Loading or writing the match failed, so the copy in memory cannot be trusted. */
class StoreError extends Error {}
/** Asking about the other servers failed. That changed nothing, so the copy in memory is still good. */
class StoreReadError extends Error {}
/** The log in the database has entries that the copy in memory has not seen. */
class WriteConflict extends Error {}

const MAX_ATTEMPTS = 5;
/** In milliseconds: how often to ask for the other servers' watermark while a loss on time is waiting for it. */
const WATERMARK_POLL_INTERVAL = 200;

/**
 * One match in memory, with its subscribers. Its tasks run one at a time, so nobody sees a change before it is on disk.
 *
 * Between servers it uses optimistic concurrency control. No server locks a match, but only one entry can be stored
 * under each sequence number. The server that loses that race loads the match again, and repeats its task.
 */
export class Room {
  readonly id: string;
  readonly subscribers: Subscribers = new Subscribers((seats) =>
    this.context.store.peers?.publishPresence(this.id, seats),
  );
  lastUsedAt: number = performance.now();
  /** Fires when the player to move runs out of time. It is set only when that is close. */
  deadlineTimer: NodeJS.Timeout | undefined;
  private readonly context: RoomContext;
  /** Discarded whenever it might disagree with the database. The next task then loads it again. */
  private stored: StoredMatch | undefined;
  private queue: Promise<unknown> = Promise.resolve();
  private pendingTasks = 0;
  private isRefreshQueued = false;

  constructor(id: string, context: RoomContext) {
    this.id = id;
    this.context = context;
  }

  get isIdle(): boolean {
    return this.pendingTasks === 0 && this.subscribers.isEmpty;
  }

  get isLoaded(): boolean {
    return this.stored !== undefined;
  }

  /** Settles once the tasks so far are done. */
  get drained(): Promise<unknown> {
    return this.queue;
  }

  /**
   * Sends the subscribers whatever they have missed. An empty task does that, since every task starts by catching up.
   */
  refresh(): void {
    if (this.isRefreshQueued || this.subscribers.isEmpty) return;
    this.isRefreshQueued = true;
    void this.queue.then(() => {
      // This is reset before the log is read, so that a notification which arrives during the read queues another.
      this.isRefreshQueued = false;
      return this.run(() => ok(undefined));
    });
  }

  /** Sends the subscribers the true times after an outage, because the clocks on their screens kept running. */
  publishClocks(): void {
    if (this.subscribers.isEmpty || this.stored?.referee.deadline === undefined) return;
    void this.run((stored) => ok(this.subscribers.publish(stored, CLOCKS_ONLY)));
  }

  /** Queues a task. It never rejects: any error becomes a refusal, and affects no other match. */
  run<Value>(task: Task<Value>): Promise<Result<Value>> {
    this.pendingTasks++;
    const { uptime: arrivedAt, peers } = this.context.store;
    const result = this.queue.then(() => this.runWithRetries(task, arrivedAt));
    if (peers) {
      const releaseWatermark = peers.holdWatermark();
      void result.then(releaseWatermark);
    }
    this.queue = result;
    return result;
  }

  private async runWithRetries<Value>(task: Task<Value>, arrivedAt: number): Promise<Result<Value>> {
    try {
      for (let attempt = 1; ; attempt++) {
        try {
          return await this.runOnce(task, arrivedAt);
        } catch (error) {
          if (error instanceof StoreReadError) return UNAVAILABLE;
          this.stored = undefined;
          if (error instanceof WriteConflict && attempt < MAX_ATTEMPTS) continue;
          const isDatabaseFault = error instanceof StoreError || error instanceof WriteConflict;
          const summary = isDatabaseFault ? 'the database failed' : 'a match failed';
          this.context.log.error({ match: this.id, err: error }, summary);
          return isDatabaseFault ? UNAVAILABLE : GAME_FAILED;
        }
      }
    } finally {
      this.pendingTasks--;
      this.lastUsedAt = performance.now();
    }
  }

  private async runOnce<Value>(task: Task<Value>, queuedAt: number): Promise<Result<Value>> {
    const loaded = this.stored ? ok(this.stored) : await this.load();
    if (!loaded.ok) return loaded;
    const stored = loaded.value;
    const { store } = this.context;
    const tournament = stored.tournament && (await this.readTournament(stored, stored.tournament.id));
    if (stored.tournament && !tournament) return NO_SUCH_MATCH;
    if (store.peers) await this.catchUp(stored, store.peers);
    // This comes before the clocks are looked at, because a ruling may have stopped them.
    if (tournament) await this.commit(stored, applyRulings(stored, tournament));
    let arrivedAt = queuedAt;
    if (store.peers) {
      // A server that was cut off from the database could only estimate the uptime, and may have estimated too high.
      arrivedAt = Math.min(queuedAt, store.uptime);
      await this.waitForWatermark(stored, store.peers, arrivedAt);
    }
    stored.referee.endIfOutOfTime(arrivedAt);
    if (stored.unstoredEvents.length > 0) await this.commit(stored);
    const result = await task(stored, {
      arrivedAt,
      subscribers: this.subscribers,
      commit: (fields, requester, otherAppends) => this.commit(stored, fields, requester, otherAppends),
    });
    this.context.afterTask(this, stored);
    return result;
  }

  private async load(): Promise<Result<StoredMatch>> {
    const { store, games } = this.context;
    const rows = await store.load(this.id).catch(throwStoreError);
    const restored = rows ? StoredMatch.restore(this.id, rows, games, store) : NO_SUCH_MATCH;
    if (!restored.ok) return restored;
    // This comes before anything is published, so that the holder of a revoked token is sent nothing more.
    const { tournament } = restored.value;
    if (tournament && !(await this.readTournament(restored.value, tournament.id))) return NO_SUCH_MATCH;
    this.stored = restored.value;
    // A write that seemed to fail may have reached the disk after all, and the subscribers have not heard of it.
    if (this.stored.unstoredEvents.length === 0) this.subscribers.publish(this.stored, FULL_STATE);
    return restored;
  }

  /** Reads the match's tournament, and disconnects whoever has lost their seat: everyone, if it has been deleted. */
  private async readTournament(stored: StoredMatch, id: string): Promise<StoredTournament | undefined> {
    const tournament = await this.context.tournaments.read(id).catch((cause) => this.throwReadError(cause));
    if (!tournament) {
      this.stored = undefined;
      this.subscribers.disconnect(() => true);
    } else {
      syncSeatTokens(stored, tournament);
      this.subscribers.disconnect(({ token }) => token !== undefined && stored.seats.seatOf(token) === undefined);
    }
    return tournament;
  }

  /**
   * Applies what other servers have stored. Every task starts with this, so that no server answers from an old state.
   */
  private async catchUp(stored: StoredMatch, peers: Peers): Promise<void> {
    const update = await peers.catchUp(this.id, stored.entryCount).catch((cause) => this.throwReadError(cause));
    this.subscribers.setRemotePresence(update.present);
    if (update.entries.length === 0) return;
    const change = stored.applyRemote(update);
    if (!change) throw new WriteConflict();
    this.subscribers.publish(stored, change);
  }

  /**
   * Delays a loss on time until the other servers' low watermark has passed the deadline. Until then, one of them may
   * still store a move that reached it in time, or report an outage that moves the deadline.
   */
  private async waitForWatermark({ referee }: StoredMatch, peers: Peers, arrivedAt: number): Promise<void> {
    while (referee.isOutOfTime(arrivedAt)) {
      const watermark = await peers.watermark().catch((cause) => this.throwReadError(cause));
      if (referee.isOutOfTime(watermark) || !referee.isOutOfTime(arrivedAt)) return;
      await sleep(WATERMARK_POLL_INTERVAL);
    }
  }

  /** See `TaskContext.commit`. */
  private async commit(
    stored: StoredMatch,
    fields: PrivateFields = {},
    requester?: Requester,
    otherAppends: readonly Append[] = [],
  ): Promise<boolean> {
    const events = stored.unstoredEvents;
    if (events.length === 0 && !changesView(fields)) return false;
    const { append, change } = stored.makeEntry(events, fields);
    const results = resultWrites(stored, events, fields);
    const isWritten = await this.context.store.append([...otherAppends, append, ...results]).catch(throwStoreError);
    if (!isWritten) throw new WriteConflict();
    this.subscribers.publish(stored, change, requester);
    for (const { tournament } of results) this.context.tournaments.refresh(tournament);
    return true;
  }

  private throwReadError(cause: unknown): never {
    const { store, log } = this.context;
    // When the whole database is down, the store logs that once, and a line for each match would only be noise.
    if (store.isWritable) log.error({ match: this.id, cause: String(cause) }, 'the database failed');
    throw new StoreReadError('The store failed', { cause });
  }
}

function throwStoreError(cause: unknown): never {
  throw new StoreError('The store failed', { cause });
}
