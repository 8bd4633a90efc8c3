import { IntlMessageFormat } from 'intl-messageformat';
import { hasIsolate, isolate } from './bidi.ts';
import { directionOf } from './languages.ts';

export type Value = string | number;

/** Finds the parameters that a template counts by, or formats as numbers. */
const NUMBER_PARAMETER = /\{\s*(\w+)\s*,\s*(?:plural|number|selectordinal)\b/g;

/** Fills in one language's templates, which are in ICU MessageFormat. */
export class Formatter {
  readonly language: string;
  private readonly locale: string;
  private readonly isRightToLeft: boolean;
  private readonly parsed = new Map<string, IntlMessageFormat>();

  constructor(language: string) {
    this.language = language;
    // Boards, clocks and moves have Latin digits, so sentences have them too.
    this.locale = `${language}-u-nu-latn`;
    this.isRightToLeft = directionOf(language) === 'rtl';
  }

  /**
   * Returns `undefined` if the template is invalid or the values do not fit it. It may come from a game file, and the
   * values from a server of another version.
   */
  format(template: string, values: Readonly<Record<string, Value>>): string | undefined {
    const numbers = [...template.matchAll(NUMBER_PARAMETER)].map(([, name = '']) => values[name]);
    if (numbers.some((value) => typeof value !== 'number')) return undefined;
    try {
      const format =
        this.parsed.get(template) ?? new IntlMessageFormat(template, this.locale, undefined, { ignoreTag: true });
      this.parsed.set(template, format);
      return String(format.format(values));
    } catch {
      return undefined;
    }
  }

  /** "a, b or c". */
  listChoices(values: readonly Value[]): string {
    return new Intl.ListFormat(this.locale, { type: 'disjunction' }).format(values.map(String));
  }

  /** Makes a text into a template's value: a number if it is one, so that plurals can count by it. */
  value(text: string): Value {
    if (/^-?[\d.]+$/.test(text) && String(Number(text)) === text) return Number(text);
    // A page puts each player's name, `{0}` or `{1}`, into a <bdi> itself.
    if (!this.isRightToLeft || /^(\{[01]\})?$/.test(text)) return text;
    // A text with isolates is a translation itself, and may have no letter outside them to take its direction from.
    return isolate(text, hasIsolate(text) ? 'rtl' : 'auto');
  }
}
