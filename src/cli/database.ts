import { Option } from 'commander';
import { notAFlag } from './arguments.ts';
import { CommandError, INVALID_INPUT, USAGE_ERROR } from './exit.ts';
import { explainError } from './system-error.ts';

/** The database that a command was told to use. `location` is its path or URL. */
interface DatabaseTarget {
  readonly location: string;
  /** The location without any password, which is safe to print. */
  readonly name: string;
  readonly isPostgres: boolean;
}

export function databaseFlag(): Option {
  const help = "a SQLite file or a postgres:// URL (default: twoply.db in the user's data folder)";
  return new Option('--database <path-or-url>', help).argParser(notAFlag);
}

export async function findDatabase(flag: string | undefined): Promise<DatabaseTarget> {
  const { defaultDatabase, describeDatabase, isPostgresUrl } = await import('../server/store/open.ts');
  const location = flag ?? defaultDatabase();
  const isPostgres = isPostgresUrl(location);
  if (location === '' || (!isPostgres && /^[\w:]{2,}:\/\/|\b(host|password)=/.test(location))) {
    throw new CommandError('A database is the path of a SQLite file, or a postgres:// URL.', USAGE_ERROR);
  }
  return { location, name: describeDatabase(location), isPostgres };
}

/** Ends the command because a database could not be used. `outcome` tells the user what became of their data. */
export function throwDatabaseError(
  { name, isPostgres }: DatabaseTarget,
  error: unknown,
  outcome = ' It was left as it is.',
): never {
  // A URL can name files of its own, such as a certificate.
  const file = isPostgres && (error as NodeJS.ErrnoException).path;
  const cause = file ? `cannot read ${file}: ${explainError(error)}` : explainError(error);
  throw new CommandError(`Cannot use the database ${name}: ${cause}.${outcome}`, INVALID_INPUT);
}
