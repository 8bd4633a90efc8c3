import { expect, test } from 'vitest';
import { describeElo } from './elo.ts';

test.each([
  [75, 0, 25, '+191 ± 78 (95%: +113 to +269)'],
  [50, 0, 50, '0 ± 68 (95%: -68 to +68)'],
  [25, 50, 25, '0 ± 48 (95%: -48 to +48)'],
  [10, 0, 0, '+166 or more (95%)'],
  [0, 0, 10, '-166 or less (95%)'],
])('+%i =%i -%i', (wins, draws, losses, text) => {
  expect(describeElo({ wins, draws, losses })).toBe(text);
});
