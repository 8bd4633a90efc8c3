import type { Game } from '../../core/game.ts';
import { fail, type Result } from '../../core/result.ts';
import { loadGame } from '../../games/catalogue.ts';
import { webMessage } from '../../i18n/en/web.ts';
import { moduleOf } from '../games.ts';
import type { WorkerRequest, WorkerTasks } from './tasks.ts';
import { THREADS } from './threads.ts';

const UNAVAILABLE = fail('no-worker', webMessage('web.computer-not-loaded'));

/** A request for a bot, with the game itself in place of its id and module. */
export interface ComputerRequest<Task extends keyof WorkerTasks> extends Omit<WorkerRequest<Task>, 'game' | 'module'> {
  readonly game: Game;
}

type Answer<Task extends keyof WorkerTasks> = Result<WorkerTasks[Task]['answer']>;

/** One worker is reused between requests, which keeps its compiled code and the solver's transposition table. */
let idleWorker: Worker | undefined;

/** Runs a bot's task in a web worker. If `signal` aborts, the search is stopped and the promise never resolves. */
export function askComputer<Task extends keyof WorkerTasks>(
  question: ComputerRequest<Task>,
  signal: AbortSignal,
): Promise<Answer<Task>> {
  return new Promise((resolve) => {
    void runTask(question, signal)
      .catch(() => UNAVAILABLE)
      .then((answer) => {
        if (!signal.aborted) resolve(answer);
      });
  });
}

async function runTask<Task extends keyof WorkerTasks>(
  { game, ...rest }: ComputerRequest<Task>,
  signal: AbortSignal,
): Promise<Answer<Task>> {
  const request = { ...rest, game: game.id, module: moduleOf(game) };
  const workerCanLoadGame = request.module !== undefined || game === (await loadGame(game.id));
  if (!THREADS.runInPage || workerCanLoadGame) return askWorker(request, signal);
  return (await THREADS.runInPage(request, game)) as Answer<Task>;
}

async function askWorker<Task extends keyof WorkerTasks>(
  request: WorkerRequest<Task>,
  signal: AbortSignal,
): Promise<Answer<Task>> {
  const reused = idleWorker;
  idleWorker = undefined;
  const worker = reused ?? (await THREADS.spawn());
  return new Promise((resolve) => {
    // A busy worker reads no messages, so terminating it is the only way to stop it.
    const cancel = (): void => finish(UNAVAILABLE);
    function finish(answer: Answer<Task>): void {
      signal.removeEventListener('abort', cancel);
      if (answer.ok && !idleWorker && !signal.aborted) idleWorker = worker;
      else worker.terminate();
      resolve(answer);
    }
    if (signal.aborted) return cancel();
    signal.addEventListener('abort', cancel);
    worker.onmessage = ({ data }) => finish(data);
    worker.onerror = (event) => {
      event.preventDefault();
      cancel();
    };
    worker.postMessage(request);
  });
}
