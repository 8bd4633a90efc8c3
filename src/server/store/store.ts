import { randomBytes } from 'node:crypto';
import { sql } from 'kysely';
import { Batcher } from './batcher.ts';
import { inGroups } from './groups.ts';
import type { Append, Others, Post } from './post.ts';
import { type Database, readSetting } from './schema.ts';

export interface StoredMatch {
  readonly header: string;
  readonly due: number | null;
  readonly entries: readonly string[];
}

/** In milliseconds. On a busy server this pause gathers more writes into each commit. A quiet one never waits for it. */
const COMMIT_GAP = 4;
const ROWS_IN_A_STATEMENT = 64;
/** In milliseconds: how long other servers leave a bot's move to the one that stored the move before it. */
const BOT_PATIENCE = 4000;

/** The matches on disk. Writes that arrive together share one commit. */
export class Store {
  /** Random, and the same for the life of the database. */
  readonly secret: string;
  private readonly database: Database;
  private readonly post: Post;
  private readonly writes = new Batcher((changes: readonly (readonly Append[])[]) => this.commit(changes), COMMIT_GAP);

  private constructor(database: Database, post: Post, secret: string) {
    this.database = database;
    this.post = post;
    this.secret = secret;
  }

  /** The store takes the database over, and lets go of it if it cannot open. */
  static async open(database: Database, takePost: (database: Database) => Promise<Post>): Promise<Store> {
    try {
      const secret = await readSecret(database);
      return new Store(database, await takePost(database), secret);
    } catch (error) {
      await database.destroy();
      throw error;
    }
  }

  /** See `Post.uptime`. */
  get uptime(): number {
    return this.post.uptime;
  }

  get isWritable(): boolean {
    return this.post.isWritable;
  }

  get others(): Others | undefined {
    return this.post.others;
  }

  get botPatience(): number {
    return this.others ? BOT_PATIENCE : 0;
  }

  /** Resolves once all of the entries are on disk, or with `false` if one's place was taken and none was written. */
  async append(appends: readonly Append[]): Promise<boolean> {
    const written = await this.writes.add(appends);
    if (written instanceof Error) throw written;
    return written;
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
    // With none, it was pruned between the two reads.
    return entries.length > 0 ? { ...match, entries: entries.map(({ data }) => data) } : undefined;
  }

  /** The matches that need a server by an uptime. */
  async dueBy(uptime: number): Promise<string[]> {
    const due = await this.database.selectFrom('matches').select('id').where('due', '<=', uptime).execute();
    return due.map(({ id }) => id);
  }

  async close(): Promise<void> {
    await this.writes.drained;
    await this.post.close();
    await this.database.destroy();
  }

  private async commit(changes: readonly (readonly Append[])[]): Promise<(boolean | Error)[]> {
    try {
      await this.database.transaction().execute((transaction) => this.write(transaction, changes.flat()));
      this.post.noteWrite(true);
      return changes.map(() => true);
    } catch (error) {
      if (!isConflict(error)) {
        this.post.noteWrite(false);
        return changes.map(() => new Error('A write failed.', { cause: error }));
      }
      if (changes.length === 1) return [false];
      // One write that has lost a race must not cost the others, and halving finds it in a few commits.
      const middle = changes.length >> 1;
      return [...(await this.commit(changes.slice(0, middle))), ...(await this.commit(changes.slice(middle)))];
    }
  }

  private async write(transaction: Database, unsorted: readonly Append[]): Promise<void> {
    // Servers that take their locks in one order do not deadlock.
    const appends = this.others ? unsorted.toSorted((a, b) => (a.match < b.match ? -1 : 1)) : unsorted;
    const at = Date.now();
    const founded = appends.flatMap(({ match: id, header, due = null }) =>
      header === undefined ? [] : { id, header, due },
    );
    for (const some of inGroups(founded, ROWS_IN_A_STATEMENT))
      await transaction.insertInto('matches').values(some).execute();
    for (const some of inGroups(appends, ROWS_IN_A_STATEMENT)) {
      await transaction
        .insertInto('entries')
        .values(some.map(({ match, seq, data }) => ({ match, seq, at, data })))
        .execute();
    }
    const rescheduled = appends.filter(({ header, due }) => header === undefined && due !== undefined);
    for (const some of inGroups(rescheduled, ROWS_IN_A_STATEMENT)) {
      const cases = some.map(({ match, due }) => sql`when ${match} then cast(${due} as bigint)`);
      await transaction
        .updateTable('matches')
        .set({ due: sql`case id ${sql.join(cases, sql` `)} end` })
        .where(
          'id',
          'in',
          some.map(({ match }) => match),
        )
        .execute();
    }
    await this.post.joinWrite(transaction, appends);
  }
}

/** Of servers that start together, the first to write one decides it. */
async function readSecret(database: Database): Promise<string> {
  const stored = await readSetting(database, 'secret');
  if (stored !== undefined) return stored;
  const secret = { name: 'secret', value: randomBytes(32).toString('base64url') };
  await database
    .insertInto('settings')
    .values(secret)
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  return readSecret(database);
}

/** A key that is taken, a match that was pruned, or a deadlock between servers. Nothing was written. */
function isConflict(error: unknown): boolean {
  return (
    error instanceof Error &&
    /^(SQLITE_CONSTRAINT|2350[35]$|40P01$|40001$)/.test(String((error as NodeJS.ErrnoException).code))
  );
}
