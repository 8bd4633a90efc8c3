import fs from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readSample } from '../samples/samples.ts';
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
  ['nested a million deep', (text) => text.replace('"seat"', `"x":${'['.repeat(1e6)}${']'.repeat(1e6)},"seat"`)],
  ['newer', (text) => text.replace('"version":1', '"version":2')],
  ['another game', (text) => text.replace('connect4', 'gomoku')],
])('a file that is %s is never overwritten', (_, change) => {
  const { file, text } = savedGame();
  const bytes = Buffer.from(change(text));
  fs.writeFileSync(file, bytes);
  const { stderr, status } = play(file, ['', '', '', 'a']);
  expect([stderr, status]).toEqual([expect.stringContaining('It was left as it is.'), 1]);
  expect(fs.readFileSync(file).equals(bytes)).toBe(true);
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

test('a damaged file is refused with the place', () => {
  const { file, text } = savedGame();
  fs.writeFileSync(file, text.replace('"matches":', '\n"matches"='));
  expect(play(file, []).stderr).toContain('"=" does not belong at line 2, column 10.');
});

test('a file of 700 MB is refused, and left as it is', () => {
  const { file } = savedGame();
  fs.truncateSync(file, 700e6);
  const { mtimeMs } = fs.statSync(file);
  expect(play(file, ['a'])).toMatchObject({
    stderr: `twoply: Cannot resume from ${file}. It is larger than 64 MB, the limit for a saved game. It was left as it is.\n`,
    status: 1,
  });
  expect(fs.statSync(file)).toMatchObject({ size: 700e6, mtimeMs });
});

test.each(['x', '李'])(
  'a file that is full of %s is not saved past the size at which it would be refused',
  (letter) => {
    const { file, text } = savedGame();
    const padding = letter.repeat((64e6 - text.length - 10) / Buffer.byteLength(letter));
    fs.writeFileSync(file, text.replace('"seat"', `"x":"${padding}","seat"`));
    const { size } = fs.statSync(file);
    const { stdout, stderr, status } = play(file, ['g']);
    expect([stdout, stderr]).toEqual([
      expect.stringContaining("Bo's turn"),
      expect.stringContaining('larger than 64 MB'),
    ]);
    expect([status, fs.statSync(file).size]).toEqual([1, size]);
  },
);

test('a game is not saved in a form that would not open again', () => {
  const { file, text } = savedGame();
  // This number is read as Infinity, which JSON writes as null.
  const edited = text.replace(/"at":\d+/, '"at":1e999');
  fs.writeFileSync(file, edited);
  const { stderr, status } = play(file, ['g']);
  expect([stderr, status]).toEqual([expect.stringContaining('it would not open again'), 1]);
  expect(fs.readFileSync(file, 'utf8')).toBe(edited);
});

const ESCAPES = '\u001b]0;title\u0007\u001b[2J\u009b31m\u202e\rEND';
const ACTIVE_CHARACTER = /[^\P{Cc}\n]|\u202e/u;
const STACK_TRACE = /^\s+at /m;
const EVERY_COMMAND = ['help', 'hint', 'review', 'export', 'undo', 'y', 'export', 'quit'];

/** A saved file with one match, whose header has some changes. */
function savedFile(game, events, changes = {}, name = 'game.json') {
  const file = join(temporaryFolder(), name);
  const match = { version: 1, game, options: {}, events: events.map((event) => ({ at: 0, ...event })), ...changes };
  fs.writeFileSync(file, JSON.stringify({ format: 'twoply-series', version: 1, matches: [match] }));
  return file;
}

test.each([
  ["a player's name", [{ type: 'join', seat: 0, name: ESCAPES }]],
  ["a bot's name", [{ type: 'computer', seat: 0, bot: ESCAPES }]],
  ['a reason', [{ type: 'result', winner: 0, reason: ESCAPES }]],
  ['a move', [{ type: 'move', move: ESCAPES }]],
  ["an option's name", [], { options: { [ESCAPES]: 1 } }],
  ["an option's value", [], { options: { fen: ESCAPES } }, ['--fen', 'another']],
  ['a position', [], { options: { fen: `rnbqk/ppppp/5/PPPPP/RNBQK ${ESCAPES} - -` } }],
  ["the game's id", [], { game: ESCAPES }],
])('escape codes in %s are shown as text', (_, events, changes = {}, flags = []) => {
  const { stdout, stderr } = play(savedFile('gardner', events, changes), EVERY_COMMAND, ['gardner', ...flags]);
  expect(stdout + stderr).toContain('␛');
  expect(stdout + stderr).not.toMatch(ACTIVE_CHARACTER);
  expect(stderr).not.toMatch(STACK_TRACE);
});

test.skipIf(process.platform === 'win32')("escape codes in the file's own name are shown as text", () => {
  const { stderr } = play(savedFile('gardner', [], {}, ESCAPES), []);
  expect(stderr).toContain('␛[2J');
  expect(stderr).not.toMatch(ACTIVE_CHARACTER);
});

test('escape codes are shown as text when a game file repeats them from a saved game', () => {
  const game = join(temporaryFolder(), 'echo.ts');
  fs.writeFileSync(
    game,
    `import { fail } from 'twoply';
    import { tictactoe } from 'twoply/games';
    export default {
      ...tictactoe,
      id: 'echo',
      options: { note: { kind: 'text', label: 'Note', default: '' } },
      create: ({ note }) => (note === '' ? tictactoe.create({ size: 3 }) : fail('bad-options', note)),
      exchange: { formats: ['TXT'], read: () => [], write: ({ options }) => [{ format: 'TXT', text: options.note }] },
    };`,
  );
  const { stdout, stderr } = play(savedFile('echo', [], { options: { note: ESCAPES } }), EVERY_COMMAND, [game]);
  expect([stdout, stderr]).toEqual([expect.stringContaining('␛[2J'), expect.stringContaining('␛[2J')]);
  expect(stdout + stderr).not.toMatch(ACTIVE_CHARACTER);
});

test('a game whose options are refused says why it cannot be reviewed, exported or played again', () => {
  const file = savedFile('chess', [], { options: { fen: 'nonsense' } });
  const { stdout, stderr, status } = play(file, ['review', 'export', 'y', 'n'], ['chess']);
  expect(stdout).toMatch(/cannot be reviewed.*cannot be exported/s);
  expect([stderr, status]).toEqual([expect.stringContaining('Another game cannot start.'), 0]);
});

test('a flag is compared with a saved option of any shape', () => {
  const file = savedFile('connect4', [], { options: { rows: { toString: 1 } } });
  expect(play(file, [], ['connect4', '--rows', '9'])).toMatchObject({
    stderr: expect.stringContaining('rows {"toString":1}, not 9'),
    status: 2,
  });
});

test('a saved game with secrets goes on with a seat given to the computer, and then given back', () => {
  const file = join(temporaryFolder(), 'game.json');
  fs.writeFileSync(file, readSample(1, 'saved/stratego.json'));
  const matches = () => JSON.parse(fs.readFileSync(file, 'utf8')).matches;
  const count = matches().length;
  for (const [flag, bot] of [
    ['easy', 'easy'],
    ['none', null],
  ]) {
    expect(play(file, ['quit'], ['stratego', '--bot2', flag]).status).toBe(0);
    expect(matches()).toHaveLength(count);
    expect(
      matches()
        .at(-1)
        .events.findLast(({ type }) => type === 'computer'),
    ).toMatchObject({ seat: 1, bot });
  }
});
