/** A value that goes into a sentence. A list is written as a choice: "a, b or c". */
export type MessageParam = string | number | readonly string[] | Message;

/** The values of one sentence, by their names in its template. */
export type MessageParams = Readonly<Record<string, MessageParam>>;

/** Something to tell a person. Programs and translations go by `code` and `params`, and never by the English `text`. */
export interface Message {
  readonly code: string;
  readonly params?: MessageParams;
  readonly text: string;
}

/**
 * A game's own text in other languages: for a language's code, such as `es`, each English text with its translation.
 * The English may have parameters, as in `'Take {count} stones'`, and the translation is in ICU MessageFormat.
 */
export type Translations = Readonly<Record<string, Readonly<Record<string, string>>>>;

/** What a translator needs to know of a game. */
export interface Translatable {
  readonly id: string;
  readonly translations?: Translations | undefined;
  readonly exchange?: { readonly formats: readonly string[] } | undefined;
}

/** The games whose text a page may show. */
export interface PageGames {
  /** The one on the table. Its translations come before all others. */
  readonly current?: Translatable | undefined;
  readonly others: readonly Translatable[];
}

/** Puts text into one language. */
export interface Translator {
  /** What goes between the parts of a label. */
  readonly comma: string;
  /** A message, or the text of a game. Lookups are cached for as long as `games` is the same object. */
  text(message: Message | string, games?: PageGames): string;
  /** A player's name. It changes only if it is one that the program gives, such as "Player 1". */
  name(name: string): string;
}

/** English sentences by their codes, in ICU MessageFormat. */
export type Templates = Readonly<Record<string, string>>;

/** The names in a template's braces. The branches of a plural are text, and are skipped. */
type ParamNames<Template> = Template extends `${string}{${infer Inside}}${infer Rest}`
  ? Inside extends `${infer Name}, plural, ${string}`
    ? Name | ParamNames<Rest extends `${string}}}${infer After}` ? After : never>
    : Inside | ParamNames<Rest>
  : never;

/** The argument that a template needs: none, or an object with a value for each name. */
export type ParamsOf<Template> = [ParamNames<Template>] extends [never]
  ? []
  : [params: { readonly [Name in ParamNames<Template>]: MessageParam }];

/** Makes the messages of some templates. The type checker catches an unknown code and a missing parameter. */
export interface Messages<Known extends Templates = Templates> {
  <Code extends keyof Known & string>(code: Code, ...params: ParamsOf<Known[Code]>): Message;
  readonly templates: Known;
}

/**
 * The part of ICU MessageFormat that English needs: `{name}` and `{count, plural, one {# move} other {# moves}}`.
 * A full formatter would be most of the size of the chess rules, so one is loaded only with a translation.
 */
const PLACEHOLDER = /\{(\w+)(?:, plural, one \{([^}]*)\} other \{([^}]*)\})?\}/g;

/** Turns English templates into a function that makes their messages. */
export function defineMessages<const Known extends Templates>(templates: Known): Messages<Known> {
  function makeMessage(code: string, params?: MessageParams): Message {
    const template = templates[code] as string;
    return params ? { code, params, text: fillTemplate(template, params) } : { code, text: template };
  }
  return Object.assign(makeMessage, { templates }) as Messages<Known>;
}

function fillTemplate(template: string, params: MessageParams): string {
  return template.replace(PLACEHOLDER, (_, name: string, singular?: string, plural?: string) => {
    const value = englishOf(params[name] as MessageParam);
    const branch = value === '1' ? singular : plural;
    return branch?.replace('#', value) ?? value;
  });
}

export function isMessage(param: MessageParam): param is Message {
  return typeof (param as Message | undefined)?.text === 'string';
}

/**
 * The English of a message, or of any other parameter. A game file, which is not type-checked, may even give `null`.
 */
export function englishOf(param: MessageParam): string {
  if (isMessage(param)) return param.text;
  return Array.isArray(param) ? listChoices(param) : String(param ?? '');
}

/** Whether a game's moves are in the algebraic notation of chess. */
export function isChess(game: Translatable): boolean {
  return game.exchange?.formats.includes('PGN') ?? false;
}

/** Joins words as a choice: "a, b or c". */
export function listChoices(words: readonly string[]): string {
  return words.length < 2 ? words.join('') : `${words.slice(0, -1).join(', ')} or ${words.at(-1)}`;
}
