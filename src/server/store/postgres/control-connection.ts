import { randomInt } from 'node:crypto';
import pg from 'pg';
import { inChunks } from '../batcher.ts';
import { HEARTBEAT_INTERVAL } from '../coordinator.ts';
import { OUTAGES_SETTING } from '../outages.ts';
import { CHANNEL } from '../schema.ts';
import { ADMIN_LOCK } from './open.ts';
import { connectionSettings, TIMEOUT_MS } from './pool.ts';

/** A notification holds 8,000 bytes, and an id takes 13. */
const IDS_PER_NOTIFICATION = 500;
const NOW = 'floor(extract(epoch from clock_timestamp()) * 1000)::bigint';

/**
 * SQL that tests whether a server has died. Each server holds an advisory lock on its own id, which PostgreSQL releases
 * when its connection ends. The test asks for a shared lock, so that several servers can make it at once.
 */
export const IS_DEAD = 'pg_try_advisory_xact_lock_shared(id)';

/** In milliseconds: how far past its last heartbeat a server may have timed moves before it was killed. */
export const MAX_HEARTBEAT_GAP: number = 2 * HEARTBEAT_INTERVAL;

/** Stands in a notification in place of a match's id, to say that there is a new outage. */
export const NEW_OUTAGE = '!outage';

/**
 * The id of a made-up dead server, which marks a time when no server was running so that it counts as an outage. The
 * real dead servers cannot be relied on for that, because a crash of PostgreSQL empties their table.
 */
const ALL_SERVERS_DOWN = 0;

/** What a server tells the others about itself with each heartbeat. It is stored as the setting `server ID`. */
export interface ServerReport {
  /** A low watermark: the server has dealt with every request that reached it before this uptime. */
  readonly watermark: number;
  /** Whether it has ever had a player. If not, its death is not an outage. */
  readonly hasServed: boolean;
}

/** What the servers share, as one statement saw it. */
interface Heartbeat {
  readonly uptime: number;
  /** The stored JSON. */
  readonly outages: string | null;
  /** The other servers, including dead ones that are not yet removed. A server of the first release has no report. */
  readonly servers: readonly { readonly id: string; readonly isDead: boolean; readonly report: ServerReport | null }[];
}

/** The payloads that tell other servers of a change to some matches or tournaments. */
export function notificationPayloads(server: number, ids: readonly string[]): string[] {
  return Array.from(inChunks(ids, IDS_PER_NOTIFICATION), (chunk) => [server, ...chunk].join(' '));
}

/**
 * A server's one long-lived connection, apart from the pool. It listens for notifications, sends heartbeats, and stores
 * who is connected. When it ends, the other servers take this one for dead. After a failure it is replaced, never
 * reused.
 */
export class ControlConnection {
  /** The server's id, and its advisory lock. The range is far above `ADMIN_LOCK` and other programs' likely locks. */
  readonly id: number = randomInt(2 ** 40, 2 ** 48);
  isLost = false;
  /** Why it was lost. */
  failure: unknown;
  private readonly client: pg.Client;
  private queue: Promise<unknown> = Promise.resolve();

  constructor(url: string, onRemoteChange: (matches: readonly string[]) => void) {
    this.client = new pg.Client({ ...connectionSettings(url), query_timeout: TIMEOUT_MS });
    this.client.on('error', (error) => void this.end(error));
    this.client.on('notification', ({ payload = '' }) => {
      const [sender, ...matches] = payload.split(' ');
      if (Number(sender) !== this.id) onRemoteChange(matches);
    });
  }

  async start(): Promise<void> {
    await this.client.connect();
    // Nothing written here has to survive a crash. The timeout, which PostgreSQL has from version 14, ends a hung
    // server's session.
    await this.query(`
      set synchronous_commit = off;
      set default_transaction_isolation = 'read committed';
      select set_config(name, '${2 * TIMEOUT_MS}', false) from pg_settings where name = 'idle_session_timeout';
      listen ${CHANNEL};
      select pg_advisory_lock(${this.id})`);
    // If no server is alive, the time since the last heartbeat is downtime, and only its first moments are added to the
    // uptime. A killed server may have timed moves in those moments, and the uptime must not go back to before them.
    const noneIsAlive = `not exists (select from servers where not ${IS_DEAD})`;
    await this.query(`
      select pg_advisory_xact_lock(${ADMIN_LOCK});
      update clock set uptime = uptime + greatest(0, least(${NOW} - at, ${MAX_HEARTBEAT_GAP})), at = ${NOW} where ${noneIsAlive};
      insert into servers select ${ALL_SERVERS_DOWN} where ${noneIsAlive} on conflict do nothing;
      delete from settings where name like 'server %' and name not in (select 'server ' || id from servers);
      insert into servers values (${this.id})`);
  }

  /**
   * Stores this server's report, and advances the shared uptime. The step is capped, in case the database's clock
   * jumps.
   */
  async heartbeat(report: ServerReport): Promise<Heartbeat> {
    const [heartbeat] = await this.query<Heartbeat>(
      `with own as (insert into settings values ('server ${this.id}', $1) on conflict (name) do update set value = $1)
       update clock set uptime = uptime + greatest(0, least(${NOW} - at, ${2 * TIMEOUT_MS})), at = ${NOW}
       returning uptime,
         (select value from settings where name = '${OUTAGES_SETTING}') as outages,
         array(select json_build_object('id', id::text, 'isDead', ${IS_DEAD}, 'report', value::json)
               from servers left join settings on name = 'server ' || id where id <> ${this.id}) as servers`,
      [JSON.stringify(report)],
    );
    return heartbeat as Heartbeat;
  }

  /**
   * A compare-and-swap: it stores nothing, and returns `false`, if another server has changed the outages meanwhile.
   */
  async replaceOutages(seen: string | null, outages: string): Promise<boolean> {
    const rows = await this.query(
      `insert into settings values ('${OUTAGES_SETTING}', $2)
       on conflict (name) do update set value = $2 where settings.value = $1 returning name`,
      [seen, outages],
    );
    if (rows.length > 0) await this.notify([NEW_OUTAGE]);
    return rows.length > 0;
  }

  /** Removes some dead servers and their players' presence, and returns the matches that those players were in. */
  async clearDead(ids: readonly string[]): Promise<string[]> {
    const rows = await this.query<{ match: string }>(
      `with dead as (delete from servers where id = any($1::bigint[]) returning id),
         reports as (delete from settings where name in (select 'server ' || id from dead))
       delete from presence where server in (select id from dead) returning match`,
      [ids],
    );
    const matches = rows.map(({ match }) => match);
    await this.notify(matches);
    return matches;
  }

  /** `changes` has, for each match, a bit mask of the seats that are connected to this server. */
  async storePresence(changes: ReadonlyMap<string, number>): Promise<void> {
    const matches = [...changes.keys()];
    await this.query(
      `with changes as (select * from unnest($2::text[], $3::int[]) as change (match, seats)),
         gone as (delete from presence where server = $1 and match in (select match from changes where seats = 0))
       insert into presence select match, $1, seats from changes where seats > 0
       on conflict (match, server) do update set seats = excluded.seats`,
      [this.id, matches, [...changes.values()]],
    );
    await this.notify(matches);
  }

  async end(failure?: unknown): Promise<void> {
    if (this.isLost) return;
    this.failure = failure;
    this.isLost = true;
    // A graceful close would wait for ever on a connection that has gone silent.
    const timer = setTimeout(() => this.client.connection.stream.destroy(), 1000);
    await this.client.end().catch(() => undefined);
    clearTimeout(timer);
  }

  private async notify(matches: readonly string[]): Promise<void> {
    for (const payload of notificationPayloads(this.id, matches))
      await this.query('select pg_notify($1, $2)', [CHANNEL, payload]);
  }

  private query<Row extends pg.QueryResultRow>(text: string, parameters?: unknown[]): Promise<Row[]> {
    const rows = this.queue.then(async () => (await this.client.query<Row>(text, parameters)).rows);
    this.queue = rows.catch((error: unknown) => this.end(error));
    return rows;
  }
}
