import { inGroups } from './groups.ts';
import type { Database, Dialect } from './schema.ts';

const MATCHES_AT_A_TIME = 200;

/** Deletes the matches in which nothing has happened since a time, and returns how many there were. */
export async function prune(database: Database, dialect: Dialect, before: number): Promise<number> {
  const quiet = database
    .selectFrom('entries')
    .select('match')
    .groupBy('match')
    .having((row) => row.fn.max('at'), '<', before);
  const ids = (await quiet.execute()).map(({ match }) => match);
  let deleted = 0;
  // A few at a time, so that a running server is not kept waiting, and checked again, in case it has just played.
  for (const some of inGroups(ids, MATCHES_AT_A_TIME)) {
    const result = await database.transaction().execute(async (transaction) => {
      // This waits for any move that is being stored, so that the next statement sees it.
      if (dialect === 'postgres')
        await transaction.selectFrom('matches').select('id').where('id', 'in', some).forUpdate().execute();
      return transaction
        .deleteFrom('matches')
        .where('id', 'in', quiet.where('match', 'in', some))
        .executeTakeFirst();
    });
    deleted += Number(result.numDeletedRows);
  }
  return deleted;
}
