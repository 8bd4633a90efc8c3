import builtIn from 'virtual:previews';
import type { Scene } from '../../core/scene.ts';
import type { GamePreview } from '../../protocol/site.ts';
import { isOffered, SERVED_GAMES } from '../site.ts';
import { translate } from '../translate.ts';

/** Every game that the site knows. The server's own game files come before the built-in games, and may replace one. */
export const PREVIEWS: readonly GamePreview[] = [
  ...SERVED_GAMES,
  ...builtIn.filter(({ id }) => !SERVED_GAMES.some((served) => served.id === id)),
];

/** Those in which a new game can be started. */
export const OFFERED: readonly GamePreview[] = PREVIEWS.filter(({ id }) => isOffered(id));

/** Gives a scene that was stored or sent its game's art again. */
export function withArt(scene: Scene, gameId: string): Scene {
  return { art: PREVIEWS.find(({ id }) => id === gameId)?.scene.art, ...scene };
}

/** A game's title in the page's language, or its id if the site does not know it. */
export function titleOf(gameId: string): string {
  const preview = PREVIEWS.find(({ id }) => id === gameId);
  return preview ? translate(preview.title) : gameId;
}
