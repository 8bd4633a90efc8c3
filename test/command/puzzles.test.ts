import fs from 'node:fs';
import { expect, test } from 'vitest';
import { Connect4Solver } from '../../dist/bots/index.js';
import { loadGame } from '../../dist/games/index.js';
import { createRules, parseMove, unwrap } from '../../dist/index.js';
import { winningMoves, winningStones } from '../plain-win-search.ts';
import { run } from './run.ts';

const shipped = (id) => JSON.parse(fs.readFileSync(`src/puzzles/sets/${id}.json`, 'utf8'));

/** Checks that at each step the solution has exactly the moves that win in time, and that no win is quicker. */
function expectSound(game, puzzle, search) {
  const rules = unwrap(createRules(game, puzzle.options));
  const play = (from, id) => rules.apply(from, unwrap(parseMove(rules, from, id)));
  let state = puzzle.moves.split(' ').reduce(play, rules.initial);
  const { seat } = rules.status(state);
  const solution = puzzle.solution.split(' ');
  expect(solution).toHaveLength(2 * puzzle.winsIn - 1);
  for (const [index, id] of solution.entries()) {
    const left = puzzle.winsIn - index / 2;
    if (index % 2 === 0) {
      const wanted = [id, ...(left === 1 && puzzle.alsoWins ? puzzle.alsoWins.split(' ') : [])];
      const found = [search(rules, state, left).sort(), left > 1 ? search(rules, state, left - 1) : []];
      expect(found, JSON.stringify(puzzle)).toEqual([wanted.sort(), []]);
    }
    state = play(state, id);
  }
  expect(rules.status(state)).toMatchObject({ kind: 'over', winner: seat });
}

test.each([
  ['connect4', 300, winningMoves],
  ['chess', 300, winningMoves],
  ['checkers', 100, winningMoves],
  ['gomoku', 100, winningStones],
])(
  'the puzzles of %s pass a search of their own, and get harder with their length',
  async (id, count, search) => {
    const [game, puzzles] = [await loadGame(id), shipped(id)];
    expect(new Set(puzzles.map(({ options, moves }) => JSON.stringify([options, moves]))).size).toBe(count);
    for (const puzzle of puzzles) expectSound(game, puzzle, search);
    const [one, two, three] = [1, 2, 3].map((length) => {
      const ratings = puzzles.filter(({ winsIn }) => winsIn === length).map(({ rating }) => rating);
      return ratings.reduce((sum, rating) => sum + rating) / ratings.length;
    });
    expect([one < two, two < three]).toEqual([true, true]);
  },
  180_000,
);

test('in Connect Four, no other first move wins even slowly', () => {
  const solver = new Connect4Solver();
  for (const { moves, alsoWins, winsIn } of shipped('connect4')) {
    const wins = unwrap(solver.scoreColumns(moves)).filter((score) => score > 0);
    expect(wins, moves).toHaveLength(1 + (winsIn === 1 && alsoWins ? alsoWins.split(' ').length : 0));
  }
});

test("twoply puzzles finds the same sound puzzles for a seed, under a game's own flags", async () => {
  const args = ['puzzles', 'connect4', '--rows', '5', '--columns', '6', '--count', '6', '--seed', '7'];
  const { stdout, status } = run('twoply', args);
  const puzzles = JSON.parse(stdout);
  expect([status, puzzles.length, puzzles[0].options, run('twoply', args).stdout]).toEqual([
    0,
    6,
    { rows: 5, columns: 6 },
    stdout,
  ]);
  for (const puzzle of puzzles) expectSound(await loadGame('connect4'), puzzle, winningMoves);
});

test('it takes a game file, and says when the games run out', () => {
  const { stdout, stderr, status } = run('twoply', ['puzzles', 'examples/nim.ts', '--count', '50', '--games', '3']);
  expect([status, JSON.parse(stdout).length > 0]).toEqual([0, true]);
  expect(stderr).toMatch(/3 games held only \d+ of the 50 puzzles/);
});

test.each([
  [['stratego'], 2, 'Stratego has secrets'],
  [['connect4', '--rows', '99'], 2, 'Rows'],
  [['battle', '--games', '2'], 1, '2 games held no position'],
])('twoply puzzles %j is refused', (args, status, cause) => {
  expect(run('twoply', ['puzzles', ...args])).toMatchObject({
    status,
    stdout: '',
    stderr: expect.stringContaining(cause),
  });
});
