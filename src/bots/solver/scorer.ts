import type { ConnectState } from '../../games/connect/board.ts';
import type { Budget } from '../budget.ts';
import { afterDrop, CELLS, winAt } from './board.ts';
import { lookUp, type Solution } from './book.ts';
import { Kernel } from './kernel-host.ts';

/** What `Connect4Solver` takes. */
export interface SolverSettings {
  /** Whether to use the opening book. The default is `true`. */
  readonly book?: boolean;
  /** From 2 to 1024, rounded down to a power of two. The default is 16. */
  readonly tableMegabytes?: number;
}

const CENTRE_FIRST = [3, 2, 4, 1, 5, 0, 6];

/** Exact scores of states, from the book or the kernel. Each method gives `undefined` if its budget runs out. */
export class Scorer {
  readonly kernel: Kernel;
  private readonly usesBook: boolean;

  constructor({ book = true, tableMegabytes = 16 }: SolverSettings = {}) {
    this.kernel = new Kernel(tableMegabytes);
    this.usesBook = book;
  }

  score(state: ConnectState, budget: Budget): number | undefined {
    const known = this.known(state);
    if (known !== undefined) return known;
    let [lower, upper] = [-winAt(state.filled + 1), winAt(state.filled)];
    while (lower < upper) {
      const target = nextTarget(lower, upper);
      const bound = this.kernel.probe(state, target, budget);
      if (bound === undefined) return undefined;
      if (bound >= target) lower = bound;
      else upper = bound;
    }
    return lower || 0;
  }

  /** The most central of the best moves, in a game that is not over. */
  solve(state: ConnectState, budget: Budget): Solution | undefined {
    const booked = this.usesBook ? lookUp(state) : undefined;
    const score = booked?.score ?? this.score(state, budget);
    if (booked || score === undefined) return booked;
    for (const column of CENTRE_FIRST) {
      const next = afterDrop(state, column);
      if (!next) continue;
      const reply = this.known(next) ?? this.kernel.probe(next, 1 - score, budget);
      if (reply === undefined) return undefined;
      if (-reply >= score) return { score, column };
    }
    throw new Error(`No move keeps the score of ${score}.`);
  }

  private known(state: ConnectState): number | undefined {
    if (state.line) return -winAt(state.filled - 1);
    if (state.filled === CELLS) return 0;
    return this.usesBook ? lookUp(state)?.score : undefined;
  }
}

/** From the outside in: a quick win is cheap to look for, and what that search stores helps the next. */
function nextTarget(lower: number, upper: number): number {
  const stride = (distance: number): number => (distance > 3 ? 2 : 0);
  if (upper > 0 && upper >= -lower) return Math.max(lower + 1, upper - stride(upper));
  return Math.min(upper, lower + 1 + stride(-lower));
}
