import { createRequire } from 'node:module';
import { Kysely, SqliteDialect, type SqliteStatement } from 'kysely';
import type Sqlite from 'libsql';
import { type Database, type Tables, UnusableDatabase } from '../schema.ts';

/** In milliseconds: how long to wait for another program's write, such as a prune. */
const BUSY_TIMEOUT = 5000;

type Connection = Sqlite.Database;

/** `name` is a path or a `file:` URL. */
export function connect(name: string, timeout: number = BUSY_TIMEOUT): Connection {
  return new (loadDriver())(name, { timeout });
}

/** libsql's native code is a package of its own for each system, and not every system has one. */
function loadDriver(): typeof Sqlite {
  try {
    return createRequire(import.meta.url)('libsql');
  } catch (cause) {
    throw new UnusableDatabase(
      `the SQLite driver, libsql, is missing for ${process.platform} on ${process.arch}, or does not load. ` +
        'Install twoply with its optional dependencies, or use PostgreSQL or an x64 build of Node, which Windows on ARM can run',
      { cause },
    );
  }
}

interface QueryBuilderSettings {
  /** Whether each transaction takes the write lock as it begins. */
  readonly isWriter: boolean;
  /** Statements to run before the connection closes. */
  readonly beforeClosing?: string;
}

/** Wraps a connection in Kysely. Prepared statements are cached, because preparing one costs more than running it. */
export function queryBuilderOn(
  connection: Connection,
  { isWriter, beforeClosing = '' }: QueryBuilderSettings,
): Database {
  const statements = new Map<string, SqliteStatement>();
  // libsql does not reset a prepared statement that failed with SQLITE_BUSY, and while one is left like that, no commit
  // succeeds. So the wait for the lock happens in `exec`, which leaves no statement behind.
  if (isWriter) statements.set('begin', unprepared(connection, 'begin immediate'));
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

function unprepared(connection: Connection, text: string): SqliteStatement {
  return {
    reader: false,
    run() {
      connection.exec(text);
      return { changes: 0, lastInsertRowid: 0 };
    },
    all: () => [],
    iterate: () => [].values(),
  };
}
