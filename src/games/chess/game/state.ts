import { unwrap } from '../../../core/result.ts';
import { parseFen } from '../notation/fen.ts';
import { makeUci } from '../notation/uci.ts';
import { legalMoves } from '../position/generate.ts';
import type { Position } from '../position/position.ts';
import type { Variant } from '../variant.ts';

/** A position of chess or a variant, with the history that is needed to detect repetition. */
export interface ChessState {
  readonly fen: string;
  /** The keys of the earlier positions that could come again: those since the last capture or pawn move. */
  readonly earlier: readonly string[];
  /** The squares of the last move. */
  readonly last: readonly string[];
  /**
   * @internal The FEN letters of the pieces taken since the start position, if any. A FEN cannot tell which they were,
   * since a missing pawn may have been promoted.
   */
  readonly captured?: string;
}

/** A state's position and legal moves. It is cached and shared, so a caller that makes a move on it must unmake it. */
interface ParsedState {
  readonly fen: string;
  readonly position: Position;
  /** The legal moves, by their UCI. */
  readonly moves: ReadonlyMap<string, number>;
}

/** Callers ask for the status, moves and scene of one state in a row, so a cache of one entry saves most parsing. */
let cached: ParsedState | undefined;

export function parseState(variant: Variant, { fen }: ChessState): ParsedState {
  if (cached?.fen === fen && cached.position.variant === variant) return cached;
  const position = unwrap(parseFen(variant, fen));
  cached = { fen, position, moves: new Map(legalMoves(position).map((move) => [makeUci(position, move), move])) };
  return cached;
}

/** The first four fields of the FEN, which are equal exactly when a position repeats. */
export function keyOf({ fen }: ChessState): string {
  return fen.split(' ', 4).join(' ');
}

/** How often a state's position has occurred, including this time. */
export function occurrences(state: ChessState): number {
  const key = keyOf(state);
  return 1 + state.earlier.filter((earlier) => earlier === key).length;
}
