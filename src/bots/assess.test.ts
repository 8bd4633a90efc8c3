import { expect, test } from 'vitest';
import nim from '../../examples/nim.ts';
import { chess, connect4, tictactoe } from '../games/index.ts';
import { createRules, parsePosition, unwrap } from '../index.ts';
import { playLine } from '../view/line.ts';
import { assess, describeValue } from './index.ts';

function at(game, position, change = (rules) => rules) {
  const rules = change(unwrap(createRules(game)));
  return { rules, state: unwrap(parsePosition(rules, position)) };
}

const inWords = ({ move, value }) => `${move} ${describeValue(value)}`;
const withoutHooks = ({ solver, searchCursor, ...rules }) => rules;
const withEvaluation = (rules) => ({ ...withoutHooks(rules), evaluate: () => 0 });

test.each([
  ['the solver', at(connect4, '4455')],
  ['alpha-beta', at(connect4, '4455', ({ solver, ...rules }) => rules)],
  ['alpha-beta without a hash', at(connect4, '4455', withEvaluation)],
  ['tree search', at(connect4, '4455', withoutHooks)],
])('%s proves a win, and gives its line to the end', (_, situation) => {
  const { best, lines } = unwrap(assess(situation, { lines: 3, nodes: situation.rules.solver ? 1e8 : 20_000 }));
  expect(inWords(best)).toMatch(/^[cf] wins in 2$/);
  expect([lines.length, lines[0]]).toEqual([3, best]);
  const { rules, state } = situation;
  const steps = playLine(rules, state, [best.move, ...best.replies]);
  expect([steps.length, rules.status(steps.at(-1).state).winner]).toEqual([3, 0]);
});

test.each([
  ['the solver', at(connect4, '4455'), 1e8],
  ['a search to the end', at(tictactoe, 'b2'), 1e6],
  ['alpha-beta', at(chess, 'startpos'), 2000],
  ['tree search', at(connect4, '4', withoutHooks), 200],
])('%s considers only the moves that it is given', (_, situation, nodes) => {
  const only = situation.rules
    .moves(situation.state)
    .slice(0, 2)
    .map((move) => situation.rules.describe(situation.state, move).id);
  const { lines } = unwrap(assess(situation, { only, lines: 5, nodes }));
  expect(lines.map(({ move }) => move).sort()).toEqual(only.sort());
  expect(assess(situation, { only: ['nonsense'], nodes }).error.code).toBe('illegal-move');
});

test('a solver that cannot rate single moves still gives several lines', () => {
  const situation = at(tictactoe, 'b2 a2', (rules) => ({
    ...rules,
    solver: {
      solve(state) {
        const { move, value } = unwrap(assess({ rules, state }, { nodes: 1e6 })).best;
        const result = ['loss', 'draw', 'win'][2 * value.share];
        return { move: unwrap(rules.parse(state, move)), result, moves: value.moves };
      },
    },
  }));
  const rated = (rules) =>
    unwrap(assess({ ...situation, rules }, { lines: 7, nodes: 1e6 }))
      .lines.map(inWords)
      .sort();
  expect(rated(situation.rules)).toEqual(rated(unwrap(createRules(tictactoe))));
});

test("a game file's lines are legal", () => {
  const situation = at(nim, '');
  for (const { move, replies } of unwrap(assess(situation, { lines: 3, nodes: 3000 })).lines) {
    expect(playLine(situation.rules, situation.state, [move, ...replies])).toHaveLength(1 + replies.length);
  }
});

test('a search that is cut short does not take one refuted move for a lost position', () => {
  const situation = at(chess, 'e4 e5 Nf3 d6 Bc4 Bg4 Nc3 g6 Nxe5');
  const budgets = Array.from({ length: 40 }, (_, index) => 10 + 20 * index);
  expect(budgets.filter((nodes) => unwrap(assess(situation, { nodes })).best.value.isExact)).toEqual([]);
});

test("where a player moves several times in a row, a win counts that player's moves", () => {
  const rules = {
    initial: 0,
    status: (steps) => (steps < 4 ? { kind: 'turn', seat: 0 } : { kind: 'over', winner: 0, reason: 'four steps' }),
    moves: (steps) => (steps < 4 ? ['step'] : []),
    apply: (steps) => steps + 1,
    describe: (_, id) => ({ id, label: id, picks: [id] }),
    scene: () => ({}),
  };
  const valueWith = (lines) => describeValue(unwrap(assess({ rules, state: 0 }, { lines })).best.value);
  expect([valueWith(1), valueWith(0)]).toEqual(['wins in 4', 'wins']);
});
