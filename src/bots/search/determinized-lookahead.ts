import type { Rules } from '../../core/game.ts';
import { randomMove } from '../../core/moves.ts';
import { drawSeed, type Random, seededRandom } from '../../core/random.ts';
import type { Seat } from '../../core/seat.ts';
import { maskState } from '../../core/secrets.ts';
import type { Budget } from '../budget.ts';

/**
 * A win counts as the score before the move plus this much. It is finite because a win in one sample is only a chance
 * of a win in the real game.
 */
const WIN_BONUS = 1500;

/** A random complete state that looks the same to `seat` as the given one does. */
export function determinize<State, Move>(rules: Rules<State, Move>, state: State, seat: Seat, random: Random): State {
  return rules.secrets?.sample(maskState(rules, state, seat), seat, random) ?? state;
}

/**
 * Scores moves within one sample, by looking at each move and the opponent's reply. The opponent chooses that reply in
 * a sample drawn from its own view. If it could see the mover's secrets, every advance would look fatal, and the bot
 * would never attack.
 */
export class DeterminizedLookahead<State, Move> {
  private readonly rules: Rules<State, Move>;
  private readonly seat: Seat;
  private readonly budget: Budget;
  private readonly random: Random;
  /** The probability that the opponent's replies are not looked at in a sample. */
  private readonly oversight: number;
  private rootScore = 0;

  constructor(rules: Rules<State, Move>, seat: Seat, budget: Budget, random: Random, oversight: number) {
    this.oversight = oversight;
    this.rules = rules;
    this.seat = seat;
    this.budget = budget;
    this.random = random;
  }

  /** The seat's score after each of its moves. */
  rate(sample: State, moves: readonly Move[]): number[] {
    this.rootScore = this.scoreOf(sample);
    // Every move gets the same seed, so that the opponent's sample is as nearly the same for each as it can be.
    const seed = drawSeed(this.random);
    // All moves are scored with a reply or all without, since their scores could not be compared otherwise.
    const includesReply = this.random() >= this.oversight;
    return moves.map((move) => {
      const random = seededRandom(seed);
      const next = this.play(sample, move, random);
      return this.scoreOf(includesReply && !this.budget.isExhausted ? this.afterReply(next, random) : next);
    });
  }

  private afterReply(state: State, random: Random): State {
    const { rules } = this;
    const status = rules.status(state);
    if (status.kind !== 'turn' || status.seat === this.seat) return state;
    const opponentSample = determinize(rules, state, status.seat, random);
    let [best, lowest]: [Move | undefined, number] = [undefined, Infinity];
    for (const reply of rules.moves(opponentSample)) {
      const score = this.scoreOf(this.play(opponentSample, reply, random));
      if (score < lowest) [best, lowest] = [reply, score];
    }
    return best === undefined ? state : this.play(state, best, random);
  }

  /** Applies a move, and random outcomes for any chance turns that follow it. */
  private play(state: State, move: Move, random: Random): State {
    const { rules } = this;
    let next = rules.apply(state, move);
    while (rules.status(next).kind === 'chance') next = rules.apply(next, randomMove(rules, next, random));
    return next;
  }

  private scoreOf(state: State): number {
    const { rules, seat } = this;
    this.budget.spend();
    const status = rules.status(state);
    if (status.kind === 'over') {
      if (status.winner === null) return 0;
      return this.rootScore + (status.winner === seat ? WIN_BONUS : -WIN_BONUS);
    }
    const score = rules.evaluate?.(state) ?? rules.searchCursor?.(state).evaluate() ?? 0;
    return seat === 0 ? score : -score;
  }
}
