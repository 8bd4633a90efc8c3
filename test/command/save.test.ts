import fs from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { lines, run, start, temporaryFolder } from './run.ts';

const play = (file, typed, args = ['connect4']) => run('twoply', ['play', ...args, '--save', file], lines(typed));

function savedGame() {
  const folder = temporaryFolder();
  const file = join(folder, 'game.json');
  play(file, ['', 'Ann', 'Bo', ...'ababab']);
  return { folder, file, text: fs.readFileSync(file, 'utf8') };
}

test('resumes the game, and replaces the file instead of writing into it', () => {
  const { folder, file, text } = savedGame();
  fs.linkSync(file, join(folder, 'old'));
  expect(play(file, ['a']).stdout).toMatch(/Resuming[\s\S]*Ann wins/);
  expect(play(file, ['y']).stdout).toContain('Score: Ann 1, Bo 0');
  expect(fs.readFileSync(join(folder, 'old'), 'utf8')).toBe(text);
  expect(fs.readdirSync(folder).sort()).toEqual(['game.json', 'old']);
});

test('a killed program has lost no move', async () => {
  const { file } = savedGame();
  const { child, waitFor, exited } = start('twoply', ['play', 'connect4', '--save', file]);
  child.stdin.write('g\n');
  await waitFor("Bo's turn");
  child.kill('SIGKILL');
  await exited;
  expect(play(file, ['b']).stdout).toContain('Bo wins');
});

test.each([
  ['cut short', (text) => text.slice(0, -20)],
  ['empty', () => ''],
  ['not a game', () => '{"name":"my notes"}'],
  ['binary', () => Buffer.from([0x89, 0x50, 0xff, 0])],
  ['newer', (text) => text.replace('"version":1', '"version":2')],
  ['another game', (text) => text.replace('connect4', 'gomoku')],
])('a file that is %s is never overwritten', (_, change) => {
  const { file, text } = savedGame();
  const bytes = Buffer.from(change(text));
  fs.writeFileSync(file, bytes);
  const { stderr, status } = play(file, ['', '', '', 'a']);
  expect([stderr, status]).toEqual([expect.stringContaining('It was left as it is.'), 1]);
  expect(fs.readFileSync(file)).toEqual(bytes);
});

test('a file that an editor saved as UTF-16 still opens', () => {
  const { file, text } = savedGame();
  fs.writeFileSync(file, `\ufeff${text}`, 'utf16le');
  expect(play(file, ['a']).stdout).toContain('Ann wins');
});

test('a file that changes during play is left alone', async () => {
  const { file } = savedGame();
  const { child, waitFor, exited } = start('twoply', ['play', 'connect4', '--save', file]);
  await waitFor("Ann's turn");
  fs.writeFileSync(file, 'other work');
  child.stdin.end('g\n');
  await waitFor('another program has changed it');
  expect([await exited, fs.readFileSync(file, 'utf8')]).toEqual([1, 'other work']);
});

test('a link stays a link', () => {
  const { folder, file, text } = savedGame();
  fs.symlinkSync(file, join(folder, 'link'));
  play(join(folder, 'link'), ['a']);
  expect(fs.lstatSync(join(folder, 'link')).isSymbolicLink()).toBe(true);
  expect(fs.readFileSync(file, 'utf8')).not.toBe(text);
});

test('a place that cannot hold the file is refused before play', () => {
  const folder = temporaryFolder();
  expect(play(folder, []).stderr).toContain('it is a folder');
  expect(play(join(folder, 'missing', 'game.json'), [])).toMatchObject({ stdout: '', status: 1 });
});

test('a flag that contradicts the saved game is a wrong call', () => {
  const { stderr, status } = play(savedGame().file, [], ['connect4', '--rows', '9']);
  expect([stderr, status]).toEqual([expect.stringContaining('holds a game with rows 6, not 9'), 2]);
});
