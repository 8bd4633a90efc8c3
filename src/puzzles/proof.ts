import type { Budget } from '../bots/budget.ts';
import { MoveLists } from '../bots/search/move-lists.ts';
import type { Situation } from '../bots/situation.ts';
import { listMoves } from '../core/cursor.ts';
import type { Seat } from '../core/seat.ts';
import { type HintedCursor, hintedCursorAt, rankMoves } from './ranked-moves.ts';

/** A line this long is taken to be no win. It only happens where the defender or the dice can move again and again. */
const MAX_PLIES = 64;

/**
 * Proves or disproves that a player can force a win in some number of moves, by a depth-limited AND/OR search: one of
 * the attacker's moves must win, and all of the defender's must lose. A roll counts as the defender's move.
 *
 * It prunes nothing, and uses the game's hints only to order the moves. Once its budget is exhausted, its answers mean
 * nothing.
 */
export class WinProver {
  private readonly cursor: HintedCursor;
  private readonly attacker: Seat;
  private readonly budget: Budget;
  private readonly lists: MoveLists;
  /** By ply: the move that last decided a position there (the killer heuristic). */
  private readonly killers: number[] = [];
  /** A transposition table for each number of moves that the attacker has left. */
  private readonly results: Map<number, boolean>[] = [];

  constructor(situation: Situation, attacker: Seat, budget: Budget) {
    this.cursor = hintedCursorAt(situation);
    this.attacker = attacker;
    this.budget = budget;
    this.lists = new MoveLists(this.cursor.maxMoves);
  }

  /** The fewest moves in which the attacker wins, if that is at most `limit`. */
  shortestWin(limit: number): number | undefined {
    for (let moves = 1; moves <= limit && !this.budget.isExhausted; moves++) {
      if (this.wins(moves, 0)) return moves;
    }
    return undefined;
  }

  /** The ids of the legal moves after which the attacker wins with at most `movesLeft` more. */
  movesThatWin(movesLeft: number): string[] {
    const { cursor } = this;
    return listMoves(cursor)
      .filter((move) => this.winsAfter(move, movesLeft, 0))
      .map((move) => cursor.moveId(move));
  }

  private winsAfter(move: number, movesLeft: number, ply: number): boolean {
    this.cursor.make(move);
    const wins = this.wins(movesLeft, ply + 1);
    this.cursor.unmake();
    return wins;
  }

  private wins(movesLeft: number, ply: number): boolean {
    const { cursor, attacker } = this;
    const isAttacking = cursor.mover() === attacker;
    const moves = this.lists.at(ply);
    // Most positions are of this kind, and asking for the winner is cheaper than generating the moves.
    if (isAttacking && movesLeft === 0) return cursor.winner() === attacker && cursor.generate(moves) === 0;
    const count = cursor.generate(moves);
    if (count === 0) return cursor.winner() === attacker;
    if (ply >= MAX_PLIES || this.budget.spend()) return false;

    const key = isAttacking && cursor.hash ? (cursor.hash(0) >>> 0) * 2 ** 21 + (cursor.hash(1) >>> 11) : undefined;
    const known = key === undefined ? undefined : this.results[movesLeft]?.get(key);
    if (known !== undefined) return known;

    const movesAfter = isAttacking ? movesLeft - 1 : movesLeft;
    this.order(moves, count, ply, movesAfter);
    let isDecided = false;
    for (let index = 0; index < count && !isDecided; index++) {
      isDecided = this.winsAfter(moves[index] as number, movesAfter, ply) === isAttacking;
      if (isDecided) this.killers[ply] = moves[index] as number;
    }
    const wins = isDecided === isAttacking;
    if (key !== undefined) {
      this.results[movesLeft] ??= new Map();
      this.results[movesLeft].set(key, wins);
    }
    return wins;
  }

  /** Sorts the moves where there is enough left to search for that to pay, and otherwise only moves the killer up. */
  private order(moves: Int32Array, count: number, ply: number, movesAfter: number): void {
    const { cursor } = this;
    if (movesAfter > 0 && (cursor.promise || cursor.gain)) {
      moves.set(rankMoves(cursor, moves.subarray(0, count)));
      return;
    }
    const killer = moves.indexOf(this.killers[ply] ?? -1);
    if (killer > 0 && killer < count) [moves[0], moves[killer]] = [moves[killer] as number, moves[0] as number];
  }
}
