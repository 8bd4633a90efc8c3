import { cellName } from '../../core/cell.ts';
import type { Seat } from '../../core/seat.ts';
import { connectMessage } from '../../i18n/en/connect.ts';
import type { Message } from '../../i18n/message.ts';

/** The options of Connect Four, which gomoku has too. */
export type ConnectOptions = {
  readonly rows: number;
  readonly columns: number;
  /** How many in a row win. */
  readonly length: number;
  /** Whether a piece falls to the lowest free cell of its column. */
  readonly gravity: boolean;
};

/** The options of gomoku. */
export type GomokuOptions = ConnectOptions & {
  /** Whether a win takes exactly `length` in a row, so that an overline does not count. */
  readonly exact?: boolean;
};

/** A position of Connect Four, gomoku or tic-tac-toe. */
export interface ConnectState {
  /** A character for each cell, row by row from the bottom left: `.`, or the seat that holds it. */
  readonly cells: string;
  readonly filled: number;
  /** The cell that was filled last. */
  readonly last: number | null;
  /** The cells of the winning line, once there is one. */
  readonly line: readonly number[] | null;
}

/** A move is the index of the cell that it fills. */
export type ConnectMove = number;

export const EMPTY = '.';

export function ownerOf(state: ConnectState, index: number): Seat | undefined {
  const cell = state.cells[index];
  if (cell === '0') return 0;
  return cell === '1' ? 1 : undefined;
}

export function seatToMove(state: ConnectState): Seat {
  return state.filled % 2 === 0 ? 0 : 1;
}

export function nameOfIndex({ columns }: ConnectOptions, index: number): string {
  return cellName(Math.floor(index / columns), index % columns);
}

/** Why no sequence of moves could win on a board, or `undefined` if one could. */
export function whyUnwinnable({ rows, columns, length, gravity }: ConnectOptions): Message | undefined {
  const board = { length, rows, columns };
  if (length > Math.max(rows, columns)) return connectMessage('connect.line-too-long', board);
  if (gravity && columns === 1 && length > 1) return connectMessage('connect.single-column', board);
  if (length > Math.ceil((rows * columns) / 2)) return connectMessage('connect.too-few-cells', board);
  return undefined;
}

/** The solver's bitboards have 64 bits, and take one for each cell and a spare one for each column. */
export function maxSolvableColumns(rows: number): number {
  return Math.floor(64 / (rows + 1));
}
