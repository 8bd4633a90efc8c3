import { randomMove } from '../../core/moves.ts';
import { seededRandom } from '../../core/random.ts';
import { ok, type Result } from '../../core/result.ts';
import { maskState } from '../../core/secrets.ts';
import type { Player, PlayerSettings } from './player.ts';
import type { Turn } from './turn.ts';

export const RANDOM_BOT = 'random';

/** Plays any legal move with equal chance, and does not even take a win. It is the baseline for a new bot to beat. */
export class RandomPlayer implements Player {
  readonly name: string = RANDOM_BOT;
  private readonly settings: PlayerSettings;

  constructor(settings: PlayerSettings) {
    this.settings = settings;
  }

  async move({ rules, state, seat }: Turn): Promise<Result<string>> {
    const seed = this.settings.nextSeed?.();
    const known = maskState(rules, state, seat);
    return ok(
      rules.describe(known, randomMove(rules, known, seed === undefined ? Math.random : seededRandom(seed))).id,
    );
  }

  close(): void {}
}
