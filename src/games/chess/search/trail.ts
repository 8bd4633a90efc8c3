import { scramble } from '../../../core/random.ts';
import { EMPTY, kindOf, PAWN, placedAt } from '../position/encoding.ts';
import { canCaptureEnPassant } from '../position/generate.ts';
import type { Position } from '../position/position.ts';

// An entry has two hashes of the board, two of the pawns alone, and a key for the rest of the state.
const BOARD = 0;
const PAWNS = 2;
const STATE = 4;
const ENTRY_SIZE = 5;

/** The hashes of the positions so far. Each is the XOR of a key for every piece on its square. */
export class Trail {
  private entries = new Int32Array(256 * ENTRY_SIZE);
  /** Where the last entry starts. */
  private now: number = -ENTRY_SIZE;
  /** Where the entry starts that the search began at. */
  private readonly root: number;

  /** The search begins at the last of a game's positions. */
  constructor(positions: readonly Position[]) {
    for (const position of positions) this.push(position);
    this.root = this.now;
  }

  hash(part: 0 | 1): number {
    return (this.entries[this.now + BOARD + part] as number) ^ (this.entries[this.now + STATE] as number);
  }

  pawnHash(part: 0 | 1): number {
    return this.entries[this.now + PAWNS + part] as number;
  }

  /** Adds any position. */
  push(position: Position): void {
    this.advance(position);
    this.entries.fill(0, this.now, this.now + STATE);
    for (let square = 0; square < position.board.length; square++) this.toggle(position.pieceAt(square), square);
  }

  /** Adds a position with the pieces of the last one. `toggle` then says what has changed. */
  pushAlike(position: Position): void {
    this.advance(position);
    const { entries, now } = this;
    for (let at = now; at < now + STATE; at++) entries[at] = entries[at - ENTRY_SIZE] as number;
  }

  /** A piece has come to a square, or left it. */
  toggle(piece: number, square: number): void {
    if (piece === EMPTY) return;
    const { entries, now } = this;
    for (let part = 0; part < 2; part++) {
      const key = scramble(2 * placedAt(piece, square) + part);
      (entries[now + BOARD + part] as number) ^= key;
      if (kindOf(piece) === PAWN) (entries[now + PAWNS + part] as number) ^= key;
    }
  }

  pop(): void {
    this.now -= ENTRY_SIZE;
  }

  /**
   * Whether the last position draws by what came within so many plies before it. In the search once is enough, since
   * what was best then is best again. A position of the game must have come twice, or the opponent can still play on.
   */
  isRepeated(plies: number): boolean {
    const { entries, now } = this;
    const first = Math.max(0, now - plies * ENTRY_SIZE);
    let hasCome = false;
    for (let then = now - 4 * ENTRY_SIZE; then >= first; then -= 2 * ENTRY_SIZE) {
      const isSameBoard = entries[then] === entries[now] && entries[then + 1] === entries[now + 1];
      if (!isSameBoard || entries[then + STATE] !== entries[now + STATE]) continue;
      if (hasCome || then >= this.root) return true;
      hasCome = true;
    }
    return false;
  }

  private advance(position: Position): void {
    this.now += ENTRY_SIZE;
    if (this.now === this.entries.length) {
      const longer = new Int32Array(2 * this.now);
      longer.set(this.entries);
      this.entries = longer;
    }
    // As in a repetition, an en passant square counts only if the capture is legal.
    const enPassant = canCaptureEnPassant(position) ? position.enPassant : 0;
    this.entries[this.now + STATE] = scramble(~((enPassant << 5) | (position.castlingRights << 1) | position.turn));
  }
}
