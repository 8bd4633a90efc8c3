/** Runs the tasks that have the same key one at a time, in order. Tasks with other keys do not wait for them. */
export class KeyedQueue {
  private readonly tails = new Map<string, Promise<unknown>>();

  /** Settles once the tasks so far are done. */
  get drained(): Promise<unknown> {
    return Promise.all(this.tails.values());
  }

  run<Value>(key: string, task: () => Promise<Value>): Promise<Value> {
    const result = (this.tails.get(key) ?? Promise.resolve()).then(task);
    const tail = result.catch(() => undefined);
    this.tails.set(key, tail);
    void tail.then(() => this.tails.get(key) === tail && this.tails.delete(key));
    return result;
  }
}
