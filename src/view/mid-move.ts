// Entering a move in a game whose rules preview it, such as the steps of a backgammon roll.

import type { MoveInfo, Rules } from '../core/game.ts';
import type { Scene } from '../core/scene.ts';
import { type PickResult, pickAll, picksAfterDrag } from './picker.ts';

/** The scene after some picks. */
export type Preview = (picks: readonly string[]) => Scene;

/** The legal moves again, once for each of their `otherPicks`. */
export function otherWaysToPick(rules: Rules, state: unknown): MoveInfo[] {
  const described = new Map<unknown, MoveInfo>();
  return (rules.otherPicks?.(state) ?? []).map(({ move, picks }) => {
    if (!described.has(move)) described.set(move, rules.describe(state, move));
    return { ...(described.get(move) as MoveInfo), picks };
  });
}

/** Counts the settled picks: those up to the last that moved a piece in the preview. Any later ones only select. */
export function countSettled(preview: Preview, picks: readonly string[]): number {
  const piecesAfter = (count: number): string => {
    const { board, hands, piles, trays } = preview(picks.slice(0, count));
    return JSON.stringify([board?.pieces, hands, piles, trays]);
  };
  let settled = picks.length;
  while (settled > 0 && piecesAfter(settled) === piecesAfter(settled - 1)) settled--;
  return settled;
}

/** As `pick`, but the first `settled` picks stay when another piece is selected. */
export function pickStep(
  moves: readonly MoveInfo[],
  picks: readonly string[],
  settled: number,
  touched: string,
): PickResult {
  const extended = pickAll(moves, [...picks, touched]);
  if (extended.kind !== 'refused' || picks.length === settled) return extended;
  if (touched === picks.at(-1)) return { kind: 'partial', picks: picks.slice(0, -1) };
  const replaced = pickAll(moves, [...picks.slice(0, settled), touched]);
  return replaced.kind === 'partial' ? replaced : extended;
}

/** A drag after the picks `settled`. It is a step of its own, or else goes on from where the last one ended. */
export function dragStep(
  moves: readonly MoveInfo[],
  settled: readonly string[],
  dragged: readonly string[],
): PickResult {
  const ownStep = pickAll(moves, [...settled, ...dragged]);
  const isPieceOffered = pickAll(moves, [...settled, ...dragged.slice(0, 1)]).kind !== 'refused';
  return isPieceOffered || dragged[0] !== settled.at(-1) ? ownStep : pickAll(moves, picksAfterDrag(settled, dragged));
}
