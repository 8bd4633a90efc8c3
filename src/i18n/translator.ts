import type { Catalogue } from './catalogue.ts';
import { matchMessage } from './en/match.ts';
import { Formatter, type Value } from './formatter.ts';
import { GameText } from './game-text.ts';
import { ENGLISH } from './languages.ts';
import { englishOf, isMessage, type Message, type MessageParam, type PageGames, type Translator } from './message.ts';
import { PhraseBook } from './phrase-book.ts';

/** The parameters that hold a game's own text. Any other may hold what a user typed, which must stay as it is. */
const GAME_TEXT_PARAMS = new Set([
  ...['game', 'variant', 'found', 'expected', 'format', 'formats', 'label', 'choices', 'reason', 'problem'],
  ...['side', 'turn', 'color', 'piece', 'target', 'otherwise', 'point', 'from', 'to', 'bot'],
]);
/** The parameters that hold a player's name. */
const NAME_PARAMS = new Set(['player', 'name', 'first', 'second', 'opponent', 'winner', 'loser']);

/**
 * The names that the program gives to players, which are stored and sent in English. In place of a translation, each
 * English template has the code of its message.
 */
const DEFAULT_NAMES = new PhraseBook([
  Object.fromEntries([
    ...(['name.player', 'name.computer', 'name.level', 'name.even-match', 'name.open-seat'] as const).map((code) => [
      matchMessage.templates[code],
      code,
    ]),
    // Written out, so that a site of one game need not load the messages of tournaments.
    ['Computer', 'tournament.computer'],
  ]),
]);
const NUMBER_OR_LEVEL = /^(\d\d?|easy|medium|hard|max)$/;

const NO_GAMES: PageGames = { others: [] };

/** Translates by a catalogue. Whatever that lacks, or has in a form that cannot be used, stays in English. */
export class CatalogueTranslator implements Translator {
  readonly comma: string;
  private readonly catalogue: Catalogue;
  private readonly formatter: Formatter;
  private readonly gameTexts = new WeakMap<PageGames, GameText>();

  constructor(language: string, catalogue: Catalogue) {
    this.catalogue = catalogue;
    this.formatter = new Formatter(language);
    this.comma = this.formatter.format(catalogue.messages['web.comma'] ?? '', { first: '', rest: '' }) || ENGLISH.comma;
  }

  text(message: Message | string, games: PageGames = NO_GAMES): string {
    const { messages } = this.catalogue;
    // A game file may give plain text, or use codes of its own.
    if (!isMessage(message) || !Object.hasOwn(messages, message.code)) {
      return this.gameText(games).translate(englishOf(message));
    }
    const values = Object.entries(message.params ?? {}).flatMap(([name, param]) => [
      [name, this.value(name, param, games)],
      [`${name}_en`, englishOf(param)],
    ]);
    return this.formatter.format(messages[message.code] as string, Object.fromEntries(values)) ?? message.text;
  }

  name(name: string): string {
    const match =
      DEFAULT_NAMES.findExact(name) ?? DEFAULT_NAMES.findTemplate(name, (value) => NUMBER_OR_LEVEL.test(value));
    return match ? this.text({ code: match.translation, params: match.values, text: name }) : name;
  }

  private value(name: string, param: MessageParam, games: PageGames): Value {
    if (isMessage(param)) return this.text(param, games);
    if (Array.isArray(param)) return this.formatter.listChoices(param.map((word) => this.value(name, word, games)));
    const english = englishOf(param);
    if (NAME_PARAMS.has(name)) return this.formatter.value(this.name(english));
    return this.formatter.value(GAME_TEXT_PARAMS.has(name) ? this.gameText(games).translatePart(english) : english);
  }

  private gameText(games: PageGames): GameText {
    const gameText =
      this.gameTexts.get(games) ?? new GameText(this.formatter, this.comma, this.catalogue.phrases, games);
    this.gameTexts.set(games, gameText);
    return gameText;
  }
}
