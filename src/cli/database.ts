import { Option } from 'commander';
import { notAFlag } from './arguments.ts';
import { CommandError, INVALID_INPUT, WRONG_CALL } from './exit.ts';
import { explainError } from './system-error.ts';

export function databaseFlag(): Option {
  return new Option('--database <path>', "the SQLite file (default: twoply.db in the user's data folder)").argParser(
    notAFlag,
  );
}

/** The path that the flag stands for. */
export async function databasePath(flag: string | undefined): Promise<string> {
  if (flag === '' || /^\w{2,}:\/\//.test(flag ?? ''))
    throw new CommandError('--database takes the path of a SQLite file.', WRONG_CALL);
  return flag ?? (await import('../server/store/sqlite.ts')).defaultDatabase();
}

export function refuseDatabase(path: string, error: unknown): never {
  throw new CommandError(
    `Cannot use the database ${path}: ${explainError(error)}. It was left as it is.`,
    INVALID_INPUT,
  );
}
