// Ratings by the Bradley-Terry model, which is the model behind Elo's: a player's expected score is the logistic
// function of their lead in strength. A draw counts as half a win.

import { Z_95 } from '../arena/elo.ts';

export interface Rating {
  /** In Elo points above the mean of all players. */
  readonly rating: number;
  /** How far the 95% interval reaches to either side. */
  readonly error: number;
}

type Matrix = readonly (readonly number[])[];

const ELO_PER_LOG_ODDS = 400 / Math.LN10;
/** The prior: each player gets this many drawn games, spread evenly over the others. A perfect score is then finite. */
const VIRTUAL_DRAWS = 1;
/** Newton's method can overshoot when it is far from the answer, so no strength moves further than this at once. */
const MAX_STEP = 1;
const TOLERANCE = 1e-9;
const MAX_ITERATIONS = 200;

/**
 * The maximum likelihood ratings of two or more players, found by Newton's method. `points[i][j]` is what player `i`
 * has scored against player `j`. The errors come from the inverse of the Fisher information.
 */
export function fitRatings(points: Matrix): Rating[] {
  const count = points.length;
  const prior = VIRTUAL_DRAWS / 2 / (count - 1);
  const scored = (i: number, j: number): number => (i === j ? 0 : entry(points, i, j) + prior);
  const played = (i: number, j: number): number => scored(i, j) + scored(j, i);
  let strengths = points.map(() => 0);

  for (let iteration = 1; ; iteration++) {
    const expected = strengths.map((own) => strengths.map((other) => 1 / (1 + Math.exp(other - own))));
    const gradient = expected.map((row, i) => sum(row.map((share, j) => scored(i, j) - played(i, j) * share)));
    const covariance = covarianceOf(
      expected.map((row, i) => row.map((share, j) => played(i, j) * share * (1 - share))),
    );
    const step = covariance.map((row) => sum(row.map((value, j) => value * (gradient[j] as number))));
    const length = Math.max(...step.map(Math.abs));
    if (length < TOLERANCE || iteration === MAX_ITERATIONS) {
      return strengths.map((strength, i) => ({
        rating: strength * ELO_PER_LOG_ODDS,
        error: Z_95 * Math.sqrt(entry(covariance, i, i)) * ELO_PER_LOG_ODDS,
      }));
    }
    strengths = strengths.map((strength, i) => strength + (step[i] as number) * Math.min(1, MAX_STEP / length));
  }
}

/**
 * The covariance of strengths whose mean is held at 0, given how much each pair's games say about that pair. Only
 * differences of strength matter, so the information matrix has no inverse. Adding 1/n to each entry gives it one, and
 * taking 1/n from each entry of that leaves the pseudoinverse.
 */
function covarianceOf(pairInformation: Matrix): Matrix {
  const shift = 1 / pairInformation.length;
  const information = pairInformation.map((row, i) => row.map((value, j) => (i === j ? sum(row) : -value) + shift));
  return invert(information).map((row) => row.map((value) => value - shift));
}

/** Gauss-Jordan elimination. The matrix is positive definite, so no rows need to be swapped. */
function invert(matrix: Matrix): Matrix {
  const rows = matrix.map((row, i) => [...row, ...row.map((_, j) => Number(i === j))]);
  for (const [index, pivotRow] of rows.entries()) {
    const pivot = pivotRow[index] as number;
    for (const [j, value] of pivotRow.entries()) pivotRow[j] = value / pivot;
    for (const row of rows) {
      if (row === pivotRow) continue;
      const factor = row[index] as number;
      for (let j = 0; j < row.length; j++) row[j] = (row[j] as number) - factor * (pivotRow[j] as number);
    }
  }
  return rows.map((row) => row.slice(matrix.length));
}

function entry(matrix: Matrix, i: number, j: number): number {
  return matrix[i]?.[j] ?? 0;
}

function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}
