import { expect, test } from 'vitest';
import { chooseMove } from '../../bots/index.ts';
import { createRules, cursorAt, Match, parseMove, unwrap } from '../../index.ts';
import { checkGame, perft } from '../../testing/index.ts';
import { mancala } from './mancala.ts';

/** Plays South's move on a board in the order of sowing. */
function after(board, move, options = {}) {
  const rules = unwrap(createRules(mancala, { pits: board.length / 2 - 1, ...options }));
  const state = { board, turn: 0, last: -1 };
  const next = rules.apply(state, unwrap(parseMove(rules, state, move)));
  return { board: next.board, status: rules.status(next) };
}

test("the games from the start are as many as in OpenSpiel's Mancala", () => {
  const rules = unwrap(createRules(mancala));
  const counts = [6, 35, 185, 942, 4690, 23_233, 114_430, 563_055];
  expect(counts.map((_, depth) => perft(cursorAt(rules, rules.initial), depth + 1))).toEqual(counts);
});

test.each([{ pits: 1, seeds: 1 }, { pits: 8, seeds: 8 }, { emptyCapture: true }])(
  '%o passes the conformance test',
  (options) => {
    expect(checkGame(mancala, { options, games: 5 }).warnings).toBeUndefined();
  },
);

test('a last seed in the store gives another move', () => {
  expect(after([2, 2, 0, 2, 2, 0], 'a')).toEqual({ board: [0, 3, 1, 2, 2, 0], status: { kind: 'turn', seat: 0 } });
});

test("sowing skips the opponent's store, and a full lap captures from its own pit", () => {
  expect(after([5, 1, 0, 1, 1, 0], 'a1').board).toEqual([0, 2, 4, 2, 0, 0]);
});

test('a last seed in an empty pit stays there if the pit opposite is empty, unless empty capture is on', () => {
  expect(after([1, 0, 1, 0, 1, 0, 1, 0], 'a1').board).toEqual([0, 1, 1, 0, 1, 0, 1, 0]);
  expect(after([1, 0, 1, 0, 1, 0, 1, 0], 'a1', { emptyCapture: true }).board).toEqual([0, 0, 1, 1, 1, 0, 1, 0]);
});

test('when a side is empty, the other stores what is left', () => {
  expect(after([0, 1, 3, 2, 3, 0], 'b1')).toMatchObject({
    board: [0, 0, 4, 0, 0, 5],
    status: { winner: 1, reason: '5-4 in seeds' },
  });
  expect(after([0, 1, 3, 2, 2, 0], 'b1').status.winner).toBeNull();
});

test("an empty pit and the opponent's are refused, and North's letters run as South's do", () => {
  const match = unwrap(Match.create(mancala));
  expect(match.play('c2').error.message).toBe('Choose one of your own pits, from a1 to f1.');
  match.play('c');
  expect(match.play('c').error.message).toBe('The pit c1 is empty.');
  match.play('a');
  expect(unwrap(match.play('d')).id).toBe('d2');
});

test('a high level beats a low one, from the weaker side', { tags: 'slow' }, () => {
  const match = unwrap(Match.create(mancala));
  while (match.status.kind === 'turn') {
    match.play(unwrap(chooseMove(match, { level: match.status.seat === 0 ? 2 : 9, seed: 1 })).move);
  }
  expect(match.status.winner).toBe(1);
});
