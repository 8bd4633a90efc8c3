import { anyAttacks } from './attacks.ts';
import { EMPTY, EN_PASSANT, fromOf, NO_SQUARE, sideOf, toOf } from './encoding.ts';
import { type Position, SIDE_OFFSET } from './position.ts';
import { NO_RAY } from './tables.ts';

const EVERY_PIECE = -1;

/** Squares 32 apart share a bit. That is harmless, since a suspect's moves are only tried, not refused. */
const bitOf = (square: number): number => 1 << (square & 31);

/**
 * The enemy pieces that bear on the king of the side to move, or on a square that it could go to. They are usually
 * few, and no others need be asked whether a move is safe.
 */
export class Threats {
  inCheck = false;
  /** The pieces whose moves may expose the king: those that are pinned, and all of them in check. */
  private suspects = 0;
  private king = 0;
  private readonly pieces = new Int32Array(SIDE_OFFSET);
  private count = 0;

  survey(position: Position): this {
    const { placed, tables, turn } = position;
    const { bearsOn } = tables;
    const { pieces } = this;
    const king = position.kingSquare(turn);
    const row = king * tables.placements;
    const end = position.placedEnd[turn ^ 1] as number;
    let count = 0;
    for (let slot = (turn ^ 1) * SIDE_OFFSET; slot < end; slot++) {
      const enemy = placed[slot] as number;
      pieces[count] = enemy;
      count += bearsOn[row + enemy] as number;
    }
    this.king = king;
    this.count = count;
    this.suspects = 0;
    this.inCheck = tables.isIntricate && this.attack(position, king);
    for (let index = 0; index < count && !tables.isIntricate; index++) {
      this.followRay(position, tables.rayTo[row + (pieces[index] as number)] as number);
    }
    if (this.inCheck || tables.isIntricate) this.suspects = EVERY_PIECE;
    return this;
  }

  /** Whether only the king's own moves can be unsafe. */
  get sparesOthers(): boolean {
    return this.suspects === 0;
  }

  /** For a square near the king. */
  attack(position: Position, square: number): boolean {
    return anyAttacks(position, this.pieces, 0, this.count, square);
  }

  /** Whether the king is out of check after a move other than castling. Only the board is changed to see. */
  allow(position: Position, move: number): boolean {
    const from = fromOf(move);
    if (from !== this.king && !(this.suspects & bitOf(from)) && !(move & EN_PASSANT)) return true;
    const { board } = position;
    const to = toOf(move);
    const victimSquare = move & EN_PASSANT ? position.passedPawn() : to;
    const piece = board[from] as number;
    const victim = board[victimSquare] as number;
    board[from] = board[victimSquare] = EMPTY;
    board[to] = piece;
    const isAttacked = this.attack(position, from === this.king ? to : this.king);
    board[to] = EMPTY;
    board[victimSquare] = victim;
    board[from] = piece;
    return !isAttacked;
  }

  /** A ray that reaches the king is a check, and one that only one of its own pieces stops is a pin. */
  private followRay({ board, tables: { probes }, turn }: Position, ray: number): void {
    let shield = NO_SQUARE;
    for (let at = ray; at !== NO_RAY; at++) {
      const square = toOf(probes[at] as number);
      if (square === this.king) {
        if (shield === NO_SQUARE) this.inCheck = true;
        else this.suspects |= bitOf(shield);
        return;
      }
      const piece = board[square] as number;
      if (piece === EMPTY) continue;
      if (shield !== NO_SQUARE || sideOf(piece) !== turn) return;
      shield = square;
    }
  }
}

const shared = new Threats();

/** The threats in a position. They hold only until the next call, which saves making one for every node of a search. */
export function threatsIn(position: Position): Threats {
  return shared.survey(position);
}
