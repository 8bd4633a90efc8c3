// The Numeric Annotation Glyphs (NAGs) that judge a move. A move has at most one of those.

import type { Judgement } from '../bots/review/judgement.ts';
import { MOVE_GLYPHS } from '../core/record-builder.ts';

/** "?!", "?" and "??". */
export const GLYPH_OF: Readonly<Record<Judgement, number>> = { inaccuracy: 6, mistake: 2, blunder: 4 };

/** The glyph that judges the move, or 0. */
export function moveGlyphOf(glyphs: readonly number[]): number {
  return glyphs.find((glyph) => glyph <= MOVE_GLYPHS.length) ?? 0;
}

/** Replaces that glyph, or with 0 removes it. */
export function withMoveGlyph(glyphs: readonly number[], glyph: number): number[] {
  return [...(glyph > 0 ? [glyph] : []), ...glyphs.filter((each) => each > MOVE_GLYPHS.length)];
}
