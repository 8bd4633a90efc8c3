import type { Catalogue } from './catalogue.ts';
import type { Formatter } from './formatter.ts';
import { isChess, type PageGames, type Translatable } from './message.ts';
import { isTranslations, PhraseBook, type PhraseMatch, type Phrases } from './phrase-book.ts';

/** In characters. No built-in template makes a longer text, and the time to match one grows fast with its length. */
const MAX_BUILT_IN_TEXT = 120;

/** What the built-in games put between the parts of a label or of a spoken move. */
const COMMA = ', ';

/** Translates the text of a page's games into one language. */
export class GameText {
  private readonly formatter: Formatter;
  private readonly comma: string;
  /** The translations of the game on the table. */
  private readonly own: PhraseBook;
  /** The catalogue's, with that game's section first, and then those of the other games. */
  private readonly shared: PhraseBook;
  private readonly sharesLoneWords: boolean;
  private readonly found = new Map<string, string | undefined>();

  constructor(formatter: Formatter, comma: string, sections: Catalogue['phrases'], { current, others }: PageGames) {
    const phrasesOf = (game: Translatable | undefined): Phrases | undefined =>
      isTranslations(game?.translations) ? game.translations[formatter.language] : undefined;
    const section = current && Object.hasOwn(sections, current.id) ? sections[current.id] : undefined;
    this.formatter = formatter;
    this.comma = comma;
    this.own = new PhraseBook([phrasesOf(current)]);
    this.shared = new PhraseBook([section, ...Object.values(sections), ...others.map(phrasesOf)]);
    // In a game file that knows nothing of this language, "king" or "bar" may be a word to guess. In chess it is not.
    this.sharesLoneWords = !current || Boolean(section ?? phrasesOf(current)) || isChess(current);
  }

  /** A whole text of a game, such as a label. */
  translate(text: string): string {
    return !this.sharesLoneWords && /^[a-z]+$/.test(text) ? text : this.translatePart(text);
  }

  /** A value in a sentence, such as a piece's name. */
  translatePart(text: string): string {
    return this.find(text) ?? text;
  }

  private find(text: string): string | undefined {
    if (!this.found.has(text)) this.found.set(text, this.findWhole(text) ?? this.findLoosely(text));
    return this.found.get(text);
  }

  /** A template as loose as "{from} to {to}" fits many sentences, so each value must be one known thing. */
  private findWhole(text: string): string | undefined {
    const isKnown = (value: string): boolean => !value.includes(COMMA) && this.isKnown(value);
    const isShort = text.length <= MAX_BUILT_IN_TEXT;
    return this.fill(
      this.own.findExact(text) ??
        this.own.findTemplate(text, isKnown) ??
        this.shared.findExact(text) ??
        (isShort ? this.shared.findTemplate(text, isKnown) : undefined),
    );
  }

  /** A list of known parts, or else one of the game's own templates with any values, such as a word to be guessed. */
  private findLoosely(text: string): string | undefined {
    const parts = text.split(COMMA);
    const isList = parts.length > 1 && !isNotation(text) && parts.every((part) => this.isKnown(part));
    if (isList) return parts.map((part) => this.translatePart(part)).join(this.comma);
    return this.fill(this.own.findTemplate(text, () => true));
  }

  private isKnown(text: string): boolean {
    return isNotation(text) || this.find(text) !== undefined;
  }

  private fill(match: PhraseMatch | undefined): string | undefined {
    if (!match) return undefined;
    const filled = Object.entries(match.values).flatMap(([name, value]) => [
      [name, this.formatter.value(this.translatePart(value))],
      [`${name}_en`, value],
    ]);
    return this.formatter.format(match.translation, { 0: '{0}', 1: '{1}', ...Object.fromEntries(filled) });
  }
}

/** Whether a text is the same in every language, as cells, numbers and moves are: none of its parts is a word. */
function isNotation(text: string): boolean {
  return text.split(' ').every((part) => /\d/.test(part) || !/\p{L}{2}/u.test(part));
}
