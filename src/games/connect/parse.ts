import { cellName, columnName, parseCell, parseColumn } from '../../core/cell.ts';
import { fail, ok, type Result } from '../../core/result.ts';
import { lowerAscii, quote } from '../../core/text.ts';
import { type ConnectMove, type ConnectOptions, nameOfIndex } from './board.ts';

/** Finds a typed column or cell among the legal moves, or says why it is not there. */
export function parseConnectMove(
  options: ConnectOptions,
  legal: readonly ConnectMove[],
  text: string,
): Result<ConnectMove> {
  return options.gravity ? parseDrop(options, legal, text) : parsePlacement(options, legal, text);
}

/** What to type for a column, as a phrase: "a letter from A to G". */
export function describeColumns(columns: number): string {
  return columns === 1 ? 'the letter A' : `a letter from A to ${columnName(columns - 1).toUpperCase()}`;
}

function parseDrop(options: ConnectOptions, legal: readonly ConnectMove[], text: string): Result<ConnectMove> {
  const typed = lowerAscii(text);
  const cell = parseCell(typed);
  const column = cell?.column ?? parseColumn(typed);
  const advice = `Type ${describeColumns(options.columns)}.`;
  if (column === undefined) return fail('unreadable-move', `${quote(text)} is not a column. ${advice}`);

  const letter = columnName(column).toUpperCase();
  if (column >= options.columns) return fail('off-board', `There is no column ${letter}. ${advice}`);
  const move = legal.find((index) => index % options.columns === column);
  if (move === undefined) return fail('column-full', `Column ${letter} is full. Choose another.`);

  const landing = nameOfIndex(options, move);
  if (cell && landing !== cellName(cell.row, column)) {
    return fail('illegal-move', `A piece in column ${letter} falls to ${landing.toUpperCase()}. ${advice}`);
  }
  return ok(move);
}

function parsePlacement(options: ConnectOptions, legal: readonly ConnectMove[], text: string): Result<ConnectMove> {
  const { rows, columns } = options;
  const cell = parseCell(lowerAscii(text).replace(/^([a-z])[ ,]+/, '$1'));
  const advice = `Type a cell from A1 to ${cellName(rows - 1, columns - 1).toUpperCase()}.`;
  if (!cell) return fail('unreadable-move', `${quote(text)} is not a cell. ${advice}`);

  const name = cellName(cell.row, cell.column).toUpperCase();
  if (cell.row < 0 || cell.row >= rows || cell.column >= columns) {
    return fail('off-board', `${name} is off the board. ${advice}`);
  }
  const move = cell.row * columns + cell.column;
  return legal.includes(move) ? ok(move) : fail('cell-taken', `${name} is already taken. Choose another.`);
}
