import { coreMessage } from '../i18n/en/core.ts';
import type { MoveInfo, Rules } from './game.ts';
import { choose, type Random } from './random.ts';
import { type Failure, fail, ok, type Result, unwrap } from './result.ts';
import { maskForMover } from './secrets.ts';
import { suggestSetup } from './setup.ts';
import { lowerAscii, quote } from './text.ts';

/** How many legal moves a refusal lists as examples. */
const MAX_SUGGESTIONS = 8;

export const GAME_OVER: Failure = fail('game-over', coreMessage('core.game-over'));

/** Describes every legal move, using only what the player to move is allowed to see. */
export function describeMoves<State, Move>(rules: Rules<State, Move>, state: State): MoveInfo[] {
  const known = maskForMover(rules, state);
  return rules.moves(known).map((move) => rules.describe(known, move));
}

/** Reads a text as a legal move, or says why it is not one. A refusal never reveals hidden information. */
export function parseMove<State, Move>(rules: Rules<State, Move>, state: State, text: string): Result<Move> {
  const { kind } = rules.status(state);
  if (kind === 'over') return GAME_OVER;
  const known = maskForMover(rules, state);
  return kind === 'turn' && rules.parse ? rules.parse(known, text.trim()) : findMove(rules, known, text.trim());
}

/** Finds the legal move whose id is exactly the text, or else the only one whose id or label matches, ignoring case. */
export function findMove<State, Move>(rules: Rules<State, Move>, state: State, text: string): Result<Move> {
  const legal = rules.moves(state).map((move) => ({ move, info: rules.describe(state, move) }));
  const exact = legal.find(({ info }) => info.id === text);
  if (exact) return ok(exact.move);

  const wanted = lowerAscii(text);
  const [loose, another] = legal.filter(({ info }) => [info.id, info.label].map(lowerAscii).includes(wanted));
  if (loose && !another) return ok(loose.move);

  const ids = legal.slice(0, MAX_SUGGESTIONS).map(({ info }) => info.id);
  return fail('illegal-move', coreMessage('core.not-a-move', { text: quote(text), moves: ids }));
}

/** The state after the move that has an id. It throws if no such move is legal. */
export function applyId<State, Move>(rules: Rules<State, Move>, state: State, id: string): State {
  return rules.apply(state, unwrap(parseMove(rules, state, id)));
}

/** A random legal move. On a chance turn it follows the rules' weights. */
export function randomMove<State, Move>(rules: Rules<State, Move>, state: State, random: Random): Move {
  const weights = rules.status(state).kind === 'chance' ? rules.chances?.(state) : undefined;
  return suggestSetup(rules, state, random) ?? choose(rules.moves(state), random, weights);
}
