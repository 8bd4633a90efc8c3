import { BBCODE_TAG } from './bbcode.ts';
import { looksLikeMove } from './localized-notation.ts';
import { parseNagSymbols } from './nags.ts';

/** A run of characters among the moves of a game: a move, annotation symbols, or both. */
interface Word {
  /** `''` if the word is only symbols. */
  readonly move: string;
  readonly glyphs: readonly number[];
}

const MAX_WORD_LENGTH = 32;

/** A piece letter of any language. */
const PIECE = '(?:[КK][рp]|[A-DF-HJ-LNP-TVWКЛСФ♔-♟])';
/** With the Cyrillic look-alikes. */
const FILE = '[a-hасе]';

/** A move, or its "e. p.", that was typed with spaces inside. */
export const SPACED_MOVE: RegExp = new RegExp(
  [
    String.raw`${PIECE} [x:]?${FILE}\d`,
    String.raw`${PIECE}?(?:${FILE}\d?)? [-–x×:] ${FILE}\d`,
    String.raw`[0Oo](?: [-–] [0Oo]){1,2}(?!\w)`,
    String.raw`(?:${FILE}\d?[-x:]?)?${FILE}[18] (?:= ?)?(?:${PIECE}(?![\wЀ-ӿ:])|\(${PIECE}\))`,
    String.raw`e\. p\.`,
  ].join('|'),
  'y',
);

/** A piece letter and the markup that parts it from the rest of its move, as in "[b]N[/b]c3". */
export const STYLED_PIECE: RegExp = new RegExp(
  String.raw`${PIECE}(?:\*{1,3}|${BBCODE_TAG.source}){1,4}(?=[x:\d]?${FILE})`,
  'iy',
);

/** What people write among the moves, without braces, to say how a line ends. */
export const CLOSING_WORDS: RegExp =
  /(?:and )?(?:(?:white|black) )?(?:resign(?:s|ed)?|wins|won|forfeits|drawn?|stalemate|etc)(?: [a-z]{2,20}\b){0,8}\b[.!]*/iy;

/**
 * Splits a word such as "⌓Nf3+!?±" into its move and its NAGs. Unknown text is returned as the move, to be refused
 * later.
 */
export function splitWord(word: string): Word {
  if (word.length > MAX_WORD_LENGTH) return { move: word, glyphs: [] };
  const [, prefix = '', rest = ''] = /^([⌓Δ∆∇≥≤]*)(.*)$/s.exec(word) ?? [];
  const before = parseNagSymbols(prefix) ?? [];

  // Find the longest move that is followed only by symbols. A "+" is a check unless it starts a symbol such as "+-".
  for (let length = rest.length; length > 0; length--) {
    const move = rest.slice(0, length);
    if (/[+#†‡!?]$/.test(move) || !looksLikeMove(move)) continue;
    const tail = rest.slice(length);
    const after =
      parseNagSymbols(tail) ??
      parseNagSymbols(tail.replace(/^[+#†‡]/, '')) ??
      parseNagSymbols(tail.replace(/^[+#†‡]+|[+#]$/g, ''));
    if (after) return { move, glyphs: [...before, ...after] };
  }
  const glyphs = parseNagSymbols(word);
  return glyphs ? { move: '', glyphs } : { move: word, glyphs: [] };
}
