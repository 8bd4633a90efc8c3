// Keeps the page in the language that was chosen on this device, or else in the browser's.

import { effect } from '@preact/signals';
import { directionOf, LANGUAGES } from '../../i18n/languages.ts';
import { loadLanguage, pageLanguage, setPageLanguage } from '../translate.ts';
import { type Preference, preference } from './preferences.ts';

export const AS_IN_BROWSER = 'browser';

/** In milliseconds: how long a page stays blank for its catalogue. Then it is drawn in English, until that arrives. */
const CATALOGUE_TIMEOUT_MS = 3000;

export const languageChoice: Preference<string> = preference('language', Object.keys(LANGUAGES), AS_IN_BROWSER);

function load(choice: string): ReturnType<typeof loadLanguage> {
  return loadLanguage(navigator.languages, choice === AS_IN_BROWSER ? undefined : choice);
}

/** If the catalogue cannot be loaded, the page stays in the language that it has. */
async function showChoice(): Promise<void> {
  const choice = languageChoice.current.value;
  const loaded = await load(choice).catch(() => undefined);
  if (loaded && choice === languageChoice.current.peek()) setPageLanguage(loaded);
}

/** Resolves when the page can be drawn. From then on, it follows the picker of every tab, and the browser's setting. */
export function followLanguage(): Promise<void> {
  effect(() => markLanguage(document.documentElement));
  addEventListener('languagechange', showChoice);
  return untilLoadedOrLate(new Promise((resolve) => effect(() => void showChoice().then(resolve))));
}

export function untilLoadedOrLate(loading: Promise<void>): Promise<void> {
  return Promise.race([loading, new Promise<void>((resolve) => setTimeout(resolve, CATALOGUE_TIMEOUT_MS))]);
}

/** Remembers a choice only once its catalogue has loaded, and returns whether it did. */
export async function chooseLanguageOnDevice(choice: string): Promise<boolean> {
  try {
    await load(choice);
    languageChoice.choose(choice);
    return true;
  } catch {
    return false;
  }
}

/** Tells the browser and screen readers which language an element is in. */
export function markLanguage(element: HTMLElement): void {
  const { code } = pageLanguage();
  element.lang = code;
  element.dir = directionOf(code);
}
