import { sql } from 'kysely';
import { type Database, migrate, UnusableDatabase } from '../schema.ts';
import { openPool } from './pool.ts';

/** Taken by whoever changes the tables, or the list of servers. Any number would do: this one spells "2ply". */
export const HOUSE_LOCK = 0x32706c79;

/** Opens a database, and brings its tables up to date. Of servers that start together, one does that and the rest wait. */
export async function openPostgres(url: string, isPatient = false): Promise<Database> {
  const upkeep = openPool(url, true);
  try {
    await upkeep.transaction().execute(async (transaction) => {
      const { rows } = await sql<{ encoding: string }>`
        select current_setting('server_encoding') as encoding, pg_advisory_xact_lock(${HOUSE_LOCK})`.execute(
        transaction,
      );
      const encoding = rows[0]?.encoding;
      if (encoding !== 'UTF8' && encoding !== 'SQL_ASCII')
        throw new UnusableDatabase(`its encoding is ${encoding}, not UTF8`);
      await migrate(transaction, 'postgres');
    });
  } finally {
    await upkeep.destroy();
  }
  return openPool(url, isPatient);
}
