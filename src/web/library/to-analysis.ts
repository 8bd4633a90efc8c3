import type { Opened } from '../../analysis/analysis.ts';
import { findGames } from '../../analysis/notation.ts';
import type { Game } from '../../core/game.ts';
import { fail, type Result } from '../../core/result.ts';
import { libraryMessage } from '../../i18n/en/library.ts';
import { readGames } from './read-games.ts';

/** An imported game of the library, with its comments and variations. */
export async function openImportedGame(game: Game, id: string): Promise<Result<Opened>> {
  const read = await readGames([id]);
  if (!read.ok) return read;
  const [stored] = read.value;
  const [found] = stored?.kind === 'imported' ? findGames(game, stored.text, {}) : [];
  return found?.open() ?? fail('no-game', libraryMessage('library.not-here'));
}
