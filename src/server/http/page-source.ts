// The web app's page as it was built, and what a server or a static site writes into it.

import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import type { Game } from '../../core/game.ts';
import { guideOf, illustrate } from '../../core/guide.ts';
import { seededRandom } from '../../core/random.ts';
import { ok } from '../../core/result.ts';
import { isTranslations } from '../../i18n/phrase-book.ts';
import { Match } from '../../match/match.ts';
import { guarded } from '../../match/replay.ts';
import type { GamePreview } from '../../protocol/site.ts';

export const BUILT: string = fileURLToPath(new URL('../../dist', import.meta.url));
export const BUILT_APP: string = `${BUILT}/web`;

export function readPage(): string {
  return readFileSync(`${BUILT_APP}/index.html`, 'utf8');
}

/** The path of the web app's stylesheet, from the root of the site. */
export function stylesheetPath(): string {
  return /href="\.\/([^"]+\.css)"/.exec(readPage())?.[1] ?? '';
}

/** The page for an address under the site's root, with more in its head. Its links stay relative, so any root works. */
export function pageAt(source: string, path: string, head: string): string {
  return source.replaceAll('="./', `="${rootFrom(path)}`).replace('</head>', () => `${head}</head>`);
}

/** The way to the site's root from a path that starts with a slash. */
export function rootFrom(path: string): string {
  return '../'.repeat(path.split('/').length - 2) || './';
}

/** A game's first position may be an empty board, so it is shown by the longest picture of its guide, if it has one. */
export function previewOf(game: Game): GamePreview {
  const { id, title, summary, sides } = game;
  const translations = isTranslations(game.translations) ? game.translations : undefined;
  const shown = guarded(() => {
    const match = Match.create(game, { random: seededRandom(0) });
    if (!match.ok) return match;
    const { scene, hasSecrets, plyCount } = match.value;
    const pictures = guideOf(game).steps.flatMap(({ picture }) => picture ?? []);
    const [longest] = pictures.sort((a, b) => (b.moves?.length ?? 0) - (a.moves?.length ?? 0));
    const drawn = longest && illustrate(game, longest);
    return ok({ scene: drawn?.ok ? drawn.value.scene : scene, hasSecrets, startsByChance: plyCount > 0 });
  });
  return { id, title, summary, sides, translations, ...(shown.ok ? shown.value : { scene: {} }) };
}
