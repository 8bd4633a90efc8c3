import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import { join } from 'node:path';
import Papa from 'papaparse';
import { describe, expect, test } from 'vitest';
import { botThat, FIRST_MOVE, isRunning } from './programs.ts';
import { lines, run, start, temporaryFolder } from './run.ts';

const league = (...args) => run('twoply', ['league', ...args]);
const newFolder = () => join(temporaryFolder(), 'out');
const read = (...path) => fs.readFileSync(join(...path), 'utf8');
const readCsv = (...path) => Papa.parse(read(...path), { header: true, skipEmptyLines: true }).data;
const pointsIn = ({ stdout }) => JSON.parse(stdout).standings.map(({ name, points }) => [name, points]);

/** Every file of a folder, with its text. */
function contentsOf(folder) {
  const files = fs.readdirSync(folder, { recursive: true }).filter((name) => fs.statSync(join(folder, name)).isFile());
  return Object.fromEntries(files.map((name) => [name, read(folder, name)]));
}

test('prints a crosstable, gives no point for a bye, and numbers a bot that is entered twice', () => {
  expect(league('tictactoe', 'max', 'max', 'Perfect=max', '--time', '60000')).toMatchObject({
    stdout: lines(
      '#  Bot      Points  Games  Forfeits  Elo (95%)  1  2  3',
      '1  max           2      4         0    0 ± 203  -  1  1',
      '2  max (2)       2      4         0    0 ± 203  1  -  1',
      '3  Perfect       2      4         0    0 ± 203  1  1  -',
    ),
    status: 0,
  });
});

test("takes the game's flags among the bots, and a seed repeats the games however many are played at once", () => {
  const [alone, together] = ['1', '3'].map((count) => {
    const out = newFolder();
    const flags = ['--games', '3', '--seed', '1', '--opening', '2', '--concurrency', count, '--json', '--out', out];
    const { stdout } = league('connect4', 'random', '--rows', '5', '5', 'random', '--columns=6', ...flags);
    return { stdout, pgn: read(out, 'games.pgn').replace(/\[Date.*/g, '') };
  });
  expect(together).toEqual(alone);
  expect(alone.pgn.match(/\[Options "rows=5&columns=6"\]/g)).toHaveLength(9);
  expect(JSON.parse(alone.stdout).standings[0]).toMatchObject({ name: '5', rank: 1, points: 6, against: [null, 3, 3] });
});

test.each([
  [['easy'], 'at least two bots'],
  [['easy', 'Ann=best'], '"best" is not a bot'],
  [['A=easy', 'A=hard'], 'Two bots have the name "A"'],
  [['easy', '=hard'], 'has no name'],
  [['easy', 'uci:engine,Hash=1'], 'plays chess, not Connect Four'],
  [['easy', 'hard', '--row', '5'], "unknown option '--row'"],
  [['easy', 'hard', '--games', '100001'], 'a league may have 100000'],
])('%j is a wrong call, and makes no folder', (args, message) => {
  const out = newFolder();
  const refused = league('connect4', ...args, '--out', out);
  expect(refused).toMatchObject({ stdout: '', stderr: expect.stringContaining(message), status: 2 });
  expect(fs.existsSync(out)).toBe(false);
});

test("an engine's option is no name, one that it lacks is a wrong call, and the games are valid PGN", () => {
  const engine = `uci:"${process.execPath}" dist/cli/twoply.js uci`;
  const out = newFolder();
  const bots = [`${engine},Level=medium`, 'say "hi"\\=random', 'uci:./no-such-engine,Hash=1'];
  const played = league('gardner', ...bots, '--games', '1', '--time', '1000', '--json', '--out', out);
  expect(pointsIn(played).map(([name]) => name)).toEqual([bots[0], 'say "hi"\\', bots[2]]);
  const checked = run('twoply', ['pgn', 'check', '--json', join(out, 'games.pgn')]);
  const games = checked.stdout.trim().split('\n').map(JSON.parse);
  expect([games.length, checked.status]).toEqual([3, 0]);
  expect(games.flatMap(({ tags }) => [tags.White, tags.Black])).toContain('say "hi"\\');
  expect(league('chess', 'easy', `${engine},Elo=1`)).toMatchObject({
    stderr: expect.stringContaining('has no option Elo'),
    status: 2,
  });
});

test('a bot that fails forfeits, with its reason and its error output kept, and leaves no process', () => {
  const out = newFolder();
  const pids = join(temporaryFolder(), 'pids');
  const leaveHelper = `const helper = require('child_process').spawn('sleep', ['50']);
    fs.appendFileSync(${JSON.stringify(pids)}, helper.pid + ' ');`;
  const flood = "process.stderr.write('first\\n' + 'x'.repeat(3e6) + '\\nlast\\n', () => process.exit(3));";
  const failures = {
    crashes: [botThat(leaveHelper + flood), 'exited with status 3'],
    cheats: [botThat("console.log('z')"), 'made an illegal move'],
    hangs: [botThat(`if (told.history.length < 2) { ${FIRST_MOVE} } else for (;;);`), 'gave no answer'],
    missing: ['run:./no-such-program', 'could not be started: there is no such file'],
    misplaced: ['run:package.json/bot', 'could not be started: part of its path is not a folder'],
  };
  const bots = Object.entries(failures).map(([name, [bot]]) => `${name}=${bot}`);
  const played = league('connect4', 'easy', ...bots, '--games', '1', '--time', '10', '--json', '--out', out);
  const points = Object.fromEntries(pointsIn(played));
  expect([played.status, points.easy, points.missing, points.misplaced]).toEqual([0, 5, 0, 0]);

  const games = readCsv(out, 'games.csv');
  const gameOf = (a, b) => games.find(({ first, second }) => [first, second].sort().join() === [a, b].sort().join());
  for (const [name, [, reason]] of Object.entries(failures)) {
    expect(gameOf('easy', name).reason).toContain(`forfeit: ${name} ${reason}`);
    expect(played.stderr).toMatch(new RegExp(`^${name} forfeits game \\d+: it ${reason}`, 'm'));
  }
  const log = read(out, 'logs', '2-crashes', `${gameOf('easy', 'crashes').game.padStart(4, '0')}.txt`);
  expect(log).toMatch(/^first\nx+\n\[\d+ bytes left out\]\nx+\nlast\n$/);
  expect(log.length).toBeLessThan(70_000);
  expect(read(pids).trim().split(' ').filter(isRunning)).toEqual([]);
});

test('names stay text, and no two share a file', () => {
  const parent = temporaryFolder();
  const bot = botThat(`console.error('thinking'); ${FIRST_MOVE}`);
  const names = ['../../a', '..\\..\\A', '@SUM(1)\u001b[2J'];
  const out = join(parent, 'out');
  const { stdout } = league('tictactoe', ...names.map((name) => `${name}=${bot}`), '--games', '1', '--out', out);
  expect(stdout).toContain('@SUM(1)␛[2J');
  expect([fs.readdirSync(parent), fs.readdirSync(join(out, 'logs'))]).toEqual([['out'], ['1-a', '2-A', '3-SUM-1-2J']]);
  expect(readCsv(out, 'standings.csv').map(({ name }) => name)).toContain("'@SUM(1)␛[2J");
});

test.each([
  ['league', 'examples/goofspiel.ts'],
  ['arena', 'examples/pig.ts'],
])('the games that %s saves of %s can be reviewed', (command, game) => {
  const out = newFolder();
  run('twoply', [command, game, 'random', 'easy', '--games', '2', '--seed', '1', '--out', out]);
  expect(read(out, 'games.pgn')).toBe(`${read(out, 'games', '0001.pgn')}\n${read(out, 'games', '0002.pgn')}`);
  expect(read(out, 'games', '0002.pgn')).toContain('[First "easy"]\n[Second "random"]');
  const reviewed = run('twoply', ['review', game, join(out, 'games', '0002.pgn'), '--json', '--time', '1']);
  expect(reviewed).toMatchObject({ stdout: expect.stringContaining('"turningPoints"'), stderr: '', status: 0 });
});

describe('resuming', () => {
  test.each([
    ['SIGINT', 130],
    ['SIGKILL', null],
  ])('after %s no process is left, and only the missing games are played', async (signal, status) => {
    const out = newFolder();
    const starts = join(temporaryFolder(), 'starts');
    // The bot notes its id in each game. In the third it hangs, and it ignores every signal that it can.
    const bot = botThat(`if (told.history.length < 2) fs.appendFileSync(${JSON.stringify(starts)}, process.pid + ' ');
      for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => {});
      while (fs.readFileSync(${JSON.stringify(starts)}, 'utf8').split(' ').length === 4);
      ${FIRST_MOVE}`);
    const pids = () => (fs.existsSync(starts) ? read(starts).trim().split(' ') : []);
    const args = ['tictactoe', 'max', `mine=${bot}`, '--games', '4', '--time', '60000', '--json', '--out', out];
    const first = start('twoply', ['league', ...args, '--concurrency', '1']);
    await expect.poll(pids, { timeout: 20_000 }).toHaveLength(3);
    expect(league(...args)).toMatchObject({ stderr: expect.stringContaining('is in use by process'), status: 2 });
    first.child.kill(signal);
    expect(await first.exited).toBe(status);
    await expect.poll(() => pids().filter(isRunning), { timeout: 20_000 }).toEqual([]);

    const kept = read(out, 'results.jsonl');
    fs.appendFileSync(join(out, 'results.jsonl'), `${kept.split('\n')[0]}\n{"number":3,"players":[1,`);
    const resumed = league(...args, '--concurrency', '1');
    expect(resumed).toMatchObject({ stderr: expect.stringContaining('2 of 4 games played'), status: 0 });
    expect(JSON.parse(resumed.stdout).standings.map(({ games }) => games)).toEqual([4, 4]);
    expect(read(out, 'results.jsonl').startsWith(kept)).toBe(true);
    expect(league(...args).stdout).toBe(resumed.stdout);
    expect(pids()).toHaveLength(5);
    expect(readCsv(out, 'games.csv').map(({ game }) => game)).toEqual(['1', '2', '3', '4']);
  });

  test('a different league, a damaged line and other files are refused, and nothing changes', () => {
    const out = newFolder();
    function expectRefusal(command, args, message, status) {
      const before = contentsOf(out);
      const refused = run('twoply', [command, 'tictactoe', ...args, '--out', out]);
      expect(refused).toMatchObject({ stdout: '', stderr: expect.stringContaining(message), status });
      expect(contentsOf(out)).toEqual(before);
    }
    league('tictactoe', 'easy', 'random', '--out', out);
    expectRefusal('league', ['easy', 'hard'], 'it differs in the bots', 2);
    expectRefusal('league', ['easy', 'random', '--size', '4'], "it differs in the game's flags", 2);
    expectRefusal('arena', ['easy', 'random'], 'holds other files', 2);
    fs.writeFileSync(join(out, 'results.jsonl'), `{"number":1}\n${read(out, 'results.jsonl')}`);
    expectRefusal('league', ['easy', 'random'], 'Line 1 of', 1);
    fs.rmSync(join(out, 'league.json'));
    expectRefusal('league', ['easy', 'random'], 'holds other files', 2);
  });
});

test.for([
  ['Python', 'run:python3 examples/bot.py', ['python3', '--version']],
  // Only a Java that has a compiler can run a source file.
  ['Java', 'run:java examples/Bot.java', ['javac', '-version']],
  [
    'sandboxed Python',
    'run:sh examples/sandbox.sh examples python3 bot.py',
    ['bwrap', '--unshare-all', '--ro-bind', '/', '/', '/usr/bin/python3', '--version'],
  ],
])('the %s starter bot plays from both sides', ([, bot, [program, ...args]], { skip }) => {
  skip(spawnSync(program, args).status !== 0, `${program} is missing, or does not work here`);
  const { stdout, stderr } = league('connect4', 'random', bot, '--time', '10000', '--json');
  const standings = JSON.parse(stdout).standings.map(({ games, forfeits }) => ({ games, forfeits }));
  expect([standings, stderr]).toEqual([Array(2).fill({ games: 2, forfeits: 0 }), '']);
});

test('random is an opponent in the terminal, and a saved game remembers it', () => {
  const file = join(temporaryFolder(), 'game.json');
  run('twoply', ['play', 'connect4', '--vs', 'random', '--player1', 'Ann', '--save', file], lines('y', 'd', 'quit'));
  expect(run('twoply', ['play', 'connect4', '--save', file], lines('d')).stdout).toMatch(/Computer \(random\) plays/);
});
