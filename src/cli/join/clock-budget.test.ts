import { expect, test } from 'vitest';
import { affordableTime } from './clock-budget.ts';

const viewWith = (clock, left) => ({ clock, times: { left: [0, left], running: 1 }, timedAt: 0 });

test('a match with no clock sets no limit', () => {
  expect(affordableTime({ clock: null, times: null, timedAt: 0 }, 1, 0)).toBeUndefined();
});

test('the time since the clocks were read counts as spent', () => {
  const view = viewWith({ minutes: 1, increment: 0 }, 61_000);
  expect([0, 30_000, 90_000].map((now) => affordableTime(view, 1, now))).toEqual([2000, 1000, 1]);
});

test.each([
  [1, 0],
  [0.05, 1],
  [0.05, 60],
])('%d minutes and %d seconds a move last for 150 moves that each arrive 10 ms late', (minutes, increment) => {
  let left = minutes * 60_000;
  for (let move = 0; move < 150; move++) {
    left -= affordableTime(viewWith({ minutes, increment }, left), 1, 0) + 10;
    expect(left).toBeGreaterThan(0);
    left += increment * 1000;
  }
});
