import type { Catalogue } from './catalogue.ts';
import { englishOf, type Translator } from './message.ts';

export interface Language {
  /** The language's name for itself, which is what its readers look for in a list. */
  readonly name: string;
  readonly isRightToLeft?: boolean;
  /** English has no catalogue, since every message carries its English text. */
  readonly load?: () => Promise<{ readonly default: Catalogue }>;
}

/** The languages that pages are translated into, by their ISO 639-1 codes, in the order of the picker. */
export const LANGUAGES: Readonly<Record<string, Language>> = {
  de: { name: 'Deutsch', load: () => import('./locales/de.json') },
  en: { name: 'English' },
  es: { name: 'Español', load: () => import('./locales/es.json') },
  fr: { name: 'Français', load: () => import('./locales/fr.json') },
  pt: { name: 'Português', load: () => import('./locales/pt.json') },
  ru: { name: 'Русский', load: () => import('./locales/ru.json') },
  ar: { name: 'العربية', isRightToLeft: true, load: () => import('./locales/ar.json') },
  zh: { name: '简体中文', load: () => import('./locales/zh.json') },
};

/** The language of a tag such as `pt-BR`. */
export function languageOf(tag: string): string {
  return tag.replace(/[-_].*/s, '').toLowerCase();
}

/** The first of someone's preferred tags whose language there is a translation for, or else English. */
export function chooseLanguage(preferred: readonly string[]): string {
  return preferred.map(languageOf).find((code) => Object.hasOwn(LANGUAGES, code)) ?? 'en';
}

export function directionOf(code: string): 'ltr' | 'rtl' {
  return LANGUAGES[code]?.isRightToLeft ? 'rtl' : 'ltr';
}

export const ENGLISH: Translator = { comma: ', ', text: englishOf, name: (name) => name };

/** Loads a language's catalogue, along with the code that only a translation needs. */
export async function loadTranslator(code: string): Promise<Translator> {
  const load = LANGUAGES[code]?.load;
  if (!load) return ENGLISH;
  const [{ CatalogueTranslator }, catalogue] = await Promise.all([import('./translator.ts'), load()]);
  return new CatalogueTranslator(code, catalogue.default);
}
