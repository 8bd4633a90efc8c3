import { readdirSync } from 'node:fs';
import { IntlMessageFormat } from 'intl-messageformat';
import { describe, expect, test } from 'vitest';
import { ENGLISH_CATALOGUE } from '../../test/english.ts';
import { LANGUAGES } from './languages.ts';

// The types of the elements of a parsed template.
const [LITERAL, SELECT, PLURAL, POUND] = [0, 5, 6, 7];

/** Every element of a template, with those in the branches of its plurals and selects. */
function elementsOf(template) {
  const flatten = (elements) =>
    elements.flatMap((each) => [each, ...Object.values(each.options ?? {}).flatMap(({ value }) => flatten(value))]);
  return flatten(new IntlMessageFormat(template, 'en', undefined, { ignoreTag: true }).getAst());
}

function parametersOf(template) {
  const named = elementsOf(template).filter(({ type }) => type !== LITERAL && type !== POUND);
  return [...new Set(named.map(({ value }) => value.replace(/_en$/, '')))].sort();
}

const isValid = (template) => {
  try {
    return elementsOf(template).length > 0;
  } catch {
    return false;
  }
};

const translated = Object.entries(LANGUAGES).filter(([, { load }]) => load);
const allPhrases = Object.values(ENGLISH_CATALOGUE.phrases).flatMap(Object.keys);

test('each file in locales is a language in the list', () => {
  const files = readdirSync(new URL('locales/', import.meta.url));
  expect(files.sort()).toEqual(translated.map(([code]) => `${code}.json`).sort());
});

describe.each(translated)('%s', async (code, { load }) => {
  const { messages, phrases } = (await load()).default;
  const entries = [
    ...Object.entries(messages).map(([key, text]) => ({ key, text, english: ENGLISH_CATALOGUE.messages[key] ?? '' })),
    ...Object.values(phrases).flatMap((section) =>
      Object.entries(section).map(([key, text]) => ({ key, text, english: key })),
    ),
  ];
  const valid = entries.filter(({ text }) => isValid(text));
  const keysOf = (found) => found.map(({ key }) => key);

  test('has every message, and no other', () => {
    expect(Object.keys(messages).sort()).toEqual(Object.keys(ENGLISH_CATALOGUE.messages).sort());
  });

  test('has every phrase, and no other', () => {
    for (const [section, english] of Object.entries(ENGLISH_CATALOGUE.phrases)) {
      expect(Object.keys(phrases[section] ?? {}), section).toEqual(expect.arrayContaining(Object.keys(english)));
    }
    const keys = Object.values(phrases).flatMap(Object.keys);
    expect(keys.filter((key) => !allPhrases.includes(key))).toEqual([]);
  });

  test('leaves nothing untranslated', () => {
    const isSentence = (text) => /[a-z]{2} [a-z]+ [a-z]{2}/.test(text);
    const left = entries.filter(
      ({ text, english }) => text.startsWith('TODO ') || (text === english && isSentence(text)),
    );
    expect(keysOf(left)).toEqual([]);
  });

  test('is valid ICU MessageFormat', () => {
    expect(keysOf(entries.filter((entry) => !valid.includes(entry)))).toEqual([]);
  });

  test('uses the parameters of the English, and no other', () => {
    const differing = valid.filter(({ text, english }) => parametersOf(text).join() !== parametersOf(english).join());
    expect(keysOf(differing)).toEqual([]);
  });

  test("gives each plural the language's forms", () => {
    const rules = new Intl.PluralRules(code);
    const forms = new Set(Array.from({ length: 200 }, (_, count) => rules.select(count)));
    const lacksForm = ({ type, options }) => type === PLURAL && [...forms].some((form) => !(form in options));
    expect(keysOf(valid.filter(({ text }) => elementsOf(text).some(lacksForm)))).toEqual([]);
  });

  test('selects only by the English of a parameter', () => {
    const isWrong = ({ type, value }) => type !== LITERAL && (type === SELECT) !== (value?.endsWith('_en') ?? false);
    expect(keysOf(valid.filter(({ text }) => elementsOf(text).some(isWrong)))).toEqual([]);
  });
});
