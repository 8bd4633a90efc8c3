import { exactRating, type RatedMove } from '../bots/rating.ts';
import { judge } from '../bots/review/judgement.ts';
import { ok, type Result } from '../core/result.ts';
import { playLine, playStep, type Step } from '../view/line.ts';
import { type Exercise, splitMoves } from './exercise.ts';

/**
 * `replying` waits for `playReply`, and `checking` for `applyRating`. `wrong` shows a refutation until `retry`. The
 * last two are the end.
 */
type Phase = 'solving' | 'replying' | 'checking' | 'wrong' | 'solved' | 'revealed';

/** One try at an exercise. It is immutable, and each function below gives the next state. */
export interface Attempt {
  readonly exercise: Exercise;
  readonly phase: Phase;
  /** The moves since the exercise's position. */
  readonly steps: readonly Step[];
  /** How many of those are right. */
  readonly rightSteps: number;
  /** How many of them the board shows. */
  readonly shown: number;
  /** Whether there has been no wrong move and no help. */
  readonly isClean: boolean;
  /** A move that is not the solution's, once it has been rated. */
  readonly tried?: RatedMove | undefined;
}

/** In plies, after the wrong move. */
const MAX_REFUTATION_LENGTH = 7;

export function startAttempt(exercise: Exercise): Attempt {
  return { exercise, phase: 'solving', steps: [], rightSteps: 0, shown: 0, isClean: true };
}

/** The state after some of the attempt's steps. */
export function stateAfter({ exercise, steps }: Attempt, count: number): unknown {
  return count === 0 ? exercise.state : (steps[count - 1] as Step).state;
}

/** How many more moves the solver has to make. */
export function movesLeft({ exercise: { puzzle, seat }, steps, rightSteps }: Attempt): number {
  return (puzzle?.winsIn ?? 1) - steps.slice(0, rightSteps).filter(({ ply }) => ply.seat === seat).length;
}

export function playMove(attempt: Attempt, text: string): Result<Attempt> {
  const { exercise, steps } = attempt;
  const { rules, seat, puzzle, mistake, solution } = exercise;
  const step = playStep(rules, stateAfter(attempt, steps.length), text);
  if (!step.ok) return step;
  const { id } = step.value.ply;
  const next = { ...attempt, steps: [...steps, step.value], shown: steps.length + 1 };
  const status = rules.status(step.value.state);

  if (id === solution[steps.length]) return ok(afterRightStep(next));
  const isLastMove = movesLeft(attempt) === 1;
  const wins = status.kind === 'over' && status.winner === seat;
  if (wins || (isLastMove && splitMoves(puzzle?.alsoWins).includes(id))) {
    return ok({ ...next, phase: 'solved', rightSteps: next.shown });
  }
  // The review has looked at the game's own move for longer than a new search would.
  if (id === mistake?.played.move) return ok(applyRating(next, mistake.played));
  if (status.kind !== 'over') return ok({ ...next, phase: 'checking' });
  return ok(applyRating(next, { move: id, value: exactRating(status.winner === null ? 'draw' : 'loss') }));
}

/** Plays the defender's next move of the solution. */
export function playReply(attempt: Attempt): Attempt {
  const { exercise, steps } = attempt;
  const reply = exercise.solution.slice(steps.length, steps.length + 1);
  const added = playLine(exercise.rules, stateAfter(attempt, steps.length), reply);
  return afterRightStep({ ...attempt, steps: [...steps, ...added], shown: steps.length + added.length });
}

function afterRightStep(attempt: Attempt): Attempt {
  const { exercise, steps } = attempt;
  const status = exercise.rules.status(stateAfter(attempt, steps.length));
  const inPlay = status.kind === 'turn' && status.seat === exercise.seat ? 'solving' : 'replying';
  return { ...attempt, rightSteps: steps.length, phase: steps.length >= exercise.solution.length ? 'solved' : inPlay };
}

/** Judges a move that is not the solution's. In a puzzle it is wrong. For a mistake, any move as good will do. */
export function applyRating(attempt: Attempt, tried: RatedMove): Attempt {
  const { exercise, steps } = attempt;
  const { mistake, rules } = exercise;
  if (mistake && tried.move !== mistake.played.move && !judge({ played: tried, best: mistake.best })) {
    return { ...attempt, phase: 'solved', rightSteps: steps.length, tried };
  }
  const replies = (tried.replies ?? []).slice(0, MAX_REFUTATION_LENGTH);
  const refutation = playLine(rules, stateAfter(attempt, steps.length), replies);
  const shown = steps.length + Math.min(1, refutation.length);
  return { ...attempt, phase: 'wrong', steps: [...steps, ...refutation], shown, isClean: false, tried };
}

/** Takes back a wrong move. */
export function retry(attempt: Attempt): Attempt {
  const { steps, rightSteps } = attempt;
  return { ...attempt, phase: 'solving', steps: steps.slice(0, rightSteps), shown: rightSteps, tried: undefined };
}

/** Gives up, and shows the next move of the solution. The rest can be stepped through. */
export function reveal(attempt: Attempt): Attempt {
  const { rules, state, solution, mistake } = attempt.exercise;
  const steps = playLine(rules, state, [...solution, ...(mistake?.best.replies ?? []).slice(0, MAX_REFUTATION_LENGTH)]);
  const shown = Math.min(attempt.rightSteps + 1, steps.length);
  return { ...attempt, phase: 'revealed', steps, rightSteps: steps.length, shown, isClean: false, tried: undefined };
}
