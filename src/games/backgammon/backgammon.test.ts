import { expect, test } from 'vitest';
import { assess, chooseMove } from '../../bots/index.ts';
import { createRules, describeMoves, parseMove, parsePosition, unwrap } from '../../index.ts';
import { checkGame } from '../../testing/index.ts';
import { backgammon } from './backgammon.ts';

const rules = unwrap(createRules(backgammon));
const afterMoves = (text) => unwrap(parsePosition(rules, text));

/** Checkers by their owner's own points, with the bar as 25. The rest are off. */
function side(points) {
  const onBoard = Array.from({ length: 26 }, (_, point) => points[point] ?? 0);
  return onBoard.with(0, 15 - onBoard.reduce((sum, count) => sum + count));
}

const position = (white, black, roll) => ({ ...rules.initial, sides: [side(white), side(black)], turn: 0, roll });
const labels = (state) => describeMoves(rules, state).map(({ label }) => label);
const play = (state, text, given = rules) => given.apply(state, unwrap(parseMove(given, state, text)));

// The counts are those of GNU Backgammon 1.07, from its `hint` command.
test('each roll has as many plays from the start as in another implementation', () => {
  const start = { ...rules.initial, turn: 0 };
  const counts = Object.fromEntries(
    rules.moves(start).map((roll) => [rules.describe(start, roll).id, rules.moves(rules.apply(start, roll)).length]),
  );
  expect(counts).toEqual({
    '1-1': 42,
    '2-1': 15,
    '2-2': 75,
    '3-1': 16,
    '3-2': 17,
    '3-3': 73,
    '4-1': 14,
    '4-2': 18,
    '4-3': 17,
    '4-4': 52,
    '5-1': 8,
    '5-2': 8,
    '5-3': 9,
    '5-4': 9,
    '5-5': 4,
    '6-1': 10,
    '6-2': 14,
    '6-3': 14,
    '6-4': 14,
    '6-5': 7,
    '6-6': 11,
  });
});

test('the higher die starts, and a double is half as likely as another roll', () => {
  expect([rules.status(afterMoves('5-2')), rules.status(afterMoves('2-5'))].map(({ seat }) => seat)).toEqual([0, 1]);
  expect(labels(rules.initial)).not.toContain('3-3');
  const rolling = afterMoves('3-1 8/5+6/5');
  const weights = Object.fromEntries(labels(rolling).map((label, index) => [label, rules.chances(rolling)[index]]));
  expect([Object.keys(weights).length, weights['6-6'], weights['6-5']]).toEqual([21, 1, 2]);
});

test.each([
  ['the bar comes first', { 25: 1, 6: 1 }, { 6: 2 }, [6, 1], ['bar/24 24/18']],
  ['a closed entry is a pass', { 25: 1, 8: 2 }, { 6: 2, 1: 2 }, [6, 1], ['pass']],
  ['of one die, the larger is played', { 13: 1 }, { 23: 2 }, [6, 5], ['13/7']],
  ['a larger die bears off the rearmost', { 4: 1, 2: 2 }, { 6: 2 }, [6, 5], ['4/off 2/off']],
  ['a larger die bears off no other', { 6: 1, 2: 2 }, { 24: 2 }, [5, 5], ['pass']],
  ['a double is played four times', { 13: 4 }, { 24: 2 }, [6, 6], ['13/7(4)']],
])('%s', (_, white, black, roll, plays) => {
  expect(labels(position(white, black, roll))).toEqual(plays);
});

test('a play that leaves a die unplayable is refused if another uses both', () => {
  const state = position({ 24: 1, 8: 1 }, { 7: 2, 12: 2 }, [6, 5]);
  expect(labels(state)).toEqual(['8/2 24/19']);
  expect(parseMove(rules, state, '8/3').error.message).toContain('as much of the roll as you can');
});

test('a hit sends the checker to the bar, and a route that hits is another play than one that does not', () => {
  const state = position({ 13: 1 }, { 18: 1, 6: 2 }, [6, 4]);
  expect(labels(state)).toEqual(['13/7* 7/3', '13/9 9/3']);
  expect(['13/3', '13/7*/3', '13/9/3'].map((text) => play(state, text).sides[1][25])).toEqual([0, 1, 0]);
});

test.each([
  [{ 6: 14 }, 'borne-off'],
  [{ 18: 15 }, 'gammon'],
  [{ 19: 1, 6: 14 }, 'backgammon'],
  [{ 25: 1, 6: 14 }, 'backgammon'],
])('a win against %o is %s', (black, code) => {
  expect(rules.status(play(position({ 1: 1 }, black, [2, 1]), '1/off'))).toMatchObject({ winner: 0, code });
});

test('a match goes on with a new opening roll until a player has the points, and a gammon counts two', {
  tags: 'slow',
}, () => {
  const match = unwrap(createRules(backgammon, { points: 3 }));
  const next = play(position({ 1: 1 }, { 6: 15 }, [2, 1]), '1/off', match);
  expect(match.scene(next).note).toBe('{0} wins the game: a gammon, 2 points.');
  const waiting = play(next, 'next', match);
  expect([next, waiting].map((state) => match.status(state).seat)).toEqual([1, 0]);
  expect(play(waiting, 'next', match)).toEqual({ ...match.initial, score: [2, 0] });
  const last = { ...position({ 1: 1 }, { 6: 14 }, [2, 1]), score: [2, 1] };
  expect(match.status(play(last, '1/off', match))).toMatchObject({ winner: 0, reason: '3-1 in points' });
  expect(checkGame(backgammon, { options: { points: 2 }, games: 1 }).warnings).toBeUndefined();
});

test.each(['24/18 13/11', '13/11, 24/18', '24-18 13-11', '24/18+13/11', 'p13 p11 p24 p18'])('%s is read', (text) => {
  const state = afterMoves('6-2');
  expect(rules.describe(state, unwrap(parseMove(rules, state, text))).id).toBe('24/18+13/11');
});

test.each([
  ['6-5', '24/19', 'Point 19 is blocked'],
  ['6-5', '23/17', 'no checker on 23'],
  ['6-5', '13/9', 'do not take a checker from 13 to 9'],
  ['6-5', '6/off', 'only once all your checkers are in your home'],
  ['6-5', '24/18', 'as much of the roll'],
  ['6-5', '13/18 24/8', 'do not take a checker from 13 to 18'],
  ['6-2', '24/19/16', 'Point 19 is blocked'],
  ['6-2', 'p24 p18 p4', 'no checker on 4'],
  ['6-5', 'p24 p18 p6 ', 'cannot move by the dice that are left'],
  ['6-5', 'pass', 'as much of the roll'],
  ['6-5', 'e2e4', 'such as 24/18'],
  ['2-1 13/11+6/5 6-4 24/20/14 2-1', '13/11', 'on the bar must enter first'],
])('after %s, %s is refused', (moves, text, reason) => {
  expect(parseMove(rules, afterMoves(moves), text).error.message).toContain(reason);
});

test('the steps can be picked in any order or joined, and the preview shows each with the die that it used', () => {
  const state = afterMoves('2-6');
  const ways = rules
    .otherPicks(state)
    .map(({ move, picks }) => `${picks.join(' ')} = ${rules.describe(state, move).id}`);
  expect(ways).toEqual(expect.arrayContaining(['p12 p14 p1 p7 = 24/18+13/11', 'p1 p9 = 24/18+18/16']));
  const { board, dice, prompt } = rules.preview(state, ['p12', 'p14', 'p1']);
  expect(board.pieces.filter(({ cell }) => ['p12', 'p14'].includes(cell)).map(({ count }) => count)).toEqual([1, 4]);
  expect([dice.map(({ isUsed }) => isUsed), prompt]).toEqual([[false, true], 'Play 6.']);
});

test.each([
  ['3-1', '8/5+6/5'],
  ['4-2', '8/4+6/4'],
  ['6-1', '13/7+8/7'],
  ['6-5', '24/18+18/13'],
])('the computer plays an opening %s as the books do', (roll, move) => {
  expect(unwrap(chooseMove({ rules, state: afterMoves(roll) }, { nodes: 300_000, seed: 1 })).move).toBe(move);
});

test('every play of a double gets a rating, in the nodes that a review can afford', () => {
  const state = afterMoves('2-1 13/11+24/23 2-2');
  const count = rules.moves(state).length;
  expect(unwrap(assess({ rules, state }, { lines: count, nodes: 30 * count })).lines).toHaveLength(count);
});
