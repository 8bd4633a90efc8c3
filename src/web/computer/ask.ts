import type { Errand, Tasks } from '../../bots/errand.ts';
import { fail, type Result } from '../../core/result.ts';

const UNAVAILABLE = fail('no-worker', 'The computer could not be loaded. Check your connection.');

/** Kept between questions, with its compiled code and the solver's table. */
let idle: Worker | undefined;

/** Has the computer think, off the page's thread. Once `signal` aborts, the search is ended and nothing comes back. */
export function askComputer<Task extends keyof Tasks>(
  errand: Errand<Task>,
  signal: AbortSignal,
): Promise<Result<Tasks[Task]['answer']>> {
  return new Promise((settle) => {
    if (signal.aborted) return;
    const worker = idle ?? new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
    idle = undefined;
    // A busy worker reads no messages, so ending it is the one way to stop it.
    const cancel = (): void => worker.terminate();
    const finish = (answer: Result<Tasks[Task]['answer']>): void => {
      signal.removeEventListener('abort', cancel);
      if (answer.ok && !idle && !signal.aborted) idle = worker;
      else worker.terminate();
      if (!signal.aborted) settle(answer);
    };
    signal.addEventListener('abort', cancel);
    worker.onmessage = ({ data }) => finish(data);
    worker.onerror = (event) => {
      event.preventDefault();
      finish(UNAVAILABLE);
    };
    worker.postMessage(errand);
  });
}
