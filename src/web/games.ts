import type { Game } from '../core/game.ts';
import { loadGame } from '../games/catalogue.ts';
import { SERVED_GAMES, SITE_ROOT } from './site.ts';
import { setPageGame } from './translate.ts';

const moduleUrls = new WeakMap<Game, string>();

/** Loads a built-in game, or one that the server was given, and makes it the game whose text the page translates. */
export async function loadPageGame(id: string): Promise<Game | undefined> {
  const served = SERVED_GAMES.find((game) => game.id === id);
  const game = await (served ? importGame(`${SITE_ROOT}rules/${id}.js`) : loadGame(id));
  if (game) setPageGame(game);
  return game;
}

/** Loads a game file, and remembers its URL for `moduleOf`. */
export async function importGame(address: string | URL): Promise<Game> {
  const { href } = new URL(address, location.href);
  const { default: game } = await import(/* @vite-ignore */ href);
  moduleUrls.set(game, href);
  return game;
}

/** The URL from which a worker can load a game that is not built in. */
export function moduleOf(game: Game): string | undefined {
  return moduleUrls.get(game);
}
