import { describe, expect, test } from 'vitest';
import { battle, connect4, GAME_IDS, gomoku, loadGame, tictactoe } from '../games/index.ts';
import { createRules, Match, ok, opponent, parsePosition, seededRandom, unwrap } from '../index.ts';
import { assess, chooseMove, LEVELS } from './index.ts';

function at(game, position, options) {
  const rules = unwrap(createRules(game, options));
  return { rules, state: unwrap(parsePosition(rules, position)) };
}

const best = (situation, settings) => unwrap(chooseMove(situation, { nodes: 20_000, seed: 1, ...settings })).move;

describe.each(GAME_IDS)('%s', (id) => {
  test.each(LEVELS)(
    '%s makes legal moves, and repeats them given a seed and a node budget',
    { tags: 'slow' },
    async (level) => {
      const match = unwrap(Match.create(await loadGame(id), { random: seededRandom(3) }));
      for (let seed = 0; seed < 4; seed++) {
        const [first, again] = [0, 1].map(() => unwrap(chooseMove(match, { level, seed, nodes: 500 })));
        expect(again).toEqual(first);
        expect(match.play(first.move).ok).toBe(true);
      }
    },
  );
});

test.each(LEVELS)('%s takes a win in one', async (level) => {
  const chess = await loadGame('chess');
  for (let seed = 0; seed < 5; seed++) {
    expect(best(at(connect4, '121212'), { level, seed })).toBe('a');
    expect(best(at(gomoku, 'a1 h8 a2 h9 a3 h10 a4 h11'), { level, seed })).toBe('a5');
    expect(best(at(chess, '6k1/5ppp/8/8/8/8/q7/1R4K1 w - -'), { level, seed })).toBe('b1b8');
  }
});

test('at tic-tac-toe, in every position, max takes the quickest win, a draw, or the slowest loss', () => {
  const rules = unwrap(createRules(tictactoe));
  const known = new Map();
  function scoreOf(state) {
    const status = rules.status(state);
    if (status.kind === 'over') return status.winner === null ? 0 : state.filled - 100;
    if (known.has(state.cells)) return known.get(state.cells);
    const scores = new Map(
      rules.moves(state).map((move) => [rules.describe(state, move).id, 0 - scoreOf(rules.apply(state, move))]),
    );
    const score = Math.max(...scores.values());
    const choice = unwrap(chooseMove({ rules, state }, { seed: known.size, nodes: 1e6 }));
    expect([state.cells, scores.get(choice.move), choice.isPerfect]).toEqual([state.cells, score, true]);
    known.set(state.cells, score);
    return score;
  }
  expect([scoreOf(rules.initial), known.size]).toEqual([0, 4520]);
});

test.each([
  ['an open three', 'h8 a1 i8 a15 j8', ['g8', 'k8']],
  ['an open three on a diagonal', 'e5 o1 f6 o15 g7', ['d4', 'h8']],
  ['a split three', 'h8 a1 i8 a15 k8', ['g8', 'j8', 'l8']],
  ['a four', 'h8 g8 i8 a1 j8 a15 k8', ['l8']],
  ['a split four', 'h8 a1 i8 a15 k8 o1 l8', ['j8']],
  ['an open three with its own open four', 'h8 c3 i8 c4 a15 c5 j8', ['c2', 'c6']],
])('in gomoku, hard and max answer %s', (_, position, answers) => {
  for (const level of ['hard', 'max']) expect(answers).toContain(best(at(gomoku, position), { level }));
});

test('the first move is perfect only on the standard board', () => {
  expect(unwrap(chooseMove(at(connect4, '')))).toMatchObject({ move: 'd', isPerfect: true });
  for (const options of [{ columns: 8 }, { rows: 7, columns: 6 }, { length: 5 }, { gravity: false }]) {
    expect(unwrap(chooseMove(at(connect4, '', options), { nodes: 2000 })).isPerfect).toBe(false);
  }
});

test('another board is solved when there is time for it, and otherwise searched', { tags: 'slow' }, () => {
  const options = { rows: 7, columns: 7 };
  expect(unwrap(assess(at(connect4, '4455', options), { each: true, nodes: 1e5 })).best).toEqual({
    move: 'c',
    value: { share: 1, isExact: true, moves: 2 },
  });
  // With no limit given, the empty board must not wait for a solution, which would take hours.
  expect(unwrap(chooseMove(at(connect4, '', options)))).toMatchObject({ isPerfect: false, isTimeLimited: true });
  expect(unwrap(assess(at(connect4, '', options), { estimateTime: 20 })).best.value.isExact).toBe(false);
});

test('a solver that runs out of nodes leaves the move to the general search', () => {
  const choice = unwrap(chooseMove(at(connect4, '1371277113'), { nodes: 30_000, seed: 1 }));
  expect(choice.isPerfect).toBe(false);
  expect(choice.nodes).toBeLessThan(31_000);
});

test.each([
  ['connect4', '1371277113'],
  ['gomoku', 'h8'],
  ['chess', 'startpos'],
  ['battle', ''],
])('a search of %s ends when it is told to', async (id, position) => {
  let asked = 0;
  const situation = at(await loadGame(id), position, id === 'battle' ? { rules: 'duel' } : {});
  const choice = unwrap(chooseMove(situation, { time: 1e9, shouldStop: () => ++asked > 5 }));
  expect(choice.nodes).toBeLessThan(10_000);
  expect(unwrap(chooseMove(situation, { time: 0 })).nodes).toBeLessThan(2000);
});

test('tree search weighs the dice', () => {
  const duel = { rules: 'duel', hitPoints: 20 };
  // A sure strike would leave the opponent to finish us, so only the gamble, or a heal, keeps a chance.
  expect(best(at(battle, 'heavy roll1 attack', duel))).not.toBe('attack');
});

/** Take 1 to 3 stones, and the last one wins. */
const takeAway = (extras) => ({
  id: 'take',
  title: 'Take',
  options: {},
  create: () =>
    ok({
      initial: { left: 30, seat: 0 },
      status: ({ left, seat }) =>
        left > 0 ? { kind: 'turn', seat } : { kind: 'over', winner: opponent(seat), reason: 'last' },
      moves: ({ left }) => [1, 2, 3].filter((count) => count <= left),
      apply: ({ left, seat }, count) => ({ left: left - count, seat: opponent(seat) }),
      describe: (_, count) => ({ id: `${count}`, label: `${count}`, picks: [`${count}`] }),
      scene: () => ({}),
      ...extras,
    }),
});

test("a user's game gets a bot from its rules alone, and a better one from an evaluation", () => {
  expect(best(at(takeAway(), '3 3 3 3 3 2'), { level: 'hard' })).toBe('1');
  const evaluate = ({ left, seat }) => ((left % 4 === 0) === (seat === 0) ? -500 : 500);
  expect(best(at(takeAway({ evaluate }), ''), { level: 'medium' })).toBe('2');
});

test('tree search looks at the clock by the moves that it makes, however short the games', () => {
  const { rules, state } = at(takeAway(), '');
  let [made, longest] = [0, 0];
  const apply = (...args) => {
    longest = Math.max(longest, ++made);
    return rules.apply(...args);
  };
  const shouldStop = () => {
    made = 0;
    return false;
  };
  best({ rules: { ...rules, apply }, state }, { level: 'hard', nodes: 500, shouldStop });
  expect(longest).toBeLessThan(100);
});

test.each([{ time: Number.NaN }, { nodes: Number.NaN }, { time: '1s' }])('the endless limit %o is refused', (limit) => {
  for (const ask of [chooseMove, assess]) expect(() => ask(at(tictactoe, ''), limit)).toThrow('must be a number');
});

test.each([[{}], [{ evaluate: () => 0 }]])('chance follows its weights, and a seat may move twice (%#)', (extras) => {
  const tree = {
    start: { kind: 'turn', seat: 0, next: ['long shot', 'again'] },
    again: { kind: 'turn', seat: 0, next: ['lost', 'good bet'] },
    'long shot': { kind: 'chance', next: ['won', 'lost'], weights: [1, 3] },
    'good bet': { kind: 'chance', next: ['won', 'lost'], weights: [3, 1] },
    won: { kind: 'over', winner: 0, next: [] },
    lost: { kind: 'over', winner: 1, next: [] },
  };
  const rules = {
    status: (state) => tree[state],
    moves: (state) => tree[state].next,
    apply: (_, move) => move,
    chances: (state) => tree[state].weights,
    describe: (_, id) => ({ id }),
    ...extras,
  };
  expect(best({ rules, state: 'start' })).toBe('again');
  expect(chooseMove({ rules, state: 'good bet' }).error.code).toBe('chance-turn');
});

test('a finished game and an unknown level are refused', () => {
  expect(chooseMove(at(connect4, '1212121')).error.message).toBe('The game is over: 4 in a row.');
  expect(chooseMove(at(connect4, '1212121')).error.messageCode).toBe('bots.game-over');
  expect(() => chooseMove(at(connect4, ''), { level: 'best' })).toThrow('1 to 10, easy, medium, hard or max');
  for (const level of [0, 11, 1.5, '01']) expect(() => chooseMove(at(connect4, ''), { level })).toThrow(RangeError);
});
