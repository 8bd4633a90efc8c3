interface Waiting<Item, Answer> {
  readonly item: Item;
  resolve(answer: Answer): void;
  reject(error: unknown): void;
}

/** Serves what is asked at about the same time in one go, since a trip to the database costs far more than a row. */
export class Batcher<Item, Answer> {
  private readonly serve: (items: readonly Item[]) => Promise<readonly Answer[]>;
  private readonly gap: number;
  private waiting: Waiting<Item, Answer>[] = [];
  private flushing: Promise<void> | undefined;

  /** `serve` answers each item in its place. After a batch of several, a `gap` of milliseconds gathers the next. */
  constructor(serve: (items: readonly Item[]) => Promise<readonly Answer[]>, gap = 0) {
    this.serve = serve;
    this.gap = gap;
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
      // The requests that have already arrived get to join this batch.
      await new Promise(setImmediate);
      const batch = this.waiting;
      this.waiting = [];
      try {
        const answers = await this.serve(batch.map(({ item }) => item));
        for (const [place, { resolve }] of batch.entries()) resolve(answers[place] as Answer);
      } catch (error) {
        for (const { reject } of batch) reject(error);
      }
      if (this.gap > 0 && batch.length > 1) await new Promise((resume) => setTimeout(resume, this.gap));
    }
    this.flushing = undefined;
  }
}
