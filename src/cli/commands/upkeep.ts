import { statSync } from 'node:fs';
import type { Command } from 'commander';
import { wholeNumber } from '../arguments.ts';
import { databaseFlag, databasePath, refuseDatabase } from '../database.ts';
import { CommandError, INVALID_INPUT } from '../exit.ts';
import { explainError } from '../system-error.ts';

const DAY = 86_400_000;

interface UpkeepFlags {
  readonly database?: string;
}

export function addUpkeepCommands(program: Command): void {
  program
    .command('backup')
    .description("copy the server's database, even while it is serving")
    .argument('<file>', 'a new file')
    .addOption(databaseFlag())
    .action(backup);
  program
    .command('prune')
    .description('delete old matches from the database')
    .requiredOption('--older-than <days>', 'those in which nothing has happened for this long', wholeNumber(0))
    .addOption(databaseFlag())
    .action(prune);
}

async function backup(file: string, flags: UpkeepFlags): Promise<void> {
  const { backUp, inspectSqlite } = await import('../../server/store/sqlite.ts');
  const path = await databasePath(flags.database);
  const database = await inspectSqlite(path).catch((error: unknown) => refuseDatabase(path, error));
  try {
    await backUp(database, file);
  } catch (error) {
    throw new CommandError(`Cannot write ${file}: ${explainError(error)}.`, INVALID_INPUT);
  } finally {
    await database.destroy();
  }
  process.stdout.write(`Copied ${path} to ${file}.\n`);
}

async function prune(flags: UpkeepFlags & { readonly olderThan: number }): Promise<void> {
  const [{ openSqlite }, { Store }] = await Promise.all([
    import('../../server/store/sqlite.ts'),
    import('../../server/store/store.ts'),
  ]);
  const path = await databasePath(flags.database);
  try {
    statSync(path);
    const store = await Store.open(await openSqlite(path));
    const count = await store.prune(Date.now() - flags.olderThan * DAY).finally(() => store.close());
    process.stdout.write(`Deleted ${count} ${count === 1 ? 'match' : 'matches'}.\n`);
  } catch (error) {
    refuseDatabase(path, error);
  }
}
