import { type Cursor, RulesCursor } from './cursor.ts';
import type { Rules } from './game.ts';
import type { Network } from './network.ts';

export const MOVE_KINDS = 1024;
export const STRUCTURES = 3;

/** A cursor with an evaluation, for alpha-beta. Each optional part lets the search look deeper in the same time. */
export interface SearchCursor extends Cursor {
  /** How far seat 0 is ahead. 100 is a clear lead, such as a pawn. */
  evaluate(): number;
  /** Whether the game is over. It may return `false` if only generating the moves would show that, as for stalemate. */
  hasEnded(): boolean;
  /** Two independent 32-bit hashes of the position. They turn on the transposition table. */
  hash?(part: 0 | 1): number;
  /** As on any cursor. */
  candidates?(into: Int32Array): number;
  /** Whether the mover must answer a threat at once, as in check. Such positions are searched deeper. */
  isInDanger?(): boolean;
  /**
   * The material that a move wins, in the evaluation's units: 0 for a quiet move, and negative for a capture that loses
   * more than it takes. It turns on quiescence search and pruning.
   */
  gain?(move: number): number;
  /** Like `generate`, but only the moves whose `gain` is not 0. Losing captures may be left out. */
  captures?(into: Int32Array): number;
  /** The material that a quiet move loses if the opponent captures the piece that moved. It is used for pruning. */
  risk?(move: number): number;
  /** Whether `isInDanger` would probably be true after a move. It saves the search from making the move to find out. */
  threatens?(move: number): boolean;
  /** A score for ordering quiet moves. A move with a higher one is searched earlier. */
  promise?(move: number): number;
  /**
   * @internal A number below `MOVE_KINDS`, and above 0, that similar moves share, such as those that take one piece to
   * one square. The search learns which kinds of move answer which, and orders moves by that (continuation history).
   */
  moveKind?(move: number): number;
  /**
   * @internal A hash of one part of the position, such as the pawns alone. There are `STRUCTURES` parts, numbered from
   * 0. The search learns how the evaluation errs where a part is the same, and corrects it (correction history).
   */
  structureHash?(structure: number): number;
  /**
   * Makes a null move, for null move pruning, and returns `true`. `unmake` takes it back. Where zugzwang is likely, it
   * should do nothing and return `false`.
   */
  pass?(): boolean;
}

/** The game's own search cursor, or else one that wraps its `evaluate`. It is `undefined` if the game has neither. */
export function searchCursorAt<State, Move>(
  rules: Rules<State, Move>,
  state: State,
  network?: Network,
): SearchCursor | undefined {
  return rules.searchCursor?.(state, network) ?? (rules.evaluate && new EvaluatingCursor(rules, state));
}

class EvaluatingCursor<State, Move> extends RulesCursor<State, Move> implements SearchCursor {
  evaluate(): number {
    return this.rules.evaluate?.(this.state) ?? 0;
  }

  hasEnded(): boolean {
    return this.rules.status(this.state).kind === 'over';
  }
}
