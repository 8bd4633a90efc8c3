// Adapts the Connect Four solver to the `Solver` interface, through which the bots use it.

import type { OptionValues } from '../../core/options.ts';
import type { SolvedMove, Solver } from '../../core/solver.ts';
import type { ConnectMove, ConnectState } from '../../games/connect/board.ts';
import { SolverBoard } from './board.ts';
import { Kernel } from './kernel-host.ts';
import { Scorer } from './scorer.ts';
import { bookFor } from './standard-book.ts';

/**
 * Made on first use, and kept until the board changes, so that its transposition table serves one move after another.
 */
let kept: Scorer | undefined;

/** It is `undefined` where WebAssembly is missing or forbidden, so that the general search takes over. */
function scorerFor(board: SolverBoard): Scorer | undefined {
  if (kept?.board.rows !== board.rows || kept.board.columns !== board.columns) {
    const book = bookFor(board);
    try {
      kept = new Scorer(new Kernel(board), book);
    } catch {
      return undefined;
    }
  }
  return kept;
}

/** The solver for a board, if it has one: four in a row under gravity, where longer lines win too. */
export function connectSolverFor(options: OptionValues): Solver<ConnectState, ConnectMove> | undefined {
  const created = SolverBoard.create(options.rows as number, options.columns as number);
  if (!created.ok || options.length !== 4 || !options.gravity || options.exact) return undefined;
  const board = created.value;

  function toSolvedMove(state: ConnectState, move: ConnectMove, score: number): SolvedMove<ConnectMove> {
    if (score === 0) return { move, result: 'draw' };
    // A win with the winner's next disc has the highest score, and each further disc costs one point.
    const winnersNextPly = score > 0 ? state.filled : state.filled + 1;
    const moves = board.winScoreAt(winnersNextPly) - Math.abs(score) + 1;
    return { move, result: score > 0 ? 'win' : 'loss', moves };
  }

  return {
    // Without a book, the first moves on a large board would take hours.
    isSlow: !board.isStandard,

    solve(state, budget) {
      const scorer = scorerFor(board);
      // A search with a node limit starts with an empty table, so that its result can be repeated exactly.
      if (budget.isLimitedByNodes) scorer?.kernel.clearTable();
      const solution = scorer?.solve(state, budget);
      return solution && toSolvedMove(state, board.moveInColumn(state, solution.column) as ConnectMove, solution.score);
    },

    solveMove(state, move, budget) {
      const opponentScore = scorerFor(board)?.score(board.rules.apply(state, move), budget);
      return opponentScore === undefined ? undefined : toSolvedMove(state, move, -opponentScore);
    },
  };
}
