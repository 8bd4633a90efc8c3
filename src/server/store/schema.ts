import { type Kysely, sql } from 'kysely';

export interface Tables {
  /** `twoply-version`, `secret` and `uptime`. */
  readonly settings: { readonly name: string; readonly value: string };
  readonly matches: {
    readonly id: string;
    /** JSON. */
    readonly header: string;
    /** The uptime at which the match needs the server though nobody asks: a flag falls, or a bot is to move. */
    readonly due: number | null;
  };
  /** A match's log. The key on match and sequence number lets only one change follow another. */
  readonly entries: { readonly match: string; readonly seq: number; readonly at: number; readonly data: string };
}

export type Database = Kysely<Tables>;

/** Each takes the database from the version of its index to the next. One that was released is never changed. */
const MIGRATIONS: readonly ((database: Database) => Promise<void>)[] = [
  async ({ schema }) => {
    await schema
      .createTable('settings')
      .addColumn('name', 'text', (column) => column.primaryKey())
      .addColumn('value', 'text', (column) => column.notNull())
      .execute();
    await schema
      .createTable('matches')
      .addColumn('id', 'text', (column) => column.primaryKey())
      .addColumn('header', 'text', (column) => column.notNull())
      .addColumn('due', 'bigint')
      .execute();
    await schema.createIndex('matches_due').on('matches').column('due').where('due', 'is not', null).execute();
    await schema
      .createTable('entries')
      .addColumn('match', 'text', (column) => column.notNull().references('matches.id').onDelete('cascade'))
      .addColumn('seq', 'integer', (column) => column.notNull())
      .addColumn('at', 'bigint', (column) => column.notNull())
      .addColumn('data', 'text', (column) => column.notNull())
      .addPrimaryKeyConstraint('entries_key', ['match', 'seq'])
      .modifyEnd(sql`without rowid`)
      .execute();
  },
];

const VERSION = 'twoply-version';

/** A database that must not be used. The message is a clause on why. */
export class UnusableDatabase extends Error {}

/** 0 for an empty database. Throws for one that is another program's, or a newer twoply's. */
export async function readVersion(database: Database): Promise<number> {
  const tables = await database.introspection.getTables();
  if (tables.length === 0) return 0;
  const columns = tables.find(({ name }) => name === 'settings')?.columns.map(({ name }) => name);
  const version = Number(columns?.join() === 'name,value' && (await readSetting(database, VERSION)));
  if (!(version >= 1)) throw new UnusableDatabase('it is not a twoply database');
  if (version <= MIGRATIONS.length) return version;
  throw new UnusableDatabase(
    `it is from a newer twoply (format ${version}; this one reads up to ${MIGRATIONS.length})`,
  );
}

/** Brings a database up to date, all at once or not at all. */
export async function migrate(database: Database): Promise<void> {
  const version = await readVersion(database);
  if (version === MIGRATIONS.length) return;
  await database.transaction().execute(async (transaction) => {
    for (const migration of MIGRATIONS.slice(version)) await migration(transaction);
    await writeSetting(transaction, VERSION, String(MIGRATIONS.length));
  });
}

export async function readSetting(database: Database, name: string): Promise<string | undefined> {
  return (await database.selectFrom('settings').select('value').where('name', '=', name).executeTakeFirst())?.value;
}

export async function writeSetting(database: Database, name: string, value: string): Promise<void> {
  await database
    .insertInto('settings')
    .values({ name, value })
    .onConflict((conflict) => conflict.column('name').doUpdateSet({ value }))
    .execute();
}
