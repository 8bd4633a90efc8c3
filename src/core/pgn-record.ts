// A game with its tags, comments and variations. PDN, and the notation of every other game, has the same shape as PGN.

import type { Seat } from './seat.ts';

/** A result as PGN writes it. */
export type PgnResult = '1-0' | '0-1' | '1/2-1/2' | '*';

/** The result of a finished game, given its winner or `null` for a draw. The first score is seat 0's. */
export function resultOfWinner(winner: Seat | null): PgnResult {
  if (winner === null) return '1/2-1/2';
  return winner === 0 ? '1-0' : '0-1';
}

/** The annotations of a move, or of a line before its first move. */
export interface Annotated {
  /** Numeric Annotation Glyphs (NAGs): 1 is "!", and 14 is "+=". */
  glyphs?: number[];
  comments?: string[];
}

/** A move with its annotations. */
export interface PgnMove extends Annotated {
  /** In chess, canonical SAN, or `--` for a null move. In any other game, the move as its notation writes it. */
  san: string;
  /** Lines that could have been played instead of this move. */
  variations?: PgnLine[];
}

/** A main line or a variation. */
export interface PgnLine extends Annotated {
  moves: PgnMove[];
  /** For a variation, the comments that follow its closing parenthesis. */
  afterwards?: string[];
}

/** What `writePgn` needs. */
export interface PgnRecord extends PgnLine {
  tags: Record<string, string>;
  /** Later values of a tag that the game has more than once. */
  repeatedTags?: [name: string, value: string][];
  result: PgnResult;
}
