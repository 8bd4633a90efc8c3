import { expect, test } from 'vitest';
import { parseGo } from './go.ts';

const go = (text, isWhite = true) => parseGo(text.split(' '), isWhite);

test("a move gets a share of its own side's clock, and never most of it", () => {
  expect(go('wtime 29040 btime 40 winc 1000 binc 0').time).toBe(1750);
  expect(go('wtime 29040 btime 40', false).time).toBe(1);
  expect(go('wtime 1040 winc 60000').time).toBe(500);
  expect(go('wtime 1040 movestogo 1').time).toBe(500);
  expect(go('wtime -5').time).toBe(1);
});

test('a search with no limit waits for stop', () => {
  const endless = ['', 'infinite', 'ponder wtime 100', 'depth x', 'depth 3', 'movetime 5', 'nodes 9'].map(
    (text) => go(text).isEndless,
  );
  expect(endless).toEqual([true, true, true, true, false, false, false]);
});
