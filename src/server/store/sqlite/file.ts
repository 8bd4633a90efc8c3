// Opening, checking, locking and backing up a SQLite file.
import fs from 'node:fs';
import { dirname } from 'node:path';
import { pathToFileURL } from 'node:url';
import { sql } from 'kysely';
import { type Database, FORMAT_VERSION, migrate, readVersion, UnusableDatabase } from '../schema.ts';
import { connect, queryBuilderOn } from './driver.ts';

export const IN_MEMORY = ':memory:';
/** In milliseconds: how long a new server waits for one that is just stopping. */
const SERVER_LOCK_TIMEOUT = 2000;

/**
 * Only the server checkpoints, which copies the write-ahead log into the file. Another program's checkpoint would hold
 * up the server's writes, and before SQLite 3.51.3 it could race with one and corrupt the file (the WAL-reset bug).
 */
const PRAGMAS = {
  server: {
    // In pages. With fewer checkpoints, a page that changes often is copied less often.
    afterOpening: 'pragma wal_autocheckpoint = 4000',
    // A last checkpoint leaves all of the data in the main file. That is only a convenience, so it waits little
    // for readers.
    beforeClosing: 'pragma busy_timeout = 200; pragma wal_checkpoint(truncate)',
  },
  maintenance: { afterOpening: 'pragma wal_autocheckpoint = 0', beforeClosing: '' },
} as const;

/** Makes a database's file if there is none. One that is damaged or too new is refused before any write. */
export async function prepareFile(path: string): Promise<void> {
  fs.mkdirSync(dirname(path), { recursive: true });
  if (fs.existsSync(path)) await (await inspectSqlite(path)).destroy();
  // Creating it here makes it readable only by its owner, and gives a clearer error than SQLite's if that fails.
  else fs.writeFileSync(path, '', { flag: 'a', mode: 0o600 });
  fs.accessSync(path, fs.constants.W_OK);
}

/** Opens a prepared file to write to, and brings its tables up to date. */
export async function openSqlite(path: string, user: keyof typeof PRAGMAS): Promise<Database> {
  const { afterOpening, beforeClosing } = PRAGMAS[user];
  const connection = connect(path);
  // Each move rewrites a page of its own, so small pages mean less to write. With even smaller pages, a move
  // with clocks could need an overflow page. An existing database keeps the page size that it has.
  connection.exec('pragma page_size = 2048');
  // On macOS a plain fsync leaves the data in the drive's cache. Other systems ignore `fullfsync`.
  connection.exec('pragma fullfsync = on; pragma synchronous = full');
  // Otherwise the names in a deleted tournament would stay in the file's free pages.
  connection.exec('pragma secure_delete = on');
  connection.exec(`pragma journal_mode = wal; pragma foreign_keys = on; ${afterOpening}`);
  const database = queryBuilderOn(connection, { isWriter: true, beforeClosing });
  if ((await readVersion(database, 'sqlite')) < FORMAT_VERSION)
    await database.transaction().execute((transaction) => migrate(transaction, 'sqlite'));
  return database;
}

export function openReadOnly(path: string): Database {
  return queryBuilderOn(connect(`${pathToFileURL(path)}?mode=ro`), { isWriter: false });
}

/** Opens a database to read, and checks it. */
export async function inspectSqlite(path: string): Promise<Database> {
  if (!fs.statSync(path).isFile()) throw new UnusableDatabase('it is not a file');
  fs.accessSync(path, fs.constants.R_OK);
  const database = openReadOnly(path);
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

/**
 * Keeps other servers off a database, and returns a function that releases it. Node cannot lock a file, so this holds a
 * transaction on an empty database beside the real one. The system releases that lock however the process ends.
 */
export function lockOutOtherServers(path: string): () => void {
  const lock = connect(`${fs.realpathSync(path)}-lock`, SERVER_LOCK_TIMEOUT);
  try {
    lock.exec('pragma journal_mode = memory; begin immediate');
  } catch (error) {
    lock.close();
    if ((error as NodeJS.ErrnoException).code !== 'SQLITE_BUSY') throw error;
    throw new UnusableDatabase(
      'another twoply server is using it. Stop that one, or give this one another file with --database. To run several, use PostgreSQL',
    );
  }
  return () => lock.close();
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
