// Reads a tournament for a request. If the database fails, the request gets a refusal and not an exception.
import { type Failure, fail, ok, type Result } from '../../core/result.ts';
import { tournamentMessage } from '../../i18n/en/tournament.ts';
import { type RoomContext, UNAVAILABLE } from '../matches/room.ts';
import type { StoredTournament } from './stored-tournament.ts';

const NO_SUCH_TOURNAMENT: Failure = fail('not-found', tournamentMessage('tournament.not-found'));

export async function readTournament(context: RoomContext, id: string): Promise<Result<StoredTournament>> {
  const stored = await orUnavailable(context, context.tournaments.read(id));
  if (!stored.ok) return stored;
  return stored.value ? ok(stored.value) : NO_SUCH_TOURNAMENT;
}

/** Awaits a call to the database, and turns its failure into a refusal. */
export async function orUnavailable<Value>({ store, log }: RoomContext, call: Promise<Value>): Promise<Result<Value>> {
  try {
    return ok(await call);
  } catch (error) {
    // When the whole database is down, the store logs that once.
    if (store.isWritable) log.error({ cause: String(error) }, 'the database failed');
    return UNAVAILABLE;
  }
}
