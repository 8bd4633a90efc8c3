import { quote } from '../core/text.ts';
import { Formatter } from '../i18n/formatter.ts';
import { LANGUAGES } from '../i18n/languages.ts';
import { listChoices } from '../i18n/message.ts';
import { isTemplateUsable, isTranslations, parametersOf } from '../i18n/phrase-book.ts';

/** Says which of a game's translations a page would not show as they were meant. It would give no sign of that. */
export function findUnusableTranslations(translations: unknown = {}): string[] {
  if (!isTranslations(translations)) {
    return ["The translations are ignored. Give texts by language, as in { es: { 'A stone': 'Una piedra' } }."];
  }
  const known = Object.keys(LANGUAGES).filter((code) => code !== 'en');
  return Object.entries(translations).flatMap(([code, texts]) => {
    if (!known.includes(code)) return `No page is shown in ${quote(code)}. Translate into ${listChoices(known)}.`;
    const formatter = new Formatter(code);
    return Object.entries(texts).flatMap(([english, translation]) => {
      const problem = whyUnusable(english, translation, formatter);
      return problem ? `The translation of ${quote(english)} into ${code} ${problem}.` : [];
    });
  });
}

function whyUnusable(english: string, translation: string, formatter: Formatter): string | undefined {
  if (!isTemplateUsable(english)) return 'is ignored, since its English has nothing but parameters';
  if (/'\{/.test(translation)) return "has ' before a brace, which turns the parameter into text. Write ’ instead";
  const names = parametersOf(english).flatMap((name) => [name, `${name}_en`]);
  const filled = formatter.format(translation, Object.fromEntries([...names, '0', '1'].map((name) => [name, 2])));
  return filled === undefined ? 'is not valid ICU MessageFormat, or has a parameter that the English lacks' : undefined;
}
