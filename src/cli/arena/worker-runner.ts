import type { BySeat } from '../../core/seat.ts';
import { GameThread } from '../threads/game-thread.ts';
import type { ArenaSetup, Fixture, PlayedGame, Runner } from './runner.ts';

/** A runner in a thread of its own. */
export async function openWorkerRunner(setup: ArenaSetup): Promise<Runner> {
  const thread = new GameThread<Fixture>(new URL('../cli/arena/worker.js', import.meta.url), setup);
  return {
    names: await thread.nextReply<BySeat<string>>(),
    play: (fixture) => thread.ask<PlayedGame>(fixture),
    close: () => thread.close(),
  };
}
