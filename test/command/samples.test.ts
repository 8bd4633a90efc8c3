import fs from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { parseSample, readSample, samplePath, versionsWith } from '../samples/samples.ts';
import { run, temporaryFolder } from './run.ts';

const parseLines = (text) =>
  text
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));

test.each(versionsWith('league'))('a league of format %s plays only its missing games', (version) => {
  const folder = temporaryFolder();
  fs.cpSync(samplePath(version, 'league'), folder, { recursive: true });
  const { game, bots, games, opening, seed } = parseSample(version, 'league/league.json');
  const entries = bots.map(({ name, bot }) => `${name}=${bot}`);
  const flags = ['--games', games, '--opening', opening, '--seed', seed, '--concurrency', 1, '--out', folder];
  expect(run('twoply', ['league', game, ...entries, ...flags.map(String)]).status).toBe(0);

  const before = parseLines(readSample(version, 'league/results.jsonl'));
  const after = parseLines(fs.readFileSync(join(folder, 'results.jsonl'), 'utf8'));
  expect(after.slice(0, before.length)).toEqual(before);
  expect(after.map(({ number }) => number).sort()).toEqual([1, 2, 3, 4, 5, 6]);
  // Two games of a pair share their opening, though one was played before the upgrade and one after.
  const openings = after.sort((a, b) => a.number - b.number).map(({ moves }) => moves.slice(0, opening));
  expect(openings.slice(3)).toEqual(openings.slice(0, 3));
});

test.each(versionsWith('twoply-site.json'))('a static site of format %s is built again in its place', (version) => {
  const folder = temporaryFolder();
  fs.copyFileSync(samplePath(version, 'twoply-site.json'), join(folder, 'twoply-site.json'));
  for (const name of [...parseSample(version, 'twoply-site.json'), 'CNAME']) {
    fs.mkdirSync(dirname(join(folder, name)), { recursive: true });
    fs.writeFileSync(join(folder, name), 'old');
  }
  expect(run('twoply', ['build', 'examples/pig.ts', '--out', folder]).status).toBe(0);
  const isOld = (path) => fs.statSync(path).isFile() && fs.readFileSync(path, 'utf8') === 'old';
  expect(fs.readdirSync(folder, { recursive: true }).filter((name) => isOld(join(folder, name)))).toEqual(['CNAME']);
});

test.each(versionsWith('tournament.pgn'))("a tournament's games of format %s are read back", (version) => {
  const { stdout, status } = run('twoply', ['pgn', 'check', '--json', samplePath(version, 'tournament.pgn')]);
  const [{ histories }] = Object.values(parseSample(version, 'sqlite-tournaments.json'));
  const lengths = Object.values(histories).map(({ length }) => length);
  expect([status, parseLines(stdout).map(({ moves }) => moves.length)]).toEqual([0, lengths]);
});
