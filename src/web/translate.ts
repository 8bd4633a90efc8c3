// Everything that a page says goes through this file. Its functions read signals, so a component that calls one renders
// again when the language changes.

import { signal } from '@preact/signals';
import type { Game } from '../core/game.ts';
import { fillNames } from '../core/scene.ts';
import type { BySeat } from '../core/seat.ts';
import { isolate } from '../i18n/bidi.ts';
import { libraryMessage } from '../i18n/en/library.ts';
import { onlineMessage } from '../i18n/en/online.ts';
import { playMessage } from '../i18n/en/play.ts';
import { studyMessage } from '../i18n/en/study.ts';
import { webMessage } from '../i18n/en/web.ts';
import { chooseLanguage, directionOf, ENGLISH, languageOf, loadTranslator } from '../i18n/languages.ts';
import {
  defineMessages,
  isChess,
  type Message,
  type Messages,
  type PageGames,
  type ParamsOf,
  type Templates,
  type Translator,
} from '../i18n/message.ts';
import { SERVED_GAMES } from './site.ts';

interface PageLanguage {
  readonly code: string;
  /** For dates and numbers. It has the browser's region, where the browser asks for this language. */
  readonly locale: string;
  readonly translator: Translator;
}

const language = signal<PageLanguage>({ code: 'en', locale: 'en', translator: ENGLISH });

let games: PageGames = { others: SERVED_GAMES };

/** Loads a language, or the first of the `preferred` tags that has a translation. */
export async function loadLanguage(
  preferred: readonly string[],
  code = chooseLanguage(preferred),
): Promise<PageLanguage> {
  const tag = preferred.find((each) => languageOf(each) === code) ?? code;
  // Some systems give tags that `Intl` refuses, such as "en-US@posix".
  const region = /^\w+(-[a-z]{2}|-\d{3})\b/i.exec(tag)?.[1] ?? '';
  return { code, locale: `${code}${region}-u-nu-latn`, translator: await loadTranslator(code) };
}

export function pageLanguage(): PageLanguage {
  return language.value;
}

export function setPageLanguage(loaded: PageLanguage): void {
  language.value = loaded;
}

/** Call it before any of a game's text is shown. An earlier game keeps its translations, since it may be shown too. */
export function setPageGame(game: Game): void {
  const { current, others } = games;
  games = { current: game, others: current && !others.includes(current) ? [...others, current] : others };
}

/** Whether the page shows moves in algebraic notation. */
export function hasChessMoves(): boolean {
  return [games.current, ...games.others].some((game) => game && isChess(game));
}

/**
 * A message, or a game's own text, in the page's language. What has no translation stays in English. Never give it
 * text that a user typed, which might happen to be a game's phrase.
 */
export function translate(message: Message | string): string {
  return language.value.translator.text(message, games);
}

/** A player's name. Only one that the program gave, such as "Player 1", is translated. */
export function translateName(name: string): string {
  return language.value.translator.name(name);
}

/** Takes a message's code and parameters, and gives its text in the page's language. */
export type Say<Known extends Templates> = <Code extends keyof Known & string>(
  code: Code,
  ...params: ParamsOf<Known[Code]>
) => string;

export function sayWith<Known extends Templates>(messages: Messages<Known>): Say<Known> {
  return (code, ...params) => translate(messages(code, ...params));
}

const PAGE_TEMPLATES = {
  ...webMessage.templates,
  ...playMessage.templates,
  ...studyMessage.templates,
  ...onlineMessage.templates,
  ...libraryMessage.templates,
};

/** One of the web app's own sentences. */
export const t: Say<typeof PAGE_TEMPLATES> = sayWith(defineMessages(PAGE_TEMPLATES));

export function formatNumber(number: number): string {
  return number.toLocaleString(language.value.locale);
}

export function isRightToLeft(): boolean {
  return directionOf(language.value.code) === 'rtl';
}

/** Keeps signs and digits, such as "?!" or "2½", in their order on a right-to-left page. It adds a bidi isolate. */
export function leftToRight(text: string): string {
  return isRightToLeft() ? isolate(text, 'ltr') : text;
}

/** The parts of a label, with the language's commas between them. Empty parts are left out. */
export function joinParts(parts: readonly (string | false | undefined)[]): string {
  return parts.filter(Boolean).join(language.value.translator.comma);
}

/** Puts the players' names into a sentence that cannot hold a <bdi>, so that they keep their order all the same. */
export function withNames(sentence: string, [first, second]: BySeat<string>): string {
  return fillNames(sentence, isRightToLeft() ? [isolate(first, 'auto'), isolate(second, 'auto')] : [first, second]);
}
