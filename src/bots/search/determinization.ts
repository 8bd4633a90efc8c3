import type { Rules } from '../../core/game.ts';
import { gumbelNoise, type Random } from '../../core/random.ts';
import type { Seat } from '../../core/seat.ts';
import { maskState } from '../../core/secrets.ts';
import type { Budget } from '../budget.ts';
import type { Situation } from '../situation.ts';
import type { Strength } from '../strength.ts';
import { DeterminizedLookahead, determinize } from './determinized-lookahead.ts';
import { expectedPoints } from './score.ts';
import { type Estimate, MonteCarloTreeSearch } from './tree/monte-carlo.ts';

/** More samples than this would hardly change the means. */
const MAX_SAMPLES = 300;
/**
 * A game that has no evaluation shares its playouts among at least this many samples, with at most this many in each.
 */
const MIN_SAMPLES = 4;
const MAX_PLAYOUTS = 400;
/** With an evaluation, a level draws the square root of its node limit, divided by this, as its number of samples. */
const SAMPLE_DIVISOR = 8;
/** Only this much of a level's noise is added, because a weak level's few samples already make it noisy. */
const NOISE_SCALE = 0.1;
/**
 * A move whose score varies between samples, such as an attack on an unknown piece, tends to reveal a secret. It gets
 * this fraction of its standard deviation as a bonus, up to `MAX_INFORMATION_BONUS`.
 */
const INFORMATION_WEIGHT = 0.3;
const MAX_INFORMATION_BONUS = 15;

/**
 * Rates the moves of a game with secrets by determinization, also called perfect information Monte Carlo (described by
 * Arjonilla, Saffidine and Cazenave in arXiv:2408.02380). It samples complete states that fit what the mover has seen,
 * scores every move in each, and averages. All moves are scored on the same samples, so luck favours none of them. The
 * best move comes first.
 */
export function rateByDeterminization<State, Move>(
  { rules, state }: Situation<State, Move>,
  seat: Seat,
  budget: Budget,
  random: Random,
  { softNodeLimit, noise, oversight, playouts }: Strength,
): Estimate[] {
  const masked = maskState(rules, state, seat);
  const moves = rules.moves(masked);
  const ids = moves.map((move) => rules.describe(masked, move).id);
  const lookahead =
    rules.evaluate || rules.searchCursor
      ? new DeterminizedLookahead(rules, seat, budget, random, oversight)
      : undefined;
  const playoutsEach = Math.min(Math.ceil(playouts / MIN_SAMPLES), MAX_PLAYOUTS);
  const count = lookahead ? Math.sqrt(softNodeLimit) / SAMPLE_DIVISOR : playouts / playoutsEach;
  const samples: number[][] = [];
  while (samples.length < Math.min(count, MAX_SAMPLES)) {
    const sample = determinize(rules, masked, seat, random);
    const ratings = lookahead
      ? lookahead.rate(sample, moves)
      : rateByPlayouts(rules, sample, ids, budget, random, playoutsEach);
    // A sample that the budget cut short is used only if there is no other.
    if (!budget.poll() || samples.length === 0) samples.push(ratings);
    if (budget.isExhausted) break;
  }
  // Some samples are good or bad for every move. Subtracting each sample's median leaves what is due to the move.
  const medians = samples.map((ratings) => ratings.toSorted((a, b) => a - b)[ratings.length >> 1] as number);
  // The small constants break ties at random, even at a level that has no noise.
  const jitter = lookahead ? noise * NOISE_SCALE + 0.03 : 1e-6;
  return ids
    .map((move, index) => {
      const ratings = samples.map((each) => each[index] as number);
      const spread = standardDeviation(ratings.map((rating, sample) => rating - (medians[sample] as number)));
      const mean = meanOf(ratings);
      const informationBonus = lookahead ? Math.min(INFORMATION_WEIGHT * spread, MAX_INFORMATION_BONUS) : 0;
      return {
        move,
        share: lookahead ? expectedPoints(mean) : mean,
        rank: mean + informationBonus + jitter * gumbelNoise(random),
      };
    })
    .sort((a, b) => b.rank - a.rank);
}

function meanOf(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

function standardDeviation(values: readonly number[]): number {
  const mean = meanOf(values);
  return Math.sqrt(meanOf(values.map((value) => (value - mean) ** 2)));
}

function rateByPlayouts<State>(
  rules: Rules<State>,
  sample: State,
  ids: readonly string[],
  budget: Budget,
  random: Random,
  playouts: number,
): number[] {
  const estimates = new MonteCarloTreeSearch({ rules, state: sample }).run(budget, random, playouts);
  return ids.map((id) => estimates.find(({ move }) => move === id)?.share ?? 0.5);
}
