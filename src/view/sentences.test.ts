import { expect, test } from 'vitest';
import { battle } from '../games/index.ts';
import { Match, unwrap } from '../index.ts';
import { finalReport } from './sentences.ts';

function afterRollingSix(hitPoints) {
  const match = unwrap(Match.create(battle, { options: { rules: 'duel', hitPoints }, random: () => 0.99 }));
  unwrap(match.play('heavy'));
  return match;
}

test('the move that ends a game is reported, with its roll and damage', () => {
  const { rules, state } = afterRollingSix(25);
  expect(finalReport(rules, state)).toBe('{0} rolled a 6 and hit {1} for 30.');
});

test('the move before a resignation is not', () => {
  const match = afterRollingSix(60);
  unwrap(match.resign(1));
  expect(finalReport(match.rules, match.state)).toBeUndefined();
});
