import { IntlMessageFormat } from 'intl-messageformat';
import { matchMessage } from './en/match.ts';
import { tournamentMessage } from './en/tournament.ts';
import { directionOf } from './languages.ts';
import type { Message, MessageParam, Translatable, Translator } from './message.ts';
import { PhraseBook, type PhraseMatch, type Phrases } from './phrase-book.ts';

/** One language, as its file in `locales` has it. */
export interface Catalogue {
  /** Templates in ICU MessageFormat, by the codes of the English ones. */
  readonly messages: Readonly<Record<string, string>>;
  /** The text of the built-in games, in the sections of `PHRASES`. */
  readonly phrases: Readonly<Record<string, Phrases>>;
}

/** The parameters that hold a game's own text. Any other may hold what a user typed, which must stay as it is. */
const GAME_TEXT_PARAMS = new Set(
  'game variant found expected side turn color piece target label choices reason problem'.split(' '),
);
/** The parameters that hold a player's name. */
const NAME_PARAMS = new Set('player name first second opponent winner loser'.split(' '));

/** The names that the program gives to players. They are stored and sent in English. */
const DEFAULT_NAMES = {
  ...Object.fromEntries(Object.entries(matchMessage.templates).filter(([code]) => /^name\.(?!.*-side)/.test(code))),
  'tournament.computer': tournamentMessage.templates['tournament.computer'],
};

/** No phrase is this long, and the time to match a text grows faster than its length. */
const MAX_PHRASE_LENGTH = 600;

/** Unicode's first strong isolate and its end. They keep a move or a name from reordering a right-to-left sentence. */
const [ISOLATE, END_ISOLATE] = ['\u2068', '\u2069'];

type Games = readonly Translatable[];
const NO_GAMES: Games = [];

/** The phrases for some games' text: their own, those of the catalogue, and a cache of what has been looked up. */
interface GamePhrases {
  readonly own: PhraseBook;
  readonly all: PhraseBook;
  readonly found: Map<string, string | undefined>;
}

/** Translates by a catalogue. Whatever that lacks, or has in a form that cannot be used, stays in English. */
export class CatalogueTranslator implements Translator {
  private readonly language: string;
  private readonly locale: string;
  private readonly catalogue: Catalogue;
  private readonly names: PhraseBook;
  private readonly formats = new Map<string, IntlMessageFormat>();
  private readonly phrasesByGames = new WeakMap<Games, GamePhrases>();

  constructor(language: string, catalogue: Catalogue) {
    this.language = language;
    // Boards, clocks and moves have Latin digits, so sentences have them too.
    this.locale = `${language}-u-nu-latn`;
    this.catalogue = catalogue;
    const names = Object.entries(DEFAULT_NAMES).map(([code, english]) => [
      english,
      catalogue.messages[code] ?? english,
    ]);
    this.names = new PhraseBook([Object.fromEntries(names)]);
  }

  text(message: Message | string, games: Games = NO_GAMES): string {
    if (typeof message === 'string') return this.phrase(message, games) ?? message;
    const { code, params = {}, text } = message;
    const template = Object.hasOwn(this.catalogue.messages, code) ? this.catalogue.messages[code] : undefined;
    // A game file may use codes of its own.
    if (template === undefined) return this.text(text, games);
    const values = Object.entries(params).flatMap(([name, param]) => [
      [name, this.param(name, param, games)],
      [`${name}_en`, String(param)],
    ]);
    return this.format(template, Object.fromEntries(values)) ?? text;
  }

  name(name: string): string {
    const match = this.names.find(name, (value) => isCount(value) || this.phrase(value) !== undefined);
    return (match && this.fill(match)) ?? name;
  }

  private param(name: string, param: MessageParam, games: Games): string | number {
    if (typeof param === 'number') return param;
    if (typeof param === 'string') {
      if (NAME_PARAMS.has(name)) return this.isolate(this.name(param));
      if (isCount(param)) return Number(param);
      return this.isolate(GAME_TEXT_PARAMS.has(name) ? this.text(param, games) : param);
    }
    if ('text' in param) return this.text(param, games);
    const words = param.map((word) => String(this.param(name, word, games)));
    return new Intl.ListFormat(this.locale, { type: 'disjunction' }).format(words);
  }

  /** The translation of a game's text, if there is one. */
  private phrase(text: string, games: Games = NO_GAMES): string | undefined {
    if (text.length > MAX_PHRASE_LENGTH) return undefined;
    const { own, all, found } = this.phrasesOf(games);
    if (!found.has(text)) {
      // A template as loose as "{from} to {to}" fits many sentences, so its values must be notation or phrases too.
      // Only a game's own templates may take other values, such as a word to be guessed.
      const isKnown = (value: string): boolean => isNotation(value) || this.phrase(value, games) !== undefined;
      const match = own.find(text, isKnown) ?? all.find(text, isKnown) ?? own.find(text, () => true);
      found.set(text, match && this.fill(match, games));
    }
    return found.get(text);
  }

  private phrasesOf(games: Games): GamePhrases {
    const known = this.phrasesByGames.get(games);
    if (known) return known;
    const { phrases } = this.catalogue;
    const sections = games.filter(({ id }) => Object.hasOwn(phrases, id)).map(({ id }) => phrases[id] as Phrases);
    const made = {
      own: new PhraseBook(games.map(({ translations }) => translations?.[this.language] ?? {})),
      all: new PhraseBook([...sections, ...Object.values(phrases)]),
      found: new Map(),
    };
    this.phrasesByGames.set(games, made);
    return made;
  }

  private fill({ translation, values }: PhraseMatch, games: Games = NO_GAMES): string | undefined {
    const filled = Object.entries(values).flatMap(([name, value]) => [
      [name, isCount(value) ? Number(value) : this.isolate(this.text(value, games))],
      [`${name}_en`, value],
    ]);
    return this.format(translation, { 0: '{0}', 1: '{1}', ...Object.fromEntries(filled) });
  }

  private format(template: string, values: Readonly<Record<string, string | number>>): string | undefined {
    try {
      const format =
        this.formats.get(template) ?? new IntlMessageFormat(template, this.locale, undefined, { ignoreTag: true });
      this.formats.set(template, format);
      return String(format.format(values));
    } catch {
      // A game file's translation may be invalid, and a server of another version may send other parameters.
      return undefined;
    }
  }

  private isolate(value: string): string {
    // A page puts each name into a <bdi> itself.
    const isNeeded = directionOf(this.language) === 'rtl' && !/^(\{[01]\})?$/.test(value);
    return isNeeded ? ISOLATE + value + END_ISOLATE : value;
  }
}

/** Whether a text can go to a plural as a number, and be written the same again. */
function isCount(text: string): boolean {
  return /^(0|[1-9]\d{0,8})$/.test(text);
}

/** Whether a text is the same in every language, as cells, numbers and moves are: none of its parts is a word. */
export function isNotation(text: string): boolean {
  return text.split(' ').every((part) => /\d/.test(part) || !/\p{L}{2}/u.test(part));
}
