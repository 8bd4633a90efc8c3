import { afterEach, expect, test, vi } from 'vitest';
import go from '../../test/games/go.ts';
import { chess, connect4, GAME_IDS, loadGame } from '../games/index.ts';
import { createRules, Match, parsePosition, seededRandom, unwrap } from '../index.ts';
import { chooseMove } from './index.ts';
import { NUMBERED_LEVELS } from './levels.ts';
import { strengthOf } from './strength.ts';

function at(game, position, options) {
  const rules = unwrap(createRules(game, options));
  return { rules, state: unwrap(parsePosition(rules, position)) };
}

const movesOver = (seeds, situation, level) =>
  Array.from({ length: seeds }, (_, seed) => unwrap(chooseMove(situation, { level, seed })).move);

/** Makes each look at the clock take a tenth of a second, as on a very slow machine. */
function slowClock() {
  let now = 0;
  vi.spyOn(performance, 'now').mockImplementation(() => {
    now += 100;
    return now;
  });
}

afterEach(() => vi.restoreAllMocks());

test.each(GAME_IDS)('in %s, each level works harder and errs less than the one below', async (id) => {
  const rules = unwrap(createRules(await loadGame(id)));
  const strengths = [...NUMBERED_LEVELS, 'max'].map((level) => strengthOf(rules, level));
  for (const [below, above] of strengths.slice(1).map((each, index) => [strengths[index], each])) {
    expect(above.softNodeLimit).toBeGreaterThan(below.softNodeLimit);
    expect(above.playouts).toBeGreaterThan(below.playouts);
    expect(above.noise).toBeLessThan(below.noise);
    expect(above.oversight).toBeLessThanOrEqual(below.oversight);
  }
});

test.each([
  ['easy', 1],
  ['medium', 5],
  ['hard', 9],
])('%s is level %i, given as a number or as text', (name, number) => {
  const [byName, ...others] = [name, number, `${number}`].map((level) => movesOver(5, at(chess, 'e4 e5'), level));
  expect(others).toEqual([byName, byName]);
});

test.each([
  ['chess', () => at(chess, 'e4 e5')],
  ['a game with no evaluation', () => at(go, '', { size: 5 })],
  [
    'a game with secrets',
    async () => {
      const match = unwrap(Match.create(await loadGame('stratego'), { random: seededRandom(1) }));
      for (const seed of [1, 2]) match.play(unwrap(chooseMove(match, { seed })).move);
      return match;
    },
  ],
])('in %s, a seed gives the same search on a slow machine, and no seed says that time was short', async (_, make) => {
  const situation = await make();
  const usual = unwrap(chooseMove(situation, { level: 6, seed: 1 }));
  expect(usual.isTimeLimited).toBeUndefined();
  slowClock();
  expect(unwrap(chooseMove(situation, { level: 6, seed: 1 }))).toEqual(usual);
  expect(unwrap(chooseMove(situation, { level: 10 })).isTimeLimited).toBe(true);
  expect(unwrap(chooseMove(situation, { level: 10, seed: 1, time: 500 })).isTimeLimited).toBe(true);
});

test('a limit on nodes, or being told to stop, is not a limit on time', () => {
  expect(unwrap(chooseMove(at(chess, 'startpos'), { nodes: 500 })).isTimeLimited).toBeUndefined();
  expect(unwrap(chooseMove(at(chess, 'startpos'), { shouldStop: () => true })).isTimeLimited).toBeUndefined();
});

test.each([1, 5, 7])('level %i varies its first move', { tags: 'slow' }, (level) => {
  expect(new Set(movesOver(30, at(chess, 'startpos'), level)).size).toBeGreaterThan(3);
  expect(new Set(movesOver(30, at(connect4, ''), level)).size).toBeGreaterThan(1);
});

test.each([
  ['a queen that hangs', () => at(chess, 'e4 e5 Nf3 Qh4'), 'f3h4'],
  ['three in a row', () => at(connect4, '41414'), 'd'],
])('the lowest level now and then overlooks %s, and a high level does not', { tags: 'slow' }, (_, make, answer) => {
  const seen = (level) => movesOver(60, make(), level).filter((move) => move === answer).length;
  expect(seen(1)).toBeGreaterThan(10);
  expect(seen(1)).toBeLessThan(60);
  expect(seen(9)).toBeGreaterThan(55);
});

test("a game's own member named skills does not change the levels", () => {
  const rules = unwrap(createRules(go));
  expect(strengthOf({ ...rules, skills: ['fire', 'ice'] }, 'easy')).toEqual(strengthOf(rules, 'easy'));
});

test('a hundred pointless moves do not outweigh the one good move', () => {
  const moves = Array.from({ length: 130 }, (_, move) => move);
  const rules = {
    initial: [],
    status: ({ length }) =>
      length < 40 ? { kind: 'turn', seat: length % 2 } : { kind: 'over', winner: null, reason: '' },
    moves: ({ length }) => (length < 40 ? moves : []),
    apply: (played, move) => [...played, move],
    describe: (_, move) => ({ id: String(move), label: String(move), picks: [String(move)] }),
    evaluate: ([first]) => (first === 0 ? 110 : 0),
  };
  const chosen = moves.slice(0, 40).map((seed) => unwrap(chooseMove({ rules, state: [] }, { level: 5, seed })).move);
  expect(chosen.filter((move) => move === '0').length).toBeGreaterThan(28);
});
