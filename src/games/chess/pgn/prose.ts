import type { Scanner } from './scanner.ts';

/** Up to a line that opens a tag or a first move, or to the end. */
const UP_TO_GAME = /(?!1\s*\.)[^[\]{}]{1,2000}?(?=\n\s*(?:\[|1\s*\.)|\s*$)/y;
const LIKE_A_MOVE = /[a-h][1-8]|[O0]-[O0]/i;

/** Words between games, such as a title or a signature, that start where a scanner stands. It does not move. */
export function proseAt({ text, at }: Scanner): { readonly text: string; readonly isLast: boolean } | undefined {
  UP_TO_GAME.lastIndex = at;
  const prose = UP_TO_GAME.exec(text)?.[0];
  // What might hold moves is left to be read as moves, so that no game turns into a comment in silence.
  if (prose === undefined || !/\p{L}/u.test(prose) || LIKE_A_MOVE.test(prose)) return undefined;
  const nextWord = /\S/g;
  nextWord.lastIndex = at + prose.length;
  return { text: prose.trimEnd(), isLast: !nextWord.test(text) };
}
