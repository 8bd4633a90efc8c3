import { effect } from '@preact/signals';
import { h, render } from 'preact';
import type { Game } from '../../core/game.ts';
import { quote } from '../../core/text.ts';
import { whyInvalidGame } from '../../core/validate-game.ts';
import { loadGame } from '../../games/catalogue.ts';
import { ignoreRepeatedPresses } from '../components/repeats.ts';
import { markLanguage, untilLoadedOrLate } from '../device/language.ts';
import { importGame } from '../games.ts';
import { EmbeddedTable } from '../local/local-page.tsx';
import styles from '../styles/index.css?inline';
import { loadLanguage, setPageGame, setPageLanguage } from '../translate.ts';
import { openTable } from './table-settings.ts';

/** How a table starts, and whom it tells of play. Every setting is optional. */
export interface TableSettings {
  /** The game's options. */
  readonly options?: Readonly<Record<string, number | boolean | string>>;
  /** Where each game starts, as for `--position`: a list of moves, or the game's own notation, such as a FEN. */
  readonly position?: string;
  /** A level of the computer, or `even`. The default is `friend`, for two people. */
  readonly opponent?: 'friend' | 'easy' | 'medium' | 'hard' | 'max' | 'even' | number;
  /** The person's seat against the computer. The default is 0. */
  readonly seat?: 0 | 1;
  /** Tells this table's saved game from that of another table of the same game. With `null`, nothing is saved. */
  readonly storageKey?: string | null;
  /** Called for each move and each roll, as a spectator sees it. A roll has no seat. */
  onMove?(move: { id: string; label: string; seat: 0 | 1 | null; history: string[] }): void;
  /** Called when a game ends. A draw has no winner. */
  onResult?(result: { winner: 0 | 1 | null; reason: string; code: string | undefined }): void;
}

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
  settings: TableSettings = {},
): Promise<MountedTable> {
  if (typeof element?.appendChild !== 'function') throw new TypeError(`A table goes into an element, not ${element}.`);
  const loaded = await resolveGame(game);
  const problem = whyInvalidGame(loaded);
  if (problem) throw new TypeError(`That is not a game. ${problem}`);
  setPageGame(loaded as Game);
  await untilLoadedOrLate(followHostLanguage(element));
  const model = openTable(loaded as Game, settings);

  const host = element.appendChild(document.createElement('div'));
  const theme = element.closest('[data-theme]')?.getAttribute('data-theme');
  if (theme) host.dataset.theme = theme;
  const stopMarking = effect(() => markLanguage(host));
  const root = host.attachShadow({ mode: 'open' });
  ignoreRepeatedPresses(root);
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(styles);
  root.adoptedStyleSheets = [sheet];
  render(h(EmbeddedTable, { model }), root);
  return {
    unmount(): void {
      render(null, root);
      model.dispose();
      stopMarking();
      host.remove();
    },
  };
}

/** The table speaks the language of the page around it, or else the browser's, or if that cannot be loaded, English. */
async function followHostLanguage(element: Element): Promise<void> {
  const tag = element.closest('[lang]')?.getAttribute('lang');
  await loadLanguage([...(tag ? [tag] : []), ...navigator.languages]).then(setPageLanguage, () => undefined);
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
