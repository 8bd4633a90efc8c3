import {
  defineGame,
  fail,
  type Game,
  type MoveInfo,
  opponent,
  type Rules,
  type Scene,
  type ScenePiece,
  type Status,
} from '../../index.ts';
import { DARK_SQUARES, GRID, SIDE_NAMES } from './board.ts';
import { CheckersCursor, CheckersSearchCursor } from './cursor.ts';
import { makeMoveId, parseCheckersMove, parseFen } from './notation.ts';
import {
  boardOf,
  type CheckersMove,
  type CheckersState,
  decode,
  encodedMoves,
  MOST_QUIET_PLIES,
  occurrences,
  positionOf,
} from './state.ts';

/** The options of checkers. */
export type CheckersOptions = {
  /** A position to start from. Empty for the usual start. */
  readonly fen: string;
};

const START = 'B:W21-32:B1-12';

const cellOf = (number: number): string => GRID.nameOf(DARK_SQUARES[number - 1] as number);
const LABELS = Object.fromEntries(DARK_SQUARES.map((square, index) => [GRID.nameOf(square), String(index + 1)]));

function status(state: CheckersState): Status {
  const { board, turn, earlier } = state;
  if (encodedMoves(positionOf(state)).length === 0) {
    const hasPieces = board.toLowerCase().includes('bw'.charAt(turn));
    return { kind: 'over', winner: opponent(turn), reason: hasPieces ? 'no move left' : 'every piece taken' };
  }
  if (occurrences(state) >= 3) return { kind: 'over', winner: null, reason: 'threefold repetition' };
  return earlier.length >= MOST_QUIET_PLIES
    ? { kind: 'over', winner: null, reason: `${MOST_QUIET_PLIES / 2} moves each with no capture and no man moved` }
    : { kind: 'turn', seat: turn };
}

function moves(state: CheckersState): CheckersMove[] {
  const position = positionOf(state);
  return status(state).kind === 'over' ? [] : encodedMoves(position).map((move) => decode(position, move));
}

function apply(state: CheckersState, { path, isJump }: CheckersMove): CheckersState {
  const position = positionOf(state);
  const move = encodedMoves(position).find((each) => String(decode(position, each).path) === String(path));
  if (move === undefined) throw new RangeError(`${makeMoveId({ path, isJump })} is not a legal move.`);
  position.make(move);
  const couldComeAgain = !isJump && /[BW]/.test(state.board.charAt((path[0] as number) - 1));
  const earlier = couldComeAgain ? [...state.earlier, state.board] : [];
  return { board: boardOf(position), turn: position.turn, earlier, last: path, plies: state.plies + 1 };
}

function describe({ plies }: CheckersState, move: CheckersMove): MoveInfo {
  const id = makeMoveId(move);
  const speech = move.path.join(move.isJump ? ', jumping to ' : ' to ');
  return { id, label: id, picks: move.path.map(cellOf), speech, number: 1 + (plies >> 1) };
}

function scene(state: CheckersState): Scene {
  const pieces = [...state.board].flatMap((symbol, index): ScenePiece[] => {
    if (symbol === '.') return [];
    const seat = symbol.toLowerCase() === 'b' ? 0 : 1;
    const kind = symbol === symbol.toUpperCase() ? 'king' : 'man';
    return [{ cell: cellOf(index + 1), seat, symbol, kind, label: `${SIDE_NAMES[seat].toLowerCase()} ${kind}` }];
  });
  const marks = [...new Set(state.last)].map((number) => ({ cell: cellOf(number), kind: 'last' }) as const);
  return {
    theme: 'draughts',
    board: { rows: GRID.rows, columns: GRID.columns, pickBy: 'piece', pieces, marks, labels: LABELS },
    ...(positionOf(state).mustJump() && { note: 'A jump must be taken.' }),
  };
}

function rulesFrom(initial: CheckersState): Rules<CheckersState, CheckersMove> {
  return {
    initial,
    status,
    moves,
    apply,
    describe,
    scene,
    parse: (state, text) => parseCheckersMove(state, moves(state), text),
    position: (text) => (/^[a-z]\s*:/i.test(text) ? parseFen(text) : undefined),
    cursor: (state) => new CheckersCursor(state),
    searchCursor: (state) => new CheckersSearchCursor(state),
  };
}

/** Checkers, by the English rules. */
export const checkers: Game<CheckersOptions, CheckersState, CheckersMove> = defineGame({
  id: 'checkers',
  title: 'Checkers',
  summary: "Jump your opponent's pieces until they have no move left.",
  sides: SIDE_NAMES,
  options: {
    fen: {
      kind: 'text',
      label: 'Start position',
      default: '',
      help: `Such as ${START}, or empty for the usual start.`,
    },
  },
  rules({ fen }) {
    const initial = parseFen(fen.trim() || START);
    return initial.ok ? rulesFrom(initial.value) : fail('bad-options', initial.error.message);
  },
});
