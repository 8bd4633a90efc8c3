/** A place on a board, counted from 0 at the bottom left. */
export interface Cell {
  readonly row: number;
  readonly column: number;
}

/** Columns are named by one letter. */
export const MAX_COLUMNS = 26;

const LETTER_A = 97;

/** A column's letter: `a` for 0. */
export function columnName(column: number): string {
  return String.fromCharCode(LETTER_A + column);
}

/** The column that a lower-case letter names. */
export function parseColumn(text: string): number | undefined {
  return /^[a-z]$/.test(text) ? text.charCodeAt(0) - LETTER_A : undefined;
}

/** A cell's name: `a1` for row 0, column 0. */
export function cellName(row: number, column: number): string {
  return `${columnName(column)}${row + 1}`;
}

/** The cell that a lower-case name stands for. It may lie off the board. */
export function parseCell(text: string): Cell | undefined {
  if (!/^[a-z]\d{1,3}$/.test(text)) return undefined;
  return { row: Number(text.slice(1)) - 1, column: text.charCodeAt(0) - LETTER_A };
}
