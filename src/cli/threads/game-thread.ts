import { on } from 'node:events';
import { Worker } from 'node:worker_threads';
import { CommandError, INVALID_INPUT } from '../exit.ts';
import type { ThreadReply } from './run-in-thread.ts';

/**
 * A thread that plays games, since the built-in bot blocks its thread while it searches. Its script calls
 * `runInThread`.
 */
export class GameThread<Request> {
  private readonly worker: Worker;
  private readonly replies: AsyncIterator<unknown>;

  /** `setup` is the script's `workerData`. */
  constructor(script: URL, setup: object) {
    this.worker = new Worker(script, { workerData: setup });
    this.replies = on(this.worker, 'message', { close: ['exit'] });
  }

  async nextReply<Value>(): Promise<Value> {
    const { value: [reply] = [] } = (await this.replies.next()) as { value?: ThreadReply[] };
    if (!reply) throw new CommandError("The game's code ended the thread that was playing it.", INVALID_INPUT);
    if ('failure' in reply) throw new CommandError(reply.failure, reply.status);
    return reply.value as Value;
  }

  ask<Value>(request: Request): Promise<Value> {
    this.worker.postMessage(request);
    return this.nextReply();
  }

  /** Lets the thread finish its game, and end the programs that it has started. */
  close(): void {
    this.worker.postMessage(null);
  }

  /** Stops the thread at once. Of the programs that it has started, only those of a `Supervisor` end with it. */
  async terminate(): Promise<void> {
    await this.worker.terminate();
  }
}
