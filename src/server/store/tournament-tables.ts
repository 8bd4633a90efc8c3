// The statements that read and write tournaments' logs, which are the same for SQLite and PostgreSQL.
import { sql } from 'kysely';
import type { Database, Dialect } from './schema.ts';
import type { TournamentWrite } from './writes.ts';

/** A tournament as the database holds it. The header and the entries are JSON. */
export interface TournamentRows {
  readonly header: string;
  readonly entries: readonly string[];
}

/** One statement reads both tables, so that a tournament which is being deleted is seen whole or not at all. */
export async function readTournament(
  database: Database,
  id: string,
  from: number,
): Promise<TournamentRows | undefined> {
  const rows = await database
    .selectFrom('twoply_tournament_entries')
    .innerJoin('twoply_tournaments', 'id', 'tournament')
    .select(['data', sql<string | null>`case when seq = ${from} then header end`.as('header')])
    .where('tournament', '=', id)
    .where('seq', '>=', from)
    .orderBy('seq')
    .execute();
  const header = rows[0]?.header;
  return header ? { header, entries: rows.map(({ data }) => data) } : undefined;
}

export async function findTournament(database: Database, codeHash: string): Promise<string | undefined> {
  const query = database.selectFrom('twoply_tournaments').select('id').where('code', '=', codeHash);
  return (await query.executeTakeFirst())?.id;
}

export async function writeTournaments(
  transaction: Database,
  dialect: Dialect,
  writes: readonly TournamentWrite[],
): Promise<void> {
  // With these locks, servers take turns at the end of a log, so two results that come together do not conflict.
  if (dialect === 'postgres') {
    const ids = writes.map(({ tournament }) => tournament);
    await transaction
      .selectFrom('twoply_tournaments')
      .select('id')
      .where('id', 'in', ids)
      .orderBy('id')
      .forNoKeyUpdate()
      .execute();
  }
  // Entries without a sequence number go last, or they could take a number that another entry asks for.
  const goesLast = (write: TournamentWrite): number => Number(write.kind === 'append' && write.seq === undefined);
  for (const write of writes.toSorted((a, b) => goesLast(a) - goesLast(b))) {
    const { tournament: id } = write;
    if (write.kind === 'delete') await transaction.deleteFrom('twoply_tournaments').where('id', '=', id).execute();
    else if (write.kind === 'append') await insertEntry(transaction, id, write.seq, write.data);
    else {
      await transaction
        .insertInto('twoply_tournaments')
        .values({ id, code: write.codeHash, header: write.header })
        .execute();
      await insertEntry(transaction, id, 0, write.data);
    }
  }
}

async function insertEntry(transaction: Database, id: string, seq: number | undefined, data: string): Promise<void> {
  const next = sql<number>`(select coalesce(max(seq), 0) + 1 from twoply_tournament_entries where tournament = ${id})`;
  await transaction
    .insertInto('twoply_tournament_entries')
    .values({ tournament: id, seq: seq ?? next, at: Date.now(), data })
    .execute();
}
