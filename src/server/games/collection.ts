import type { Game } from '../../core/game.ts';
import { fail, ok, type Result, TwoplyError, unwrap } from '../../core/result.ts';
import { quote } from '../../core/text.ts';
import { loadGames } from '../../games/catalogue.ts';
import { serverMessage } from '../../i18n/en/server.ts';
import { type GameFile, loadGameFile } from './game-file.ts';

/** The games of one server, by id. */
export interface Collection {
  readonly games: ReadonlyMap<string, Game>;
  /** Those that came from a file. */
  readonly files: ReadonlyMap<string, GameFile>;
}

/** The built-in games and some more. Throws a `TwoplyError` for a bad file, or an id that is taken. */
export async function collectGames(extras: readonly (Game | string)[]): Promise<Collection> {
  const games = new Map((await loadGames()).map((game) => [game.id, game]));
  const files = new Map<string, GameFile>();
  for (const extra of extras) {
    const file = typeof extra === 'string' ? unwrap(await loadGameFile(extra)) : undefined;
    const game = file?.game ?? (extra as Game);
    if (games.has(game.id)) {
      const message = `${file ? extra : game.title} has the id ${quote(game.id)}, which another game has.`;
      throw new TwoplyError({ code: 'bad-game-file', message });
    }
    games.set(game.id, game);
    if (file) files.set(game.id, file);
  }
  return { games, files };
}

/** The game that a request names, or a refusal that lists the others. */
export function findServedGame(games: Collection['games'], id: string): Result<Game> {
  const game = games.get(id);
  if (game) return ok(game);
  return fail('no-game', serverMessage('server.no-game', { game: quote(id), games: [...games.keys()] }));
}
