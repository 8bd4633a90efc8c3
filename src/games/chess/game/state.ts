import { unwrap } from '../../../core/result.ts';
import { parseFen } from '../notation/fen.ts';
import { makeUci } from '../notation/uci.ts';
import { legalMoves } from '../position/generate.ts';
import type { Position } from '../position/position.ts';
import type { Variant } from '../variant.ts';

/** A position of chess or a variant, with what repetition needs of the earlier ones. */
export interface ChessState {
  readonly fen: string;
  /** The keys of the earlier positions that could come again: those since the last capture or pawn move. */
  readonly earlier: readonly string[];
  /** The squares of the last move. */
  readonly last: readonly string[];
}

/** A state, made ready for questions. Whoever makes a move on its position takes it back. */
export interface Unpacked {
  readonly fen: string;
  readonly position: Position;
  /** The legal moves, by their UCI. */
  readonly moves: ReadonlyMap<string, number>;
}

/** Questions come many at a time about one state, so the last one is kept. */
let latest: Unpacked | undefined;

export function unpack(variant: Variant, { fen }: ChessState): Unpacked {
  if (latest?.fen === fen && latest.position.variant === variant) return latest;
  const position = unwrap(parseFen(variant, fen));
  latest = { fen, position, moves: new Map(legalMoves(position).map((move) => [makeUci(position, move), move])) };
  return latest;
}

export function keyOf({ fen }: ChessState): string {
  return fen.split(' ', 4).join(' ');
}

export function occurrences(state: ChessState): number {
  const key = keyOf(state);
  return 1 + state.earlier.filter((earlier) => earlier === key).length;
}
