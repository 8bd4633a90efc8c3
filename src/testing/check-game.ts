import { createRules, type Game, type Outcome, type Rules } from '../core/game.ts';
import { describeMoves, randomMove } from '../core/moves.ts';
import { type OptionSpecs, resolveOptions } from '../core/options.ts';
import { seededRandom } from '../core/random.ts';
import { unwrap } from '../core/result.ts';
import type { BySeat } from '../core/seat.ts';
import { CursorCheck } from './check-cursor.ts';
import { BrokenRule, checkPosition, demand } from './check-position.ts';

const RECENT_MOVES = 4;

export interface CheckSettings<Options> {
  readonly options?: Partial<Options>;
  /** How many random games to play. The default is 20. */
  readonly games?: number;
  /** The first game's seed; each further game adds one. The default is 1. */
  readonly seed?: number;
  /** A game that is longer than this counts as endless. The default is 5,000. */
  readonly maxPlies?: number;
}

export interface CheckSummary {
  readonly games: number;
  readonly plies: number;
  readonly wins: BySeat<number>;
  readonly draws: number;
}

/** A broken rule, with the way to see it again. */
export class GameCheckError extends Error {
  override readonly name: string = 'GameCheckError';
  /** The seed of the game that showed it. */
  readonly seed: number;
  /** The ids of the moves that lead to it. */
  readonly moves: readonly string[];

  constructor(cause: unknown, seed: number, moves: readonly string[]) {
    const complaint = cause instanceof BrokenRule ? cause.message : `The rules threw ${String(cause)}.`;
    const shown = moves.length > 60 ? `${moves.slice(0, 60).join(' ')} and ${moves.length - 60} more` : moves.join(' ');
    super(`${complaint} Seed ${seed}, ${moves.length > 0 ? `after ${shown}` : 'at the start'}.`, { cause });
    this.seed = seed;
    this.moves = moves;
  }
}

/**
 * The conformance test that every game passes. It plays seeded random games, checks each position, and throws a
 * `GameCheckError` at the first broken rule.
 */
export function checkGame<Options, State, Move>(
  game: Game<Options, State, Move>,
  { options, games = 20, seed = 1, maxPlies = 5000 }: CheckSettings<NoInfer<Options>> = {},
): CheckSummary {
  const defaults = Object.entries(game.options as OptionSpecs).map(([name, spec]) => [name, spec.default]);
  unwrap(resolveOptions(game.options, Object.fromEntries(defaults)));
  const rules = unwrap(createRules(game, options));

  const wins: [number, number] = [0, 0];
  let plies = 0;
  for (let index = 0; index < games; index++) {
    const line: string[] = [];
    try {
      const { winner } = playOut(rules, seed + index, maxPlies, line);
      if (winner !== null) wins[winner]++;
    } catch (error) {
      throw new GameCheckError(error, seed + index, line);
    }
    plies += line.length;
  }
  return { games, plies, wins, draws: games - wins[0] - wins[1] };
}

/** Adds each move's id to `line` as it goes, so that the caller has them after a throw. */
function playOut<State, Move>(rules: Rules<State, Move>, seed: number, maxPlies: number, line: string[]): Outcome {
  const random = seededRandom(seed);
  const cursors = [rules.cursor?.(rules.initial), rules.searchCursor?.(rules.initial)];
  const cursorChecks = cursors.flatMap((cursor) => (cursor ? new CursorCheck(cursor) : []));
  for (let state = rules.initial; ; ) {
    checkPosition(rules, state, line.slice(-RECENT_MOVES), random);
    const status = rules.status(state);
    if (status.kind === 'over') {
      for (const check of cursorChecks) check.finish(status);
      return status;
    }
    demand(line.length < maxPlies, `A random game had not ended after ${maxPlies} moves.`);
    const move = randomMove(rules, state, random);
    const { id } = rules.describe(state, move);
    const legalIds = describeMoves(rules, state).map((info) => info.id);
    for (const check of cursorChecks) check.follow(status.kind === 'turn' ? status.seat : null, legalIds, id);
    line.push(id);
    state = rules.apply(state, move);
  }
}
