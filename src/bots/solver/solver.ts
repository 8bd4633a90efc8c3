import { fail, ok, type Result } from '../../core/result.ts';
import { botMessage } from '../../i18n/en/bots.ts';
import { Budget } from '../budget.ts';
import { SolverBoard, STANDARD_BOARD } from './board.ts';
import { Kernel } from './kernel-host.ts';
import { Scorer, type Solution } from './scorer.ts';
import { bookFor } from './standard-book.ts';

/** What `Connect4Solver` takes. */
export interface SolverSettings {
  /** The default is 6. `(rows + 1) * columns` must be at most 64. */
  readonly rows?: number;
  /** The default is 7. */
  readonly columns?: number;
  /** Whether to use the opening book, which only the standard board has. The default is `true`. */
  readonly book?: boolean;
  /** From 2 to 1024, rounded down to a power of two. The default is 16. */
  readonly tableMegabytes?: number;
}

/**
 * Solves four in a row. A position is its moves, as digits from 1 or as letters. A score is for the side to move. It is
 * 0 for a draw. For a win it is 1, plus 1 for every two cells that are still empty at the end, which on the standard
 * board makes 22 minus the winner's discs. For a loss it is the negative of that.
 */
export class Connect4Solver {
  private readonly board: SolverBoard;
  private readonly scorer: Scorer;

  /** Throws a `RangeError` for a board that cannot be solved. */
  constructor(settings: SolverSettings = {}) {
    const { rows = STANDARD_BOARD.rows, columns = STANDARD_BOARD.columns, book = true, tableMegabytes } = settings;
    const board = SolverBoard.create(rows, columns);
    if (!board.ok) throw new RangeError(board.error.message);
    this.board = board.value;
    this.scorer = new Scorer(new Kernel(this.board, tableMegabytes), book ? bookFor(this.board) : undefined);
  }

  /** How many positions it has searched so far. */
  get nodes(): number {
    return this.scorer.kernel.nodes;
  }

  score(position: string): Result<number> {
    const state = this.board.parseUnwonPosition(position);
    return state.ok ? ok(this.scorer.score(state.value, new Budget()) as number) : state;
  }

  /** The mover's score after each move, from the left. `null` stands for a full column. */
  scoreColumns(position: string): Result<(number | null)[]> {
    const { board } = this;
    const state = board.parseUnwonPosition(position);
    if (!state.ok) return state;
    const choices = Array.from({ length: board.columns }, (_, column) => board.afterDrop(state.value, column));
    return ok(choices.map((next) => (next ? 0 - (this.scorer.score(next, new Budget()) as number) : null)));
  }

  /** The score, and a column that keeps it, counted from 1. */
  best(position: string): Result<{ readonly score: number; readonly column: number }> {
    const state = this.board.parseUnwonPosition(position);
    if (!state.ok) return state;
    if (state.value.filled === this.board.cells) return fail('game-over', botMessage('bots.board-full'));
    const { score, column } = this.scorer.solve(state.value, new Budget()) as Solution;
    return ok({ score, column: column + 1 });
  }
}
