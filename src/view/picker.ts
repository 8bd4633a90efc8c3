import type { MoveInfo } from '../core/game.ts';
import { cellsOf } from '../core/layouts.ts';
import type { SceneBoard } from '../core/scene.ts';

/** The result of adding a pick to those made so far. */
export type PickResult =
  /** The picks make a whole move. */
  | { readonly kind: 'move'; readonly move: MoveInfo }
  /** More picks are needed. `picks` is empty after a selection is let go. */
  | { readonly kind: 'partial'; readonly picks: readonly string[] }
  /** No legal move starts with `picks`. The rules' `parse` can say why. */
  | { readonly kind: 'refused'; readonly picks: readonly string[] };

/** The moves that start with the picks made so far. */
export function narrowMoves(moves: readonly MoveInfo[], picks: readonly string[]): MoveInfo[] {
  return moves.filter((move) => picks.every((pick, index) => move.picks[index] === pick));
}

/** What can be picked next, without repeats. */
export function nextPicks(moves: readonly MoveInfo[], picks: readonly string[]): string[] {
  return [...new Set(narrowMoves(moves, picks).flatMap((move) => move.picks[picks.length] ?? []))];
}

/**
 * Adds one pick. Touching the last pick again lets it go, and touching the start of another move begins that move
 * instead. `holdable` picks can be held even with no move, so that trying one brings an explanation.
 */
export function pick(
  moves: readonly MoveInfo[],
  picks: readonly string[],
  touched: string,
  holdable?: ReadonlySet<string>,
): PickResult {
  const extended = pickAll(moves, [...picks, touched], holdable);
  if (extended.kind !== 'refused' || picks.length === 0) return extended;
  if (touched === picks.at(-1)) return { kind: 'partial', picks: picks.slice(0, -1) };
  const afresh = pickAll(moves, [touched], holdable);
  return afresh.kind === 'refused' ? extended : afresh;
}

/** The result of making several picks at once, as when a piece is dragged. */
export function pickAll(
  moves: readonly MoveInfo[],
  picks: readonly string[],
  holdable?: ReadonlySet<string>,
): PickResult {
  const candidates = narrowMoves(moves, picks);
  const move = candidates.find((candidate) => candidate.picks.length === picks.length);
  if (move) return { kind: 'move', move };
  const isHeld = picks.length <= 1 && picks.every((each) => holdable?.has(each));
  return { kind: candidates.length > 0 || isHeld ? 'partial' : 'refused', picks };
}

/**
 * As `pick`, on a board that `previewPicks` draws. People touch a piece before they move it on, so in mid-jump touching
 * it where it now stands keeps the hops so far. Touching the cell that it came from starts the move again.
 */
export function pickPiece(
  moves: readonly MoveInfo[],
  picks: readonly string[],
  touched: string,
  holdable?: ReadonlySet<string>,
): PickResult {
  const result = pick(moves, picks, touched, holdable);
  const wasLetGo = result.kind === 'partial' && result.picks.length < picks.length && touched === picks.at(-1);
  return wasLetGo && picks.length > 1 ? { kind: 'partial', picks } : result;
}

/** All the picks of a move, given the cells of a drag. A drag from where the last hop landed continues that move. */
export function picksAfterDrag(picks: readonly string[], dragged: readonly string[]): readonly string[] {
  return dragged.length > 0 && dragged[0] === picks.at(-1) ? [...picks, ...dragged.slice(1)] : dragged;
}

/**
 * A board with a move in progress: the picked piece stands on the last cell picked, in place of whatever was there.
 * Pieces that it has jumped stay until the move is played.
 */
export function previewPicks(board: SceneBoard, picks: readonly string[]): SceneBoard {
  const [from] = picks;
  const to = picks.findLast((each) => cellsOf(board).some(({ name }) => name === each));
  if (board.pickBy !== 'piece' || to === undefined || to === from) return board;
  if (!board.pieces.some(({ cell }) => cell === from)) return board;
  const others = board.pieces.filter(({ cell }) => cell !== to);
  return { ...board, pieces: others.map((piece) => (piece.cell === from ? { ...piece, cell: to } : piece)) };
}
