import { describe, expect, test } from 'vitest';
import { GAME_IDS } from '../../dist/games/index.js';
import { lines, run } from './run.ts';

const play = (args, ...typed) => run('twoply', ['play', ...args.split(' ')], lines(...typed));

/** The given texts, in order, with anything between them. */
const inOrder = (...texts) => new RegExp(texts.map((text) => text.replace(/[^\w ]/g, '\\$&')).join('[^]*'));

test('Connect Four follows the five steps', () => {
  const { stdout, status } = play('connect4', 'y', 'Ann', 'Bo', [...'gabababa'], 'yes', [...'abababa'], 'no', 'a');
  expect(stdout).toMatch(
    inOrder(
      '6  .  .  .  .  .  .  .',
      'Start a new game?',
      "Player 1's name",
      "Player 2's name",
      "Ann's turn (Red)",
      "Bo's turn (Black)",
      '[O]',
      'Game over. Bo wins: 4 in a row.',
      'Play again?',
      '1  .  .  .  .  .  .  .',
      "Ann's turn (Red)",
      'Ann wins',
      'Score: Ann 1, Bo 1, drawn 0.',
    ),
  );
  expect([stdout.endsWith('\nGoodbye.\n'), status]).toEqual([true, 0]);
});

test('Battle confirms an attack, waits for OK, and names the loser at once', () => {
  const { stdout, stderr } = play('battle --hit-points 15', '', 'A', 'B', 'attack', 'ok', 'attack', 'attack', 'n');
  expect(stdout).toMatch(
    inOrder('A vs. B', '15HP', "A's turn", 'A attacked B', 'OK', "B's turn", 'B attacked A', 'B: 0HP', 'B loses!'),
  );
  expect(stdout).toContain('A attacked B for 10.\nGame over. B loses!');
  expect([stdout.match(/for OK/g).length, stderr]).toEqual([2, '']);
});

test('a seed repeats the dice', () => {
  const duel = () => play('battle --rules duel --seed 5', '', '', '', Array(6).fill('heavy')).stdout;
  expect(duel()).toMatch(/rolled a \d/);
  expect(duel()).toBe(duel());
});

test.each(GAME_IDS)('%s is listed, starts, helps and quits', (id) => {
  expect(run('twoply', ['games']).stdout).toContain(`${id}: `);
  const { stdout, status, lastLine } = play(`${id} --player1 Ann --player2 Bo`, '', 'help', 'quit');
  expect([stdout.includes('Commands: undo'), lastLine, status]).toEqual([true, 'Goodbye.', 0]);
});

test('undo takes back a move, also a winning one', () => {
  const { stdout, stderr } = play('tictactoe --size 2', '', '', '', 'undo', 'a1', 'a1', 'a2', 'b1', 'undo');
  expect(stderr).toBe('There is no move to take back.\nA1 is already taken. Choose another.\n');
  expect(stdout).toMatch(inOrder('Congratulations, Player 1!', 'Took back B1.', "Player 1's turn"));
});

test('q is a column on a board that has one', () => {
  expect(play('connect4 --columns 17 --length 1', '', '', '', 'q').stdout).toContain('Player 1 wins');
});

test('names are plain text', () => {
  const { stdout } = play('connect4 --no-gravity', '', '\u001b[2J李', '\u001b[2J李');
  expect(stdout).toContain('␛[2J李 (1) vs. ␛[2J李 (2)');
  expect(stdout).not.toContain('\u001b');
});

test('chess takes SAN and UCI, says why a move is illegal, and exports', () => {
  const { stdout, stderr } = play('chess', '', 'Ann', 'Bo', 'f3', 'e7e5', 'Bb5', 'g4', 'Qh4', 'export');
  expect(stderr).toBe('"Bb5" is illegal: the bishop is blocked on e2.\n');
  expect(stdout).toMatch(
    inOrder('!K!', 'Bo wins: checkmate.', 'w KQkq - 1 3', '[White "Ann"]', '1. f3 e5 2. g4 Qh4# 0-1'),
  );
});

test('a draw is agreed or claimed, and a player can resign', () => {
  const shuffle = 'Nf3 Nf6 Ng1 Ng8 '.repeat(2).trim().split(' ');
  const { stdout } = play('chess', '', 'Ann', 'Bo', 'draw', 'n', 'draw', 'y', 'y', shuffle, 'draw', 'y', 'resign');
  expect(stdout).toMatch(
    inOrder('Bo, do you agree', 'draw: agreement', 'to claim', 'draw: threefold', 'Bo wins: resignation'),
  );
});

describe('colour', () => {
  const nodeFlags = ['--import', 'data:text/javascript,process.stdout.isTTY=true'];
  const onTerminal = (env) => run('twoply', ['play', 'connect4'], '', { nodeFlags, env }).stdout;
  test('is used on a terminal', () => expect(onTerminal({})).toContain('\u001b['));
  test('is not used under NO_COLOR', () => expect(onTerminal({ NO_COLOR: '1' })).not.toContain('\u001b'));
});

test.each([
  ['go', 'There is no game "go"'],
  ['connect4 --rows 0', 'Rows must be a whole number from 1 to 26, not 0.'],
  ['connect4 --rows many', 'not "many"'],
  ['connect4 --size 3', "unknown option '--size'"],
  ['connect4 --length 9', 'Nobody could get 9 in a row'],
  ['connect4 extra', 'too many arguments'],
  ['battle --rules chess', 'Rules must be classic or duel'],
  ['connect4 --save --no-gravity', 'Its value seems to be missing.'],
  ['battle --seed x', 'Give a whole number'],
])('play %s is a wrong call', (args, message) => {
  const { stdout, stderr, status } = play(args);
  expect([stdout, stderr, status]).toEqual(['', expect.stringContaining(message), 2]);
});

test('the player who is not to move can resign too', () => {
  const { stdout } = play('connect4', 'y', 'Ann', 'Bo', 'resign 2', 'n');
  expect(stdout).toContain('Ann wins: resignation.');
});

test("rules prints how to play under the game's options", () => {
  expect(play('connect4 --length 5', '', 'A', 'B', 'rules').stdout).toContain('2. The first to get 5 in a row wins');
  expect(play('stratego', '', 'A', 'B', '', 'rules').stdout).toContain('3r  Miner x5: Clears bombs');
});
