import type { Rules } from '../core/game.ts';
import { fail, ok, type Result } from '../core/result.ts';
import type { Seat } from '../core/seat.ts';

/** What a bot is asked about. A `Match` is one. */
export interface Situation<State = unknown, Move = unknown> {
  readonly rules: Rules<State, Move>;
  readonly state: State;
}

/** The seat to move, or why there is none. */
export function moverIn<State, Move>({ rules, state }: Situation<State, Move>): Result<Seat> {
  const status = rules.status(state);
  if (status.kind === 'turn') return ok(status.seat);
  return status.kind === 'over'
    ? fail('game-over', `The game is over: ${status.reason}.`)
    : fail('chance-turn', 'A roll is due, and not a move. Give a position in which it has been made.');
}
