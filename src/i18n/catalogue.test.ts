import { readdirSync, readFileSync } from 'node:fs';
import { IntlMessageFormat } from 'intl-messageformat';
import { expect, test } from 'vitest';
import { ENGLISH_FILES } from '../../test/english.ts';
import type { MessageParams } from './message.ts';

const SOURCE = new URL('../', import.meta.url);
const sourceFiles = readdirSync(SOURCE, { recursive: true, encoding: 'utf8' })
  .map((file) => file.replaceAll('\\', '/'))
  .filter((file) => /\.tsx?$/.test(file) && !file.includes('.test.'));
const isCatalogueFile = (file: string) => file.startsWith('i18n/en/');

const entries = ENGLISH_FILES.flatMap(({ makers }) => makers).flatMap((make) =>
  Object.entries(make.templates).map(([code, template]) => ({ code, template, make })),
);
const codes = entries.map(({ code }) => code);

test('every file of the English catalogue exports messages', () => {
  expect(ENGLISH_FILES.map(({ file }) => file)).toContain('../src/i18n/en/outcomes.ts');
  expect(ENGLISH_FILES.filter(({ makers }) => makers.length === 0)).toEqual([]);
});

test('no code is defined twice', () => {
  expect(codes.filter((code, index) => codes.indexOf(code) !== index)).toEqual([]);
});

/** Gives `count` to each plural, and a different text to each other parameter. */
function sampleParams(template: string, count: number): MessageParams | undefined {
  const texts = [...template.matchAll(/\{(\w+)\}/g)].map(([, name]) => [name, `<${name}>`]);
  const counts = [...template.matchAll(/\{(\w+),/g)].map(([, name]) => [name, count]);
  const params = [...texts, ...counts];
  return params.length > 0 ? Object.fromEntries(params) : undefined;
}

test.each([0, 1, 2, 21])(
  'every template is valid ICU, and a full formatter gives the same English for a count of %i',
  (count) => {
    for (const { code, template, make } of entries) {
      const format = new IntlMessageFormat(template, 'en', undefined, { ignoreTag: true });
      const params = sampleParams(template, count);
      expect.soft(format.format(params), code).toBe(make(code, params).text);
    }
  },
);

test('every code is used somewhere in the source', () => {
  const source = sourceFiles
    .filter((file) => !isCatalogueFile(file))
    .map((file) => readFileSync(new URL(file, SOURCE), 'utf8'))
    .join('\n');
  // A family of codes may be built by a template literal, such as `pgn.language-${id}`. Each gap stands for one word.
  const families = [...source.matchAll(/`([a-z-]+\.(?:[a-z.-]|\$\{[\w.]+\})+)`/g)].map(
    ([, family = '']) => new RegExp(`^${family.replace(/\$\{.+?\}/g, '\\w+')}$`),
  );
  // A draw claim is a released English string, which `withCode` looks up, so the source never names this code.
  const isUsed = (code: string) =>
    code === 'fifty-moves' || source.includes(`'${code}'`) || families.some((family) => family.test(code));
  expect(codes.filter((code) => !isUsed(code))).toEqual([]);
});
