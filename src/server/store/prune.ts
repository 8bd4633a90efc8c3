import { setTimeout as sleep } from 'node:timers/promises';
import { sql } from 'kysely';
import { inChunks } from './batcher.ts';
import type { Database, Dialect } from './schema.ts';

const MATCHES_PER_BATCH = 200;

/** What a prune did, counted in matches or in tournaments. */
export interface Pruned {
  readonly deleted: number;
  /** How many were old enough, but were kept because a clock is running in them. */
  readonly spared: number;
}

/**
 * Deletes the matches whose last entry is older than `before`, a time as `Date.now` gives it. A match with a running
 * clock is kept, unless `includesRunning` is set. So is a tournament's match, which goes only with its tournament.
 */
export async function prune(
  database: Database,
  dialect: Dialect,
  before: number,
  includesRunning = false,
): Promise<Pruned> {
  const inactive = database
    .selectFrom('entries')
    .select('match')
    .groupBy('match')
    .having((row) => row.fn.max('at'), '<', before);
  const old = await database
    .selectFrom('matches')
    .select(['id', 'due'])
    .where('id', 'in', inactive)
    .where('tournament', 'is', null)
    .execute();
  const ids = old.filter(({ due }) => includesRunning || due === null).map(({ id }) => id);
  let deleted = 0;
  // Small transactions do not keep a running server waiting. Each checks its matches again, in case one has just
  // had a move.
  for (const chunk of inChunks(ids, MATCHES_PER_BATCH)) {
    const startedAt = performance.now();
    const result = await database.transaction().execute(async (transaction) => {
      // This waits for any move that is being stored, so that the next statement sees it.
      if (dialect === 'postgres')
        await transaction.selectFrom('matches').select('id').where('id', 'in', chunk).forUpdate().execute();
      return transaction
        .deleteFrom('matches')
        .where('id', 'in', inactive.where('match', 'in', chunk))
        .$if(!includesRunning, (query) => query.where('due', 'is', null))
        .executeTakeFirst();
    });
    deleted += Number(result.numDeletedRows);
    await shareWriteLock(dialect, startedAt);
  }
  return { deleted, spared: old.length - ids.length };
}

/** As `prune`, for tournaments with no event and no move since `before`. Their matches are deleted with them. */
export async function pruneTournaments(
  database: Database,
  dialect: Dialect,
  before: number,
  includesRunning = false,
): Promise<Pruned> {
  const isOld = sql<boolean>`
    not exists (select 1 from twoply_tournament_entries where tournament = twoply_tournaments.id and at >= ${before})
    and not exists (
      select 1 from matches join entries on entries."match" = matches.id
      where matches.tournament = twoply_tournaments.id and entries.at >= ${before})`;
  const hasNoClockRunning = sql<boolean>`
    not exists (select 1 from matches where tournament = twoply_tournaments.id and due is not null)`;
  const old = await database.selectFrom('twoply_tournaments').select('id').where(isOld).execute();
  let [deleted, spared] = [0, 0];
  for (const { id } of old) {
    const startedAt = performance.now();
    await database.transaction().execute(async (transaction) => {
      // These wait for any entry that is being stored, so that the next statement sees it.
      if (dialect === 'postgres') {
        await transaction.selectFrom('twoply_tournaments').select('id').where('id', '=', id).forUpdate().execute();
        await transaction.selectFrom('matches').select('id').where('tournament', '=', id).forUpdate().execute();
      }
      const { numDeletedRows } = await transaction
        .deleteFrom('twoply_tournaments')
        .where('id', '=', id)
        .where(isOld)
        .$if(!includesRunning, (query) => query.where(hasNoClockRunning))
        .executeTakeFirstOrThrow();
      if (numDeletedRows > 0) deleted++;
      else spared++;
    });
    await shareWriteLock(dialect, startedAt);
  }
  return { deleted, spared };
}

/** SQLite has no queue for its write lock. A server polls for it, so this leaves it free for half of the time. */
async function shareWriteLock(dialect: Dialect, heldSince: number): Promise<void> {
  if (dialect === 'sqlite') await sleep(performance.now() - heldSince);
}
