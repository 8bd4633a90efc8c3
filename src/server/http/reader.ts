// The language of the pages that the server writes itself. They have no script, so they go by `Accept-Language`.

import type { Context } from 'hono';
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
  const language = chooseLanguage(acceptedLanguages(context.req.header('Accept-Language') ?? ''));
  context.header('Vary', 'Accept-Language', { append: true });
  const loading = translators.get(language) ?? loadTranslator(language);
  translators.set(language, loading);
  return { language, direction: directionOf(language), translator: await loading };
}

/** The tags of a header such as `fr-CH, fr;q=0.9, en;q=0.8`, best first. A weight of 0 refuses a language. */
function acceptedLanguages(header: string): string[] {
  return header
    .split(',')
    .map((part) => {
      const [tag = '', weight = '1'] = part.split(/;\s*q=/i);
      return { tag: tag.trim(), weight: Number(weight) };
    })
    .filter(({ weight }) => weight > 0)
    .sort((a, b) => b.weight - a.weight)
    .map(({ tag }) => tag);
}
