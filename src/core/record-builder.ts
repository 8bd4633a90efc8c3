import type { Annotated, PgnLine, PgnRecord } from './pgn-record.ts';

/** The symbols of the Numeric Annotation Glyphs (NAGs) 1 to 6, which judge a move. */
export const MOVE_GLYPHS: readonly string[] = ['!', '?', '!!', '??', '!?', '?!'];

/**
 * Builds a `PgnRecord` from the tokens of a notation like PGN, in the order in which they are read. It checks no move.
 */
export class RecordBuilder {
  readonly record: PgnRecord = { tags: {}, moves: [], result: '*' };
  /** The main line, and then each variation that is open. */
  private readonly open: PgnLine[] = [this.record];
  /** The variation that closed last, until another move follows it. */
  private justClosed: PgnLine | undefined;

  move(text: string): void {
    this.line.moves.push({ san: text });
    this.justClosed = undefined;
  }

  comment(text: string): void {
    const { justClosed, annotated } = this;
    if (justClosed) justClosed.afterwards = [...(justClosed.afterwards ?? []), text];
    else annotated.comments = [...(annotated.comments ?? []), text];
  }

  /** Takes a glyph's number, as in `$4`, or its symbol, as in `??`. Any other text is ignored. */
  glyph(text: string): void {
    const glyph = /^\$\d{1,3}$/.test(text) ? Number(text.slice(1)) : MOVE_GLYPHS.indexOf(text) + 1;
    if (glyph > 0) this.annotated.glyphs = [...(this.annotated.glyphs ?? []), glyph];
  }

  /** `(` opens a variation to the last move, and `)` closes it. */
  bracket(text: string): void {
    const replaced = this.line.moves.at(-1);
    this.justClosed = text === ')' && this.open.length > 1 ? this.open.pop() : undefined;
    if (text !== '(') return;
    const variation: PgnLine = { moves: [] };
    if (replaced) replaced.variations = [...(replaced.variations ?? []), variation];
    this.open.push(variation);
  }

  private get line(): PgnLine {
    return this.open.at(-1) as PgnLine;
  }

  private get annotated(): Annotated {
    return this.line.moves.at(-1) ?? this.line;
  }
}
