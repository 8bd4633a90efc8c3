import { MAX_COLUMNS } from '../../core/cell.ts';
import type { Game } from '../../core/game.ts';
import type { OptionSpecs } from '../../core/options.ts';
import { ok, type Result } from '../../core/result.ts';
import type { ConnectMove, ConnectOptions, ConnectState, GomokuOptions } from './board.ts';
import { connectExchange } from './exchange.ts';
import { connectGuide, ticTacToeGuide } from './guide.ts';
import { parseConnectPosition } from './position.ts';
import { type ConnectRules, connectRules } from './rules.ts';
import { type ConnectLook, DISCS } from './scene.ts';

/** The options of tic-tac-toe. */
export type TicTacToeOptions = { readonly size: number };

const STONES: ConnectLook = { theme: 'stones', symbols: ['X', 'O'], labels: ['black stone', 'white stone'] };

const NOUGHTS_AND_CROSSES: ConnectLook = {
  theme: 'noughts',
  symbols: ['X', 'O'],
  labels: ['X', 'O'],
  verdicts: {
    wins: ['Congratulations, {0}! You win.', 'Congratulations, {1}! You win.'],
    draw: "No one won. It's a draw.",
  },
};

function connectOptions({ rows, columns, length, gravity }: ConnectOptions): OptionSpecs<ConnectOptions> {
  return {
    rows: { kind: 'integer', label: 'Rows', default: rows, min: 1, max: MAX_COLUMNS },
    columns: { kind: 'integer', label: 'Columns', default: columns, min: 1, max: MAX_COLUMNS },
    length: { kind: 'integer', label: 'Win length', default: length, min: 1, max: MAX_COLUMNS },
    gravity: {
      kind: 'boolean',
      label: 'Gravity',
      default: gravity,
      help: 'On, a piece falls to the bottom of its column. Off, it stays in the cell you choose.',
      prominent: gravity,
    },
  };
}

/** The reader of positions is added here, so that `c4`, which takes none, starts without loading it. */
function rulesWithPositions(options: GomokuOptions, look: ConnectLook): Result<ConnectRules> {
  const rules = connectRules(options, look);
  return rules.ok ? ok({ ...rules.value, position: (text) => parseConnectPosition(rules.value, text) }) : rules;
}

const CONNECT4_OPTIONS = connectOptions({ rows: 6, columns: 7, length: 4, gravity: true });

/** Connect Four, on any board and with any win length. */
export const connect4: Game<ConnectOptions, ConnectState, ConnectMove> = {
  id: 'connect4',
  title: 'Connect Four',
  summary: 'Drop discs and line up four: across, down or diagonally.',
  sides: ['Red', 'Black'],
  opening: 'prompts',
  options: CONNECT4_OPTIONS,
  exchange: connectExchange(CONNECT4_OPTIONS),
  guide: connectGuide,
  create: (options) => rulesWithPositions(options, DISCS),
};

/** Gomoku. Five or more in a row win, or with `exact` only five. */
export const gomoku: Game<GomokuOptions, ConnectState, ConnectMove> = {
  id: 'gomoku',
  title: 'Gomoku',
  summary: 'Place stones anywhere, and get five in a row.',
  sides: ['Black', 'White'],
  opening: 'prompts',
  options: {
    ...connectOptions({ rows: 15, columns: 15, length: 5, gravity: false }),
    exact: {
      kind: 'boolean',
      label: 'Exact length',
      default: false,
      help: 'On, a longer line does not win: it takes exactly five, or the win length that you set.',
    },
  },
  guide: connectGuide,
  create: (options) => rulesWithPositions(options, STONES),
};

/** Tic-tac-toe on a square board, where a win takes a whole row, column or diagonal. */
export const tictactoe: Game<TicTacToeOptions, ConnectState, ConnectMove> = {
  id: 'tictactoe',
  title: 'Tic-tac-toe',
  summary: 'Fill a whole row, column or diagonal with your mark.',
  sides: ['X', 'O'],
  closing: 'dialog',
  options: { size: { kind: 'integer', label: 'Size', default: 3, min: 1, max: MAX_COLUMNS } },
  guide: ticTacToeGuide,
  create: ({ size }) =>
    rulesWithPositions({ rows: size, columns: size, length: size, gravity: false }, NOUGHTS_AND_CROSSES),
};
