import { GameThread } from '../threads/game-thread.ts';
import type { PlayedLeagueGame } from './league-game.ts';
import type { LeagueFixture } from './schedule.ts';
import type { LeagueSetup } from './setup.ts';

const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

type StopSignal = (typeof STOP_SIGNALS)[number];

/**
 * Plays games side by side, each in a thread, and reports each as it ends. A signal drops the games that are under way,
 * and is returned. Even one game at a time gets a thread, so that a signal is handled while the built-in bot searches.
 */
export async function playFixtures(
  setup: LeagueSetup,
  fixtures: readonly LeagueFixture[],
  concurrency: number,
  onGame: (played: PlayedLeagueGame) => void,
): Promise<StopSignal | undefined> {
  const script = new URL('../cli/league/worker.js', import.meta.url);
  const count = Math.min(concurrency, fixtures.length);
  const threads = Array.from({ length: count }, () => new GameThread<LeagueFixture>(script, setup));
  const queue = fixtures.values();
  let isStopped = false;

  async function keepPlaying(thread: GameThread<LeagueFixture>): Promise<void> {
    for (const fixture of queue) {
      const played = await thread.ask<PlayedLeagueGame>(fixture);
      if (isStopped) return;
      onGame(played);
    }
  }

  let onSignal: (signal: StopSignal) => void = () => undefined;
  const signalled = new Promise<StopSignal>((resolve) => {
    onSignal = resolve;
  });
  for (const signal of STOP_SIGNALS) process.on(signal, onSignal);
  try {
    return await Promise.race([signalled, Promise.all(threads.map(keepPlaying)).then(() => undefined)]);
  } finally {
    isStopped = true;
    await Promise.all(threads.map((thread) => thread.terminate()));
    for (const signal of STOP_SIGNALS) process.off(signal, onSignal);
  }
}
