// Finds the translation of a game's text. The text has its values filled in already, so the English templates are
// matched against it in reverse: "Rolled 4" fits "Rolled {roll}", with 4 as the roll.

import type { Translations } from './message.ts';

/** Translations in ICU MessageFormat, by their English templates. */
export type Phrases = Readonly<Record<string, string>>;

/** A translation, with the English values that the text had for its parameters. */
export interface PhraseMatch {
  readonly translation: string;
  readonly values: Readonly<Record<string, string>>;
}

interface Template {
  /** The template's fixed text and its parameters' names, in turn. The first and the last are fixed text. */
  readonly parts: readonly string[];
  readonly translation: string;
}

/** `{0}` and `{1}` are not parameters. They stand for the players' names, in a game's text as in a translation. */
const PARAMETER = /\{([a-z]\w*)\}/i;

/** The names of the parameters in a phrase's English. */
export function parametersOf(english: string): string[] {
  return english.split(PARAMETER).filter((_, index) => index % 2 === 1);
}

function fixedTextOf(english: string): string {
  return english
    .split(PARAMETER)
    .filter((_, index) => index % 2 === 0)
    .join('');
}

/** With no fixed text, a template's value would be the whole text, and looking that up in turn would never end. */
export function isTemplateUsable(english: string): boolean {
  return fixedTextOf(english) !== '';
}

/** A game file is not type-checked, and one from the first release may use this member's name for something else. */
export function isTranslations(value: unknown): value is Translations {
  const isRecordOf = (record: unknown, accepts: (member: unknown) => boolean): boolean =>
    typeof record === 'object' && record !== null && !Array.isArray(record) && Object.values(record).every(accepts);
  return isRecordOf(value, (texts) => isRecordOf(texts, (text) => typeof text === 'string'));
}

export class PhraseBook {
  private readonly exact: ReadonlyMap<string, string>;
  /** Those with the most fixed text come first, since they are the most specific. */
  private readonly templates: readonly Template[];

  /** Where several lists have a phrase, the earliest is used. */
  constructor(lists: readonly (Phrases | undefined)[]) {
    this.exact = new Map(lists.toReversed().flatMap((phrases) => Object.entries(phrases ?? {})));
    this.templates = [...this.exact]
      .filter(([english]) => PARAMETER.test(english) && isTemplateUsable(english))
      .sort(([a], [b]) => fixedTextOf(b).length - fixedTextOf(a).length)
      .map(([english, translation]) => ({ parts: english.split(PARAMETER), translation }));
  }

  findExact(text: string): PhraseMatch | undefined {
    const translation = this.exact.get(text);
    return translation === undefined ? undefined : { translation, values: {} };
  }

  /** The first template that fits a text, with values that all pass `accepts`. */
  findTemplate(text: string, accepts: (value: string) => boolean): PhraseMatch | undefined {
    for (const { parts, translation } of this.templates) {
      const values = text.endsWith(parts.at(-1) ?? '') && matchParts(parts, text, accepts);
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
  if (!text.startsWith(fixed)) return undefined;
  const [next = ''] = rest;
  // The last value can end in only one place.
  const first = Math.max(fixed.length + 1, rest.length === 1 ? text.length - next.length : 0);
  for (let end = first; end <= text.length; end++) {
    if (!text.startsWith(next, end)) continue;
    const others = matchParts(rest, text.slice(end), accepts);
    const value = text.slice(fixed.length, end);
    if (others && accepts(value)) return { [name]: value, ...others };
  }
  return undefined;
}
