import { ok, type Result } from '../../core/result.ts';
import { readByIds } from './database.ts';
import { gamesInLocalStorage } from './local-storage.ts';
import type { StoredGame } from './stored-game.ts';

/** Reads games from IndexedDB, or else from localStorage. It fails if one may exist, but cannot be read. */
export async function readGames(ids: readonly string[]): Promise<Result<StoredGame[]>> {
  const read = await readByIds('games', ids);
  if (read.ok && read.value.length === ids.length) return read;
  const byId = new Map([...gamesInLocalStorage(), ...(read.ok ? read.value : [])].map((game) => [game.id, game]));
  const games = ids.flatMap((id) => byId.get(id) ?? []);
  return read.ok || games.length === ids.length ? ok(games) : read;
}
