import { MAX_COLUMNS } from '../../core/cell.ts';
import { fail, ok, type Result, unwrap } from '../../core/result.ts';
import { type ConnectMove, type ConnectState, maxSolvableColumns } from '../../games/connect/board.ts';
import { parseConnectPosition } from '../../games/connect/position.ts';
import { type ConnectRules, connectRules } from '../../games/connect/rules.ts';
import { DISCS } from '../../games/connect/scene.ts';
import { botMessage } from '../../i18n/en/bots.ts';

/**
 * A board on which four in a row can be solved. Its rules, and not the kernel, decide what is legal and who has won.
 */
export class SolverBoard {
  readonly rules: ConnectRules;
  readonly rows: number;
  readonly columns: number;
  readonly cells: number;
  readonly isStandard: boolean;
  /** The columns, counted from 0, with the most central first. */
  readonly centreFirst: readonly number[];

  private constructor(rules: ConnectRules) {
    const { rows, columns } = rules.connectBoard;
    const fromCentre = (column: number): number => Math.abs(2 * column - (columns - 1));
    this.rules = rules;
    this.rows = rows;
    this.columns = columns;
    this.cells = rows * columns;
    this.isStandard = rows === 6 && columns === 7;
    this.centreFirst = [...Array(columns).keys()].sort((a, b) => fromCentre(a) - fromCentre(b));
  }

  static create(rows: number, columns: number): Result<SolverBoard> {
    if (![rows, columns].every((side) => Number.isInteger(side) && side >= 1 && side <= MAX_COLUMNS)) {
      return fail('bad-options', botMessage('bots.board-sides', { rows, columns, max: MAX_COLUMNS }));
    }
    const most = maxSolvableColumns(rows);
    if (columns > most) {
      return fail('bad-options', botMessage('bots.board-too-large', { rows, columns, most }));
    }
    const rules = connectRules({ rows, columns, length: 4, gravity: true }, DISCS);
    return rules.ok ? ok(new SolverBoard(rules.value)) : rules;
  }

  /** Reads the moves of a game that nobody has won yet. */
  parseUnwonPosition(position: string): Result<ConnectState> {
    const state = parseConnectPosition(this.rules, position);
    if (!state.ok || !state.value.line) return state;
    return fail('game-over', botMessage('bots.already-won', { number: state.value.filled }));
  }

  /** The move that drops a disc in a column, counted from 0. It is `undefined` if the column is full. */
  moveInColumn(state: ConnectState, column: number): ConnectMove | undefined {
    return this.rules.moves(state).find((cell) => cell % this.columns === column);
  }

  /** The position after a disc is dropped in a column, counted from 0. It is `undefined` if the column is full. */
  afterDrop(state: ConnectState, column: number): ConnectState | undefined {
    const move = this.moveInColumn(state, column);
    return move === undefined ? undefined : this.rules.apply(state, move);
  }

  /** The score for a win with the disc that is played at a ply. */
  winScoreAt(ply: number): number {
    return (this.cells + 1 - ply) >> 1;
  }
}

export const STANDARD_BOARD: SolverBoard = unwrap(SolverBoard.create(6, 7));
