// The commands that maintain the server's database: `backup`, `copy` and `prune`.

import { statSync } from 'node:fs';
import type { Command } from 'commander';
import type { Pruned } from '../../server/store/prune.ts';
import { wholeNumber } from '../arguments.ts';
import { databaseFlag, findDatabase, throwDatabaseError } from '../database.ts';
import { CommandError, INVALID_INPUT, USAGE_ERROR } from '../exit.ts';
import { explainError } from '../system-error.ts';
import { countOf } from '../terminal/print.ts';
import { Progress } from '../terminal/progress.ts';

const DAY_MS = 86_400_000;

interface DatabaseFlags {
  readonly database?: string;
}

interface PruneFlags extends DatabaseFlags {
  readonly olderThan: number;
  readonly includeRunning?: boolean;
}

export function addDatabaseCommands(program: Command): void {
  program
    .command('backup')
    .description("copy the server's database, even while it is serving")
    .argument('<file>', 'a new file')
    .addOption(databaseFlag())
    .action(backup);
  program
    .command('copy')
    .description('copy a SQLite database into an empty PostgreSQL one')
    .argument('<url>', 'a postgres:// URL')
    .addOption(databaseFlag())
    .action(copy);
  program
    .command('prune')
    .description('delete old matches and tournaments from the database')
    .requiredOption('--older-than <days>', 'those in which nothing has happened for this long', wholeNumber(0))
    .option('--include-running', 'also those whose clock is still running, such as a correspondence game')
    .addOption(databaseFlag())
    .action(pruneMatches);
}

async function backup(file: string, flags: DatabaseFlags): Promise<void> {
  const chosen = await findDatabase(flags.database);
  if (chosen.isPostgres)
    throw new CommandError('This backs up a SQLite file. For PostgreSQL, use pg_dump.', USAGE_ERROR);
  const { backUp, inspectSqlite } = await import('../../server/store/sqlite/file.ts');
  const database = await inspectSqlite(chosen.location).catch((error: unknown) => throwDatabaseError(chosen, error));
  try {
    await backUp(database, file);
  } catch (error) {
    throw new CommandError(`Cannot write ${file}: ${explainError(error)}.`, INVALID_INPUT);
  } finally {
    await database.destroy();
  }
  process.stdout.write(`Copied ${chosen.name} to ${file}.\n`);
}

async function copy(url: string, flags: DatabaseFlags): Promise<void> {
  const [from, to] = [await findDatabase(flags.database), await findDatabase(url)];
  if (from.isPostgres || !to.isPostgres) {
    throw new CommandError('This copies the SQLite file of --database to a postgres:// URL.', USAGE_ERROR);
  }
  const { inspectSqlite } = await import('../../server/store/sqlite/file.ts');
  const { openDatabase } = await import('../../server/store/open.ts');
  const { copyIntoPostgres } = await import('../../server/store/postgres/copy.ts');
  const source = await inspectSqlite(from.location).catch((error: unknown) => throwDatabaseError(from, error));
  const progress = new Progress();
  try {
    const target = await openDatabase(to.location);
    const copying = copyIntoPostgres(source, target, (count) => progress.update(() => `${countMatches(count)} so far`));
    const { matches, tournaments } = await copying.finally(() => target.destroy());
    progress.clear();
    process.stdout.write(`Copied ${countBoth(matches, tournaments)} from ${from.name} to ${to.name}.\n`);
  } catch (error) {
    progress.clear();
    throwDatabaseError(to, error, ' Nothing was copied.');
  } finally {
    await source.destroy();
  }
}

async function pruneMatches(flags: PruneFlags): Promise<void> {
  const [{ openDatabase }, { prune, pruneTournaments }] = await Promise.all([
    import('../../server/store/open.ts'),
    import('../../server/store/prune.ts'),
  ]);
  const chosen = await findDatabase(flags.database);
  try {
    if (!chosen.isPostgres) statSync(chosen.location);
    const database = await openDatabase(chosen.location);
    const dialect = chosen.isPostgres ? 'postgres' : 'sqlite';
    const before = Date.now() - flags.olderThan * DAY_MS;
    const pruneBoth = async (): Promise<[Pruned, Pruned]> => [
      await prune(database, dialect, before, flags.includeRunning),
      await pruneTournaments(database, dialect, before, flags.includeRunning),
    ];
    const [matches, tournaments] = await pruneBoth().finally(() => database.destroy());
    process.stdout.write(`Deleted ${countBoth(matches.deleted, tournaments.deleted)}.\n`);
    if (matches.spared + tournaments.spared > 0) {
      const kept = countBoth(matches.spared, tournaments.spared);
      process.stderr.write(`Kept ${kept} with a running clock. --include-running deletes those too.\n`);
    }
  } catch (error) {
    throwDatabaseError(chosen, error, '');
  }
}

function countBoth(matches: number, tournaments: number): string {
  if (tournaments === 0) return countMatches(matches);
  const ofTournaments = countOf(tournaments, 'tournament');
  return matches === 0 ? ofTournaments : `${countMatches(matches)} and ${ofTournaments}`;
}

function countMatches(count: number): string {
  return countOf(count, 'match', 'matches');
}
