import type { Result } from '../../core/result.ts';
import type { MatchRecord } from '../../match/record.ts';
import { forgetCredentials } from '../online/credentials.ts';
import { readByIds, readCopies, removeGames } from './database.ts';
import { forgetSetups, removeFromLocalStorage } from './local-storage.ts';
import { type Entry, isSameMatch } from './stored-game.ts';

/** Deletes games for good: from their tables and their seats first, and then from the library. */
export async function deleteGames(entries: readonly Entry[]): Promise<Result<unknown>> {
  const ids = new Set(entries.map(({ id }) => id));
  const localIds = entries.filter(({ kind }) => kind === 'local').map(({ id }) => id);
  const [local, copies] = await Promise.all([readByIds('games', localIds), readCopies()]);
  if (!local.ok) return local;
  if (!copies.ok) return copies;

  const played = local.value.flatMap((game) => (game.kind === 'local' ? game.record : []));
  const loaded = copies.value.filter(({ importedId }) => ids.has(importedId)).map(({ record }) => record);
  // A copy of an imported game that has been played on is a game of its own, and stays.
  const isDeleted = (record: MatchRecord): boolean =>
    played.some((each) => isSameMatch(each, record)) ||
    loaded.some((each) => isSameMatch(each, record) && each.events.length === record.events.length);
  const cleared = removeFromLocalStorage(isDeleted, ids);
  if (!cleared.ok) return cleared;
  for (const entry of entries) {
    if (entry.kind !== 'online') continue;
    forgetCredentials(entry.matchId);
    forgetSetups(entry.matchId);
  }
  return removeGames([...ids]);
}
