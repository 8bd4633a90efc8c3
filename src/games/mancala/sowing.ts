// The rules of Kalah. A board is a list of seed counts in the order of sowing: the first player's pits and store, and
// then the second player's.

import { opponent, type Seat } from '../../index.ts';

/** The options of Mancala. */
export type MancalaOptions = {
  /** On each side. */
  readonly pits: number;
  /** In each pit at the start. */
  readonly seeds: number;
  /** Whether a last seed in an empty pit is stored even if the pit opposite is empty too. */
  readonly emptyCapture: boolean;
};

/** A position of Mancala. */
export interface MancalaState {
  readonly board: readonly number[];
  readonly turn: Seat;
  /** The pit that was last sown from, or -1. */
  readonly last: number;
}

/** The index of a pit on the board. */
export type MancalaMove = number;

type Board = { [index: number]: number };

export function firstPit(pits: number, seat: Seat): number {
  return seat * (pits + 1);
}

export function storeOf(pits: number, seat: Seat): number {
  return firstPit(pits, seat) + pits;
}

/**
 * A pit's name. The letters run from the first player's left, and the number is 1 for their row and 2 for the other.
 */
export function pitName(pits: number, pit: number): string {
  const isFirstRow = pit < pits;
  return String.fromCharCode('a'.charCodeAt(0) + (isFirstRow ? pit : 2 * pits - pit)) + (isFirstRow ? 1 : 2);
}

export function seedsInPits(board: Readonly<Board>, pits: number, seat: Seat): number {
  let seeds = 0;
  for (let pit = firstPit(pits, seat); pit < storeOf(pits, seat); pit++) seeds += board[pit] as number;
  return seeds;
}

/** Makes a move on a board, in place, and returns who moves next. At the end of the game it empties every pit. */
export function sow(board: Board, { pits, emptyCapture }: MancalaOptions, seat: Seat, from: number): Seat {
  const [store, skipped] = [storeOf(pits, seat), storeOf(pits, opponent(seat))];
  let at = from;
  let left = board[from] as number;
  board[from] = 0;
  while (left > 0) {
    at = at === 2 * pits + 1 ? 0 : at + 1;
    if (at === skipped) continue;
    board[at] = (board[at] as number) + 1;
    left--;
  }

  const opposite = 2 * pits - at;
  const isInOwnEmptyPit = at >= firstPit(pits, seat) && at < store && board[at] === 1;
  if (isInOwnEmptyPit && (emptyCapture || board[opposite] !== 0)) {
    board[store] = (board[store] as number) + 1 + (board[opposite] as number);
    board[at] = board[opposite] = 0;
  }

  if (seedsInPits(board, pits, 0) === 0 || seedsInPits(board, pits, 1) === 0) {
    storeAll(board, pits, 0);
    storeAll(board, pits, 1);
  }
  return at === store ? seat : opponent(seat);
}

function storeAll(board: Board, pits: number, seat: Seat): void {
  const store = storeOf(pits, seat);
  board[store] = (board[store] as number) + seedsInPits(board, pits, seat);
  for (let pit = firstPit(pits, seat); pit < store; pit++) board[pit] = 0;
}

/** Whose store is fuller. */
export function leaderOf(board: Readonly<Board>, pits: number): Seat | null {
  const lead = (board[storeOf(pits, 0)] as number) - (board[storeOf(pits, 1)] as number);
  if (lead === 0) return null;
  return lead > 0 ? 0 : 1;
}
