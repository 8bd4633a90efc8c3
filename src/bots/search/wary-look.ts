import type { Rules } from '../../core/game.ts';
import { randomMove } from '../../core/moves.ts';
import { type Random, seededRandom } from '../../core/random.ts';
import type { Seat } from '../../core/seat.ts';
import { maskState } from '../../core/secrets.ts';
import type { Budget } from '../budget.ts';

/** In the evaluation's units, over the lead at the time. A win in one sample is only a chance of one. */
const LUCKY_WIN = 1500;

/** A whole state that a seat could not tell from a given one. */
export function sampleFor<State, Move>(rules: Rules<State, Move>, state: State, seat: Seat, random: Random): State {
  return rules.secrets?.sample(maskState(rules, state, seat), seat, random) ?? state;
}

/**
 * Looks a move and its reply ahead in one sample. The opponent chooses the reply in a sample of its own: one that knew
 * every secret would make each step towards it look fatal, and nobody would ever attack.
 */
export class WaryLook<State, Move> {
  private readonly rules: Rules<State, Move>;
  private readonly seat: Seat;
  private readonly budget: Budget;
  private readonly random: Random;
  private lead = 0;

  constructor(rules: Rules<State, Move>, seat: Seat, budget: Budget, random: Random) {
    this.rules = rules;
    this.seat = seat;
    this.budget = budget;
    this.random = random;
  }

  /** The seat's lead after each of its moves. */
  rate(sample: State, moves: readonly Move[], seesReply: boolean): number[] {
    this.lead = this.leadIn(sample);
    // One guess of the opponent's meets every move, as far as the moves allow.
    const seed = Math.floor(this.random() * 2 ** 32);
    return moves.map((move) => {
      const random = seededRandom(seed);
      const next = this.play(sample, move, random);
      return this.leadIn(seesReply && !this.budget.isSpent ? this.afterReply(next, random) : next);
    });
  }

  private afterReply(state: State, random: Random): State {
    const { rules } = this;
    const status = rules.status(state);
    if (status.kind !== 'turn' || status.seat === this.seat) return state;
    const guess = sampleFor(rules, state, status.seat, random);
    let [best, least]: [Move | undefined, number] = [undefined, Infinity];
    for (const reply of rules.moves(guess)) {
      const lead = this.leadIn(this.play(guess, reply, random));
      if (lead < least) [best, least] = [reply, lead];
    }
    return best === undefined ? state : this.play(state, best, random);
  }

  /** With any rolls that follow. */
  private play(state: State, move: Move, random: Random): State {
    const { rules } = this;
    let next = rules.apply(state, move);
    while (rules.status(next).kind === 'chance') next = rules.apply(next, randomMove(rules, next, random));
    return next;
  }

  private leadIn(state: State): number {
    const { rules, seat } = this;
    this.budget.spend();
    const status = rules.status(state);
    if (status.kind === 'over')
      return status.winner === null ? 0 : this.lead + (status.winner === seat ? LUCKY_WIN : -LUCKY_WIN);
    return (seat === 0 ? 1 : -1) * (rules.evaluate?.(state) ?? rules.searchCursor?.(state).evaluate() ?? 0);
  }
}
