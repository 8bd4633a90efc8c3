import type { Threads } from '../computer/threads.ts';

/** In milliseconds: the longest that a search may block the page. */
const MAX_BLOCKING_MS = 250;

export const THREADS: Threads = {
  // The worker is inlined as a string, so that it works whichever bundler the embedding app uses.
  spawn: async () => new (await import('../computer/worker.ts?worker&inline')).default(),
  async runInPage(request, game) {
    const { answerWorkerRequest } = await import('../computer/tasks.ts');
    // Wait first, so that the browser can paint the last move before the search blocks the page.
    await new Promise((resolve) => setTimeout(resolve, MAX_BLOCKING_MS));
    const time = Math.min(
      MAX_BLOCKING_MS,
      ('estimateTime' in request.settings && request.settings.estimateTime) || Infinity,
    );
    return answerWorkerRequest({ ...request, settings: { ...request.settings, time } }, game);
  },
};
