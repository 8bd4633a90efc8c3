import { coreMessage } from '../i18n/en/core.ts';
import type { Rules } from './game.ts';
import { parseMove } from './moves.ts';
import { fail, messageOf, ok, type Result } from './result.ts';

/** Reads a position in the game's own notation, or else as a list of moves separated by spaces or commas. */
export function parsePosition<State, Move>(rules: Rules<State, Move>, text: string): Result<State> {
  return rules.position?.(text.trim()) ?? playThrough(rules, text.match(/[^\s,]+/g) ?? []);
}

/** Plays some moves, by default from the initial state. If one is refused, the refusal gives its number. */
export function playThrough<State, Move>(
  rules: Rules<State, Move>,
  moves: readonly string[],
  read: (state: State, text: string) => Result<Move> = (state, text) => parseMove(rules, state, text),
  start: State = rules.initial,
): Result<State> {
  let state = start;
  for (const [index, text] of moves.entries()) {
    const move = read(state, text);
    if (!move.ok) {
      return fail(move.error.code, coreMessage('core.at-move', { number: index + 1, problem: messageOf(move.error) }));
    }
    state = rules.apply(state, move.value);
  }
  return ok(state);
}
