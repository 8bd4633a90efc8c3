const ABOVE_ASSETS = '../';

/** The folder that the app is served from, which need not be the root of its host. */
export const SITE_ROOT: string = import.meta.env.DEV ? '/' : new URL(ABOVE_ASSETS, import.meta.url).pathname;

export function tableLink(gameId: string): string {
  // In a subfolder, the page finds its assets only if its address ends in a slash, and not every host adds one.
  return SITE_ROOT === '/' ? `/play/${gameId}` : `${SITE_ROOT}play/${gameId}/`;
}

/** The game whose table an address names. */
export function gameIdAt(pathname: string): string | undefined {
  return /^play\/([^/]+)/.exec(pathname.slice(SITE_ROOT.length))?.[1];
}
