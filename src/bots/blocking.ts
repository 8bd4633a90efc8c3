// The functions of `twoply/bots`. They cannot wait for anything to load, so they import every built-in. Each is still
// unpacked only when a game first needs it.

import { type Result, unwrap } from '../core/result.ts';
import { maskForMover } from '../core/secrets.ts';
import { type Assessment, type AssessSettings, assessWith } from './assess.ts';
import type { BuiltIns } from './built-ins.ts';
import { type BotMove, type BotSettings, chooseMoveWith } from './choose.ts';
import { chessNetwork } from './network/chess-network.ts';
import type { Reviewed } from './review/compare.ts';
import { type GameToReview, Reviewer } from './review/reviewer.ts';
import type { Situation } from './situation.ts';
import { connectSolverFor } from './solver/connect-solver.ts';

export const BUILT_INS: BuiltIns = { chessNetwork, connectSolverFor };

/**
 * The computer's move in any game. It blocks until it has one. Without `time` or `nodes` it searches for up to a
 * second, except that a level with a `seed` does all of its work, and that a game's solver takes as long as it needs.
 */
export function chooseMove<State, Move>(
  situation: Situation<State, Move>,
  settings: BotSettings = {},
): Result<BotMove> {
  return chooseMoveWith(BUILT_INS, situation, settings);
}

/** Rates a position and finds its best move, for hints and reviews. It takes the same limits as `chooseMove`. */
export function assess<State, Move>(
  situation: Situation<State, Move>,
  settings: AssessSettings = {},
): Result<Assessment> {
  return assessWith(BUILT_INS, situation, settings);
}

/** What `reviewGame` takes. */
export interface ReviewSettings {
  /** The mean milliseconds for a position that cannot be solved. The default is 300, or less in a long game. */
  readonly time?: number;
  /** Called many times, with a number from 0 to 1. */
  readonly onProgress?: (progress: number) => void;
}

/**
 * Assesses every position of a `Match`, finished or not, for `findTurningPoints`. It spends most of its time where the
 * value jumps, and blocks until it is done.
 */
export function reviewGame(match: GameToReview, { time, onProgress }: ReviewSettings = {}): Reviewed {
  const { rules } = match;
  const reviewer = new Reviewer(match, time);
  for (let request = reviewer.next(); request; request = reviewer.next()) {
    onProgress?.(reviewer.progress);
    const startedAt = performance.now();
    const state = maskForMover(rules, match.stateAt(request.ply));
    const assessment = unwrap(assessWith(BUILT_INS, { rules, state }, request.settings));
    reviewer.record(request, assessment, performance.now() - startedAt);
  }
  return reviewer.reviewed;
}
