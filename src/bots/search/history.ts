import type { Seat } from '../../core/seat.ts';

export const MOST_RECORD: number = 1 << 13;
const SLOT_BITS = 17;

/** How well quiet moves have done: each by itself, as a reply to the last move, and as a sequel to the one before. */
export class History {
  /** Moves share slots by a hash, which only blurs their records a little. */
  private readonly records = new Int16Array(1 << SLOT_BITS);

  of(move: number, seat: Seat, last: number, beforeLast: number): number {
    const { records } = this;
    return (
      (records[slotOf(move, ~seat)] as number) +
      (records[slotOf(move, 2 * last)] as number) +
      (records[slotOf(move, 2 * beforeLast + 1)] as number)
    );
  }

  credit(move: number, seat: Seat, last: number, beforeLast: number, amount: number): void {
    this.add(slotOf(move, ~seat), amount);
    this.add(slotOf(move, 2 * last), amount);
    this.add(slotOf(move, 2 * beforeLast + 1), amount);
  }

  /** Old results fade as new ones come. */
  private add(slot: number, amount: number): void {
    const record = this.records[slot] as number;
    this.records[slot] = record + amount - (record * Math.abs(amount)) / MOST_RECORD;
  }
}

function slotOf(move: number, context: number): number {
  return Math.imul(move + Math.imul(context, 0x2c1b3c6d), 0x9e3779b1) >>> (32 - SLOT_BITS);
}
