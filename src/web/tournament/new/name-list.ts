// Finds the players' names in text from a spreadsheet. It only guesses: the form shows the result, and lets the
// organiser choose otherwise.
import Papa from 'papaparse';
import { type HeaderKind, kindOfHeader } from './headers.ts';

/** The cells of each row that is not blank. */
export type Rows = readonly (readonly string[])[];

/** How to read the names from some rows. */
export interface Reading {
  /** How many rows at the top are a title or a header. */
  readonly headingRows: number;
  /** The columns that hold names, counted from 0, in the order in which they make up a name. */
  readonly columns: readonly number[];
  /** Whether each cell is a player, as in a seating plan, and not each row. */
  readonly isNamePerCell: boolean;
}

const MAX_HEADING_ROWS = 10;
/** Such as "1. " or "- ", from a list in a document. */
const LIST_MARK = /^(\d+[.)]|[-•*])\s+/;
/** A row that is only a rule or a code fence, and the row of totals that ends a spreadsheet. */
const DECORATION = /^[-=_:|*~ ]*$|^```\w*$/;
const TOTAL = /^(grand )?(totals?|sum|average|summe|gesamt)[:\s\d]*$/i;
/** As in "Ann Lee <ann@example.org>", from the recipients of an e-mail. */
const MAIL_ADDRESS = /\s*<\S+@\S+>$/;
/** Such as "Class 5b" or "5b". */
const CLASS_LABEL = /^(class|year|grade|form|group|room|klasse|classe)\s+\d|^\d\d?\p{L}$/iu;
const ARABIC_AND_CHINESE_COMMAS = ['،', '，', '、'];
/** A family name is in at least this share of the rows. A column that is emptier holds notes. */
const MIN_FILLED_SHARE = 0.8;

export function parseRows(pasted: string): Rows {
  // Excel may name its separator on a first line.
  const [, named, text = ''] = /^\ufeff?(?:"?sep=(.)"?[\r\n]+)?(.*)$/is.exec(pasted) ?? [];
  const settings = { delimiter: named ?? guessDelimiter(text), newline: '\n' } as const;
  const lines = text.replace(/\r\n?/g, '\n');
  const quoted = Papa.parse<string[]>(lines, settings);
  // A stray quotation mark would swallow the names after it, so then they are all read as ordinary characters.
  const { data } = quoted.errors.length === 0 ? quoted : Papa.parse<string[]>(lines, { ...settings, fastMode: true });
  const tidy = (cell: string): string =>
    cell.replace(/\s+/g, ' ').trim().replace(LIST_MARK, '').replace(MAIL_ADDRESS, '');
  const rows = data.map((row) => row.map(tidy)).filter((row) => !row.every((cell) => DECORATION.test(cell)));
  return TOTAL.test(rows.at(-1)?.find(Boolean) ?? '') ? rows.slice(0, -1) : rows;
}

/** A comma in a few of the lines, as in "Davis, Jr.", does not make a table of a plain list. */
function guessDelimiter(text: string): string {
  const lines = text
    .replace(/"[^"]*"/g, '""')
    .split(/[\r\n]+/)
    .filter((line) => !DECORATION.test(line.trim()));
  // A spreadsheet puts no space after a comma, so lines such as "Lee, Ann" are whole names.
  const top = lines[0]?.split(',') ?? [];
  const hasHeader = top.length > 1 && top.some(kindOfHeader);
  if (lines.length > 1 && !hasHeader && lines.every((line) => /^[^,;|\t]*(, [^,;|\t]*)?$/.test(line))) return '\t';
  const isUsed = (delimiter: string): boolean =>
    2 * lines.filter((line) => line.includes(delimiter)).length > lines.length;
  return ['\t', ';', ',', '|', ...ARABIC_AND_CHINESE_COMMAS].find(isUsed) ?? '\t';
}

export function guessReading(rows: Rows): Reading {
  const header = findHeader(rows);
  const headingRows = header >= 0 ? header + 1 : countUnknownHeadings(rows);
  const body = rows.slice(headingRows);
  const textual = filledColumns(body).filter((column) => isMostly(body, column, looksLikeName));

  const headed = (kind: HeaderKind): number[] =>
    textual.filter((column) => kindOfHeader(rows[header]?.[column] ?? '') === kind);
  const parts = [headed('given')[0], headed('family')[0], headed('name')[0]].filter((column) => column !== undefined);
  if (parts.length > 1) return { headingRows, columns: parts.slice(0, 2), isNamePerCell: false };
  // Several columns with the same header are lists side by side, and so are several classes.
  const classes = textual.filter((column) => CLASS_LABEL.test(rows[headingRows - 1]?.[column] ?? ''));
  const named = [
    headed('whole'),
    headed('name'),
    headed('given'),
    headed('family'),
    classes.length > 1 ? classes : [],
  ].find((columns) => columns.length > 0);
  if (named) return { headingRows, columns: named, isNamePerCell: named.length > 1 };
  return { headingRows, ...guessColumns(body, textual) };
}

/** Without a header. In doubt it takes one column only, since another may hold notes that are not for a projector. */
function guessColumns(body: Rows, textual: readonly number[]): Omit<Reading, 'headingRows'> {
  if (textual.length === 0) return { columns: filledColumns(body).slice(0, 1), isNamePerCell: false };
  if (body.length === 1) return { columns: textual, isNamePerCell: true };
  // A column such as the team has the same few values again and again.
  const varied = textual.filter((column) => 2 * new Set(cellsOf(body, column)).size > cellsOf(body, column).length);
  const [first = 0, ...others] = varied.length > 0 ? varied : textual;
  const capitalised = others.filter((column) => isMostly(body, column, (cell) => !/(^| )\p{Ll}\S*$/u.test(cell)));
  const hasWholeNames = (column: number): boolean => isMostly(body, column, (cell) => cell.includes(' '));
  if (hasWholeNames(first)) {
    const columns = [first, ...capitalised.filter(hasWholeNames)];
    return { columns, isNamePerCell: columns.length > 1 };
  }
  const filled = capitalised.filter((column) => cellsOf(body, column).length >= MIN_FILLED_SHARE * body.length);
  return { columns: [first, ...filled.slice(0, 1)], isNamePerCell: false };
}

export function readNames(rows: Rows, { headingRows, columns, isNamePerCell }: Reading): string[] {
  const chosen = rows.slice(headingRows).map((row) => columns.map((column) => row[column] ?? '').filter(Boolean));
  return (isNamePerCell ? chosen.flat() : chosen.map((cells) => cells.join(' '))).filter(Boolean);
}

/** The columns that have anything in them. */
export function filledColumns(rows: Rows): number[] {
  const width = rows.reduce((widest, { length }) => Math.max(widest, length), 0);
  return Array.from({ length: width }, (_, column) => column).filter((column) => rows.some((row) => row[column]));
}

/** The index of the row that has a usual header, or -1. */
function findHeader(rows: Rows): number {
  const widthOf = (row: readonly string[]): number => row.filter(Boolean).length;
  return rows.slice(0, MAX_HEADING_ROWS).findIndex((row, index) => {
    const startsTable = rows.slice(0, index).every((above) => widthOf(above) < widthOf(row));
    // Somebody could be called Child or Nome, so further down only a header that has the word "name" counts.
    return row.some((cell) => kindOfHeader(cell) && (startsTable || /name/i.test(cell)));
  });
}

/**
 * Counts the rows above the names when no header is a known word. Text above a column of numbers is a header, and
 * whatever is above that is a title. A first row that only names classes, such as "5b", is a title too.
 */
function countUnknownHeadings(rows: Rows): number {
  const hasDigit = (cell: string): boolean => /\d/.test(cell);
  const first = rows.slice(0, MAX_HEADING_ROWS).findIndex((row) => row.filter(Boolean).length > 1);
  const [row = [], ...below] = first < 0 ? [] : rows.slice(first);
  const headsNumbers = (cell: string, column: number): boolean =>
    cell !== '' && !hasDigit(cell) && cellsOf(below, column).length > 1 && cellsOf(below, column).every(hasDigit);
  if (row.some(headsNumbers)) return first + 1;
  return rows[0]?.every((cell) => cell === '' || CLASS_LABEL.test(cell)) ? 1 : 0;
}

/** Not a number, a date, a class such as "5b", or an e-mail address. */
function looksLikeName(cell: string): boolean {
  return /\p{L}/u.test(cell) && !/^\d|\w@\w/.test(cell);
}

function cellsOf(rows: Rows, column: number): string[] {
  return rows.map((row) => row[column] ?? '').filter(Boolean);
}

function isMostly(rows: Rows, column: number, test: (cell: string) => boolean): boolean {
  const cells = cellsOf(rows, column);
  return 2 * cells.filter(test).length > cells.length;
}
