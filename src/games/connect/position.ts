import { columnName, parseColumn } from '../../core/cell.ts';
import type { Rules } from '../../core/game.ts';
import { playThrough } from '../../core/position.ts';
import { fail, ok, type Result } from '../../core/result.ts';
import { lowerAscii, quote } from '../../core/text.ts';
import type { ConnectMove, ConnectState } from './board.ts';

/** Reads a position under gravity: a character for each move, a digit from 1 or a letter. */
export function parseDrops(
  rules: Rules<ConnectState, ConnectMove>,
  columns: number,
  text: string,
): Result<ConnectState> {
  return playThrough(rules, [...text.replace(/[\s,]/g, '')], (state, character) => {
    const isDigit = /\d/.test(character);
    const column = isDigit ? Number(character) - 1 : parseColumn(lowerAscii(character));
    if (column === undefined) return fail('unreadable-move', `${quote(character)} is not a column`);
    const name = isDigit ? character : columnName(column);
    if (column < 0 || column >= columns) return fail('off-board', `there is no column ${name}`);
    if (rules.status(state).kind === 'over') return fail('game-over', 'the game is already over');
    const move = rules.moves(state).find((index) => index % columns === column);
    return move === undefined ? fail('column-full', `column ${name} is full`) : ok(move);
  });
}
