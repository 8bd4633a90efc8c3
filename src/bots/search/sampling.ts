import { cursorAt, listMoves } from '../../core/cursor.ts';
import type { Rules } from '../../core/game.ts';
import type { Random } from '../../core/random.ts';
import { type SearchCursor, searchCursorAt } from '../../core/search-cursor.ts';
import type { Seat } from '../../core/seat.ts';
import { maskState } from '../../core/secrets.ts';
import type { Budget } from '../budget.ts';
import type { Strength } from '../levels.ts';
import type { Situation } from '../situation.ts';
import { AlphaBeta } from './alpha-beta.ts';
import { WIN } from './score.ts';
import { shareOfLead } from './share.ts';
import { TranspositionTable } from './table.ts';
import { type Estimate, TreeSearch } from './tree-search.ts';

/** More would hardly change the means. */
const MOST_SAMPLES = 300;
const FEWEST_SAMPLES = 4;
/** For each sample, in a game with no evaluation. */
const MOST_PLAYOUTS = 400;
/** In the evaluation's units. A win in one sample is only a chance of one. */
const LUCKY_WIN = 1500;

/** How much of a level's blur is added, since having few samples is a blur of its own. */
const BLUR_SHARE = 0.1;

type Ratings = ReadonlyMap<string, number>;

/**
 * Rates the mover's moves in a game with secrets, the best first, by their means over states that fit what the mover
 * has seen. Every move meets the same samples, so luck favours none.
 */
export function rateBySampling<State, Move>(
  { rules, state }: Situation<State, Move>,
  seat: Seat,
  budget: Budget,
  random: Random,
  { effort, blur, playouts }: Strength,
): Estimate[] {
  const masked = maskState(rules, state, seat);
  const totals = new Map(rules.moves(masked).map((move) => [rules.describe(masked, move).id, 0]));
  const hasEvaluation = Boolean(rules.evaluate ?? rules.searchCursor);
  const enough = budget.nodes + (hasEvaluation ? effort : playouts);
  let samples = 0;
  while (samples < MOST_SAMPLES && (samples < FEWEST_SAMPLES || budget.nodes < enough)) {
    const sample = rules.secrets?.sample(masked, seat, random) ?? masked;
    const cursor = searchCursorAt(rules, sample);
    const ratings = cursor
      ? lookAhead(cursor, seat, effort > 0 ? 2 : 1, budget)
      : playOut(rules, sample, budget, random, Math.min(playouts / FEWEST_SAMPLES, MOST_PLAYOUTS));
    if (budget.poll() && samples > 0) break;
    for (const [move, total] of totals) totals.set(move, total + (ratings.get(move) ?? 0));
    samples++;
    if (budget.isSpent) break;
  }
  const means = [...totals].map(([move, total]) => ({ move, mean: total / samples }));
  const noise = hasEvaluation ? blur * BLUR_SHARE + 0.1 : 1e-6;
  return means
    .map(({ move, mean }) => ({ move, mean, merit: mean + noise * random() }))
    .sort((a, b) => b.merit - a.merit)
    .map(({ move, mean }) => ({ move, share: hasEvaluation ? shareOfLead(mean) : mean }));
}

/** At most a move and its reply. Any further, and the mover would plan on what only the sample tells it. */
function lookAhead(cursor: SearchCursor, seat: Seat, depth: number, budget: Budget): Ratings {
  const search = new AlphaBeta(cursor, budget, new TranspositionTable(0));
  const before = (seat === 0 ? 1 : -1) * cursor.evaluate();
  return new Map(
    listMoves(cursor).map((move) => {
      const id = cursor.moveId(move);
      cursor.make(move);
      const score = search.searchFor(seat, depth - 1, 1, -WIN, WIN);
      cursor.unmake();
      return [id, Math.max(before - LUCKY_WIN, Math.min(before + LUCKY_WIN, score))];
    }),
  );
}

function playOut<State>(rules: Rules<State>, sample: State, budget: Budget, random: Random, playouts: number): Ratings {
  const estimates = new TreeSearch(cursorAt(rules, sample), budget, random).run(playouts);
  return new Map(estimates.map(({ move, share }) => [move, share]));
}
