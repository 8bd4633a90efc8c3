// Reads a pasted position, which in these games is the moves that lead to it: `4455`, `ddee` or `d1 d2`.

import { columnName, parseColumn } from '../../core/cell.ts';
import type { Rules } from '../../core/game.ts';
import { parseMove } from '../../core/moves.ts';
import { unwrapPasted } from '../../core/pasted.ts';
import { playThrough } from '../../core/position.ts';
import { fail, ok, type Result } from '../../core/result.ts';
import { lowerAscii, quote } from '../../core/text.ts';
import { connectMessage } from '../../i18n/en/connect.ts';
import type { ConnectMove, ConnectOptions, ConnectState } from './board.ts';
import type { ConnectRules } from './rules.ts';

/** Matches a board named before the moves, as `describeBoard` writes it: `8x9 connect 5:`. */
const BOARD_PREFIX = /^(\d+) ?[x×] ?(\d+)(?: connect (\d+))?( without gravity)? ?:/i;
/** Matches a link that has the moves at its end instead of in a query parameter: `#4455` or `/position/4455`. */
const MOVES_AT_END = /^(https?:\/\/[^\s?#]*?)(?:#|\/(?:pos|position|moves)\/)(\d+)$/;

/** A board as the notation names it: `8x9 connect 5`. */
export function describeBoard({ rows, columns, length, gravity }: ConnectOptions): string {
  return `${rows}x${columns} connect ${length}${gravity ? '' : ' without gravity'}`;
}

/** Extracts the notation from a pasted text, which may be a link or have markup around it. */
export function unwrapMoves(text: string): Result<string> {
  return unwrapPasted(text.trim().replace(MOVES_AT_END, '$1?pos=$2'));
}

/** Separates the board that some notation names, if it names one, from its moves. */
export function splitBoard(notation: string): { readonly board?: ConnectOptions; readonly moves: string } {
  const [prefix, rows, columns, length = 4, noGravity] = BOARD_PREFIX.exec(notation) ?? [];
  if (prefix === undefined) return { moves: notation };
  const board = { rows: Number(rows), columns: Number(columns), length: Number(length), gravity: !noGravity };
  return { board, moves: notation.slice(prefix.length).trim() };
}

/** Splits a pasted position into the text of each move, without playing any. Every reader of positions uses this. */
export function listPastedMoves(options: ConnectOptions, text: string): Result<string[]> {
  const notation = unwrapMoves(text);
  if (!notation.ok) return notation;
  const { board, moves } = splitBoard(notation.value);
  if (board && describeBoard(board) !== describeBoard(options)) {
    const params = { given: describeBoard(board), board: describeBoard(options) };
    return fail('wrong-game', connectMessage('connect.wrong-board', params));
  }

  const isNumbered = /^1\.\s*\w/.test(moves);
  const words = (isNumbered ? moves.replace(/(?<!\S)\d+\./g, ' ') : moves).match(/[^\s,]+/g) ?? [];
  // The app's move list shows cells, so try those first. Otherwise `d1` would be read as column d and then column 1.
  const areCells = words.every((word) => /^(?:[a-z]\d{1,2}){1,999}$/i.test(word));
  if (areCells) return ok(words.join('').match(/[a-z]\d+/gi) ?? []);
  const isColumnNumber = (word: string): boolean => /^\d+$/.test(word) && Number(word) <= options.columns;
  const areWholeWords = !options.gravity || (words.length > 1 && words.every(isColumnNumber));
  return ok(areWholeWords ? words : [...words.join('')]);
}

/** The state after a pasted list of moves. */
export function parseConnectPosition(rules: ConnectRules, text: string): Result<ConnectState> {
  const moves = listPastedMoves(rules.connectBoard, text);
  return moves.ok ? playThrough(rules, moves.value, (state, move) => parseListedMove(rules, state, move)) : moves;
}

/** Reads one move of a list: a cell, or under gravity also a column's letter or its number from 1. */
export function parseListedMove(rules: ConnectRules, state: ConnectState, text: string): Result<ConnectMove> {
  const board = rules.connectBoard;
  if (isListedColumn(board, text)) return parseListedColumn(rules, board.columns, state, text);
  return parseMove(rules, state, text);
}

/** Whether a move of a list is to be read as a column, and not as a cell. */
export function isListedColumn({ gravity }: ConnectOptions, text: string): boolean {
  return gravity && !/^[a-z]\d/i.test(text);
}

function parseListedColumn(
  rules: Rules<ConnectState, ConnectMove>,
  columns: number,
  state: ConnectState,
  text: string,
): Result<ConnectMove> {
  const isNumber = /^\d+$/.test(text);
  const column = isNumber ? Number(text) - 1 : parseColumn(lowerAscii(text));
  if (column === undefined) {
    return fail('unreadable-move', connectMessage('connect.listed-not-a-column', { text: quote(text) }));
  }
  const name = isNumber ? text : columnName(column);
  if (column < 0) return fail('off-board', connectMessage('connect.listed-column-zero'));
  if (column >= columns) return fail('off-board', connectMessage('connect.listed-no-such-column', { column: name }));
  if (rules.status(state).kind === 'over') return fail('game-over', connectMessage('connect.listed-game-over'));
  const move = rules.moves(state).find((index) => index % columns === column);
  if (move === undefined) return fail('column-full', connectMessage('connect.listed-column-full', { column: name }));
  return ok(move);
}
