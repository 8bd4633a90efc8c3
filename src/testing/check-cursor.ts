import type { Cursor } from '../core/cursor.ts';
import { quote } from '../core/text.ts';
import { demand } from './check-position.ts';

/** Walks a game's own cursor beside its rules, and demands the same moves of both. */
export class CursorCheck {
  private readonly cursor: Cursor;
  private readonly list: Int32Array;

  constructor(cursor: Cursor) {
    this.cursor = cursor;
    this.list = new Int32Array(cursor.maxMoves);
  }

  /** Compares the position, takes a move back and forth, and then makes it. */
  follow(legalIds: readonly string[], played: string): void {
    const move = this.compare(legalIds, 'The cursor').get(played) as number;
    this.cursor.make(move);
    this.cursor.unmake();
    this.compare(legalIds, `After ${quote(played)} was taken back, the cursor`);
    this.cursor.make(move);
  }

  private compare(legalIds: readonly string[], subject: string): Map<string, number> {
    const listed = [...this.list.subarray(0, this.cursor.generate(this.list))];
    const moves = new Map(listed.map((move) => [this.cursor.moveId(move), move]));
    const missing = legalIds.find((id) => !moves.has(id));
    demand(missing === undefined, `${subject} lacks the move ${quote(missing ?? '')}.`);
    demand(listed.length === legalIds.length, `${subject} has ${listed.length} moves, not ${legalIds.length}.`);
    return moves;
  }
}
