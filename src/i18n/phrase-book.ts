// Finds the translation of a game's text. The text has its values filled in already, so the English templates are
// matched against it in reverse: "Rolled 4" fits "Rolled {roll}", with 4 as the roll.

/** Translations in ICU MessageFormat, by their English templates. */
export type Phrases = Readonly<Record<string, string>>;

/** A translation, with the English values that the text had for its parameters. */
export interface PhraseMatch {
  readonly translation: string;
  readonly values: Readonly<Record<string, string>>;
}

interface Pattern {
  /** The template's fixed text and its parameters' names, in turn. The first and the last are fixed text. */
  readonly parts: readonly string[];
  readonly fixedLength: number;
  readonly translation: string;
}

/** `{0}` and `{1}` are not parameters. They stand for the players' names, in a game's text as in a translation. */
const PARAMETER = /\{([a-z]\w*)\}/i;

/** The names of the parameters in a phrase's English. */
export function parametersOf(english: string): string[] {
  return english.split(PARAMETER).filter((_, index) => index % 2 === 1);
}

export class PhraseBook {
  private readonly exact: ReadonlyMap<string, string>;
  private readonly patterns: readonly Pattern[];

  /** Where several lists have a phrase, the earliest is used. */
  constructor(lists: readonly Phrases[]) {
    this.exact = new Map(lists.toReversed().flatMap((phrases) => Object.entries(phrases)));
    this.patterns = [...this.exact]
      .map(([english, translation]) => {
        const parts = english.split(PARAMETER);
        return { parts, fixedLength: parts.filter((_, index) => index % 2 === 0).join('').length, translation };
      })
      // Without fixed text, a value would be the whole text, and looking it up in turn would never end.
      .filter(({ parts, fixedLength }) => parts.length > 1 && fixedLength > 0)
      .sort((a, b) => b.fixedLength - a.fixedLength);
  }

  /** The phrase with the most fixed text that fits, and whose values all pass `accepts`. */
  find(text: string, accepts: (value: string) => boolean): PhraseMatch | undefined {
    const exact = this.exact.get(text);
    if (exact !== undefined) return { translation: exact, values: {} };
    for (const { parts, translation } of this.patterns) {
      const values = matchParts(parts, text, accepts);
      if (values) return { translation, values };
    }
    return undefined;
  }
}

/** Tries each place where the first value could end, by backtracking. */
function matchParts(
  [fixed = '', name, ...rest]: readonly string[],
  text: string,
  accepts: (value: string) => boolean,
): Record<string, string> | undefined {
  if (name === undefined) return text === fixed ? {} : undefined;
  if (!text.startsWith(fixed) || !text.endsWith(rest.at(-1) ?? '')) return undefined;
  for (let end = fixed.length + 1; end <= text.length; end++) {
    const others = matchParts(rest, text.slice(end), accepts);
    const value = text.slice(fixed.length, end);
    if (others && accepts(value)) return { [name]: value, ...others };
  }
  return undefined;
}
