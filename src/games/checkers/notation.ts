import { checkersMessage } from '../../i18n/en/checkers.ts';
import { fail, type Message, ok, quote, type Result } from '../../index.ts';
import { DARK_SQUARES, GRID, numberOf } from './board.ts';
import type { CheckersMove, CheckersState } from './state.ts';

export const START_FEN = 'B:W21-32:B1-12';

export function makeMoveId({ path, isJump }: CheckersMove): string {
  return path.join(isJump ? 'x' : '-');
}

/** Reads `11-15`, `22x15x8`, a jump's two ends alone, or the names of the cells: `c3d4`. */
export function parseCheckersMove(
  state: CheckersState,
  legal: readonly CheckersMove[],
  text: string,
): Result<CheckersMove> {
  const path = parsePath(text);
  if (!path.ok) return path;
  const [from, ...rest] = path.value;
  const fromThere = legal.filter((move) => move.path[0] === from);
  const exact = fromThere.find((move) => String(move.path) === String(path.value));
  const byEnds = rest.length === 1 ? fromThere.filter((move) => move.path.at(-1) === rest[0]) : [];
  const found = exact ?? (byEnds.length === 1 ? byEnds[0] : undefined);
  if (found) return ok(found);
  if (byEnds.length > 1)
    return fail('ambiguous-move', checkersMessage('checkers.ambiguous', { moves: listMoves(byEnds) }));
  return fail('illegal-move', whyIllegal(state, legal, path.value));
}

function parsePath(text: string): Result<number[]> {
  const lower = text.toLowerCase();
  const isPath = /^\d+(?:[-x×:\s]+\d+)+$|^[a-h]\d(?:[-x×:\s]*[a-h]\d)+$/.test(lower);
  if (!isPath) return fail('unreadable-move', checkersMessage('checkers.not-a-move', { text: quote(text) }));
  const path: number[] = [];
  for (const word of lower.match(/[a-h]?\d+/g) ?? []) {
    const square = /^\d/.test(word) ? DARK_SQUARES[Number(word) - 1] : GRID.squareOf(word);
    if (square === undefined) {
      return fail('off-board', checkersMessage('checkers.no-such-square', { square: quote(word) }));
    }
    if (numberOf(square) === 0) return fail('illegal-move', checkersMessage('checkers.light-square'));
    path.push(numberOf(square));
  }
  return ok(path);
}

function whyIllegal({ board, turn }: CheckersState, legal: readonly CheckersMove[], path: readonly number[]): Message {
  const [from = 0, to = 0] = path;
  const piece = board.charAt(from - 1);
  if (piece.toLowerCase() !== 'bw'.charAt(turn)) return checkersMessage('checkers.no-piece', { square: from });
  const longer = legal.filter((move) => path.every((square, index) => move.path[index] === square));
  if (longer.length > 0) return checkersMessage('checkers.jump-unfinished', { moves: listMoves(longer) });
  if (legal[0]?.isJump) return checkersMessage('checkers.must-jump', { moves: listMoves(legal) });
  if (board.charAt(to - 1) !== '.') return checkersMessage('checkers.square-taken', { square: to });
  const isKing = piece === piece.toUpperCase();
  return checkersMessage(isKing ? 'checkers.king-step' : 'checkers.man-step');
}

/** One or more moves, with "or" between each and the next. */
function listMoves([first, ...others]: readonly CheckersMove[]): Message | string {
  const move = makeMoveId(first as CheckersMove);
  return others.length === 0 ? move : checkersMessage('checkers.either', { move, others: listMoves(others) });
}

/** Reads the FEN of Portable Draughts Notation: the side to move, then each side's squares. `B:W21-32:B1-11,K15` */
export function parseFen(text: string): Result<CheckersState> {
  const fen = quote(text);
  const refuse = (message: Message): Result<CheckersState> => fail('bad-position', message);
  const [turn, ...sides] = text
    .toUpperCase()
    .replace(/\s|\.\s*$/g, '')
    .split(':');
  const hasBothSides =
    sides
      .map((side) => side.charAt(0))
      .sort()
      .join() === 'B,W';
  if ((turn !== 'B' && turn !== 'W') || !hasBothSides)
    return refuse(checkersMessage('checkers.fen-malformed', { fen }));
  const board = DARK_SQUARES.map(() => '.');
  for (const side of sides) {
    for (const entry of side.slice(1).split(',').filter(Boolean)) {
      const [, king, first = 0, last = first] = /^(K?)(\d+)(?:-(\d+))?$/.exec(entry) ?? [];
      const [low, high] = [Number(first), Number(last)];
      if (low < 1 || high < low || high > board.length) {
        return refuse(checkersMessage('checkers.fen-bad-square', { fen, entry: quote(entry) }));
      }
      for (let number = low; number <= high; number++) {
        if (board[number - 1] !== '.') {
          return refuse(checkersMessage('checkers.fen-square-twice', { fen, square: number }));
        }
        const isOnLastRow = side.startsWith('B') ? number > 28 : number < 5;
        if (!king && isOnLastRow) return refuse(checkersMessage('checkers.fen-uncrowned', { fen, square: number }));
        board[number - 1] = king ? side.charAt(0) : side.charAt(0).toLowerCase();
      }
    }
  }
  const seat = turn === 'B' ? 0 : 1;
  return ok({ board: board.join(''), turn: seat, earlier: [], last: [], plies: seat });
}

/** Writes a FEN as PDN 3.0 asks: with no spaces and no final dot. */
export function makeFen({ board, turn }: Pick<CheckersState, 'board' | 'turn'>): string {
  const squaresOf = (side: string): string[] =>
    [...board].flatMap((piece, index) => {
      if (piece.toUpperCase() !== side) return [];
      return `${piece === side ? 'K' : ''}${index + 1}`;
    });
  return `${'BW'.charAt(turn)}:W${squaresOf('W').join()}:B${squaresOf('B').join()}`;
}
