// The code of a thread that plays a league's games: one for each fixture that it is sent.

import { workerData } from 'node:worker_threads';
import { runInThread } from '../threads/run-in-thread.ts';
import { playLeagueGame } from './league-game.ts';
import type { LeagueFixture } from './schedule.ts';
import type { LeagueSetup } from './setup.ts';

const setup: LeagueSetup = workerData;

await runInThread<LeagueFixture>(setup.gameName, async (game, fixtures, reply) => {
  for await (const fixture of fixtures) reply(await playLeagueGame(game, setup, fixture));
});
