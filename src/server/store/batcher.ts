interface Pending<Item, Answer> {
  readonly item: Item;
  resolve(answer: Answer): void;
  reject(error: unknown): void;
}

/** Gathers calls that come at about the same time into one batch, because a round trip costs far more than a row. */
export class Batcher<Item, Answer> {
  private readonly runBatch: (items: readonly Item[]) => Promise<readonly Answer[]>;
  private readonly delay: number;
  private waiting: Pending<Item, Answer>[] = [];
  private flushing: Promise<void> | undefined;

  /**
   * `runBatch` returns one answer for each item, in the same order. After a batch of more than one item, the batcher
   * pauses for `delay` milliseconds, so that the next batch can grow.
   */
  constructor(runBatch: (items: readonly Item[]) => Promise<readonly Answer[]>, delay = 0) {
    this.runBatch = runBatch;
    this.delay = delay;
  }

  /** Settles once nothing is waiting. */
  get drained(): Promise<void> {
    return Promise.resolve(this.flushing);
  }

  add(item: Item): Promise<Answer> {
    return new Promise((resolve, reject) => {
      this.waiting.push({ item, resolve, reject });
      this.flushing ??= this.flush();
    });
  }

  private async flush(): Promise<void> {
    while (this.waiting.length > 0) {
      // Waiting for one turn of the event loop lets the requests that have already arrived join this batch.
      await new Promise(setImmediate);
      const batch = this.waiting;
      this.waiting = [];
      try {
        const answers = await this.runBatch(batch.map(({ item }) => item));
        for (const [index, { resolve }] of batch.entries()) resolve(answers[index] as Answer);
      } catch (error) {
        for (const { reject } of batch) reject(error);
      }
      if (this.delay > 0 && batch.length > 1) await new Promise((resume) => setTimeout(resume, this.delay));
    }
    this.flushing = undefined;
  }
}

/** Splits a list among several statements, so that each stays within the database's limits. */
export function* inChunks<Item>(items: readonly Item[], size: number): Generator<Item[]> {
  for (let start = 0; start < items.length; start += size) yield items.slice(start, start + size);
}
