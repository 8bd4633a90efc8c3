import { h, render } from 'preact';
import type { Game } from '../../core/game.ts';
import { quote } from '../../core/text.ts';
import { whyInvalidGame } from '../../core/validate-game.ts';
import { loadGame } from '../../games/catalogue.ts';
import { ignoreRepeatedPresses } from '../components/repeats.ts';
import { importGame } from '../games.ts';
import { EmbeddedTable } from '../local/local-page.tsx';
import styles from '../styles/index.css?inline';

/** What `mountTable` returns. */
export interface MountedTable {
  /** Takes the table out of the page. Its game stays in the browser's storage. */
  unmount(): void;
}

/**
 * Puts a same-screen table, with the computer, into an element of your own page. `game` is a built-in game's id, the
 * URL of a module whose default export is a game, or a game. The table's styles and the page's do not mix.
 */
export async function mountTable<Options, State, Move>(
  element: Element,
  game: string | URL | Game<Options, State, Move>,
): Promise<MountedTable> {
  const loaded = await resolveGame(game);
  const problem = whyInvalidGame(loaded);
  if (problem) throw new TypeError(`That is not a game. ${problem}`);

  const host = element.appendChild(document.createElement('div'));
  const theme = element.closest('[data-theme]')?.getAttribute('data-theme');
  if (theme) host.dataset.theme = theme;
  const root = host.attachShadow({ mode: 'open' });
  ignoreRepeatedPresses(root);
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(styles);
  root.adoptedStyleSheets = [sheet];
  render(h(EmbeddedTable, { game: loaded as Game }), root);
  return {
    unmount(): void {
      render(null, root);
      host.remove();
    },
  };
}

/** Loads the game that an id or a URL names. Anything else is returned as it is, for the caller to check. */
async function resolveGame(game: unknown): Promise<unknown> {
  if (game instanceof URL) return importGame(game);
  if (typeof game !== 'string') return game;
  const isUrl = /[./]/.test(game);
  if (isUrl) return importGame(game);
  const builtIn = await loadGame(game);
  if (!builtIn) throw new RangeError(`There is no game ${quote(game)}.`);
  return builtIn;
}
