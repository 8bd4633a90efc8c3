import type { Situation } from '../bots/situation.ts';
import { type Cursor, cursorAt, listMoves } from '../core/cursor.ts';
import type { SearchCursor } from '../core/search-cursor.ts';

/** A cursor with whatever hints for a search its game has. */
export type HintedCursor = Cursor & Partial<SearchCursor>;

/** A threat, such as a check, comes before any other move. */
const THREAT_BONUS = 10_000;

export function hintedCursorAt({ rules, state }: Situation): HintedCursor {
  return rules.searchCursor?.(state) ?? cursorAt(rules, state);
}

/** Sorts moves by how much they catch the eye: threats, then captures, then promising quiet moves. */
export function rankMoves(cursor: HintedCursor, moves: Iterable<number>): number[] {
  const rankOf = (move: number): number =>
    (cursor.threatens?.(move) ? THREAT_BONUS : 0) + (cursor.gain?.(move) ?? 0) + (cursor.promise?.(move) ?? 0);
  return Array.from(moves, (move) => ({ move, rank: rankOf(move) }))
    .sort((a, b) => b.rank - a.rank)
    .map(({ move }) => move);
}

/** The ids of a position's moves, in that order. */
export function rankedIds(situation: Situation): string[] {
  const cursor = hintedCursorAt(situation);
  return rankMoves(cursor, listMoves(cursor)).map((move) => cursor.moveId(move));
}
