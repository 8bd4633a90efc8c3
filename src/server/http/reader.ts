// The language of the pages that the server writes itself. They have no script, so they go by `Accept-Language`.

import type { Context } from 'hono';
import { parseAccept } from 'hono/utils/accept';
import { chooseLanguage, directionOf, loadTranslator } from '../../i18n/languages.ts';
import type { Translator } from '../../i18n/message.ts';

/** Whoever a page is written for. */
export interface Reader {
  readonly language: string;
  readonly direction: 'ltr' | 'rtl';
  readonly translator: Translator;
}

const translators = new Map<string, Promise<Translator>>();

export async function readerOf(context: Context): Promise<Reader> {
  // The parser puts the best first. A weight of 0 refuses a language.
  const accepted = parseAccept(context.req.header('Accept-Language') ?? '').filter(({ q }) => q > 0);
  const language = chooseLanguage(accepted.map(({ type }) => type));
  context.header('Vary', 'Accept-Language', { append: true });
  const loading = translators.get(language) ?? loadTranslator(language);
  translators.set(language, loading);
  return { language, direction: directionOf(language), translator: await loading };
}
