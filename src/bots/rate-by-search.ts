// How `assess` rates a position that it cannot solve. Either search may still prove a win or a loss.

import { cursorAt } from '../core/cursor.ts';
import { describeMoves } from '../core/moves.ts';
import type { Network } from '../core/network.ts';
import { seededRandom } from '../core/random.ts';
import { type SearchCursor, searchCursorAt } from '../core/search-cursor.ts';
import type { AssessSettings, RatedMoves } from './assess.ts';
import { Budget } from './budget.ts';
import { expectedReplies } from './expected-replies.ts';
import { byValue, decisiveRating, exactRating, type RatedMove, type Rating, ratingOfScore } from './rating.ts';
import { iterativeDeepening, type ScoredLine } from './search/iterative-deepening.ts';
import { withKeptSearch } from './search/kept-search.ts';
import { WIN_THRESHOLD } from './search/score.ts';
import { SearchMemory } from './search/search-memory.ts';
import { type Estimate, MonteCarloTreeSearch } from './search/tree/monte-carlo.ts';
import type { Situation } from './situation.ts';

/** A reply that has to be searched for gets this share of the nodes that the whole search had. */
const SHARE_FOR_REPLY = 0.02;

/** Uses alpha-beta if the game has an evaluation, and otherwise Monte Carlo tree search. */
export function rateBySearch(
  situation: Situation,
  network: Network | undefined,
  settings: AssessSettings,
  budget: Budget,
): RatedMoves {
  const { rules, state } = situation;
  const cursor = searchCursorAt(rules, state, network);
  // A search that is limited by work starts afresh, so that its result can be repeated exactly.
  const reuses = !budget.isLimitedByNodes;
  if (cursor) {
    return withKeptSearch(rules, reuses, (kept) => {
      if (reuses) kept.memory ??= new SearchMemory(cursor);
      return rateByAlphaBeta(situation, cursor, kept.memory, settings, budget);
    });
  }
  // Several lines need every move, and not only the cursor's candidates.
  const needsAll = (settings.lines ?? 0) > 1 && cursorAt(rules, state).candidates !== undefined;
  const only = settings.only ?? (needsAll ? describeMoves(rules, state).map(({ id }) => id) : undefined);
  // A tree whose root has other moves than usual is of no use to another search.
  return withKeptSearch(rules, reuses && !only, (kept) => {
    const tree = kept.tree?.advanceTo(state) ? kept.tree : new MonteCarloTreeSearch(situation, only);
    kept.tree = tree;
    const rated = rateEstimates(tree.run(budget, seededRandom(0)), settings);
    const lines = rated.lines?.map((line) => ({ ...line, replies: tree.repliesTo(line.move) }));
    return { ...rated, ...(lines && { best: lines[0] as RatedMove, lines }) };
  });
}

function rateByAlphaBeta(
  situation: Situation,
  cursor: SearchCursor,
  memory: SearchMemory | undefined,
  { lines: count = 0, only }: AssessSettings,
  budget: Budget,
): RatedMoves {
  let found: readonly ScoredLine[] = [];
  const last = iterativeDeepening(cursor, budget, seededRandom(0), {
    lines: Math.max(1, count),
    only,
    memory,
    onDepth: (lines) => {
      // An iteration that was cut short may have refuted a move and not yet tried the others. The position would then
      // seem lost, so the iteration before it stands.
      const isNewLoss = ({ score }: ScoredLine, rank: number): boolean =>
        score <= -WIN_THRESHOLD && (found[rank]?.score ?? 0) > -WIN_THRESHOLD;
      if (!budget.isExhausted || !lines.some(isNewLoss)) found = lines;
    },
  });
  const [best = { ...last, score: 0, depth: 0 }] = found;
  const rate = ({ line, score }: ScoredLine): RatedMove => ({
    move: line[0],
    value: ratingOfScore(score, situation.rules.hasRoughEvaluation),
  });
  if (count === 0) return { best: rate(best), depth: best.depth };

  /** The search reads its lines from the transposition table, which a cursor that has no hash does without. */
  function searchForReplies({ line, depth }: ScoredLine): string[] {
    return expectedReplies(situation, line[0], (state, repliesSoFar) => {
      if (repliesSoFar + 1 >= depth) return undefined;
      const later = searchCursorAt(situation.rules, state) as SearchCursor;
      const nodes = Math.ceil(SHARE_FOR_REPLY * budget.nodes);
      const reply = iterativeDeepening(later, new Budget({ nodes }), seededRandom(0), {
        depth: depth - repliesSoFar - 1,
      });
      return reply.depth > 0 ? reply.line[0] : undefined;
    });
  }

  const lines = (found.length > 0 ? found : [best])
    .map((scored) => ({
      ...rate(scored),
      replies: cursor.hash ? scored.line.slice(1) : searchForReplies(scored),
    }))
    .sort(byValue);
  return { best: lines[0] as RatedMove, lines, depth: best.depth };
}

/** `estimates` has every move, the best first. */
export function rateEstimates(estimates: readonly Estimate[], { lines = 0, only }: AssessSettings): RatedMoves {
  const choices = estimates
    .filter(({ move }) => only?.includes(move) ?? true)
    .map((estimate) => ({ move: estimate.move, value: ratingOfEstimate(estimate) }));
  return { best: choices[0] as RatedMove, choices, ...(lines > 0 && { lines: choices.slice(0, lines) }) };
}

function ratingOfEstimate({ share, provenPlies }: Estimate): Rating {
  if (provenPlies === undefined) return { share, isExact: false };
  return share === 0.5 ? exactRating('draw') : decisiveRating(share === 1, provenPlies);
}
