import { writeRecord } from '../../../core/pgn-writer.ts';
import { splitFen } from '../notation/fen.ts';
import { withExportTags } from './export-format.ts';
import type { PgnRecord } from './game.ts';
import { findTag } from './tags.ts';

/** How to write PGN. */
export interface PgnWriteSettings {
  /**
   * `'exact'`, the default, reads back as it was. `'portable'` differs only in a comment that holds a "}", whose braces
   * become parentheses, since some programs cannot read the ";" comment that it would need. `'export'` is the
   * standard's export format: portable, with the seven standard tags first, and with comments wrapped.
   */
  readonly format?: 'exact' | 'portable' | 'export';
}

/** A game as standard PGN, ending in a line break. Whatever its tags and comments hold stays inside them. */
export function writePgn(game: PgnRecord, settings: PgnWriteSettings | undefined): string;
// This overload comes last so that `games.map(writePgn)`, which also passes an index, type-checks.
export function writePgn(game: PgnRecord): string;
export function writePgn(record: PgnRecord, { format = 'exact' }: PgnWriteSettings = {}): string {
  const game = format === 'export' ? withExportTags(record) : record;
  return writeRecord(game, { isPaired: true, firstPly: firstPly(findTag(game.tags, 'FEN') ?? '') }, format);
}

/**
 * The ply at which a FEN starts, counted so that `ply >> 1` is the move number: White's first move is 2, Black's is 3.
 */
function firstPly(fen: string): number {
  const [, turn, , , , moveNumber] = splitFen(fen);
  return 2 * (Number(moveNumber) || 1) + (turn?.toLowerCase() === 'b' ? 1 : 0);
}
