import { type ArenaSetup, openRunner } from '../../src/cli/arena/runner.ts';
import type { Game } from '../../src/core/game.ts';
import { drawSeed, seededRandom } from '../../src/core/random.ts';

/** Plays two bots from the usual start, and returns how many Elo points the first one leads by. */
export async function measureLead(game: Game, bots: ArenaSetup['bots'], games: number, seed: number): Promise<number> {
  const runner = await openRunner(game, { gameName: game.id, options: {}, bots, time: undefined, opening: 0 });
  const random = seededRandom(seed);
  let points = 0;
  try {
    for (let index = 0; index < games; index++) {
      const isSwapped = index % 2 === 1;
      const played = await runner.play({ isSwapped, seed, botSeed: drawSeed(random) }, () => undefined);
      if (played.isForfeit) throw new Error(`A bot ${played.reason}.`);
      points += played.winner === null ? 0.5 : Number(played.winner === Number(isSwapped));
    }
  } finally {
    runner.close();
  }
  // Half a point is added to each side, so that a clean sweep gives a finite lead.
  return 400 * Math.log10((points + 0.5) / (games - points + 0.5));
}
