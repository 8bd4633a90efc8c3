import generalKernel from 'virtual:kernel/general-solver';
import standardKernel from 'virtual:kernel/standard-solver';
import type { SolverBudget } from '../../core/solver.ts';
import { type ConnectState, ownerOf } from '../../games/connect/board.ts';
import { Budget } from '../budget.ts';
import { instantiate } from '../webassembly.ts';
import type { SolverBoard } from './board.ts';

interface KernelExports {
  resetTable(bucketBits: number): number;
  nullWindowSearch(mover: bigint, other: bigint, ply: number, target: number): number;
  nodeCount(): number;
}

const SOLVER_TABLE_MEGABYTES = 16;
const BUCKET_BYTES = 16;

/** Loads and calls one instance of the WebAssembly kernel in `kernel/`, which has its own transposition table. */
export class Kernel {
  readonly board: SolverBoard;
  private readonly exports: KernelExports;
  private readonly bucketBits: number;
  private budget: SolverBudget = new Budget();
  private reportedNodes = 0;

  /** `load` makes the instance from its imports. It is given only to try out a changed kernel. */
  constructor(
    board: SolverBoard,
    tableMegabytes: number = SOLVER_TABLE_MEGABYTES,
    load = (imports: object): KernelExports => instantiate(board.isStandard ? standardKernel : generalKernel, imports),
  ) {
    if (!(tableMegabytes >= 2 && tableMegabytes <= 1024)) {
      throw new RangeError(`The solver's table takes 2 to 1024 MB, not ${tableMegabytes}.`);
    }
    const host = { rows: board.rows, columns: board.columns, shouldStop: () => this.reportNodes() };
    this.board = board;
    this.exports = load({ host });
    this.bucketBits = Math.floor(Math.log2((tableMegabytes * 2 ** 20) / BUCKET_BYTES));
    this.clearTable();
  }

  get nodes(): number {
    return this.exports.nodeCount();
  }

  clearTable(): void {
    if (!this.exports.resetTable(this.bucketBits)) throw new RangeError("There is no room for the solver's table.");
  }

  /**
   * Tests whether the mover scores at least `target`. If so it returns a lower bound on the score, and otherwise an
   * upper bound. It returns `undefined` if the budget runs out.
   */
  nullWindowSearch(state: ConnectState, target: number, budget: SolverBudget): number | undefined {
    const { rows, columns, cells } = this.board;
    const discs = [0n, 0n] as [bigint, bigint];
    for (let cell = 0; cell < cells; cell++) {
      const seat = ownerOf(state, cell);
      if (seat !== undefined) discs[seat] |= 1n << BigInt((cell % columns) * (rows + 1) + Math.floor(cell / columns));
    }
    if (state.filled % 2 === 1) discs.reverse();
    this.budget = budget;
    const bound = this.exports.nullWindowSearch(...discs, state.filled, target);
    this.reportNodes();
    // A search that was stopped returns a value that is too large to be a score.
    return Math.abs(bound) > cells ? undefined : bound;
  }

  /** Counts the kernel's new nodes against the budget, and returns whether the search must stop. */
  private reportNodes(): boolean {
    const newNodes = this.nodes - this.reportedNodes;
    this.reportedNodes += newNodes;
    return this.budget.spend(newNodes);
  }
}
