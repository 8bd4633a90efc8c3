import { expect, test } from 'vitest';
import { fitRatings } from './ratings.ts';

const ELO = 400 / Math.LN10;

// With two players, the virtual draw adds half a point to each. The lead is then the log of the ratio of their points,
// its variance is 1/a + 1/b, and each player stands half of that lead from the mean.
test.each([
  [3, 1],
  [5, 5],
  [10, 0],
  [100_000, 0],
  [0, 0],
])('a score of %d to %d has the rating and the error that the formula gives', (won, lost) => {
  const [a, b] = [won + 0.5, lost + 0.5];
  const [first, second] = fitRatings([
    [0, won],
    [lost, 0],
  ]);
  expect(first.rating).toBeCloseTo(200 * Math.log10(a / b), 4);
  expect(second.rating).toBeCloseTo(-first.rating, 4);
  expect(first.error).toBeCloseTo((1.96 * ELO * Math.sqrt(1 / a + 1 / b)) / 2, 4);
});

test('results that fit strengths of 4, 2 and 1 exactly give those strengths back', () => {
  // With a quarter point each from the prior, the scores are 20-10, 20-10 and 24-6.
  const ratings = fitRatings([
    [0, 19.75, 23.75],
    [9.75, 0, 19.75],
    [5.75, 9.75, 0],
  ]);
  for (const [index, doublings] of [1, 0, -1].entries()) {
    expect(ratings[index].rating).toBeCloseTo(doublings * 400 * Math.log10(2), 4);
  }
});

test('among equal players the error is that of a mean, and it shrinks with more games', () => {
  for (const games of [2, 200]) {
    const ratings = fitRatings(Array.from({ length: 5 }, () => Array(5).fill(games / 2)));
    // Each pair has an information of a quarter for each game, and the variance is (n - 1) / n^2 over that.
    const variance = 4 / 25 / ((games + 1 / 4) / 4);
    for (const { error } of ratings) expect(error).toBeCloseTo(1.96 * ELO * Math.sqrt(variance), 4);
  }
});

test('if each of 30 players always beats all below, the ratings are in order and explain the scores', () => {
  const points = Array.from({ length: 30 }, (_, i) => Array.from({ length: 30 }, (_, j) => (i < j ? 100 : 0)));
  const ratings = fitRatings(points).map(({ rating }) => rating);
  expect(ratings).toEqual(ratings.toSorted((a, b) => b - a));
  for (const [index, own] of ratings.entries()) {
    const shares = ratings.filter((_, other) => other !== index).map((other) => 1 / (1 + 10 ** ((other - own) / 400)));
    const expected = shares.reduce((sum, share) => sum + share) * (100 + 1 / 29);
    expect(expected).toBeCloseTo(100 * (29 - index) + 0.5, 4);
  }
});
