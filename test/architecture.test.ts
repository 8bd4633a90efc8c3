import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { expect, test } from 'vitest';

const LIBRARY = 'i18n core match view movement games bots analysis puzzles tournament protocol session testing'.split(
  ' ',
);

/** What each folder of `src` may import, besides itself and `i18n`. */
const ARROWS = {
  i18n: [],
  core: [],
  match: ['core'],
  view: ['core'],
  movement: ['core'],
  games: ['core', 'movement', 'index.ts'],
  bots: ['core', 'games'],
  analysis: ['core', 'match', 'view', 'bots'],
  puzzles: ['core', 'view', 'bots'],
  tournament: ['core', 'match', 'analysis'],
  protocol: ['core', 'tournament'],
  session: ['core', 'match', 'protocol'],
  client: ['core', 'games', 'protocol', 'session'],
  testing: ['core', 'match', 'view'],
  'index.ts': ['core', 'match', 'view'],
  server: LIBRARY,
  web: LIBRARY,
  cli: [...LIBRARY, 'client', 'server'],
};

const SOURCE = new URL('../src/', import.meta.url);
const layerOf = (file) => file.split('/')[0];

const files = readdirSync(SOURCE, { recursive: true })
  .map((file) => file.replaceAll('\\', '/'))
  .filter((file) => /\.tsx?$/.test(file) && !file.includes('.test.'));

function importsOf(file) {
  const text = readFileSync(new URL(file, SOURCE), 'utf8');
  return [...text.matchAll(/(?:\bfrom |^import |\bimport\()'([^'\s]+)'/gm)].map(([, target]) =>
    target.startsWith('.') ? { file: posix.join(posix.dirname(file), target) } : { module: target },
  );
}

const imports = files.flatMap((from) => importsOf(from).map((target) => ({ from, ...target })));

test('every folder has its arrows declared', () => {
  expect(new Set(files.map(layerOf))).toEqual(new Set(Object.keys(ARROWS)));
});

test('imports follow the arrows', () => {
  const allowed = (from) => [layerOf(from), 'i18n', ...ARROWS[layerOf(from)]];
  expect(imports.filter(({ from, file }) => file && !allowed(from).includes(layerOf(file)))).toEqual([]);
});

test('the library imports no package, and the web app nothing from Node', () => {
  const mayImport = (layer, module) =>
    module.startsWith('virtual:') ||
    (layer === 'i18n' && module === 'intl-messageformat') ||
    (layer === 'protocol' && module === 'valibot') ||
    (layer === 'tournament' && module === 'edmonds-blossom-fixed') ||
    (layer === 'client' && module === 'ws') ||
    layer === 'cli' ||
    layer === 'server' ||
    (layer === 'web' && !module.startsWith('node:'));
  expect(imports.filter(({ from, module }) => module && !mayImport(layerOf(from), module))).toEqual([]);
});

test('c4 loads no package, so that it starts quickly', () => {
  const reached = new Set(['cli/c4.ts']);
  for (const from of reached) for (const { file } of importsOf(from)) if (file) reached.add(file);
  const packages = imports.filter(({ from, module }) => reached.has(from) && module && !module.startsWith('node:'));
  expect([reached.size > 1, packages]).toEqual([true, []]);
});

test('checkers, Stratego, Hex, Mancala and backgammon use only the public entry points', () => {
  const theirs = imports.filter(({ from }) => /^games\/(checkers|stratego|hex|mancala|backgammon)\//.test(from));
  const outside = theirs.filter(({ from, file }) => posix.dirname(file) !== posix.dirname(from));
  const code = outside.filter(({ file }) => !file.startsWith('i18n/en/'));
  expect(new Set(code.map(({ file }) => file))).toEqual(new Set(['index.ts', 'movement/index.ts']));
});

test('neither the server, the commands nor the bots name any of those', () => {
  const generic = files.filter((file) => ['server', 'cli', 'bots', 'analysis', 'puzzles'].includes(layerOf(file)));
  expect(
    generic.filter((file) => /checkers|stratego|mancala|backgammon/i.test(readFileSync(new URL(file, SOURCE), 'utf8'))),
  ).toEqual([]);
});
