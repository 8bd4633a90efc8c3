import { Grid, type Seat } from '../../index.ts';

/** A position. `board` has a character for each square of the grid: a seat's number, or `.` if it is empty. */
export interface HexState {
  readonly board: string;
  readonly plies: number;
  /** The square of the last stone, or -1. */
  readonly last: number;
  readonly winner: Seat | null;
}

/** A square of the grid, or `SWAP`. */
export type HexMove = number;

export const SWAP = -1;

/** The steps to a cell's six neighbours, in order round it. */
const STEPS = [
  [0, 1],
  [1, 1],
  [1, 0],
  [0, -1],
  [-1, -1],
  [-1, 0],
] as const;

/** The cells of one size of board, and how they touch. Red, in seat 0, joins the first row to the last. */
export class HexBoard extends Grid {
  readonly size: number;
  /** For each square, its six neighbours in order round it. One that is off the board is `undefined`. */
  readonly rings: readonly (readonly (number | undefined)[])[];
  readonly neighbours: readonly (readonly number[])[];

  constructor(size: number) {
    super(size, size);
    this.size = size;
    this.rings = this.squares.map((square) => STEPS.map(([up, right]) => this.step(square, up, right)));
    this.neighbours = this.rings.map((ring) => ring.filter((square) => square !== undefined));
  }

  /** How far a square is along a seat's way across the board, from 0 at one of their sides. */
  progress(square: number, seat: Seat): number {
    return seat === 0 ? this.rowOf(square) : this.columnOf(square);
  }

  /** The seat whose side lies beyond one of a square's six borders, if that is on the rim. A corner's is Red's. */
  sideBeyond(square: number, direction: number): Seat {
    const row = this.rowOf(square) + (STEPS[direction]?.[0] ?? 0);
    return row < 0 || row >= this.size ? 0 : 1;
  }

  /** A square's mirror image in the long diagonal, which means to one player what the square does to the other. */
  mirror(square: number): number {
    return this.squares.length - 1 - (this.columnOf(square) * this.size + this.rowOf(square));
  }

  /**
   * A shortest chain of a seat's stones that joins their two sides, by breadth-first search. It is empty if none does.
   */
  winningChain(board: string, seat: Seat): number[] {
    const isOwn = (square: number): boolean => board[square] === String(seat);
    const starts = this.squares.filter((square) => this.progress(square, seat) === 0 && isOwn(square));
    const chains = new Map(starts.map((square) => [square, [square]]));
    for (const [square, chain] of chains) {
      if (this.progress(square, seat) === this.size - 1) return chain;
      for (const next of this.neighbours[square] ?? []) {
        if (isOwn(next) && !chains.has(next)) chains.set(next, [...chain, next]);
      }
    }
    return [];
  }
}
