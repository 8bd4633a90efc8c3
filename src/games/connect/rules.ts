import { columnName } from '../../core/cell.ts';
import type { MoveInfo, Rules, Status } from '../../core/game.ts';
import { makeOutcome } from '../../core/outcome.ts';
import { fail, ok, type Result } from '../../core/result.ts';
import type { Scene } from '../../core/scene.ts';
import { type BySeat, opponent } from '../../core/seat.ts';
import { outcomeMessage } from '../../i18n/en/outcomes.ts';
import {
  type ConnectMove,
  type ConnectState,
  EMPTY,
  type GomokuOptions,
  maxSolvableColumns,
  nameOfIndex,
  seatToMove,
  whyUnwinnable,
} from './board.ts';
import { ConnectCursor } from './cursor.ts';
import { findLine } from './line.ts';
import { parseConnectMove } from './parse.ts';
import { type ConnectLook, connectScene } from './scene.ts';
import { ConnectSearchCursor } from './search-cursor.ts';
import { SKILLS } from './skills.ts';

export interface ConnectRules extends Rules<ConnectState, ConnectMove> {
  /** The board that these rules are for. */
  readonly connectBoard: GomokuOptions;
}

/** The rules of every game in which players fill cells until one has enough in a row. */
export function connectRules(options: GomokuOptions, look: ConnectLook): Result<ConnectRules> {
  const unwinnable = whyUnwinnable(options);
  if (unwinnable) return fail('bad-options', unwinnable);

  const { rows, columns, length, gravity } = options;
  const size = rows * columns;
  // Searches and playouts call `status` at every move, so the three ways to end are made only once.
  const inARow = outcomeMessage('in-a-row', { length });
  const wins: BySeat<Status> = [
    { kind: 'over', ...makeOutcome(0, inARow) },
    { kind: 'over', ...makeOutcome(1, inARow) },
  ];
  const draw: Status = { kind: 'over', ...makeOutcome(null, outcomeMessage('board-full')) };

  function status(state: ConnectState): Status {
    const seat = seatToMove(state);
    if (state.line) return wins[opponent(seat)];
    if (state.filled === size) return draw;
    return { kind: 'turn', seat };
  }

  function moves({ cells, line }: ConnectState): ConnectMove[] {
    const free: ConnectMove[] = [];
    if (line) return free;
    for (let column = 0; column < columns; column++) {
      for (let index = column; index < size; index += columns) {
        if (cells[index] !== EMPTY) continue;
        free.push(index);
        if (gravity) break;
      }
    }
    return free;
  }

  function apply(state: ConnectState, move: ConnectMove): ConnectState {
    const cells = `${state.cells.slice(0, move)}${seatToMove(state)}${state.cells.slice(move + 1)}`;
    return { cells, filled: state.filled + 1, last: move, line: findLine(cells, options, move) ?? null };
  }

  function describe(_state: ConnectState, move: ConnectMove): MoveInfo {
    const cell = nameOfIndex(options, move);
    const id = gravity ? columnName(move % columns) : cell;
    return { id, label: cell.toUpperCase(), picks: [id] };
  }

  function scene(state: ConnectState): Scene {
    const position = connectScene(options, look, state);
    const now = status(state);
    if (now.kind !== 'over' || !look.verdicts) return position;
    if (now.winner === null) return { ...position, verdict: look.verdicts.draw };
    return { ...position, verdict: look.verdicts.wins[now.winner], verdictFor: now.winner };
  }

  return ok({
    initial: { cells: EMPTY.repeat(size), filled: 0, last: null, line: null },
    connectBoard: options,
    status,
    moves,
    apply,
    describe,
    scene,
    parse: (state, text) => parseConnectMove(options, moves(state), text),
    cursor: (state) => new ConnectCursor(options, state),
    searchCursor: (state) => new ConnectSearchCursor(options, state),
    hasRoughEvaluation: true,
    ...(gravity && { levelSkills: SKILLS }),
    // A worker loads the solver that the rules name, so the games that it cannot solve do not name it.
    ...(gravity &&
      length === 4 &&
      options.columns <= maxSolvableColumns(options.rows) && { solver: { builtIn: 'connect', options } }),
  });
}
