import type { Logger } from 'pino';
import type { Game } from '../../core/game.ts';
import { ok, type Result } from '../../core/result.ts';
import { isRetryable } from '../../protocol/refusals.ts';
import { PeriodicTask } from '../store/periodic-task.ts';
import type { Store } from '../store/store.ts';
import { TournamentLogs } from '../tournaments/tournament-logs.ts';
import type { BotScheduler, MatchRunner } from './bot-scheduler.ts';
import { isId } from './credentials.ts';
import { NO_SUCH_MATCH, Room, type RoomContext, type Task, UNAVAILABLE } from './room.ts';
import type { StoredMatch } from './stored-match.ts';

// These three are in milliseconds.
const SWEEP_INTERVAL = 1000;
/** How long a match stays in memory when nobody uses it. */
const IDLE_TIME = 60_000;
/** How long to leave a match that is due but cannot be played on, such as one whose game file is missing. */
const BROKEN_MATCH_BACKOFF = 60_000;
/** A match with subscribers has its log read once in this many sweeps, in case a notification was lost. */
const SWEEPS_PER_POLL = 5;

/**
 * The cache of matches in memory. A sweep runs every second: it loads the matches in which a clock is about to run out
 * or a bot is to move, evicts the idle ones, and keeps subscribers up to date.
 */
export class Rooms implements RoomContext, MatchRunner {
  readonly store: Store;
  readonly games: ReadonlyMap<string, Game>;
  readonly log: Logger;
  readonly bots: BotScheduler;
  readonly tournaments: TournamentLogs;
  private readonly idleTime: number;
  private readonly rooms = new Map<string, Room>();
  private readonly sweeper = new PeriodicTask(() => this.sweep(), SWEEP_INTERVAL, 0);
  private sweepCount = 0;
  private lastSweepSucceeded = true;
  private wasHealthy = true;
  /** The matches that are due but cannot be played on, each with the time at which to try it again. */
  private readonly brokenUntil = new Map<string, number>();
  /** The end of the latest outage after which the subscribers were sent their clocks. */
  private publishedOutageEnd: number | undefined;
  private loggedOutageStart: number | undefined;
  private isClosed = false;

  constructor(
    store: Store,
    games: ReadonlyMap<string, Game>,
    bots: BotScheduler,
    log: Logger,
    idleTime: number = IDLE_TIME,
  ) {
    this.store = store;
    this.games = games;
    this.bots = bots;
    this.log = log;
    this.idleTime = idleTime;
    this.tournaments = new TournamentLogs(store);
    this.publishedOutageEnd = store.outages.at(-1)?.end;
    this.loggedOutageStart = store.outages.at(-1)?.start;
    if (store.peers) {
      store.peers.onRemoteChange = (ids) => {
        if (this.isClosed) return;
        for (const id of ids) {
          this.rooms.get(id)?.refresh();
          this.tournaments.refresh(id);
        }
      };
    }
  }

  get isHealthy(): boolean {
    return this.lastSweepSucceeded && this.store.isWritable;
  }

  get size(): number {
    return this.rooms.size;
  }

  get uptime(): number {
    return this.store.uptime;
  }

  /** Runs a task on a match, and loads the match first if it is not in memory. */
  async run<Value>(id: string, task: Task<Value>): Promise<Result<Value>> {
    if (!isId(id)) return NO_SUCH_MATCH;
    const room = this.rooms.get(id) ?? new Room(id, this);
    this.rooms.set(id, room);
    const result = await room.run(task);
    if (!room.isLoaded && room.isIdle) this.evict(room);
    return result;
  }

  /**
   * Ends a match whose time has run out, or starts its bot. A room does both around any task, so the task here only
   * finds out whether the match is broken, in which case the sweep leaves it alone for a while.
   */
  async runDueWork(id: string): Promise<void> {
    const damage = await this.run(id, ({ referee }) => ok(referee.match.damage));
    const isBroken = damage.ok ? damage.value !== undefined : !isRetryable(damage.error);
    if (isBroken) this.brokenUntil.set(id, performance.now() + BROKEN_MATCH_BACKOFF);
  }

  afterTask(room: Room, stored: StoredMatch): void {
    if (this.isClosed) return;
    this.bots.moveIfDue(stored, this);
    clearTimeout(room.deadlineTimer);
    const timeLeft = (stored.referee.deadline ?? Infinity) - this.store.uptime;
    // A later deadline needs no timer yet, because the sweep comes back to the match shortly before it.
    const isClose = timeLeft <= 2 * SWEEP_INTERVAL;
    room.deadlineTimer = isClose ? setTimeout(() => this.runDueWork(room.id), timeLeft + 1) : undefined;
  }

  async close(): Promise<void> {
    this.isClosed = true;
    await this.sweeper.stop();
    await this.bots.close();
    for (const room of this.rooms.values()) clearTimeout(room.deadlineTimer);
    await Promise.all([...this.rooms.values()].map((room) => room.drained));
    await this.tournaments.drained;
  }

  private async sweep(): Promise<void> {
    await this.runDueMatches();
    const idleSince = performance.now() - this.idleTime;
    for (const room of this.rooms.values()) if (room.lastUsedAt < idleSince && room.isIdle) this.evict(room);
    if (this.isClosed) return;
    this.tournaments.sweep(idleSince);
    this.refreshSubscribers();
    this.reportOutage();
  }

  private async runDueMatches(): Promise<void> {
    const { store, brokenUntil } = this;
    for (const [id, until] of brokenUntil) if (until < performance.now()) brokenUntil.delete(id);
    try {
      const dueSoon = await store.dueBy(store.uptime + 1.5 * SWEEP_INTERVAL);
      await Promise.all(dueSoon.filter((id) => !brokenUntil.has(id)).map((id) => this.runDueWork(id)));
      this.lastSweepSucceeded = true;
    } catch (error) {
      if (this.lastSweepSucceeded) this.log.error({ err: error }, 'the database failed');
      this.lastSweepSucceeded = false;
    }
  }

  /** Logs an outage when it starts, and sends the subscribers their clocks when it has ended. */
  private reportOutage(): void {
    const { start, end } = this.store.outages.at(-1) ?? {};
    if (start !== this.loggedOutageStart) this.log.warn('clocks are held for an outage');
    this.loggedOutageStart = start;
    if (end === undefined || end === this.publishedOutageEnd) return;
    // While an outage goes on, its end keeps moving up to the present.
    const isOngoing = end > this.store.uptime - SWEEP_INTERVAL / 2;
    if (isOngoing) return;
    this.publishedOutageEnd = end;
    for (const room of this.rooms.values()) room.publishClocks();
  }

  /**
   * Makes sure that subscribers hear of a change even if its notification was lost, or its write only seemed to fail.
   */
  private refreshSubscribers(): void {
    const { isHealthy, wasHealthy } = this;
    const hasPeers = this.store.peers !== undefined;
    // Each sweep polls a different share of the rooms, which spreads the reads evenly.
    let turn = this.sweepCount++;
    for (const room of this.rooms.values()) {
      const shouldPoll = hasPeers && (!wasHealthy || turn++ % SWEEPS_PER_POLL === 0);
      if (isHealthy && (shouldPoll || !room.isLoaded)) room.refresh();
      // Play may be going on at another server. This refusal makes a client reconnect, and so perhaps reach that one.
      if (hasPeers && wasHealthy && !isHealthy)
        room.subscribers.broadcast({ type: 'refused', error: UNAVAILABLE.error });
    }
    this.wasHealthy = isHealthy;
  }

  private evict(room: Room): void {
    clearTimeout(room.deadlineTimer);
    if (this.rooms.get(room.id) === room) this.rooms.delete(room.id);
  }
}
