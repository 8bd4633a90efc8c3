// The code of a thread that plays an arena's games. It sends the bots' names once they have started, and then each game
// that it is sent a fixture for.

import { workerData } from 'node:worker_threads';
import { runInThread } from '../threads/run-in-thread.ts';
import { type ArenaSetup, type Fixture, openRunner } from './runner.ts';

const setup: ArenaSetup = workerData;

await runInThread<Fixture>(setup.gameName, async (game, fixtures, reply) => {
  const runner = await openRunner(game, setup);
  try {
    reply(runner.names);
    for await (const fixture of fixtures) reply(await runner.play(fixture, () => undefined));
  } finally {
    runner.close();
  }
});
