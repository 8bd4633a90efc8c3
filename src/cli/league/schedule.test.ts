import { expect, test } from 'vitest';
import { scheduleLeague } from './schedule.ts';

test.each([2, 3, 6, 7])(
  'each pair of %i bots meets three times, changes sides, and repeats an opening once',
  (count) => {
    const ids = Array.from({ length: count }, (_, index) => index + 1);
    const fixtures = scheduleLeague(ids, 3, 1);
    expect(fixtures.map(({ number }) => number)).toEqual(fixtures.map((_, index) => index + 1));
    expect(fixtures).toHaveLength((3 * count * (count - 1)) / 2);
    for (const [a, b] of ids.flatMap((low) => ids.slice(low).map((high) => [low, high]))) {
      const [first, second, third] = fixtures.filter(({ players }) => players.includes(a) && players.includes(b));
      expect([second.players, third.players]).toEqual([first.players.toReversed(), first.players]);
      expect([second.seed === first.seed, third.seed === first.seed]).toEqual([true, false]);
    }
  },
);
