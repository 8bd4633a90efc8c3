import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import type { BotMove } from '../../bots/choose.ts';
import type { Errand } from '../../bots/errand.ts';
import { fail, type Result } from '../../core/result.ts';

/** One core is left for the server itself. */
const MOST_WORKERS = Math.max(1, Math.min(4, availableParallelism() - 1));
/** In milliseconds. A search that takes longer is stuck in its game's code. */
const PATIENCE = 60_000;

interface Job {
  readonly errand: Errand<'move'>;
  answer(choice: Result<BotMove>): void;
}

/** A few threads for searches, started when they are first needed. */
export class BotPool {
  private readonly jobs: Job[] = [];
  private readonly workers = new Set<Worker>();
  private readonly idle: Worker[] = [];
  private isClosed = false;

  /** How many searches are waiting for each thread. */
  get load(): number {
    return this.jobs.length / MOST_WORKERS;
  }

  /** Once the pool is closed, no answer comes. */
  ask(errand: Errand<'move'>): Promise<Result<BotMove>> {
    return new Promise((answer) => {
      this.jobs.push({ errand, answer });
      void this.work();
    });
  }

  async close(): Promise<void> {
    this.isClosed = true;
    await Promise.all([...this.workers].map((worker) => worker.terminate()));
  }

  private async work(): Promise<void> {
    while (!this.isClosed && (this.idle.length > 0 || this.workers.size < MOST_WORKERS)) {
      const job = this.jobs.shift();
      if (!job) return;
      const choice = await this.search(job.errand).catch((error: unknown) => fail('bot-failed', String(error)));
      if (!this.isClosed) job.answer(choice);
    }
  }

  private async search(errand: Errand<'move'>): Promise<Result<BotMove>> {
    const worker = this.idle.pop() ?? new Worker(new URL('../server/bots/worker.js', import.meta.url));
    this.workers.add(worker);
    try {
      worker.postMessage(errand);
      const [choice] = await once(worker, 'message', { signal: AbortSignal.timeout(PATIENCE) });
      this.idle.push(worker);
      return choice;
    } catch (error) {
      await worker.terminate();
      this.workers.delete(worker);
      throw error;
    }
  }
}
