/** When a search must stop. */
export interface Limits {
  /** In milliseconds. */
  readonly time?: number;
  /** Positions searched, or games played out in a tree search. */
  readonly nodes?: number;
  /** Asked many times a second. Once it says yes, the best move so far is the answer. */
  readonly shouldStop?: () => boolean;
}

const NODES_BETWEEN_POLLS = 64;

/** What a search may still use. */
export class Budget {
  nodes = 0;
  isSpent = false;
  private readonly time: number;
  private readonly maxNodes: number;
  private readonly shouldStop: (() => boolean) | undefined;
  private readonly whole: Budget | undefined;
  private readonly startedAt = performance.now();
  private nextPoll = 0;

  constructor({ time = Infinity, nodes = Infinity, shouldStop }: Limits = {}, whole?: Budget) {
    for (const limit of [time, nodes]) {
      if (Number.isNaN(Number(limit))) throw new RangeError(`A limit on time or nodes must be a number, not ${limit}.`);
    }
    this.time = time;
    this.maxNodes = nodes;
    this.shouldStop = shouldStop;
    this.whole = whole;
  }

  /** In milliseconds. */
  get elapsed(): number {
    return performance.now() - this.startedAt;
  }

  get isLimitedByNodes(): boolean {
    return this.maxNodes < Infinity;
  }

  /** Counts some nodes, and returns whether the search must stop. */
  spend(nodes = 1): boolean {
    this.nodes += nodes;
    if (this.whole) this.whole.nodes += nodes;
    return this.nodes >= this.nextPoll ? this.poll() : this.isSpent;
  }

  /** Looks at the clock now, and returns whether the search must stop. */
  poll(): boolean {
    this.nextPoll = Math.min(this.nodes + NODES_BETWEEN_POLLS, this.maxNodes);
    this.isSpent ||= this.nodes >= this.maxNodes || this.elapsed >= this.time || this.shouldStop?.() === true;
    return this.isSpent;
  }

  /** A share of what is left, for an attempt that may come to nothing. */
  part(share: number, mostNodes: number = Infinity): Budget {
    const nodes = Math.min((this.maxNodes - this.nodes) * share, mostNodes);
    return new Budget({ time: (this.time - this.elapsed) * share, nodes, shouldStop: this.shouldStop }, this);
  }
}
