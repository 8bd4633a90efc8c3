import type { Threads } from '../computer/threads.ts';

/** In milliseconds: the longest that a search may hold up the page. */
const TIME_IN_PAGE = 250;

export const THREADS: Threads = {
  // A worker that is a string survives any app's bundler.
  spawn: async () => new (await import('../computer/worker.ts?worker&inline')).default(),
  async runInPage(errand, game) {
    const { runErrand } = await import('../../bots/errand.ts');
    // The last move is painted first.
    await new Promise((resume) => setTimeout(resume, TIME_IN_PAGE));
    return runErrand({ ...errand, settings: { ...errand.settings, time: TIME_IN_PAGE } }, game);
  },
};
