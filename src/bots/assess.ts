import { seededRandom } from '../core/random.ts';
import { fail, ok, type Result } from '../core/result.ts';
import type { Seat } from '../core/seat.ts';
import { botMessage } from '../i18n/en/bots.ts';
import { Budget, DEFAULT_SEARCH_TIME, type Limits } from './budget.ts';
import { type BuiltIns, networkOf, solverOf } from './built-ins.ts';
import { rateBySearch, rateEstimates } from './rate-by-search.ts';
import { rateBySolver, rateExhaustively } from './rate-exactly.ts';
import type { RatedMove } from './rating.ts';
import { rateByDeterminization } from './search/determinization.ts';
import { moverIn, type Situation } from './situation.ts';
import { FULL_STRENGTH } from './strength.ts';
import { correctWinLengths } from './win-length.ts';

/** What `assess` found. */
export interface Assessment {
  readonly seat: Seat;
  readonly best: RatedMove;
  /** Every move, where the search rates them all. */
  readonly choices?: readonly RatedMove[];
  /** The best few moves with their replies, the best first, if `lines` were asked for. */
  readonly lines?: readonly RatedMove[];
  /** How many plies an alpha-beta search has looked ahead. */
  readonly depth?: number;
}

/** What `assess` takes. */
export interface AssessSettings extends Limits {
  /** Whether the game's solver should rate every move and not only the best, which takes longer. */
  readonly each?: boolean;
  /** In milliseconds: how long to search where the answer can only be an estimate. The default is a second. */
  readonly estimateTime?: number;
  /** How many of the best moves to give as `lines`. */
  readonly lines?: number;
  /** The ids of the only moves to consider. */
  readonly only?: readonly string[];
}

export type RatedMoves = Omit<Assessment, 'seat'>;

export function assessWith(builtIns: BuiltIns, situation: Situation, settings: AssessSettings): Result<Assessment> {
  const mover = moverIn(situation);
  if (!mover.ok) return mover;
  const seat = mover.value;
  const { rules, state } = situation;
  if (rules.setup?.isDue(state, seat)) return fail('setup', botMessage('bots.setup'));
  const { only, estimateTime = DEFAULT_SEARCH_TIME } = settings;
  if (only && !rules.moves(state).some((move) => only.includes(rules.describe(state, move).id))) {
    return fail('illegal-move', botMessage('bots.none-to-consider'));
  }
  const budget = new Budget(settings);

  // A solver would see the secrets, so a game that has any is never solved.
  const solver = rules.secrets ? undefined : solverOf(rules, builtIns);
  const solved = solver && rateBySolver(solver, situation, settings, budget.forSolver(solver, estimateTime));
  if (solved) return ok({ seat, ...solved });

  // The network is unpacked on its first use, which must not take the search's time.
  const network = networkOf(rules, builtIns);
  budget.applyDefaultTime(estimateTime);
  if (rules.secrets) {
    const estimates = rateByDeterminization(situation, seat, budget, seededRandom(0), FULL_STRENGTH);
    return ok({ seat, ...rateEstimates(estimates, settings) });
  }
  const rated = rateExhaustively(situation, settings, budget) ?? rateBySearch(situation, network, settings, budget);
  return ok({ seat, ...correctWinLengths(situation, rated) });
}
