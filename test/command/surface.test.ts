import fs from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { freshServer } from '../server/client.ts';
import { createTournament } from '../server/tournament-client.ts';
import { run } from './run.ts';

// What a release has offered stays. surface.json may grow, and nothing is ever taken out of it.
const released = JSON.parse(fs.readFileSync('test/command/surface.json', 'utf8'));
const { exports: entryPoints } = JSON.parse(fs.readFileSync('package.json', 'utf8'));
const typedEntryPoints = Object.keys(entryPoints).filter((entry) => entryPoints[entry].types);

/** Each exported name, a type's too, with its declaration and whatever comment stands before it. */
function declarationsOf(file) {
  const text = fs.readFileSync(file, 'utf8');
  const own = text.matchAll(
    /(\*\/\n)?^export (?:declare )?(?:function|const|class|interface|type) (\w+).*(?:\n[ }].*)*/gm,
  );
  const found = new Map(
    [...own].reverse().map(([whole, comment, name]) => [name, { whole, file, isDocumented: Boolean(comment) }]),
  );
  for (const [, names, from] of text.matchAll(/^(?:export|import) (?:type )?\{([^}]*)\} from '(\.[^']*)'/gm)) {
    for (const name of names.match(/\w+(?=\s*(,|$))/g)) {
      if (!new RegExp(`^export (type )?\\{[^}]*\\b${name}\\b`, 'm').test(text)) continue;
      found.set(name, declarationsOf(join(file, '..', from.replace(/\.ts$/, '.d.ts'))).get(name));
    }
  }
  return found;
}

/** Names, and the public members of classes and interfaces as `Match.play`. */
function exportsOf(entry) {
  const declarations = declarationsOf(entryPoints[entry].types);
  return [...declarations].flatMap(([name, { whole, file }]) => {
    // An interface also promises what it inherits from one in its file that the entry point does not export.
    const base = /^export interface \w+ extends (\w+)/m.exec(whole)?.[1];
    const inherited = base && !declarations.has(base) ? declarationsOf(file).get(base)?.whole : undefined;
    const members = `${whole}\n${inherited ?? ''}`.matchAll(/^ {4}(?:static |readonly |get |set )*(\w+)[?(<:]/gm);
    return [name, ...new Set([...members].map(([, member]) => `${name}.${member}`))];
  });
}

function flagsOf(command) {
  const { stdout } = run('twoply', [...command.split(' '), '--help']);
  return stdout.includes(`Usage: twoply ${command} `) ? stdout.match(/(?<=^ {2}(-\w, )?)--[\w-]+/gm) : [];
}

test.each(Object.keys(released.exports))('every export of %s is still there', (entry) => {
  const present = exportsOf(entry);
  expect(released.exports[entry].split(' ').filter((name) => !present.includes(name))).toEqual([]);
});

test.each(typedEntryPoints)('every export of %s has a doc comment, and is listed as released', (entry) => {
  const undocumented = [...declarationsOf(entryPoints[entry].types)].filter(([, { isDocumented }]) => !isDocumented);
  expect(undocumented.map(([name]) => name)).toEqual([]);
  expect(exportsOf(entry).filter((name) => !released.exports[entry].split(' ').includes(name))).toEqual([]);
});

test.each(Object.keys(released.commands))('twoply %s still has its flags', (command) => {
  expect(flagsOf(command)).toEqual(expect.arrayContaining(released.commands[command].split(' ')));
});

test('every game is still there, with its flags', () => {
  const games = run('twoply', ['games']).stdout.split('\n\n');
  const flags = Object.fromEntries(games.map((text) => [text.split(':')[0], text.match(/--[\w-]+/g)]));
  for (const [id, kept] of Object.entries(released.games))
    expect(flags[id]).toEqual(expect.arrayContaining(kept.split(' ')));
});

test('every route still answers', async () => {
  const { url, seatTwo, connect } = await freshServer({ games: ['examples/nim.ts'] });
  const { id } = await seatTwo();
  const tournament = await createTournament(url);
  const gone = [];
  for (const route of released.routes) {
    const [method, path] = route.replace(':id', id).replace(':tournament', tournament.id).split(' ');
    const response = await fetch(url + path, { method, redirect: 'manual' });
    if (response.status === 404) gone.push(route);
  }
  expect([gone, (await connect(id)).heard[0].type]).toEqual([[], 'state']);
});
