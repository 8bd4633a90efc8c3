import {
  defineGame,
  type Figure,
  fail,
  type Game,
  type MoveInfo,
  messageOf,
  ok,
  type PositionEditor,
  type Rules,
  type Scene,
  type ScenePiece,
  SEATS,
  type Tray,
} from '../../index.ts';
import { DARK_SQUARES, GRID, SIDE_NAMES } from './board.ts';
import { CheckersCursor, CheckersSearchCursor } from './cursor.ts';
import { CHECKERS_EXCHANGE } from './exchange.ts';
import { checkersGuide } from './guide.ts';
import { makeFen, makeMoveId, parseCheckersMove, parseFen, START_FEN } from './notation.ts';
import { normalizeStart, parseCheckersPosition } from './replay.ts';
import { apply, moves, status } from './rules.ts';
import { SKILLS } from './skills.ts';
import { type CheckersMove, type CheckersState, positionOf } from './state.ts';

/** The options of checkers. */
export type CheckersOptions = {
  /** A position to start from. Empty for the usual start. */
  readonly fen: string;
};

const cellOf = (number: number): string => GRID.nameOf(DARK_SQUARES[number - 1] as number);
const LABELS = Object.fromEntries(DARK_SQUARES.map((square, index) => [GRID.nameOf(square), String(index + 1)]));

function describe({ plies }: CheckersState, move: CheckersMove): MoveInfo {
  const id = makeMoveId(move);
  const speech = move.path.join(move.isJump ? ', jumping to ' : ' to ');
  return { id, label: id, picks: move.path.map(cellOf), speech, number: 1 + (plies >> 1) };
}

function figureOf(symbol: string): Figure {
  const seat = symbol.toLowerCase() === 'b' ? 0 : 1;
  const kind = symbol === symbol.toUpperCase() ? 'king' : 'man';
  return { seat, symbol, kind, label: `${SIDE_NAMES[seat].toLowerCase()} ${kind}` };
}

/** The pieces that each player has taken. Kings are capitals, so they sort first. */
function traysOf({ captured = '' }: CheckersState): Tray[] {
  const figures = [...captured].sort().map(figureOf);
  return SEATS.map((seat) => ({ seat, label: 'captured', pieces: figures.filter((figure) => figure.seat !== seat) }));
}

function scene(state: CheckersState): Scene {
  const pieces = [...state.board].flatMap((symbol, index): ScenePiece[] => {
    return symbol === '.' ? [] : [{ cell: cellOf(index + 1), ...figureOf(symbol) }];
  });
  const marks = [...new Set(state.last)].map((number) => ({ cell: cellOf(number), kind: 'last' }) as const);
  return {
    theme: 'draughts',
    board: { rows: GRID.rows, columns: GRID.columns, pickBy: 'piece', pieces, marks, labels: LABELS },
    trays: traysOf(state),
    ...(positionOf(state).mustJump() && { note: 'A jump must be taken.' }),
  };
}

const EDITOR: PositionEditor<CheckersState> = {
  option: 'fen',
  pieces: [...'bBwW'].map(figureOf),
  cells: Object.keys(LABELS),
  describe: (state) => ({ text: makeFen(state), turn: state.turn, flags: [] }),
  compose({ pieces, turn }) {
    const board = Object.keys(LABELS).map((name) => pieces.find(({ cell }) => cell === name)?.symbol ?? '.');
    const state = parseFen(makeFen({ board: board.join(''), turn }));
    return state.ok ? ok(makeFen(state.value)) : state;
  },
};

function rulesFrom(initial: CheckersState): Rules<CheckersState, CheckersMove> {
  return {
    initial,
    status,
    moves,
    apply,
    describe,
    scene,
    parse: (state, text) => parseCheckersMove(state, moves(state), text),
    position: (text) => parseCheckersPosition(text, initial),
    editor: EDITOR,
    cursor: (state) => new CheckersCursor(state),
    searchCursor: (state) => new CheckersSearchCursor(state),
    levelSkills: SKILLS,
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
      help: `Such as ${START_FEN}, or empty for the usual start.`,
      normalize: normalizeStart,
    },
  },
  exchange: CHECKERS_EXCHANGE,
  guide: checkersGuide,
  rules({ fen }) {
    const initial = parseFen(fen.trim() || START_FEN);
    return initial.ok ? rulesFrom(initial.value) : fail('bad-options', messageOf(initial.error));
  },
});
