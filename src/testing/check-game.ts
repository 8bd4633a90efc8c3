import { createRules, type Game, type Rules } from '../core/game.ts';
import type { OptionValues } from '../core/options.ts';
import { unwrap } from '../core/result.ts';
import type { BySeat } from '../core/seat.ts';
import { whyInvalidGame } from '../core/validate-game.ts';
import { checkGuide } from './check-guide.ts';
import { findRulesProblem } from './check-rules.ts';
import { CheckedPlayout } from './checked-playout.ts';
import { RuleViolation } from './rule-violation.ts';
import { shrink } from './shrink.ts';
import { Warnings } from './warnings.ts';

/** What `checkGame` takes. */
export interface CheckSettings<Options> {
  readonly options?: Partial<Options>;
  /** How many random games to play. The default is 20. */
  readonly games?: number;
  /** The first game's seed; each further game adds one. The default is 1. */
  readonly seed?: number;
  /** A game that is longer than this counts as endless. The default is 5,000. */
  readonly maxPlies?: number;
  /** Called after each game, with the number that have passed. If it returns true, no more are played. */
  readonly shouldStop?: (passed: number) => boolean;
}

/** The games that `checkGame` played. */
export interface CheckSummary {
  readonly games: number;
  readonly plies: number;
  readonly wins: BySeat<number>;
  readonly draws: number;
  /** What breaks no rule but is likely a mistake, such as a misspelt name. Left out if there is none. */
  readonly warnings?: readonly string[];
}

/** A broken rule, with the seed and the moves that reproduce it. */
export class GameCheckError extends Error {
  override readonly name: string = 'GameCheckError';
  /** The broken rule alone. The message adds the seed and the moves. */
  readonly complaint: string;
  /** The seed of the game that showed it. */
  readonly seed: number;
  /** The ids of the moves that lead to it. */
  readonly moves: readonly string[];
  /** The likely mistakes that were found on the way, of which one may be the cause. */
  warnings: readonly string[] = [];

  constructor(cause: unknown, seed: number, moves: readonly string[]) {
    const complaint = cause instanceof RuleViolation ? cause.message : `The rules threw ${String(cause)}.`;
    const shown = moves.length > 60 ? `${moves.slice(0, 60).join(' ')} and ${moves.length - 60} more` : moves.join(' ');
    super(`${complaint} Seed ${seed}, ${moves.length > 0 ? `after ${shown}` : 'at the start'}.`, { cause });
    this.complaint = complaint;
    this.seed = seed;
    this.moves = moves;
  }
}

/**
 * The conformance test that every game passes. It is a property-based test: it plays seeded random games and checks
 * each position. If a rule is broken, it shrinks the game to a short counterexample and throws a `GameCheckError`.
 */
export function checkGame<Options, State, Move>(
  game: Game<Options, State, Move>,
  { options, games = 20, seed = 1, maxPlies = 5000, shouldStop }: CheckSettings<NoInfer<Options>> = {},
): CheckSummary {
  const gameProblem = whyInvalidGame(game);
  if (gameProblem) throw new GameCheckError(new RuleViolation(`It is not a game. ${gameProblem}`), seed, []);
  const makeRules = (): Rules<State, Move> => unwrap(createRules(game, options));
  const rules = makeRules();
  const rulesProblem = findRulesProblem(makeRules);
  if (rulesProblem) throw new GameCheckError(new RuleViolation(rulesProblem), seed, []);

  const warnings = new Warnings();
  warnings.checkGame(game as Game, rules);
  const wins: [number, number] = [0, 0];
  let plies = 0;
  let hasHiddenAnything = false;
  let passed = 0;
  while (passed < games) {
    const gameSeed = seed + passed;
    const playout = new CheckedPlayout(rules, gameSeed, warnings);
    try {
      const { winner } = playout.playOut(maxPlies);
      if (winner !== null) wins[winner]++;
    } catch (cause) {
      const smallest = shrink(makeRules, gameSeed, { cause, moves: playout.moves });
      throw Object.assign(new GameCheckError(smallest.cause, gameSeed, smallest.moves), { warnings: warnings.list });
    }
    plies += playout.moves.length;
    hasHiddenAnything ||= playout.hasHiddenAnything;
    passed++;
    if (shouldStop?.(passed)) break;
  }
  if (rules.secrets && games > 0 && !hasHiddenAnything) {
    throw new GameCheckError(new RuleViolation('The game has secrets, but mask() never hid anything.'), seed, []);
  }
  // The guide comes last, since a fault in the rules would spoil its pictures too, and is better reported as itself.
  try {
    checkGuide(game as Game, options as OptionValues | undefined);
  } catch (cause) {
    throw new GameCheckError(cause, seed, []);
  }
  const { list } = warnings;
  return { games: passed, plies, wins, draws: passed - wins[0] - wins[1], ...(list.length > 0 && { warnings: list }) };
}
