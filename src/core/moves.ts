import type { MoveInfo, Rules } from './game.ts';
import { choose, type Random } from './random.ts';
import { type Failure, fail, ok, type Result } from './result.ts';
import { listChoices, lowerAscii, quote } from './text.ts';

const MAX_SUGGESTIONS = 8;

export const GAME_OVER: Failure = fail('game-over', 'The game is over.');

/** Every legal move, described. */
export function describeMoves<State, Move>(rules: Rules<State, Move>, state: State): MoveInfo[] {
  return rules.moves(state).map((move) => rules.describe(state, move));
}

/** The legal move that a text stands for, or why there is none. */
export function parseMove<State, Move>(rules: Rules<State, Move>, state: State, text: string): Result<Move> {
  const { kind } = rules.status(state);
  if (kind === 'over') return GAME_OVER;
  if (kind === 'turn' && rules.parse) return rules.parse(state, text.trim());
  return findMove(rules, state, text.trim());
}

/** Looks a text up among the ids of the legal moves, and then among their labels, in any case. */
export function findMove<State, Move>(rules: Rules<State, Move>, state: State, text: string): Result<Move> {
  const legal = rules.moves(state).map((move) => ({ move, info: rules.describe(state, move) }));
  const exact = legal.find(({ info }) => info.id === text);
  if (exact) return ok(exact.move);

  const wanted = lowerAscii(text);
  const [loose, another] = legal.filter(({ info }) => [info.id, info.label].map(lowerAscii).includes(wanted));
  if (loose && !another) return ok(loose.move);

  const ids = legal.slice(0, MAX_SUGGESTIONS).map(({ info }) => info.id);
  return fail('illegal-move', `${quote(text)} is not a move here. Try ${listChoices(ids)}.`);
}

/** A random legal move. On a chance turn it follows the rules' weights. */
export function randomMove<State, Move>(rules: Rules<State, Move>, state: State, random: Random): Move {
  const weights = rules.status(state).kind === 'chance' ? rules.chances?.(state) : undefined;
  return choose(rules.moves(state), random, weights);
}
