import { createRules, type Game, type Rules } from '../core/game.ts';
import { unwrap } from '../core/result.ts';
import type { BySeat } from '../core/seat.ts';
import { whyNoGame } from '../core/shape.ts';
import { BrokenRule } from './broken-rule.ts';
import { findFlaw } from './check-rules.ts';
import { shrink } from './shrink.ts';
import { Trial } from './trial.ts';

/** What `checkGame` takes. */
export interface CheckSettings<Options> {
  readonly options?: Partial<Options>;
  /** How many random games to play. The default is 20. */
  readonly games?: number;
  /** The first game's seed; each further game adds one. The default is 1. */
  readonly seed?: number;
  /** A game that is longer than this counts as endless. The default is 5,000. */
  readonly maxPlies?: number;
  /** Asked after each game, with the number that have passed. Once it says yes, no more are played. */
  readonly shouldStop?: (passed: number) => boolean;
}

/** The games that `checkGame` played. */
export interface CheckSummary {
  readonly games: number;
  readonly plies: number;
  readonly wins: BySeat<number>;
  readonly draws: number;
}

/** A broken rule, with the way to see it again. */
export class GameCheckError extends Error {
  override readonly name: string = 'GameCheckError';
  /** The broken rule alone. The message adds the seed and the moves. */
  readonly complaint: string;
  /** The seed of the game that showed it. */
  readonly seed: number;
  /** The ids of the moves that lead to it. */
  readonly moves: readonly string[];

  constructor(cause: unknown, seed: number, moves: readonly string[]) {
    const complaint = cause instanceof BrokenRule ? cause.message : `The rules threw ${String(cause)}.`;
    const shown = moves.length > 60 ? `${moves.slice(0, 60).join(' ')} and ${moves.length - 60} more` : moves.join(' ');
    super(`${complaint} Seed ${seed}, ${moves.length > 0 ? `after ${shown}` : 'at the start'}.`, { cause });
    this.complaint = complaint;
    this.seed = seed;
    this.moves = moves;
  }
}

/**
 * The conformance test that every game passes. It plays seeded random games and checks each position. At a broken rule
 * it looks for a short way there, and throws a `GameCheckError`.
 */
export function checkGame<Options, State, Move>(
  game: Game<Options, State, Move>,
  { options, games = 20, seed = 1, maxPlies = 5000, shouldStop }: CheckSettings<NoInfer<Options>> = {},
): CheckSummary {
  const flaw = whyNoGame(game);
  if (flaw) throw new GameCheckError(new BrokenRule(`It is not a game. ${flaw}`), seed, []);
  const makeRules = (): Rules<State, Move> => unwrap(createRules(game, options));
  const rules = makeRules();
  const lack = findFlaw(makeRules);
  if (lack) throw new GameCheckError(new BrokenRule(lack), seed, []);

  const wins: [number, number] = [0, 0];
  let plies = 0;
  let hasHidden = false;
  let passed = 0;
  while (passed < games) {
    const trialSeed = seed + passed;
    const trial = new Trial(rules, trialSeed);
    try {
      const { winner } = trial.playOut(maxPlies);
      if (winner !== null) wins[winner]++;
    } catch (cause) {
      const fault = shrink(makeRules, trialSeed, { cause, moves: trial.moves });
      throw new GameCheckError(fault.cause, trialSeed, fault.moves);
    }
    plies += trial.moves.length;
    hasHidden ||= trial.hasHidden;
    passed++;
    if (shouldStop?.(passed)) break;
  }
  if (rules.secrets && games > 0 && !hasHidden) {
    throw new GameCheckError(new BrokenRule('The game has secrets, but mask() never hid anything.'), seed, []);
  }
  return { games: passed, plies, wins, draws: passed - wins[0] - wins[1] };
}
