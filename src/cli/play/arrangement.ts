import type { Random } from '../../core/random.ts';
import type { Problem } from '../../core/result.ts';
import type { Scene } from '../../core/scene.ts';
import type { Seat } from '../../core/seat.ts';
import { previewSetup, type Setup } from '../../core/setup.ts';
import { lowerAscii } from '../../core/text.ts';
import type { Match } from '../../match/match.ts';
import { swapByText } from '../../view/swap.ts';

export const ARRANGING_HELP = 'Swap two pieces (a1 b2), type shuffle for another setup, or ready to play this one.';

/** A longer line was meant as a whole setup, so the rules' own reason helps more. */
const LONGEST_COMMAND = 16;

/** A setup that a player is preparing. */
export class Arrangement {
  private readonly match: Match;
  private readonly setup: Setup;
  private readonly seat: Seat;
  private readonly random: Random;
  private draft: unknown;

  constructor(match: Match, setup: Setup, seat: Seat, random: Random) {
    this.match = match;
    this.setup = setup;
    this.seat = seat;
    this.random = random;
    this.draft = this.suggest();
  }

  get scene(): Scene {
    return previewSetup(this.match.rules, this.match.state, this.seat, this.draft);
  }

  /** Does what a line asks, or says why not. A whole setup may be given by its id. */
  obey(text: string): Problem | undefined {
    const { match } = this;
    const word = lowerAscii(text);
    if (word === 'shuffle') {
      this.draft = this.suggest();
      return undefined;
    }
    const swapped = swapByText(this.setup, this.draft, text);
    if (swapped.ok) this.draft = swapped.value;
    if (swapped.ok || swapped.error.code !== 'bad-swap') return swapped.ok ? undefined : swapped.error;
    const played = match.play(word === 'ready' ? match.rules.describe(match.state, this.draft).id : text);
    return played.ok
      ? undefined
      : text.length > LONGEST_COMMAND
        ? played.error
        : { ...swapped.error, message: ARRANGING_HELP };
  }

  private suggest(): unknown {
    return this.setup.suggest(this.match.seenBy(this.seat).state, this.seat, this.random);
  }
}
