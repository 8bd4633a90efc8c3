import { type I18n, setupI18n } from '@lingui/core';
import { libraryMessage } from '../i18n/en/library.ts';
import { onlineMessage } from '../i18n/en/online.ts';
import { playMessage } from '../i18n/en/play.ts';
import { studyMessage } from '../i18n/en/study.ts';
import { webMessage } from '../i18n/en/web.ts';
import { defineMessages, type Message, type MessageParam, type ParamsOf } from '../i18n/message.ts';

type PageTemplates = typeof webMessage.templates &
  typeof playMessage.templates &
  typeof studyMessage.templates &
  typeof onlineMessage.templates &
  typeof libraryMessage.templates;

const pageMessage = defineMessages<PageTemplates>({
  ...webMessage.templates,
  ...playMessage.templates,
  ...studyMessage.templates,
  ...onlineMessage.templates,
  ...libraryMessage.templates,
});

/**
 * Holds the page's language and its catalogue. English needs no catalogue, since every message carries its English
 * text. To change language, call `i18n.loadAndActivate({ locale, messages })` and render the page again.
 *
 * No translation ships yet. The `messages` of one must map codes to ICU templates that are already compiled, with
 * Lingui's `compileMessage`. That keeps the ICU parser out of the page: Lingui is 2.4 kB gzipped without it and 9.2 kB
 * with it, and intl-messageformat is 10.2 kB.
 */
export const i18n: I18n = setupI18n({ locale: 'en', messages: { en: {} } });

/** One of the web app's own sentences, in the page's language. */
export function t<Code extends keyof PageTemplates>(code: Code, ...params: ParamsOf<PageTemplates[Code]>): string {
  return translate(pageMessage(code, ...params));
}

/**
 * A message from the rules, the referee or the server, in the page's language. Plain text stays as it is, and a message
 * that the catalogue lacks stays in English.
 */
export function translate(message: Message | string): string {
  if (typeof message === 'string') return message;
  const { code, params = {}, text } = message;
  if (!Object.hasOwn(i18n.messages, code)) return text;
  const values = Object.entries(params).map(([name, param]) => [name, formatParam(param)]);
  return i18n.t(code, Object.fromEntries(values));
}

/** A nested message is translated, a list becomes "a, b or c", and a number stays one, for the template's plurals. */
function formatParam(param: MessageParam): string | number {
  if (typeof param === 'number') return param;
  if (typeof param === 'string' || 'text' in param) return escapeBackslashes(translate(param));
  return escapeBackslashes(new Intl.ListFormat(i18n.locale, { type: 'disjunction' }).format(param));
}

/** Lingui decodes escapes such as `\x41` in the finished sentence, which would change text that a user typed. */
function escapeBackslashes(text: string): string {
  return text.replaceAll('\\', '\\x5c');
}
