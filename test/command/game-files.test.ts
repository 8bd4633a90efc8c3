import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { ARMY, TWIN_ARMY } from '../armies.ts';
import { lines, run, temporaryFolder } from './run.ts';

/** The examples that start by chance, each with a position in which a player is to move. */
const DEALS = { 'goofspiel.ts': '4', 'crazy-eights.ts': '2c 9c 8d Kd 4s 9h Qh Ac 3c 5d 6d 7s Js 2h 9s' };

/** A folder with nothing installed, and the file that `twoply new` wrote there. */
function started() {
  const cwd = temporaryFolder();
  const twoply = (args, input) => run('twoply', args.split(' '), input, { cwd });
  expect(twoply('new my-game').status).toBe(0);
  const file = join(cwd, 'my-game.ts');
  const source = fs.readFileSync(file, 'utf8');
  function edit(from, to) {
    expect(source).toContain(from);
    fs.writeFileSync(file, source.replace(from, to));
  }
  return { cwd, file, source, twoply, edit };
}

test('a new game works at once in every command', () => {
  const { source, twoply } = started();
  expect(source.split('\n').length).toBeLessThan(50);
  expect(twoply('perft my-game.ts 2').stdout).toBe('1040\n');
  expect(twoply('best my-game.ts --time 50 --position a1').stdout).toMatch(/^[a-f][1-6]\n$/);
  expect(twoply('check my-game.ts --games 5').stdout).toContain('passed 5 random games');
  expect(twoply('arena my-game.ts easy medium --games 2').stdout).toContain('Score:');
  expect(twoply('play my-game.ts', lines('', 'Ann', 'Bo', 'b2', 'e2', 'b5', 'e5', 'n')).stdout).toContain('Bo wins');
});

test('new never overwrites, and refuses a name that is no name', () => {
  const { cwd, file, twoply } = started();
  fs.writeFileSync(file, 'mine');
  expect(twoply('new my-game')).toMatchObject({ status: 1, stderr: expect.stringContaining('already') });
  for (const name of ['../up', "it's", 'chess']) expect(twoply(`new ${name}`).status).toBe(2);
  expect([fs.readFileSync(file, 'utf8'), fs.readdirSync(cwd)]).toEqual(['mine', ['my-game.ts']]);
});

test.each([
  [
    'marks: [...marks, { square, seat: turn }]',
    'marks: (marks.push({ square, seat: turn }), marks)',
    /apply\(\) modified the state.*\nSeed: 1\nMoves: none/,
  ],
  [
    'moves: freeSquares',
    'moves: (state) => (state.marks.length === 2 ? [] : freeSquares(state))',
    /not over.*\nSeed: 1\nMoves: \w\d \w\d\n/,
  ],
  [
    'moves: freeSquares',
    'moves: (state) => (state.marks.length ? state.no.such : freeSquares(state))',
    /TypeError.*\nThrown at: my-game.ts:\d+:\d+\nSeed: 1\nMoves: \w\d\n/,
  ],
  ['turn: opponent(turn)', 'turn: opponent(turn), at: Math.random()', /two different states/],
  [
    'marks: [], turn: 0',
    'marks: [], turn: 0, luck: ((grid.luck ??= Math.random()))',
    /not always the same, at initial.luck/,
  ],
  ['rows: grid.rows', 'rows: 3', /not on its board/],
  ['const grid =', 'const grid', /my-game.ts:3:\d+: /],
  ['export default', 'export const game =', /export default/],
  ["id: 'my-game'", "id: 'my game'", /Its id must be/],
  ['moves: freeSquares,', '', /no moves\(\)/],
  ['const grid', "import 'node:fs';\nconst grid", /cannot import "node:fs"/],
])('check reports a broken game (%#)', (from, to, report) => {
  const { twoply, edit } = started();
  edit(from, to);
  expect(twoply('check my-game.ts')).toMatchObject({ status: 1, stderr: expect.stringMatching(report) });
});

test('a saved match opens with a message when its game file has changed or gone', () => {
  const { cwd, file, twoply, edit } = started();
  const resume = () => twoply('play my-game.ts --save saved.json', lines('quit'));
  twoply('play my-game.ts --save saved.json', lines('', 'Ann', 'Bo', 'a1', 'f6', 'quit'));
  const saved = fs.readFileSync(join(cwd, 'saved.json'), 'utf8');
  edit('Grid(6, 6)', 'Grid(7, 7)');
  expect(resume().stderr).toContain('has changed');
  edit('Grid(6, 6)', 'Grid(5, 5)');
  expect(resume()).toMatchObject({
    stdout: expect.stringContaining('2. f6'),
    stderr: expect.stringContaining('read-only from move 2'),
  });
  fs.rmSync(file);
  expect(resume()).toMatchObject({
    status: 0,
    stdout: 'my-game: Ann vs. Bo\n1. a1\n2. f6\n',
    stderr: expect.stringContaining('no game file'),
  });
  expect(fs.readFileSync(join(cwd, 'saved.json'), 'utf8')).toBe(saved);
});

const EXAMPLES = fs.readdirSync('examples').filter((name) => name.endsWith('.ts'));

test.each(EXAMPLES)('examples/%s passes the check, and the computer plays it', (name) => {
  expect(run('twoply', ['check', `examples/${name}`, '--games', '3']).stdout).toContain('passed 3');
  expect(
    run('twoply', [
      'best',
      `examples/${name}`,
      '--level',
      'hard',
      ...(name in DEALS ? ['--position', DEALS[name]] : []),
    ]).status,
  ).toBe(0);
});

test('Reversi has its published counts, and the computer finds the win at Nim', () => {
  expect(run('twoply', ['perft', 'examples/reversi.ts', '5']).stdout).toBe('1396\n');
  expect(run('twoply', ['best', 'examples/nim.ts', '--level', 'max']).stdout).toBe('b3\n');
});

test('the examples and a new game have no type errors', () => {
  const { cwd } = started();
  fs.mkdirSync(join(cwd, 'node_modules'));
  fs.symlinkSync(resolve('.'), join(cwd, 'node_modules', 'twoply'), 'junction');
  fs.writeFileSync(join(cwd, 'package.json'), '{"type":"module"}');
  for (const name of EXAMPLES) fs.copyFileSync(`examples/${name}`, join(cwd, name));
  const flags = ['--strict', '--noUncheckedIndexedAccess', '--noEmit', '--module', 'nodenext'];
  const { stdout, status } = spawnSync(
    process.execPath,
    [resolve('node_modules/typescript/bin/tsc'), ...flags, 'my-game.ts', ...EXAMPLES],
    { cwd, encoding: 'utf8' },
  );
  expect([stdout, status]).toEqual(['', 0]);
});

test("the tutorial's code is the example's", () => {
  const blocks = [...fs.readFileSync('docs/tutorial.md', 'utf8').matchAll(/```ts\n(.*?)```/gs)].map(([, code]) => code);
  expect(blocks.join('\n')).toBe(fs.readFileSync('examples/reversi.ts', 'utf8'));
});

test('at one terminal, a player sees nothing of the other army', () => {
  const [one, other] = [ARMY, TWIN_ARMY].map((army) => {
    const typed = [
      '',
      'Ann',
      'Bo',
      '',
      army,
      'hint',
      'help',
      '',
      'a7 b7',
      'a1 a7',
      'shuffle',
      'ready',
      '',
      'e4e5',
      'review',
      '',
      'quit',
    ];
    const { stdout, stderr } = run('twoply', ['play', 'stratego', '--seed', '1'], lines(typed));
    expect(stderr).toContain('your own 4 rows');
    return stdout.split(/(?=Last move)/).filter((_, turn) => turn % 2 === 1);
  });
  expect(one[1]).toMatch(/Hand over to Bo.*10b.*\?r/s);
  expect(one).toEqual(other);
});

test('a bot that is a program gets only what its seat may know', () => {
  const bot = `run:"${process.execPath}" examples/bot.mjs`;
  const { stdout } = run('twoply', ['arena', 'stratego', bot, 'easy', '--games', '2', '--draw-after', '5']);
  expect([stdout.includes('Score:'), stdout.includes('forfeit')]).toEqual([true, false]);
  const spy = join(temporaryFolder(), 'spy.mjs');
  fs.writeFileSync(spy, "process.stdin.once('data', (told) => process.stderr.write(told, () => process.exit()));");
  const { stderr } = run('twoply', ['arena', 'stratego', 'easy', `run:"${process.execPath}" "${spy}"`, '--games', '1']);
  expect([stderr.includes('history hidden\n'), stderr.includes('?r,?r'), stderr.includes('10r')]).toEqual([
    true,
    true,
    false,
  ]);
});

test("a game's own move wins over a command of the same name", () => {
  const { twoply, edit } = started();
  edit('id: grid.nameOf(square)', "id: square === 0 ? 'draw' : square === 35 ? 'undo' : grid.nameOf(square)");
  expect(twoply('play my-game.ts', lines('', 'Ann', 'Bo', 'draw', 'undo')).stdout).toMatch(/6 +(\. +){5}O.*1 +X/s);
});

test("an option with the name of a command's flag gets a flag of its own", () => {
  const { twoply, edit } = started();
  edit("sides: ['X', 'O'],", "options: { seed: { kind: 'integer', label: 'Seed', default: 1, min: 1, max: 2 } },");
  expect(twoply('games my-game.ts').stdout).toContain('--game-seed 1..2');
  expect(twoply('best my-game.ts --game-seed 3').stderr).toContain('Seed must be');
});

test('the prefix reaches an option whose flag only some commands take for themselves', () => {
  const { twoply, edit } = started();
  edit("sides: ['X', 'O'],", "options: { count: { kind: 'integer', label: 'Count', default: 1, min: 1, max: 2 } },");
  expect(twoply('best my-game.ts --count 3').stderr).toContain('Count must be');
  expect(twoply('puzzles my-game.ts --count 1 --game-count 3').stderr).toContain('Count must be');
});

test('one game is counted in the singular', () => {
  expect(started().twoply('check my-game.ts --games 1').stdout).toContain('passed 1 random game,');
});
