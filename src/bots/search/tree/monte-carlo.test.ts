import { expect, test, vi } from 'vitest';
import go from '../../../../test/games/go.ts';
import hex from '../../../../test/games/hex.ts';
import { createRules, parsePosition, seededRandom, unwrap } from '../../../index.ts';
import { checkGame } from '../../../testing/index.ts';
import { Budget } from '../../budget.ts';
import { chooseMove } from '../../index.ts';
import { MonteCarloTreeSearch } from './monte-carlo.ts';

function at(game, position, options) {
  const rules = unwrap(createRules(game, options));
  return { rules, state: unwrap(parsePosition(rules, position)) };
}

test('in Hex, a thousand playouts are enough to open away from the edge', () => {
  for (let seed = 0; seed < 5; seed++) {
    expect(unwrap(chooseMove(at(hex, '', { size: 7 }), { seed, nodes: 1000 })).move).toMatch(/^[b-f][2-6]$/);
  }
});

test('in Go, even a few playouts do not pass on the empty board', { tags: 'slow' }, () => {
  for (let seed = 0; seed < 5; seed++)
    expect(unwrap(chooseMove(at(go, ''), { seed, nodes: 100 })).move).not.toBe('pass');
});

test('a proven win ends the search early', () => {
  const budget = new Budget();
  const [best] = new MonteCarloTreeSearch(at(hex, 'b3 a1 c1 a2', { size: 4 })).run(budget, seededRandom(1), 1e6);
  expect(best.share).toBe(1);
  expect(budget.nodes).toBeLessThan(100_000);
});

test('the tree is kept for a position that follows, and for no other', () => {
  const start = at(hex, 'b3 a1 c1 a2', { size: 4 });
  const search = new MonteCarloTreeSearch(start);
  const [{ move }] = search.run(new Budget(), seededRandom(1), 1e6);
  expect(search.advanceTo(at(hex, 'a1 b3', { size: 4 }).state)).toBe(false);
  const later = at(hex, `b3 a1 c1 a2 ${move}`, { size: 4 });
  expect(search.advanceTo(later.state)).toBe(true);

  const budget = new Budget();
  const replies = search.run(budget, seededRandom(1));
  expect(budget.nodes).toBe(0);
  expect(replies.map(({ share }) => share)).toEqual(Array(later.rules.moves(later.state).length).fill(0));
});

test("playouts follow the game's own choice of move, and fall back where it has none", () => {
  const { rules, state } = at(hex, '', { size: 5 });
  const moves = vi.fn(rules.moves);
  const listings = (playoutMove) => {
    moves.mockClear();
    unwrap(chooseMove({ rules: { ...rules, moves, playoutMove }, state }, { level: 3, seed: 1 }));
    return moves.mock.calls.length;
  };
  expect(listings(({ cells }) => cells.indexOf(null))).toBeLessThan(listings(() => undefined) / 3);
});

test('checking a game finds a playout move that is not legal', () => {
  const broken = {
    ...hex,
    create: (options) => ({ ok: true, value: { ...unwrap(hex.create(options)), playoutMove: () => 0 } }),
  };
  expect(() => checkGame(broken, { options: { size: 4 } })).toThrow(
    'playoutMove() gave 0, which moves() does not list',
  );
  expect(checkGame(go, { options: { size: 5, sensible: true }, games: 3 }).games).toBe(3);
});
