import { randomUUID } from 'node:crypto';
import { sql } from 'kysely';
import type { Logger } from 'pino';
import type { BySeat } from '../../../core/seat.ts';
import type { Outage } from '../../../match/clock.ts';
import { Batcher } from '../batcher.ts';
import { type Coordinator, HEARTBEAT_INTERVAL, type Peers, type RemoteUpdate } from '../coordinator.ts';
import { PeriodicTask } from '../periodic-task.ts';
import type { Repository } from '../repository.ts';
import type { Database } from '../schema.ts';
import { isAppend, type Write } from '../writes.ts';
import { ControlConnection, NEW_OUTAGE, notificationPayloads } from './control-connection.ts';
import { TIMEOUT_MS } from './pool.ts';
import { SharedClock } from './shared-clock.ts';

interface PostgresCoordinatorSettings {
  readonly database: Database;
  readonly repository: Repository;
  readonly url: string;
  /** In milliseconds. */
  readonly grace: number;
  readonly log: Logger;
}

interface LogPosition {
  readonly match: string;
  readonly seq: number;
}

const NO_UPDATE: RemoteUpdate = { entries: [], due: null, present: [false, false] };

/**
 * The coordinator for PostgreSQL, which any number of servers may share. They communicate only through the database.
 */
export class PostgresCoordinator implements Coordinator, Peers {
  readonly peers: Peers = this;
  onRemoteChange: (matches: readonly string[]) => void = () => undefined;
  private readonly database: Database;
  private readonly repository: Repository;
  private readonly url: string;
  private readonly clock: SharedClock;
  private readonly log: Logger;
  private readonly catchUpReads = new Batcher((positions: readonly LogPosition[]) => this.readUpdates(positions));
  private readonly heartbeats = new Batcher<undefined, undefined>(() => this.heartbeat());
  private readonly presenceWrites = new Batcher((matches: readonly string[]) => this.storePresence(matches));
  /** For each match, a bit mask of the seats that are connected here. It is all stored again after a reconnection. */
  private readonly localPresence = new Map<string, number>();
  private connection: ControlConnection | undefined;
  private heartbeatTask: PeriodicTask | undefined;
  private hasWriteFailed = false;
  private lastLoggedError: string | undefined;

  private constructor({ database, repository, url, grace, log }: PostgresCoordinatorSettings) {
    this.database = database;
    this.repository = repository;
    this.url = url;
    this.clock = new SharedClock(grace);
    this.log = log;
  }

  static async open(settings: PostgresCoordinatorSettings): Promise<PostgresCoordinator> {
    const coordinator = new PostgresCoordinator(settings);
    await coordinator.connect().catch((error: unknown) => {
      coordinator.clock.detector.stop();
      throw error;
    });
    coordinator.heartbeatTask = new PeriodicTask(() => coordinator.maintainConnection(), HEARTBEAT_INTERVAL);
    return coordinator;
  }

  get uptime(): number {
    return this.clock.uptime;
  }

  get outages(): readonly Outage[] {
    return this.clock.outages;
  }

  get isWritable(): boolean {
    return this.isInSync && !this.hasWriteFailed;
  }

  monitor<Answer>(answer: Promise<Answer>): Promise<Answer> {
    return this.clock.detector.monitor(answer);
  }

  async write(writes: readonly Write[]): Promise<boolean> {
    this.markAsServing();
    // A new match has no subscribers yet, so it needs no notification.
    const changed = writes
      .filter((write) => !isAppend(write) || write.seq > 0)
      .map((write) => (isAppend(write) ? write.match : write.tournament));
    const notifications = notificationPayloads(this.connection?.id ?? 0, changed);
    try {
      const isWritten = await this.monitor(this.repository.write(writes, { notifications }));
      if (isWritten) this.hasWriteFailed = false;
      return isWritten;
    } catch (error) {
      this.hasWriteFailed = true;
      throw error;
    }
  }

  holdWatermark(): () => void {
    return this.clock.holdWatermark();
  }

  async watermark(): Promise<number> {
    await this.sendHeartbeat();
    return this.clock.peersWatermark;
  }

  beginShutdown(): void {
    this.clock.detector.beginShutdown();
  }

  catchUp(match: string, seq: number): Promise<RemoteUpdate> {
    return this.catchUpReads.add({ match, seq });
  }

  publishPresence(match: string, [first, second]: BySeat<boolean>): void {
    this.markAsServing();
    if (first || second) this.localPresence.set(match, Number(first) + 2 * Number(second));
    else this.localPresence.delete(match);
    // If this fails, the connection is lost, and the next one stores every match's presence again.
    this.presenceWrites.add(match).catch(() => undefined);
  }

  async close(): Promise<void> {
    await this.heartbeatTask?.stop();
    await Promise.all([this.presenceWrites.drained, this.heartbeats.drained]);
    this.clock.detector.stop();
    await this.heartbeat().catch(() => undefined);
    await this.connection?.end();
  }

  /** A server that has lost touch with the database cannot know whether the clocks ran, so it must refuse requests. */
  private get isInSync(): boolean {
    return this.connection?.isLost === false && this.clock.sinceLastHeartbeat < 2 * TIMEOUT_MS;
  }

  private async connect(): Promise<void> {
    const connection = new ControlConnection(this.url, (matches) => this.onNotification(matches));
    try {
      await connection.start();
      this.onRemoteChange(await this.clock.heartbeat(connection));
      // The first heartbeat only learned the uptime. The second can report a watermark that is based on it.
      this.onRemoteChange(await this.clock.heartbeat(connection));
    } catch (error) {
      await connection.end();
      throw error;
    }
    this.connection = connection;
    for (const match of this.localPresence.keys()) this.presenceWrites.add(match).catch(() => undefined);
  }

  private sendHeartbeat(): Promise<undefined> {
    return this.heartbeats.add(undefined);
  }

  private markAsServing(): void {
    if (this.clock.hasServed) return;
    this.clock.hasServed = true;
    this.sendHeartbeat().catch(() => undefined);
  }

  private onNotification(matches: readonly string[]): void {
    // If this heartbeat fails, the connection is lost, and `maintainConnection` logs that.
    if (matches[0] === NEW_OUTAGE) this.sendHeartbeat().catch(() => undefined);
    else this.onRemoteChange(matches);
  }

  private async heartbeat(): Promise<undefined[]> {
    if (!this.connection) throw new Error('The database is out of reach.');
    this.onRemoteChange(await this.clock.heartbeat(this.connection));
    return [];
  }

  /**
   * Sends a heartbeat, or reconnects. A server that cannot store moves closes its connection, because its heartbeats
   * would otherwise keep the clocks running.
   */
  private async maintainConnection(): Promise<void> {
    const { connection } = this;
    try {
      if (connection?.isLost) throw connection.failure;
      if (!connection || this.hasWriteFailed) await this.probeWrite();
      if (connection) return await this.sendHeartbeat();
      await this.connect();
      this.lastLoggedError = undefined;
      this.log.info('the database is back');
    } catch (error) {
      await connection?.end();
      this.connection = undefined;
      // Only the message, since a driver's error may carry the connection's settings.
      const cause = String(error);
      if (cause !== this.lastLoggedError) this.log.error({ cause }, 'the database cannot be used');
      this.lastLoggedError = cause;
    }
  }

  /** Tests whether a move could be stored, by inserting a dummy match and deleting it in the same transaction. */
  private async probeWrite(): Promise<void> {
    const id = randomUUID();
    await this.database.transaction().execute(async (transaction) => {
      await transaction.insertInto('matches').values({ id, header: '', due: null }).execute();
      await transaction.insertInto('entries').values({ match: id, seq: 0, at: 0, data: '' }).execute();
      await transaction.deleteFrom('matches').where('id', '=', id).execute();
    });
    this.hasWriteFailed = false;
  }

  private async storePresence(matches: readonly string[]): Promise<undefined[]> {
    await this.connection?.storePresence(new Map(matches.map((match) => [match, this.localPresence.get(match) ?? 0])));
    return [];
  }

  private async readUpdates(positions: readonly LogPosition[]): Promise<RemoteUpdate[]> {
    if (!this.isInSync) throw new Error('The database is out of reach.');
    const query = sql<{ place: number; entries: string[] | null; due: number | null; seats: number | null }>`
      select place, entries, seats, (select due from matches where matches.id = head.id and entries is not null)
      from unnest(${positions.map(({ match }) => match)}::text[], ${positions.map(({ seq }) => seq)}::int[])
        with ordinality as head (id, next, place),
      lateral (select array_agg(data order by seq) as entries from entries where match = id and seq >= next) as log,
      lateral (select bit_or(seats) as seats from presence where match = id and server <> ${this.connection?.id}) as people
      where entries is not null or seats is not null`;
    const { rows } = await this.monitor(query.execute(this.database));
    const updates = positions.map(() => NO_UPDATE);
    for (const { place, entries, due, seats } of rows) {
      const mask = seats ?? 0;
      updates[place - 1] = { entries: entries ?? [], due, present: [(mask & 1) > 0, (mask & 2) > 0] };
    }
    return updates;
  }
}
