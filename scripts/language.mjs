// `npm run language -- <code>`: starts the catalogue of a new language, or brings one up to date. What it lacks is
// added in English, marked for translating, and what the English no longer has is dropped. See docs/languages.md.

import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ensureInstalled, exitWithError, ROOT } from './project.mjs';

/** @typedef {Record<string, string>} Texts */
/** @typedef {{ messages: Texts, phrases: Record<string, Texts> }} Catalogue */

/** The catalogues' test refuses a text that starts with this. */
const MARK = 'TODO ';

const codes = process.argv.slice(2);
if (codes.length === 0 || codes.some((code) => !/^[a-z]{2,3}$/.test(code) || code === 'en')) {
  exitWithError('Give the code of a language other than English, such as: npm run language -- it');
}
ensureInstalled();
const { runnerImport } = await import('vite');
/** @type {{ module: { ENGLISH_CATALOGUE: Catalogue } }} */
const { module } = await runnerImport(join(ROOT, 'test/english.ts'));
const english = module.ENGLISH_CATALOGUE;
const allPhrases = new Set(Object.values(english.phrases).flatMap(Object.keys));

for (const code of codes) {
  const path = `src/i18n/locales/${code}.json`;
  const file = join(ROOT, path);
  /** @type {Partial<Catalogue>} */
  const old = existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : {};
  const sections = Object.entries(english.phrases).map(([section, phrases]) => {
    // A section may also have its own translation of another section's phrase.
    const kept = Object.entries(old.phrases?.[section] ?? {}).filter(([phrase]) => allPhrases.has(phrase));
    return [section, { ...merge(phrases), ...Object.fromEntries(kept) }];
  });
  const catalogue = { messages: merge(english.messages, old.messages), phrases: Object.fromEntries(sections) };
  // The marks that set a text's direction are invisible, so they are written as escapes.
  const text = `${JSON.stringify(catalogue, null, 2)}\n`.replace(
    /\p{Bidi_Control}/gu,
    (mark) => `\\u${mark.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
  writeFileSync(file, text);
  console.log(`${path} has ${text.split(`: "${MARK}`).length - 1} texts to translate, each marked ${MARK.trim()}.`);
}

/**
 * @param {Texts} source
 * @param {Texts} translated
 */
function merge(source, translated = {}) {
  return Object.fromEntries(Object.entries(source).map(([key, text]) => [key, translated[key] ?? MARK + text]));
}
