import type { Game, MoveInfo, Ply, Rules } from '../../core/game.ts';
import type { OptionValues } from '../../core/options.ts';
import type { Scene } from '../../core/scene.ts';
import type { Seat } from '../../core/seat.ts';
import type { Match } from '../../match/match.ts';

/** The position in which a bot is to move, whether its match is held here or on a server. */
export interface Turn {
  /** The same object on every turn of one match, so that a player can tell when the next match begins. */
  readonly match: object;
  readonly game: Game;
  readonly options: OptionValues;
  readonly rules: Rules;
  readonly seat: Seat;
  /** The bot that the match has on record for the seat, if any. */
  readonly seatedBot: string | null;
  /** It may hold the opponent's secrets, so mask it before use. The next three fields are masked already. */
  readonly state: unknown;
  readonly history: readonly Ply[];
  readonly scene: Scene;
  readonly legalMoves: readonly MoveInfo[];
  /** In a match with clocks, the most milliseconds that this move can afford. */
  readonly maxTime?: number;
}

/** The turn of a seat in a match that is held here. What only outside programs need is worked out on demand. */
export function turnIn(match: Match, seat: Seat): Turn {
  const { game, options, rules, state } = match;
  return {
    match,
    game,
    options,
    rules,
    seat,
    seatedBot: match.computers[seat],
    state,
    get history() {
      return match.seenBy(seat).history;
    },
    get scene() {
      return match.seenBy(seat).scene;
    },
    get legalMoves() {
      return match.legalMoves;
    },
  };
}

/** A player's usual time for a move, or less if the clock cannot afford that. */
export function timeFor({ maxTime = Infinity }: Turn, usualTime: number): number {
  return Math.min(usualTime, maxTime);
}
