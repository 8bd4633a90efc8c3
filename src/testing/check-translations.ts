import { IntlMessageFormat } from 'intl-messageformat';
import { quote } from '../core/text.ts';
import { LANGUAGES } from '../i18n/languages.ts';
import { listChoices, type Translations } from '../i18n/message.ts';
import { parametersOf } from '../i18n/phrase-book.ts';

/** Says which of a game's translations no page would show. A page falls back to the English without a word. */
export function findUnusableTranslations(translations: Translations = {}): string[] {
  const known = Object.keys(LANGUAGES).filter((code) => code !== 'en');
  return Object.entries(translations).flatMap(([code, texts]) => {
    if (!known.includes(code)) return `No page is shown in ${quote(code)}. Translate into ${listChoices(known)}.`;
    return Object.entries(texts).flatMap(([english, translation]) => {
      const problem = whyUnusable(english, translation);
      return problem ? `The translation of ${quote(english)} into ${code} ${problem}.` : [];
    });
  });
}

function whyUnusable(english: string, translation: string): string | undefined {
  let format: IntlMessageFormat;
  try {
    format = new IntlMessageFormat(translation, 'en', undefined, { ignoreTag: true });
  } catch {
    return 'is not valid ICU MessageFormat';
  }
  const names = parametersOf(english).flatMap((name) => [name, `${name}_en`]);
  try {
    format.format(Object.fromEntries([...names, '0', '1'].map((name) => [name, 2])));
    return undefined;
  } catch {
    return 'has a parameter that the English lacks';
  }
}
