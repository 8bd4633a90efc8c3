import { cellName, columnName, MAX_COLUMNS } from '../../core/cell.ts';
import type { Guide, GuidePicture } from '../../core/guide.ts';
import { connectGuideMessage as message } from '../../i18n/en/guide-connect.ts';
import type { GomokuOptions } from './board.ts';

/** The guide of Connect Four and gomoku. Its pictures are on a small board, so that their pieces are easy to see. */
export function connectGuide({ length, gravity, exact }: GomokuOptions): Guide {
  const opening = { rows: 5, columns: 5, length: 4, gravity };
  return {
    steps: [
      gravity
        ? { text: message('guide.connect.drop'), picture: { options: opening, moves: ['c', 'd', 'c'] } }
        : { text: message('guide.connect.place'), picture: { options: opening, moves: ['c3', 'd4', 'b4'] } },
      { text: message('guide.connect.win', { length }), picture: winningLine(length, gravity) },
      ...(exact ? [{ text: message('guide.connect.exact', { length }) }] : []),
      { text: message('guide.connect.draw') },
    ],
  };
}

export function ticTacToeGuide({ size }: { readonly size: number }): Guide {
  return {
    steps: [
      { text: message('guide.connect.place'), picture: { moves: ['b2', 'a3'] } },
      {
        text: message('guide.connect.win', { length: size }),
        picture: { options: { size }, moves: firstPlayerWins(size, (step, reply) => cellName(step, step + reply)) },
      },
      { text: message('guide.connect.draw') },
    ],
  };
}

/** A line along the bottom row under gravity, and otherwise along a diagonal. */
function winningLine(length: number, gravity: boolean): GuidePicture {
  const size = Math.min(MAX_COLUMNS, Math.max(5, length + 1));
  const moves = firstPlayerWins(length, (step, reply) => (gravity ? columnName(step) : cellName(step, step + reply)));
  return { options: { rows: size, columns: size, length, gravity }, moves };
}

/** The moves of a game in which the second player follows the first, always one piece short. */
function firstPlayerWins(length: number, moveAt: (step: number, reply: number) => string): string[] {
  return Array.from({ length: 2 * length - 1 }, (_, ply) => moveAt(ply >> 1, ply % 2));
}
