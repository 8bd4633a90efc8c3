import { expect, test } from 'vitest';
import { choose, seededRandom } from './random.ts';

const draw = (seed, count) => Array.from({ length: count }, seededRandom(seed));

test('a seed repeats its numbers, and other seeds differ', () => {
  expect(draw(7, 20)).toEqual(draw(7, 20));
  expect(new Set([0, 1, 2, -1, 2 ** 32, 2 ** 32 + 1].map((seed) => draw(seed, 1)[0])).size).toBe(6);
});

test('numbers spread evenly from 0 up to 1', () => {
  const tenths = Array(10).fill(0);
  for (const value of draw(1, 50_000)) tenths[Math.floor(value * 10)]++;
  expect(tenths).toHaveLength(10);
  for (const count of tenths) expect(Math.abs(count - 5000)).toBeLessThan(300);
});

test('choose follows the weights', () => {
  const random = seededRandom(3);
  const counts = { a: 0, b: 0, c: 0 };
  for (let i = 0; i < 8000; i++) counts[choose(['a', 'b', 'c'], random, [1, 0, 3])]++;
  expect(counts.b).toBe(0);
  expect(counts.c / counts.a).toBeCloseTo(3, 0);
});
