import fs from 'node:fs';
import { dirname } from 'node:path';
import { pathToFileURL } from 'node:url';
import { Kysely, SqliteDialect, type SqliteStatement, sql } from 'kysely';
import Sqlite from 'libsql';
import { type Database, migrate, readVersion, type Tables, UnusableDatabase } from './schema.ts';

const IN_MEMORY = ':memory:';
/** In milliseconds: how long to wait for another program's write, such as a prune. */
const LOCK_PATIENCE = 5000;

/** Opens a database to write to, making it if need be. One that is damaged or too new is refused before any write. */
export async function openSqlite(path: string): Promise<Database> {
  if (path !== IN_MEMORY) {
    fs.mkdirSync(dirname(path), { recursive: true });
    if (fs.existsSync(path)) await (await inspectSqlite(path)).destroy();
    // Made here so that only its owner can read it, and so that a refusal has a plain cause.
    else fs.writeFileSync(path, '', { flag: 'wx', mode: 0o600 });
    fs.accessSync(path, fs.constants.W_OK);
  }
  const connection = new Sqlite(path, { timeout: LOCK_PATIENCE });
  // Each move rewrites a page of its own, so small pages mean less to write. A file that has pages keeps its size.
  connection.exec('pragma page_size = 1024');
  connection.exec('pragma journal_mode = wal; pragma synchronous = full; pragma foreign_keys = on');
  // Emptying the log on the way out leaves one file that is whole by itself.
  const database = wrap(connection, 'pragma wal_checkpoint(truncate)');
  await database.transaction().execute((transaction) => migrate(transaction, 'sqlite'));
  return database;
}

/** Opens a database to read, and checks it. */
export async function inspectSqlite(path: string): Promise<Database> {
  if (!fs.statSync(path).isFile()) throw new UnusableDatabase('it is not a file');
  fs.accessSync(path, fs.constants.R_OK);
  const database = wrap(new Sqlite(`${pathToFileURL(path)}?mode=ro`, { timeout: LOCK_PATIENCE }));
  try {
    await readVersion(database, 'sqlite');
    const { rows } = await sql<{ quick_check: string }>`pragma quick_check(1)`.execute(database);
    if (rows[0]?.quick_check !== 'ok') throw new UnusableDatabase('it is damaged');
    return database;
  } catch (error) {
    await database.destroy();
    const isDamage = /malformed|not a database/.test(String(error));
    throw isDamage ? new UnusableDatabase('it is damaged, or not a database') : error;
  }
}

/** Copies a database as it stands at one moment, even while a server writes to it. */
export async function backUp(database: Database, target: string): Promise<void> {
  fs.writeFileSync(target, '', { flag: 'wx', mode: 0o600 });
  try {
    await sql`vacuum into ${target}`.execute(database);
    const file = fs.openSync(target, 'r+');
    fs.fsyncSync(file);
    fs.closeSync(file);
  } catch (error) {
    fs.rmSync(target);
    throw error;
  }
}

/** Statements are kept, since preparing one costs more than running it. There are only so many different ones. */
function wrap(connection: Sqlite.Database, beforeClosing = ''): Database {
  const statements = new Map<string, SqliteStatement>();
  const database = {
    get inTransaction(): boolean {
      return connection.inTransaction;
    },
    prepare(text: string): SqliteStatement {
      const statement = statements.get(text) ?? (connection.prepare(text) as SqliteStatement);
      statements.set(text, statement);
      return statement;
    },
    close(): void {
      try {
        connection.exec(beforeClosing);
      } finally {
        statements.clear();
        connection.close();
      }
    },
  };
  return new Kysely<Tables>({ dialect: new SqliteDialect({ database }) });
}
