// The tables, and the migrations that make them.
import { type Kysely, sql, type TableMetadata } from 'kysely';

export interface Tables {
  /**
   * The names are `twoply-version`, `secret` and `outages`. SQLite adds `uptime` and `probe`, and PostgreSQL adds
   * `server ID` for each server.
   */
  readonly settings: { readonly name: string; readonly value: string };
  readonly matches: {
    readonly id: string;
    /** JSON. */
    readonly header: string;
    /** The uptime at which a server must act without a request, because a clock runs out or a bot is to move. */
    readonly due: number | null;
    readonly tournament: string | null;
  };
  /**
   * The matches' logs. The primary key is the match and the sequence number, so of two racing writes only one succeeds.
   */
  readonly entries: { readonly match: string; readonly seq: number; readonly at: number; readonly data: string };
  /** `header` is JSON, and `code` is the hash of the code with which players join. */
  readonly twoply_tournaments: { readonly id: string; readonly code: string; readonly header: string };
  /** The tournaments' logs, with the same kind of key as the matches'. */
  readonly twoply_tournament_entries: {
    readonly tournament: string;
    readonly seq: number;
    readonly at: number;
    readonly data: string;
  };
  /** In PostgreSQL only: the uptime, and the database's own time when it was last brought up to date. */
  readonly clock: { readonly uptime: number; readonly at: number };
}

export type Dialect = 'sqlite' | 'postgres';

export type Database = Kysely<Tables>;

/** The migration at index N takes a database from version N to N + 1. Never change one that has been released. */
const MIGRATIONS: readonly ((database: Database, dialect: Dialect) => Promise<void>)[] = [
  async (database, dialect) => {
    const { schema } = database;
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
      .modifyEnd(dialect === 'sqlite' ? sql`without rowid` : sql``)
      .execute();
    if (dialect === 'sqlite') return;
    // The last two tables are unlogged, because the running servers fill them again after a crash of PostgreSQL.
    await sql`
      create table clock (uptime bigint not null, at bigint not null);
      alter table clock replica identity full;
      insert into clock values (0, 0);
      create unlogged table servers (id bigint primary key);
      create unlogged table presence (match text, server bigint, seats integer not null, primary key (match, server));
      create index presence_server on presence (server)`.execute(database);
  },
  // These names have a prefix, because another program's `tournaments` may already be beside our tables of version 1.
  async ({ schema }) => {
    await schema
      .createTable('twoply_tournaments')
      .addColumn('id', 'text', (column) => column.primaryKey())
      .addColumn('code', 'text', (column) => column.notNull().unique())
      .addColumn('header', 'text', (column) => column.notNull())
      .execute();
    await schema
      .createTable('twoply_tournament_entries')
      .addColumn('tournament', 'text', (column) =>
        column.notNull().references('twoply_tournaments.id').onDelete('cascade'),
      )
      .addColumn('seq', 'integer', (column) => column.notNull())
      .addColumn('at', 'bigint', (column) => column.notNull())
      .addColumn('data', 'text', (column) => column.notNull())
      .addPrimaryKeyConstraint('twoply_tournament_entries_key', ['tournament', 'seq'])
      .execute();
    await schema
      .alterTable('matches')
      .addColumn('tournament', 'text', (column) => column.references('twoply_tournaments.id').onDelete('cascade'))
      .execute();
    await schema
      .createIndex('twoply_matches_tournament')
      .on('matches')
      .column('tournament')
      .where('tournament', 'is not', null)
      .execute();
  },
];

export const FORMAT_VERSION: number = MIGRATIONS.length;
/** The first version that has tournaments. */
export const TOURNAMENTS_VERSION = 2;
/** The PostgreSQL LISTEN/NOTIFY channel on which servers tell each other about changes. */
export const CHANNEL = 'twoply';

const VERSION = 'twoply-version';
const TABLES = [
  'settings',
  'matches',
  'entries',
  'twoply_tournaments',
  'twoply_tournament_entries',
  'clock',
  'servers',
  'presence',
];

/** A database that must not be used. The message is a clause that gives the reason, such as "it is damaged". */
export class UnusableDatabase extends Error {}

/** The format version, or 0 for an empty database. Throws if another program or a newer twoply made the database. */
export async function readVersion(database: Database, dialect: Dialect): Promise<number> {
  const tables = dialect === 'sqlite' ? await database.introspection.getTables() : await tablesInPostgres(database);
  if (tables.length === 0) return 0;
  const columns = tables.find(({ name }) => name === 'settings')?.columns.map(({ name }) => name);
  const version = Number(columns?.join() === 'name,value' && (await readSetting(database, VERSION)));
  if (!(version >= 1)) throw new UnusableDatabase('it is not a twoply database');
  if (version <= FORMAT_VERSION) return version;
  throw new UnusableDatabase(`it is from a newer twoply (format ${version}; this one reads up to ${FORMAT_VERSION})`);
}

/** Other programs' tables may share the database, so only those of our names and in our schema count. */
async function tablesInPostgres(database: Database): Promise<TableMetadata[]> {
  const { rows } = await sql<{ schema: string | null }>`select current_schema() as schema`.execute(database);
  const tables = await database.introspection.getTables();
  return tables.filter(({ name, schema }) => schema === rows[0]?.schema && TABLES.includes(name));
}

/** Brings a database up to date. It is given a transaction, so that this happens all at once or not at all. */
export async function migrate(transaction: Database, dialect: Dialect): Promise<void> {
  const version = await readVersion(transaction, dialect);
  if (version === FORMAT_VERSION) return;
  for (const migration of MIGRATIONS.slice(version)) await migration(transaction, dialect);
  await writeSetting(transaction, VERSION, String(FORMAT_VERSION));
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
