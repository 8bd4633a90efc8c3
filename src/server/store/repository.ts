import { randomBytes } from 'node:crypto';
import { CompiledQuery, sql } from 'kysely';
import { inChunks } from './batcher.ts';
import { CHANNEL, type Database, type Dialect, readSetting, writeSetting } from './schema.ts';
import { findTournament, readTournament, type TournamentRows, writeTournaments } from './tournament-tables.ts';
import { type Append, isAppend, type TournamentWrite, type Write, type WriteExtras } from './writes.ts';

/** A match as the database holds it. The header and the entries are JSON. */
export interface MatchRows {
  readonly header: string;
  readonly due: number | null;
  readonly entries: readonly string[];
}

/** What a server reads and writes. Arguments and answers are plain data, so that a call can go to another thread. */
export interface Repository {
  /** The key from which tokens are derived. The first call on a new database makes it. */
  secret(): Promise<string>;
  setting(name: string): Promise<string | undefined>;
  load(id: string): Promise<MatchRows | undefined>;
  /** A tournament with its entries from the sequence number `from` on, or `undefined` if it has none there. */
  readTournament(id: string, from: number): Promise<TournamentRows | undefined>;
  /** The id of the tournament that has a code. */
  findTournament(codeHash: string): Promise<string | undefined>;
  /** The ids of the matches whose due time is at or before an uptime. */
  dueBy(uptime: number): Promise<string[]>;
  hasAnyDue(): Promise<boolean>;
  /**
   * Writes everything in one transaction. If a sequence number is taken, it writes nothing and resolves with `false`.
   */
  write(writes: readonly Write[], extras: WriteExtras): Promise<boolean>;
  close(): Promise<void>;
}

const ROWS_PER_STATEMENT = 64;
/** The insert statement for each number of rows. Both databases take `$1`, `$2` and so on as parameters. */
const INSERT_ENTRIES = Array.from({ length: ROWS_PER_STATEMENT + 1 }, (_, count) => {
  const rows = Array.from({ length: count }, (_, row) => [1, 2, 3, 4].map((column) => `$${4 * row + column}`));
  return `insert into entries ("match", seq, at, data) values (${rows.join('), (')})`;
});

/** The statements behind a `Repository`, which are the same for SQLite and PostgreSQL. */
export class SqlRepository implements Repository {
  private readonly database: Database;
  private readonly dialect: Dialect;

  constructor(database: Database, dialect: Dialect) {
    this.database = database;
    this.dialect = dialect;
  }

  /** If several servers start together on a new database, the first insert wins, and they all read that one back. */
  async secret(): Promise<string> {
    const stored = await this.setting('secret');
    if (stored !== undefined) return stored;
    await this.database.transaction().execute((transaction) =>
      transaction
        .insertInto('settings')
        .values({ name: 'secret', value: randomBytes(32).toString('base64url') })
        .onConflict((conflict) => conflict.doNothing())
        .execute(),
    );
    return this.secret();
  }

  setting(name: string): Promise<string | undefined> {
    return readSetting(this.database, name);
  }

  async load(id: string): Promise<MatchRows | undefined> {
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
    // A match without entries was pruned between the two reads.
    return entries.length > 0 ? { ...match, entries: entries.map(({ data }) => data) } : undefined;
  }

  readTournament(id: string, from: number): Promise<TournamentRows | undefined> {
    return readTournament(this.database, id, from);
  }

  findTournament(codeHash: string): Promise<string | undefined> {
    return findTournament(this.database, codeHash);
  }

  async dueBy(uptime: number): Promise<string[]> {
    const due = await this.database.selectFrom('matches').select('id').where('due', '<=', uptime).execute();
    return due.map(({ id }) => id);
  }

  async hasAnyDue(): Promise<boolean> {
    const anyDue = this.database.selectFrom('matches').select('id').where('due', 'is not', null).limit(1);
    return (await anyDue.execute()).length > 0;
  }

  async write(writes: readonly Write[], { settings = {}, notifications = [] }: WriteExtras): Promise<boolean> {
    const unsorted = writes.filter(isAppend);
    const ofTournaments = writes.filter((write): write is TournamentWrite => !isAppend(write));
    // Every server locks its rows in the same order, which prevents deadlocks.
    const byMatch = (a: Append, b: Append): number => (a.match < b.match ? -1 : 1);
    const appends = this.dialect === 'postgres' ? unsorted.toSorted(byMatch) : unsorted;
    try {
      await this.database.transaction().execute(async (transaction) => {
        if (ofTournaments.length > 0) await writeTournaments(transaction, this.dialect, ofTournaments);
        await insertEntries(transaction, appends);
        await updateDueTimes(transaction, appends);
        for (const [name, value] of Object.entries(settings)) await writeSetting(transaction, name, value);
        for (const payload of notifications) await sql`select pg_notify(${CHANNEL}, ${payload})`.execute(transaction);
      });
      return true;
    } catch (error) {
      if (isConflict(error)) return false;
      throw error;
    }
  }

  close(): Promise<void> {
    return this.database.destroy();
  }
}

async function insertEntries(transaction: Database, appends: readonly Append[]): Promise<void> {
  const at = Date.now();
  const created = appends.flatMap(({ match: id, header, due = null, tournament = null }) =>
    header === undefined ? [] : { id, header, due, tournament },
  );
  for (const chunk of inChunks(created, ROWS_PER_STATEMENT))
    await transaction.insertInto('matches').values(chunk).execute();
  // Every move comes through here, so it uses ready-made SQL, which is faster than the query builder.
  for (const chunk of inChunks(appends, ROWS_PER_STATEMENT)) {
    const values: unknown[] = [];
    for (const { match, seq, data } of chunk) values.push(match, seq, at, data);
    await transaction.executeQuery(CompiledQuery.raw(INSERT_ENTRIES[chunk.length] as string, values));
  }
}

async function updateDueTimes(transaction: Database, appends: readonly Append[]): Promise<void> {
  const rescheduled = appends.filter(({ header, due }) => header === undefined && due !== undefined);
  for (const chunk of inChunks(rescheduled, ROWS_PER_STATEMENT)) {
    const ids = chunk.map(({ match }) => match);
    const cases = chunk.map(({ match, due }) => sql`when ${match} then cast(${due} as bigint)`);
    await transaction
      .updateTable('matches')
      .set({ due: sql`case id ${sql.join(cases, sql` `)} end` })
      .where('id', 'in', ids)
      .execute();
  }
}

/**
 * Whether a write lost a race, and so wrote nothing. PostgreSQL's codes are for a pruned match (23503), a sequence
 * number that is taken (23505), a deadlock (40P01) and a serialization failure (40001).
 */
function isConflict(error: unknown): boolean {
  return (
    error instanceof Error &&
    /^(SQLITE_CONSTRAINT|2350[35]$|40P01$|40001$)/.test(String((error as NodeJS.ErrnoException).code))
  );
}
