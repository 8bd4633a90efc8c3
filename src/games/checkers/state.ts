import type { Seat } from '../../index.ts';
import { DARK_SQUARES, EMPTY, GRID, KING, numberOf, SIDES } from './board.ts';
import { jumpCountOf, MAX_MOVES, Position } from './position.ts';

/** The game is drawn after this many plies with no capture and no man moved, which is 40 moves each. */
export const NO_PROGRESS_PLIES = 80;

/** A position of checkers. */
export interface CheckersState {
  /** Squares 1 to 32: `b` and `w` are men, `B` and `W` kings, and `.` is empty. */
  readonly board: string;
  readonly turn: Seat;
  /** The boards since the last capture or move of a man, which are the only ones that could come again. */
  readonly earlier: readonly string[];
  /** The numbers of the squares that the last move visited. */
  readonly last: readonly number[];
  readonly plies: number;
  /** @internal The pieces taken since the start position, if any, in the letters of `board`. */
  readonly captured?: string;
}

/** A move is the numbers of the squares that it visits. */
export interface CheckersMove {
  readonly path: readonly number[];
  readonly isJump: boolean;
}

const PIECES: Readonly<Record<string, number>> = { b: SIDES[0], w: SIDES[1], B: SIDES[0] | KING, W: SIDES[1] | KING };
const LETTERS = new Map(Object.entries(PIECES).map(([letter, piece]) => [piece, letter]));

export function positionOf({ board, turn }: Pick<CheckersState, 'board' | 'turn'>): Position {
  const pieces = new Uint8Array(GRID.squares.length);
  for (const [index, square] of DARK_SQUARES.entries()) pieces[square] = PIECES[board.charAt(index)] ?? EMPTY;
  return new Position(pieces, turn);
}

export function boardOf({ board }: Position): string {
  return DARK_SQUARES.map((square) => LETTERS.get(board[square] as number) ?? '.').join('');
}

/** The legal moves, as the packed integers that `Position` uses. */
export function encodedMoves(position: Position): number[] {
  const list = new Int32Array(MAX_MOVES);
  return [...list.subarray(0, position.generate(list))];
}

export function decodeMove(position: Position, move: number): CheckersMove {
  return { path: position.pathOf(move).map(numberOf), isJump: jumpCountOf(move) > 0 };
}

/** How often the position has come up, with the same side to move. */
export function repetitionCount({ board, earlier }: CheckersState): number {
  return 1 + earlier.filter((each, index) => each === board && (earlier.length - index) % 2 === 0).length;
}
