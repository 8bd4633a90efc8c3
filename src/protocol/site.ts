import type { GameInfo } from '../core/game.ts';
import type { Scene } from '../core/scene.ts';

/** A game as the home page shows it, without its rules. */
export interface GamePreview extends GameInfo {
  readonly scene: Scene;
  /** Such a game has no analysis board and no puzzles. */
  readonly hasSecrets?: boolean;
}

/** The pages that each game has, as the first part of their paths. */
export const GAME_PAGES = ['play', 'puzzles', 'analysis'] as const;

/** What a link to a match may carry: the token of a seat, and the invite to the open one. */
export interface MatchSecrets {
  readonly seat?: string;
  readonly invite?: string;
}

/** The page of a match, from the site's root. Secrets go after the `#`, which a browser sends to no server or proxy. */
export function matchPath(id: string, { seat, invite }: MatchSecrets = {}): string {
  const fragment = String(new URLSearchParams({ ...(seat && { seat }), ...(invite && { invite }) }));
  return `match/${id}${fragment && `#${fragment}`}`;
}

/** Whether a host's name means only the machine that uses it. */
export function isLoopback(hostname: string): boolean {
  return /^(localhost|127(\.\d+){3}|\[?::1\]?|0\.0\.0\.0)$/.test(hostname);
}
