// The opening book of the standard board. It has an entry for every way to place 1, 3, 5, 7 or 9 discs, so it stores no
// positions: an entry's place follows from its position. A position with an even number is one move from the entries.
//
// An entry with up to 7 discs is a byte that holds the score. Those with 9 are nine tenths of all, and take four bits
// each. They hold the scores near 0, which are slow to find, and otherwise only say who wins quickly.

import { type ConnectState, ownerOf } from '../../games/connect/board.ts';
import { STANDARD_BOARD } from './board.ts';

/** The least and the most that a score can be. */
export type Bounds = readonly [lower: number, upper: number];

export const BOOK_PLIES = 9;
/** In four bits, these two stand for themselves and for every score beyond them. */
const LOWEST = -8;
const HIGHEST = 7;

const { rows, columns, centreFirst } = STANDARD_BOARD;

/** Numbers the entries: by the number of discs, then by the heights of the columns, and then by the colours. */
export class BookIndex {
  readonly size: number = 0;
  /** The number of the first entry that has `BOOK_PLIES` discs. */
  readonly firstOfLastPly: number = 0;
  /**
   * The first entry for each list of heights. Of a list and its mirror image, only the one that sorts first is here.
   */
  private readonly starts = new Map<string, number>();

  constructor() {
    for (let discs = 1; discs <= BOOK_PLIES; discs += 2) {
      this.firstOfLastPly = this.size;
      for (const heights of listHeights(discs, columns)) {
        if (heights > [...heights].reverse().join('')) continue;
        this.starts.set(heights, this.size);
        this.size += binomial(discs, discs >> 1);
      }
    }
  }

  /** A position and its mirror image share an entry. It must have an odd number of discs, up to `BOOK_PLIES`. */
  entryOf(state: ConnectState): number {
    const stacks = Array.from({ length: columns }, (_, column) =>
      Array.from({ length: rows }, (_, row) => ownerOf(state, row * columns + column) ?? []).flat(),
    );
    // Where the heights are symmetric, a position and its mirror image both have an entry, and only the first is used.
    return Math.min(this.entryOfStacks(stacks), this.entryOfStacks(stacks.reverse()));
  }

  private entryOfStacks(stacks: readonly (readonly number[])[]): number {
    let entry = this.starts.get(stacks.map(({ length }) => length).join('')) ?? Infinity;
    // The combinatorial number system gives each choice of the second player's discs its own number, with no gaps.
    let chosen = 0;
    for (const [index, seat] of stacks.flat().entries()) if (seat === 1) entry += binomial(index, ++chosen);
    return entry;
  }
}

export class Book {
  private readonly index = new BookIndex();
  private readonly bytes: Int8Array;

  constructor(bytes: Uint8Array) {
    if (bytes.length !== fileSizeOf(this.index)) throw new RangeError("The opening book's file has the wrong size.");
    this.bytes = new Int8Array(bytes);
  }

  /** The book's file, from the score of each entry. */
  static encode(scores: Int8Array): Uint8Array {
    const index = new BookIndex();
    const { firstOfLastPly } = index;
    const bytes = new Uint8Array(fileSizeOf(index));
    bytes.set(scores.subarray(0, firstOfLastPly));
    for (const [at, score] of scores.subarray(firstOfLastPly).entries()) {
      const clamped = Math.max(LOWEST, Math.min(HIGHEST, score));
      (bytes[firstOfLastPly + (at >> 1)] as number) |= (clamped - LOWEST) << (4 * (at & 1));
    }
    return bytes;
  }

  /** What the book knows of the mover's score. */
  boundsOf(state: ConnectState): Bounds | undefined {
    if (state.filled > BOOK_PLIES) return undefined;
    if (state.filled % 2 === 1) return this.boundsAt(this.index.entryOf(state));
    const replies = centreFirst
      .flatMap((column) => STANDARD_BOARD.afterDrop(state, column) ?? [])
      .map((next) => this.boundsAt(this.index.entryOf(next)));
    return [Math.max(...replies.map(([, upper]) => -upper)), Math.max(...replies.map(([lower]) => -lower))];
  }

  private boundsAt(entry: number): Bounds {
    const { bytes } = this;
    const { firstOfLastPly } = this.index;
    const at = entry - firstOfLastPly;
    if (at < 0) return [bytes[entry] as number, bytes[entry] as number];
    const score = (((bytes[firstOfLastPly + (at >> 1)] as number) >> (4 * (at & 1))) & 15) + LOWEST;
    return [score === LOWEST ? -Infinity : score, score === HIGHEST ? Infinity : score];
  }
}

function fileSizeOf({ size, firstOfLastPly }: BookIndex): number {
  return firstOfLastPly + Math.ceil((size - firstOfLastPly) / 2);
}

/** Every way to share some discs among some columns, as a digit for each column. */
function listHeights(discs: number, columnsLeft: number): string[] {
  if (columnsLeft === 1) return discs <= rows ? [`${discs}`] : [];
  const heights = [...Array(Math.min(discs, rows) + 1).keys()];
  return heights.flatMap((height) => listHeights(discs - height, columnsLeft - 1).map((rest) => height + rest));
}

function binomial(items: number, chosen: number): number {
  return chosen === 0 ? 1 : (binomial(items - 1, chosen - 1) * items) / chosen;
}
