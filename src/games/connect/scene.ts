import type { Mark, Scene, ScenePiece } from '../../core/scene.ts';
import type { BySeat } from '../../core/seat.ts';
import { type ConnectOptions, type ConnectState, nameOfIndex, ownerOf } from './board.ts';

/** How a Connect X game is shown. */
export interface ConnectLook {
  readonly theme: string;
  readonly symbols: BySeat<string>;
  readonly labels: BySeat<string>;
  /** The words for a win by each seat and for a draw, in place of the usual ones. */
  readonly verdicts?: { readonly wins: BySeat<string>; readonly draw: string };
}

export const DISCS: ConnectLook = { theme: 'discs', symbols: ['X', 'O'], labels: ['red disc', 'black disc'] };

export function connectScene(options: ConnectOptions, look: ConnectLook, state: ConnectState): Scene {
  const pieces: ScenePiece[] = [];
  for (let index = 0; index < state.cells.length; index++) {
    const seat = ownerOf(state, index);
    if (seat === undefined) continue;
    pieces.push({ cell: nameOfIndex(options, index), seat, symbol: look.symbols[seat], label: look.labels[seat] });
  }
  const marks = (state.line ?? []).map((index): Mark => ({ cell: nameOfIndex(options, index), kind: 'win' }));
  if (state.last !== null) marks.push({ cell: nameOfIndex(options, state.last), kind: 'last' });

  const { rows, columns, gravity } = options;
  return { theme: look.theme, board: { rows, columns, pickBy: gravity ? 'column' : 'cell', pieces, marks } };
}
