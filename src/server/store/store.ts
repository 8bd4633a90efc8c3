import { randomBytes } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { type Database, readSetting, writeSetting } from './schema.ts';

/** One more entry for a match's log. */
export interface Append {
  readonly match: string;
  readonly seq: number;
  readonly data: string;
  /** With the first entry. */
  readonly header?: string;
  /** Given if it changes. */
  readonly due?: number | null;
}

export interface StoredMatch {
  readonly header: string;
  readonly due: number | null;
  readonly entries: readonly string[];
}

interface Waiting {
  readonly appends: readonly Append[];
  resolve(isWritten: boolean): void;
  reject(error: unknown): void;
}

/** In milliseconds. On a busy server this pause gathers more writes into each commit. A quiet one never waits for it. */
const COMMIT_GAP = 4;
const ROWS_IN_A_STATEMENT = 64;
const MATCHES_IN_A_PRUNE = 200;

/** The matches on disk. Writes that arrive together share one commit, since a commit costs far more than a row. */
export class Store {
  /** Random, and the same for the life of the database. */
  readonly secret: string;
  private readonly database: Database;
  private readonly uptimeAtStart: number;
  private startedAt = performance.now();
  /** When writes began to fail, while they do. */
  private failedAt: number | undefined;
  private waiting: Waiting[] = [];
  private flushing: Promise<void> | undefined;

  private constructor(database: Database, secret: string, uptime: number) {
    this.database = database;
    this.secret = secret;
    this.uptimeAtStart = uptime;
  }

  static async open(database: Database): Promise<Store> {
    const stored = await readSetting(database, 'secret');
    const secret = stored ?? randomBytes(32).toString('base64url');
    if (!stored) await writeSetting(database, 'secret', secret);
    return new Store(database, secret, Number((await readSetting(database, 'uptime')) ?? 0));
  }

  /**
   * How many milliseconds servers have run on this database. Clocks run on it, so they stand still while none does, or
   * while no move could be stored.
   */
  get uptime(): number {
    return this.uptimeAtStart + Math.round((this.failedAt ?? performance.now()) - this.startedAt);
  }

  /** Whether the last write succeeded. */
  get isWritable(): boolean {
    return this.failedAt === undefined;
  }

  /** Stores the uptime, for the next server to go on from. */
  beat(): Promise<void> {
    return this.transact((transaction) => this.writeUptime(transaction));
  }

  /** Resolves once all of the entries are on disk, or with `false` if one's place was taken and none was written. */
  append(appends: readonly Append[]): Promise<boolean> {
    return new Promise((resolve, reject) => {
      this.waiting.push({ appends, resolve, reject });
      this.flushing ??= this.flush();
    });
  }

  async load(id: string): Promise<StoredMatch | undefined> {
    const { database } = this;
    const match = await database
      .selectFrom('matches')
      .select(['header', 'due'])
      .where('id', '=', id)
      .executeTakeFirst();
    if (!match) return undefined;
    const entries = await database
      .selectFrom('entries')
      .select('data')
      .where('match', '=', id)
      .orderBy('seq')
      .execute();
    return { ...match, entries: entries.map(({ data }) => data) };
  }

  /** The matches that need the server by an uptime. */
  async dueBy(uptime: number): Promise<string[]> {
    return (await this.database.selectFrom('matches').select('id').where('due', '<=', uptime).execute()).map(
      ({ id }) => id,
    );
  }

  /** Whether any match will need the server, as one with a running clock does. */
  async hasDue(): Promise<boolean> {
    return (
      (await this.database.selectFrom('matches').select('id').where('due', 'is not', null).limit(1).execute()).length >
      0
    );
  }

  /** Deletes the matches in which nothing has happened since a time, and returns how many there were. */
  async prune(before: number): Promise<number> {
    const { database } = this;
    const quiet = database
      .selectFrom('entries')
      .select('match')
      .groupBy('match')
      .having((row) => row.fn.max('at'), '<', before);
    const ids = (await quiet.execute()).map(({ match }) => match);
    let deleted = 0;
    // A few at a time, so that a running server is not kept waiting, and checked again, in case it has just played.
    for (const some of inGroups(ids, MATCHES_IN_A_PRUNE)) {
      const result = await database
        .deleteFrom('matches')
        .where('id', 'in', quiet.where('match', 'in', some))
        .executeTakeFirst();
      deleted += Number(result.numDeletedRows);
    }
    return deleted;
  }

  async close(): Promise<void> {
    await this.flushing;
    await this.database.destroy();
  }

  private async flush(): Promise<void> {
    while (this.waiting.length > 0) {
      // The requests that have already arrived get to join this commit.
      await new Promise(setImmediate);
      const group = this.waiting;
      this.waiting = [];
      await this.commit(group);
      if (group.length > 1) await sleep(COMMIT_GAP);
    }
    this.flushing = undefined;
  }

  private async commit(group: readonly Waiting[]): Promise<void> {
    try {
      await this.transact((transaction) =>
        this.write(
          transaction,
          group.flatMap(({ appends }) => appends),
        ),
      );
      for (const { resolve } of group) resolve(true);
    } catch (error) {
      if (!isConflict(error)) for (const { reject } of group) reject(error);
      // One write that has lost a race must not cost the others.
      else if (group.length > 1) for (const one of group) await this.commit([one]);
      else group[0]?.resolve(false);
    }
  }

  private async write(transaction: Database, appends: readonly Append[]): Promise<void> {
    const at = Date.now();
    for (const { match: id, header, due } of appends) {
      if (header !== undefined)
        await transaction
          .insertInto('matches')
          .values({ id, header, due: due ?? null })
          .execute();
      else if (due !== undefined) await transaction.updateTable('matches').set({ due }).where('id', '=', id).execute();
    }
    for (const some of inGroups(appends, ROWS_IN_A_STATEMENT)) {
      await transaction
        .insertInto('entries')
        .values(some.map(({ match, seq, data }) => ({ match, seq, at, data })))
        .execute();
    }
    // A clock must never have started later than the stored uptime.
    if (appends.some(({ due }) => typeof due === 'number')) await this.writeUptime(transaction);
  }

  private writeUptime(transaction: Database): Promise<void> {
    return writeSetting(transaction, 'uptime', String(this.uptime));
  }

  private async transact(work: (transaction: Database) => Promise<void>): Promise<void> {
    try {
      await this.database.transaction().execute(work);
    } catch (error) {
      if (!isConflict(error)) this.failedAt ??= performance.now();
      throw error;
    }
    if (this.failedAt !== undefined) this.startedAt += performance.now() - this.failedAt;
    this.failedAt = undefined;
  }
}

function isConflict(error: unknown): boolean {
  return error instanceof Error && String((error as NodeJS.ErrnoException).code).startsWith('SQLITE_CONSTRAINT');
}

function* inGroups<Item>(items: readonly Item[], size: number): Generator<Item[]> {
  for (let start = 0; start < items.length; start += size) yield items.slice(start, start + size);
}
