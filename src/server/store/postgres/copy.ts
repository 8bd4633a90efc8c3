import { sql } from 'kysely';
import { inChunks } from '../batcher.ts';
import { OUTAGES_SETTING } from '../outages.ts';
import {
  type Database,
  readSetting,
  readVersion,
  TOURNAMENTS_VERSION,
  UnusableDatabase,
  writeSetting,
} from '../schema.ts';
import { IS_DEAD } from './control-connection.ts';
import { ADMIN_LOCK } from './open.ts';

const MATCHES_PER_BATCH = 200;
const ROWS_PER_STATEMENT = 2000;

/** How many of each were copied. */
export interface Copied {
  readonly matches: number;
  readonly tournaments: number;
}

/** Copies a snapshot of a SQLite database, all or nothing. The source is not migrated, so its format may be old. */
export function copyIntoPostgres(
  sqlite: Database,
  postgres: Database,
  onProgress: (matches: number) => void,
): Promise<Copied> {
  return sqlite.transaction().execute((source) =>
    postgres.transaction().execute(async (target) => {
      await assertUnused(target);
      // Any outages that the target has are in its own uptime, which is about to be replaced.
      await target.deleteFrom('settings').where('name', '=', OUTAGES_SETTING).execute();
      for (const name of ['secret', OUTAGES_SETTING]) {
        const value = await readSetting(source, name);
        if (value !== undefined) await writeSetting(target, name, value);
      }
      await target
        .updateTable('clock')
        .set({ uptime: Number((await readSetting(source, 'uptime')) ?? 0) })
        .execute();
      const hasTournaments = (await readVersion(source, 'sqlite')) >= TOURNAMENTS_VERSION;
      const tournaments = hasTournaments ? await copyTournaments(source, target) : 0;
      return { tournaments, matches: await copyMatches(source, target, onProgress) };
    }),
  );
}

/** Clocks are stored in their database's own uptime, so two databases cannot be mixed. */
async function assertUnused(target: Database): Promise<void> {
  // A server that starts during the copy waits for this advisory lock.
  await sql`select pg_advisory_xact_lock(${ADMIN_LOCK})`.execute(target);
  const hasMatches = await target.selectFrom('matches').select('id').limit(1).executeTakeFirst();
  if (hasMatches) throw new UnusableDatabase('it holds matches already');
  const hasTournaments = await target.selectFrom('twoply_tournaments').select('id').limit(1).executeTakeFirst();
  if (hasTournaments) throw new UnusableDatabase('it holds tournaments already');
  const { rows } = await sql`select id from servers where not ${sql.raw(IS_DEAD)}`.execute(target);
  if (rows.length > 0) throw new UnusableDatabase('a server is running on it');
}

async function copyTournaments(source: Database, target: Database): Promise<number> {
  const tournaments = await source.selectFrom('twoply_tournaments').selectAll().execute();
  for (const row of tournaments) {
    await target.insertInto('twoply_tournaments').values(row).execute();
    const entries = await source
      .selectFrom('twoply_tournament_entries')
      .selectAll()
      .where('tournament', '=', row.id)
      .execute();
    for (const chunk of inChunks(entries, ROWS_PER_STATEMENT))
      await target.insertInto('twoply_tournament_entries').values(chunk).execute();
  }
  return tournaments.length;
}

async function copyMatches(source: Database, target: Database, onProgress: (matches: number) => void): Promise<number> {
  // This is keyset pagination: each batch starts after the last id of the one before.
  let after = '';
  let count = 0;
  for (;;) {
    const matches = await source
      .selectFrom('matches')
      .selectAll()
      .where('id', '>', after)
      .orderBy('id')
      .limit(MATCHES_PER_BATCH)
      .execute();
    const last = matches.at(-1)?.id;
    if (last === undefined) return count;
    await target.insertInto('matches').values(matches).execute();
    const entries = await source
      .selectFrom('entries')
      .selectAll()
      .where('match', '>', after)
      .where('match', '<=', last)
      .execute();
    for (const chunk of inChunks(entries, ROWS_PER_STATEMENT))
      await target.insertInto('entries').values(chunk).execute();
    count += matches.length;
    after = last;
    onProgress(count);
  }
}
