import type { Game } from '../../core/game.ts';
import type { Result } from '../../core/result.ts';
import type { WorkerRequest } from './tasks.ts';

/** How to start the bots' worker. The build of `twoply/table` replaces this module with embed/threads.ts. */
export interface Threads {
  spawn(): Promise<Worker>;
  /** Runs a request on the page's own thread, for a game that was given as an object and so cannot reach a worker. */
  runInPage?(request: WorkerRequest, game: Game): Promise<Result<unknown>>;
}

export const THREADS: Threads = {
  spawn: async () => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }),
};
