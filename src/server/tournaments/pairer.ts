import { once } from 'node:events';
import type { Pairing } from '../../tournament/board.ts';
import { type PairingTask, pairRound } from '../../tournament/pair-round.ts';
import { startWorker } from '../start-worker.ts';

/** A field of up to this size is paired in less time than it takes to start a thread. */
const MAX_INLINE_PLAYERS = 12;

/** Pairs rounds without holding up play. A large field goes to a worker thread, and only one runs at a time. */
export class Pairer {
  private queue: Promise<unknown> = Promise.resolve();
  /** The same round is often asked for twice: to look at and to start, or again after a write has lost a race. */
  private latest: { readonly task: string; readonly pairings: readonly Pairing[] } | undefined;

  async pair(task: PairingTask): Promise<readonly Pairing[]> {
    if (task.players.length <= MAX_INLINE_PLAYERS) return pairRound(task);
    // The text is also a copy, which stays as it is while the tournament changes.
    const text = JSON.stringify(task);
    const paired = this.queue.then(() => this.pairOnThread(text));
    this.queue = paired.catch(() => undefined);
    return paired;
  }

  private async pairOnThread(task: string): Promise<readonly Pairing[]> {
    if (this.latest?.task === task) return this.latest.pairings;
    const worker = startWorker('tournaments/pairing-worker.js');
    worker.postMessage(JSON.parse(task));
    const [pairings] = (await once(worker, 'message')) as [Pairing[]];
    this.latest = { task, pairings };
    return pairings;
  }
}
