// The app's addresses, and what it knows about the site that serves it.

import { type DevStatus, GAME_PAGES, type GamePreview, type MatchSecrets, matchPath } from '../protocol/site.ts';

/**
 * Scripts are in `assets/`. This is a constant because Vite would treat a literal in `new URL()` as a file to bundle.
 */
const ABOVE_ASSETS = '../';

/** True in the web app, and false in `twoply/table`, which is embedded in another app's page. */
export const IS_APP: boolean = import.meta.env.MODE !== 'table';

/** The folder that the app is served from, which need not be the root of its host. */
export const SITE_ROOT: string = import.meta.env.DEV ? '/' : new URL(ABOVE_ASSETS, import.meta.url).pathname;

const serverTag = document.querySelector<HTMLMetaElement>('meta[name="twoply-server"]');

/**
 * What the twoply server wrote into the page, or `null` on a static host. `sharedUrl` is the address to use in links
 * for other people when this page's own address, such as localhost, would not work for them.
 */
export const SERVER: { readonly sharedUrl: string } | null = serverTag && { sharedUrl: serverTag.content };

/** `twoply build` and `twoply dev` write this tag in place of the server's. */
const siteTag = IS_APP ? document.querySelector<HTMLMetaElement>('meta[name="twoply-site"]') : null;

/** The games that the site has as files. */
export const SERVED_GAMES: readonly GamePreview[] = JSON.parse((serverTag ?? siteTag)?.dataset.games ?? '[]');

/** On the site of one game, that game. Its table is the home page. */
export const ONLY_GAME: GamePreview | undefined = siteTag ? SERVED_GAMES[0] : undefined;

/** It is `null` unless `twoply dev` serves the page. */
export const DEV_STATUS: DevStatus | null = JSON.parse(siteTag?.dataset.dev ?? 'null');

/** Whether a server lists a game. Any other site has a page for each game that it knows. */
export function isOffered(gameId: string): boolean {
  return serverTag?.dataset.offered?.split(' ').includes(gameId) ?? (!ONLY_GAME || ONLY_GAME.id === gameId);
}

/** The pages that each game has. */
export type GamePage = (typeof GAME_PAGES)[number];

/** A game's page, or without a game the list of the games that have such a page. */
export function pageLink(page: GamePage, gameId?: string): string {
  if (page === 'play' && gameId === undefined) return SITE_ROOT;
  const path = gameId === undefined ? page : `${page}/${gameId}`;
  // In a subfolder, the page finds its assets only if its address ends in a slash, and not every host adds one.
  return SITE_ROOT === '/' ? `/${path}` : `${SITE_ROOT}${path}/`;
}

export function tableLink(gameId: string): string {
  return pageLink('play', gameId);
}

/** The page that an address names, and its game if it has one. The home page is the list of games to play. */
export function gamePageAt(pathname: string): { readonly page: GamePage; readonly gameId: string | undefined } {
  const [first, second] = pathname.slice(SITE_ROOT.length).split('/');
  const page = GAME_PAGES.find((each) => each === first);
  return { page: page ?? 'play', gameId: (page && second !== 'index.html' && second) || undefined };
}

/** The list of your games. `open` names one game to show, and `q`, `from` and `page` narrow the list. */
export function gamesLink(query: Readonly<Partial<Record<'open' | 'q' | 'from' | 'page', string>>> = {}): string {
  const given = String(new URLSearchParams(Object.entries(query).filter(([, value]) => value)));
  return `${SITE_ROOT === '/' ? '/games' : `${SITE_ROOT}games/`}${given && `?${given}`}`;
}

export function isGamesPage(pathname: string): boolean {
  return /^games(\/|$)/.test(pathname.slice(SITE_ROOT.length));
}

export function newMatchLink(gameId?: string): string {
  return `${SITE_ROOT}match/new${gameId ? `?game=${gameId}` : ''}`;
}

export function matchLink(id: string, secrets?: MatchSecrets): string {
  return SITE_ROOT + matchPath(id, secrets);
}

export function newTournamentLink(): string {
  return `${SITE_ROOT}tournament/new`;
}

/** Without `view`, the page is for whatever role the browser has. A token goes after the `#`, as a seat's does. */
export function tournamentLink(
  id: string,
  view?: 'player' | 'wall',
  tokens?: Readonly<Record<string, string>>,
): string {
  return `${SITE_ROOT}tournament/${id}${view ? `?view=${view}` : ''}${tokens ? `#${new URLSearchParams(tokens)}` : ''}`;
}

export function tournamentIdAt(pathname: string): string | undefined {
  return /^tournament\/([^/]+)/.exec(pathname.slice(SITE_ROOT.length))?.[1];
}

export function joinLink(code?: string): string {
  return `${SITE_ROOT}join${code ? `#code=${code}` : ''}`;
}

export function isJoinPage(pathname: string): boolean {
  return /^join\/?$/.test(pathname.slice(SITE_ROOT.length));
}

export function matchIdAt(pathname: string): string | undefined {
  return /^match\/([^/]+)/.exec(pathname.slice(SITE_ROOT.length))?.[1];
}
