import type { Game } from '../../core/game.ts';
import { fail, ok, type Result, TwoplyError, unwrap } from '../../core/result.ts';
import { quote } from '../../core/text.ts';
import { isGameId } from '../../core/validate-game.ts';
import { GAME_IDS, isReservedId, loadGame, loadGames } from '../../games/catalogue.ts';
import { serverMessage } from '../../i18n/en/server.ts';
import { listChoices } from '../../i18n/message.ts';
import { type GameFile, isFile, loadGameFile } from './game-file.ts';

/** The games of one server, by id. */
export interface Collection {
  /** Every game whose matches can be played. */
  readonly games: ReadonlyMap<string, Game>;
  /** Those that are listed, and in which a match can be started. */
  readonly offered: ReadonlyMap<string, Game>;
  /** Those that came from a file. */
  readonly files: ReadonlyMap<string, GameFile>;
}

/**
 * The built-in games and some more, which are given as objects, paths or ids. With `only`, no others are offered.
 * Throws a `TwoplyError` for a bad file, or an id that is taken.
 */
export async function collectGames(extras: readonly (Game | string)[], only = false): Promise<Collection> {
  const games = new Map((await loadGames()).map((game) => [game.id, game]));
  const named = new Map<string, Game>();
  const files = new Map<string, GameFile>();
  const sources = new Map<string, string>();
  for (const extra of extras) {
    const builtIn = typeof extra === 'string' ? await loadGame(extra) : undefined;
    const file = typeof extra === 'string' && !builtIn ? unwrap(await loadNamedFile(extra)) : undefined;
    const game = builtIn ?? file?.game ?? (extra as Game);
    const source = file ? String(extra) : game.title;
    const clash = describeClash(game.id, builtIn !== undefined, sources.get(game.id));
    if (clash) {
      throw new TwoplyError({ code: 'bad-game-file', message: `${source} has the id ${quote(game.id)}, ${clash}` });
    }
    sources.set(game.id, source);
    games.set(game.id, game);
    named.set(game.id, game);
    if (file) files.set(game.id, file);
  }
  if (only && named.size === 0) throw new TwoplyError({ code: 'no-game', message: 'Name at least one game to offer.' });
  return { games, offered: only ? named : games, files };
}

/** `earlier` is the path or title of a game that was already named with this id. */
function describeClash(id: string, isBuiltIn: boolean, earlier: string | undefined): string | undefined {
  if (!isBuiltIn && isReservedId(id)) return 'which a built-in game has. Give it another id.';
  if (earlier === undefined) return undefined;
  return `which another game has: ${earlier}. Name each game once, and give each its own id.`;
}

async function loadNamedFile(name: string): Promise<Result<GameFile>> {
  if (!isGameId(name) || isFile(name)) return loadGameFile(name);
  return fail('no-game', `There is no game ${quote(name)}. Choose ${listChoices(GAME_IDS)}, or give a game file.`);
}

/** The game that a request names, or a refusal that lists the others. */
export function findServedGame(games: Collection['games'], id: string): Result<Game> {
  const game = games.get(id);
  if (game) return ok(game);
  return fail('no-game', serverMessage('server.no-game', { game: quote(id), games: [...games.keys()] }));
}
