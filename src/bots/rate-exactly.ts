// The two ways in which `assess` can prove the value of every move: the game's solver, and a search to the end.

import { cursorAt } from '../core/cursor.ts';
import type { SolvedMove, Solver } from '../core/solver.ts';
import type { AssessSettings, RatedMoves } from './assess.ts';
import type { Budget } from './budget.ts';
import { expectedReplies } from './expected-replies.ts';
import { byValue, exactRating, type RatedMove, ratingOfScore } from './rating.ts';
import { solveExhaustively } from './search/exhaustive.ts';
import type { Situation } from './situation.ts';

/** Asks the game's solver. `choices` is given only if the solver has rated every move. */
export function rateBySolver(
  solver: Solver,
  situation: Situation,
  { each, lines = 0, only }: AssessSettings,
  budget: Budget,
): RatedMoves | undefined {
  const { rules, state } = situation;
  const solution = solver.solve(state, budget);
  if (!solution) return undefined;
  const idOf = (move: unknown, from = state): string => rules.describe(from, move).id;
  const rate = ({ move, result, moves }: SolvedMove): RatedMove => ({
    move: idOf(move),
    value: exactRating(result, moves),
  });
  const isConsidered = (id: string): boolean => only?.includes(id) ?? true;
  const best = rate(solution);

  /** A solver that has no `solveMove` still knows the value of the position after a move. */
  function solveByReply(move: unknown): SolvedMove | undefined {
    const [before, next] = [rules.status(state), rules.apply(state, move)];
    const after = rules.status(next);
    if (before.kind !== 'turn' || after.kind === 'chance') return undefined;
    if (after.kind === 'over' && after.winner === null) return { move, result: 'draw' };
    if (after.kind === 'over') return { move, result: after.winner === before.seat ? 'win' : 'loss', moves: 1 };
    const reply = solver.solve(next, budget);
    if (!reply || reply.result === 'draw') return reply && { move, result: 'draw' };
    const wins = (reply.result === 'win') === (after.seat === before.seat);
    return { move, result: wins ? 'win' : 'loss', moves: reply.moves && reply.moves + (wins ? 1 : 0) };
  }

  function rateEach(): RatedMove[] | undefined {
    const choices: RatedMove[] = [];
    for (const move of rules.moves(state).filter((legal) => isConsidered(idOf(legal)))) {
      const solveOther = solver.solveMove?.bind(solver) ?? (only || lines > 1 ? () => solveByReply(move) : undefined);
      const solved = idOf(move) === best.move ? solution : solveOther?.(state, move, budget);
      if (!solved) return undefined;
      choices.push(rate({ ...solved, move }));
    }
    return choices;
  }

  const choices = each || lines > 1 || !isConsidered(best.move) ? rateEach() : undefined;
  const others = choices?.filter(({ move }) => move !== best.move) ?? [];
  const ranked = [...(isConsidered(best.move) ? [best] : []), ...others.sort(byValue)];
  if (ranked.length === 0) return undefined;
  return withLines(situation, ranked, choices, lines, (later) => {
    const reply = solver.solve(later, budget);
    return reply && idOf(reply.move, later);
  });
}

/** Rates every move exactly, if the game is small enough to be searched to its end. */
export function rateExhaustively(
  situation: Situation,
  { lines = 0, only }: AssessSettings,
  budget: Budget,
): RatedMoves | undefined {
  const { rules, state } = situation;
  function choicesIn(position: unknown): RatedMove[] | undefined {
    const scores = solveExhaustively(cursorAt(rules, position), budget);
    return (
      scores &&
      [...scores].map(([move, score]) => ({ move, value: score === 0 ? exactRating('draw') : ratingOfScore(score) }))
    );
  }
  const choices = choicesIn(state)?.filter(({ move }) => only?.includes(move) ?? true);
  if (!choices) return undefined;
  return withLines(situation, choices.toSorted(byValue), choices, lines, (later) => {
    return choicesIn(later)?.sort(byValue)[0]?.move;
  });
}

function withLines(
  situation: Situation,
  ranked: readonly RatedMove[],
  choices: readonly RatedMove[] | undefined,
  count: number,
  bestMoveIn: (state: unknown) => string | undefined,
): RatedMoves {
  const lines = ranked
    .slice(0, count)
    .map((rated) => ({ ...rated, replies: expectedReplies(situation, rated.move, bestMoveIn) }));
  return { best: lines[0] ?? (ranked[0] as RatedMove), ...(choices && { choices }), ...(count > 0 && { lines }) };
}
