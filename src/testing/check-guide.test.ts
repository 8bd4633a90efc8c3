import { expect, test } from 'vitest';
import { guideOf } from '../core/guide.ts';
import { tictactoe } from '../games/index.ts';
import { defineGame, unwrap } from '../index.ts';
import { checkGame } from './index.ts';

const withGuide = (guide) =>
  defineGame({ id: 'x', title: 'X', summary: 'Win.', guide, rules: () => unwrap(tictactoe.create({ size: 3 })) });
const pictured = (picture) => ({ steps: [{ text: 'One.' }, { text: 'Two.', picture }] });

test.each([
  ['Take turns.', 'A guide needs a list of steps.'],
  [() => undefined, 'A guide needs a list of steps.'],
  [{ steps: ['Take turns.'] }, 'Step 1 of the guide needs a text.'],
  [pictured(['a1']), 'Step 2 of the guide has a picture that is not an object'],
  [pictured({ moves: 'a1 b2' }), 'moves are not a list of texts'],
  [pictured({ move: ['a1'] }), 'has a picture with "move"'],
  [pictured({ moves: ['a1', 'a1'] }), 'The picture of step 2 of the guide cannot be played: move 2:'],
  [pictured({ options: { size: 4 } }), 'cannot be played'],
  [pictured({ from: 'a1' }), 'marks the moves from "a1"'],
  [pictured({ area: ['a1'] }), 'area is not two cells'],
  [pictured({ area: ['a1', 'd4'] }), 'needs an area on its board'],
  [{ ...pictured({}), legend: [{ name: 'Cross' }] }, "Entry 1 of the guide's legend needs a piece"],
])('a faulty guide is reported (%#)', (guide, complaint) => {
  expect(() => checkGame(withGuide(guide), { games: 1 })).toThrow(complaint);
});

test('a guide may be data, and the summary stands in for one that is missing or malformed', () => {
  const guide = pictured({ moves: ['a1'], area: ['a1', 'b2'] });
  expect(checkGame(withGuide(guide), { games: 1 }).games).toBe(1);
  expect(guideOf(withGuide(guide))).toBe(guide);
  for (const other of [undefined, { steps: 3 }])
    expect(guideOf(withGuide(other))).toEqual({ steps: [{ text: 'Win.' }] });
});
