import type { Logger } from 'pino';
import type { Game } from '../../core/game.ts';
import { ok, type Result } from '../../core/result.ts';
import { isPassing } from '../../protocol/views.ts';
import type { Store } from '../store/store.ts';
import type { Computers } from './computers.ts';
import type { Ledger } from './ledger.ts';
import { type House, NO_SUCH_MATCH, Room, type Task } from './room.ts';
import { isMatchId } from './secrets.ts';

/** In milliseconds. A crash gives a player back at most this much time. */
const SWEEP_INTERVAL = 1000;
const IDLE_TIME = 60_000;
const REST_WHEN_STUCK = 60_000;

/** The matches that are in memory: those in use, and those that need the server though nobody is connected. */
export class Rooms implements House {
  readonly store: Store;
  readonly games: ReadonlyMap<string, Game>;
  readonly log: Logger;
  readonly computers: Computers;
  private readonly idleTime: number;
  private readonly open = new Map<string, Room>();
  private timer: NodeJS.Timeout | undefined;
  private sweeping: Promise<void>;
  private hasSwept = true;
  /** Matches that are due, but that this server could not play on, with when to try them again. */
  private readonly stuck = new Map<string, number>();
  private isClosed = false;

  constructor(
    store: Store,
    games: ReadonlyMap<string, Game>,
    computers: Computers,
    log: Logger,
    idleTime: number = IDLE_TIME,
  ) {
    this.store = store;
    this.games = games;
    this.computers = computers;
    this.log = log;
    this.idleTime = idleTime;
    this.sweeping = this.sweep();
  }

  get isHealthy(): boolean {
    return this.hasSwept && this.store.isWritable;
  }

  get size(): number {
    return this.open.size;
  }

  /** Runs a task on a match, loading it if need be. */
  async run<Value>(id: string, task: (room: Room) => Task<Value>): Promise<Result<Value>> {
    if (!isMatchId(id)) return NO_SUCH_MATCH;
    const room = this.open.get(id) ?? new Room(id, this);
    this.open.set(id, room);
    const result = await room.run(task(room));
    if (!room.isLoaded && room.isIdle) this.evict(room);
    return result;
  }

  /** Loads a match, so that its flag can fall or its bot move. */
  async wake(id: string): Promise<void> {
    const damage = await this.run(id, () => (ledger) => ok(ledger.online.match.damage));
    if (damage.ok ? damage.value : !isPassing(damage.error)) this.stuck.set(id, performance.now() + REST_WHEN_STUCK);
  }

  onSettled(room: Room, ledger: Ledger): void {
    if (this.isClosed) return;
    this.computers.moveIfDue(ledger, this);
    clearTimeout(room.alarm);
    const wait = (ledger.online.deadline ?? Infinity) - this.store.uptime;
    // A later flag is left to the sweep, which wakes the match in time to set this.
    room.alarm = wait <= 2 * SWEEP_INTERVAL ? setTimeout(() => this.wake(room.id), wait + 1) : undefined;
  }

  async close(): Promise<void> {
    this.isClosed = true;
    clearTimeout(this.timer);
    await this.sweeping;
    await this.computers.close();
    for (const room of this.open.values()) clearTimeout(room.alarm);
    await Promise.all([...this.open.values()].map((room) => room.drained));
    await this.store.beat().catch((error: unknown) => this.log.error({ err: error }, 'the database failed'));
  }

  private async sweep(): Promise<void> {
    const { store } = this;
    for (const [id, until] of this.stuck) if (until < performance.now()) this.stuck.delete(id);
    try {
      // With no clock running, the heartbeat would only keep the disk awake, unless it is to see if that is back.
      if (!store.isWritable || (await store.hasDue())) await store.beat();
      const soon = await store.dueBy(store.uptime + 1.5 * SWEEP_INTERVAL);
      await Promise.all(soon.map((id) => this.stuck.has(id) || this.wake(id)));
      this.hasSwept = true;
    } catch (error) {
      if (this.hasSwept) this.log.error({ err: error }, 'the database failed');
      this.hasSwept = false;
    }
    const stale = performance.now() - this.idleTime;
    for (const room of this.open.values()) if (room.lastUsed < stale && room.isIdle) this.evict(room);
    if (this.isClosed) return;
    this.timer = setTimeout(() => {
      this.sweeping = this.sweep();
    }, SWEEP_INTERVAL);
  }

  private evict(room: Room): void {
    clearTimeout(room.alarm);
    if (this.open.get(room.id) === room) this.open.delete(room.id);
  }
}
