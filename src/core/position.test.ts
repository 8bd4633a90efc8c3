import { expect, test } from 'vitest';
import { chess, tictactoe } from '../games/index.ts';
import { perft } from '../testing/index.ts';
import { cursorAt } from './cursor.ts';
import { createRules } from './game.ts';
import { parsePosition } from './position.ts';
import { unwrap } from './result.ts';

test('a position is a list of moves, and a refusal says which', () => {
  const rules = unwrap(createRules(tictactoe, {}));
  expect(rules.moves(unwrap(parsePosition(rules, ' a1, b2  c3 ')))).toHaveLength(6);
  expect(parsePosition(rules, 'a1 b2 a1').error.message).toMatch(/^move 3: /);
});

test('a game may have a notation of its own', () => {
  const rules = unwrap(createRules(chess, {}));
  expect(unwrap(parsePosition(rules, ' k7/8/8/8/8/8/8/R6K b - - bm Kb8; id "1";')).fen).toBe(
    'k7/8/8/8/8/8/8/R6K b - - 0 1',
  );
  expect(unwrap(parsePosition(rules, 'startpos'))).toEqual(rules.initial);
});

test('perft counts a game that has no cursor of its own, and stops at its end', () => {
  const rules = unwrap(createRules(tictactoe, {}));
  const cursor = cursorAt({ ...rules, cursor: undefined }, unwrap(parsePosition(rules, 'a1 a2 b1 b2')));
  expect([0, 1, 2].map((depth) => perft(cursor, depth))).toEqual([1, 5, 16]);
  expect(() => perft(cursor, -1)).toThrow('a whole number from 0');
});
