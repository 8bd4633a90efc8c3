import { type Cursor, RulesCursor } from './cursor.ts';
import type { Rules } from './game.ts';

/** A cursor with an evaluation, for alpha-beta. Each optional part lets the search look deeper in the same time. */
export interface SearchCursor extends Cursor {
  /** How far seat 0 is ahead. 100 is a clear lead, such as a pawn. */
  evaluate(): number;
  /** Whether `winner` can be asked. It may say no where only listing the moves would show that there are none. */
  hasEnded(): boolean;
  /** Two independent hashes of the position, for a transposition table. */
  hash?(part: 0 | 1): number;
  /** As `generate`, without moves that are not worth a look. It leaves at least one. */
  candidates?(into: Int32Array): number;
  /** Whether the mover must answer a threat at once, as in check. */
  isInDanger?(): boolean;
  /** What a move captures, in the evaluation's units: 0 if it is quiet, and negative if it loses more than it takes. */
  gain?(move: number): number;
  /** As `generate`, but only the moves with a `gain`. Those that lose may be left out. */
  captures?(into: Int32Array): number;
  /** What the opponent could capture, net, by taking the piece that a quiet move has moved. */
  risk?(move: number): number;
  /** Whether a move looks as if it puts the opponent in danger. It saves making the move to see. */
  threatens?(move: number): boolean;
  /** How good a quiet move looks. */
  promise?(move: number): number;
  /** Gives up the turn, unless having to move could be the mover's whole trouble. `unmake` takes it back. */
  pass?(): boolean;
}

/** The game's own search cursor, or one that wraps its evaluation, if it has either. */
export function searchCursorAt<State, Move>(rules: Rules<State, Move>, state: State): SearchCursor | undefined {
  return rules.searchCursor?.(state) ?? (rules.evaluate && new EvaluatingCursor(rules, state));
}

class EvaluatingCursor<State, Move> extends RulesCursor<State, Move> implements SearchCursor {
  evaluate(): number {
    return this.rules.evaluate?.(this.state) ?? 0;
  }

  hasEnded(): boolean {
    return this.rules.status(this.state).kind === 'over';
  }
}
