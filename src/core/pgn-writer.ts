import type { Ply } from './game.ts';
import type { Annotated, PgnLine, PgnRecord } from './pgn-record.ts';

const LINE_WIDTH = 79;
/**
 * Where a comment may be wrapped. A line that starts with "%" would be passed over, and a command such as
 * [%clk 0:01:00] is looked for on one line. Matching only at the start of a run of spaces keeps the time linear.
 */
const WRAPPING_SPACE = /(?=\s)(?<!\s|\[%\w+)\s+(?![\s%])/;

/** See `PgnWriteSettings`. */
type PgnFormat = 'exact' | 'portable' | 'export';

/** How the moves of a game are numbered. */
interface Numbering {
  /** Whether both sides' moves share a number, as in chess. */
  readonly isPaired: boolean;
  /** The first move's number. If moves are paired, it is twice that, plus one if the second player moves first. */
  readonly firstPly: number;
}

/** The numbering of a game that starts with this ply. */
export function numberingOf(first: Ply | undefined): Numbering {
  if (first?.number === undefined) return { isPaired: false, firstPly: 1 };
  return { isPaired: true, firstPly: 2 * first.number + (first.seat ?? 0) };
}

/** The words that a comment is written as. */
type CommentWriter = (comment: string) => string[];

/** How to write the moves of one game. */
interface Style {
  readonly writeComment: CommentWriter;
  readonly isPaired: boolean;
  /** The export format repeats the move number for Black after a glyph too. */
  readonly numbersAfterGlyphs: boolean;
}

/** A game's tags and moves, ending in a line break. Whatever its tags and comments hold stays inside them. */
export function writeRecord(game: PgnRecord, { isPaired, firstPly }: Numbering, format: PgnFormat): string {
  const tags = [...Object.entries(game.tags), ...(game.repeatedTags ?? [])].map(([name, value]) =>
    writeTag(name, value),
  );
  const words: string[] = [];
  const style = { writeComment: commentWriter(game, format), isPaired, numbersAfterGlyphs: format === 'export' };
  addLine(words, game, firstPly, style);
  words.push(game.result);
  return `${tags.join('')}${tags.length > 0 ? '\n' : ''}${wrap(words)}\n`;
}

/** PGN allows no control characters but tabs and line breaks, and a terminal would act on them. */
export function withoutControls(text: string): string {
  return text.replace(/\r\n?/g, '\n').replace(/[^\P{Cc}\n\t]/gu, ' ');
}

function writeTag(name: string, value: string): string {
  if (!/^[A-Za-z0-9][\w+#=:.-]{0,254}$/.test(name)) throw new RangeError(`${JSON.stringify(name)} cannot name a tag.`);
  return `[${name} "${withoutControls(value).replace(/[\\"]/g, '\\$&').replaceAll('\n', ' ')}"]\n`;
}

function addLine(words: string[], line: PgnLine, startPly: number, style: Style): void {
  addAnnotations(words, line, style);
  let needsNumber = true;
  for (const [index, move] of line.moves.entries()) {
    const ply = startPly + index;
    const startsNumber = !style.isPaired || ply % 2 === 0;
    const number = `${style.isPaired ? ply >> 1 : ply}${startsNumber ? '.' : '...'}`;
    words.push(startsNumber || needsNumber ? `${number} ${move.san}` : move.san);
    addAnnotations(words, move, style);
    for (const variation of move.variations ?? []) {
      words.push('(');
      addLine(words, variation, ply, style);
      words.push(')');
      addAnnotations(words, { comments: variation.afterwards }, style);
    }
    needsNumber = Boolean(
      move.comments?.length || move.variations?.length || (style.numbersAfterGlyphs && move.glyphs?.length),
    );
  }
}

function addAnnotations(words: string[], { glyphs = [], comments = [] }: Annotated, style: Style): void {
  for (const glyph of glyphs) words.push(`$${glyph}`);
  for (const comment of comments) for (const word of style.writeComment(withoutControls(comment))) words.push(word);
}

function commentWriter(game: PgnLine, format: PgnFormat): CommentWriter {
  if (format === 'export') return (comment) => inBraces(comment).split(WRAPPING_SPACE);
  if (format === 'portable') return (comment) => [inBraces(comment)];
  // Braces cannot be escaped, but a comment to the end of the line may hold them. Once one does, its "}" could be
  // taken to close a "{" inside another comment, so those are written in the same way.
  const hasLineComments = someComment(game, breaksBraces);
  return (comment) =>
    hasLineComments && /[{}]/.test(comment) ? comment.split('\n').map((part) => `; ${part}\n`) : [`{${comment}}`];
}

function inBraces(comment: string): string {
  return `{${breaksBraces(comment) ? comment.replaceAll('{', '(').replaceAll('}', ')') : comment}}`;
}

/** A "{" may stand inside braces, unless it follows a tag, which makes it look like the next game's comment. */
function breaksBraces(comment: string): boolean {
  return comment.includes('}') || (comment.includes('{') && /\[\s*\w/.test(comment.slice(0, comment.lastIndexOf('{'))));
}

function someComment(line: PgnLine, test: (comment: string) => boolean): boolean {
  if (line.comments?.some(test) || line.afterwards?.some(test)) return true;
  return line.moves.some(
    ({ comments, variations }) => comments?.some(test) || variations?.some((variation) => someComment(variation, test)),
  );
}

/** Lines break only between words, so a comment that is one word stays as it is. */
function wrap(words: readonly string[]): string {
  let text = '';
  let width = 0;
  let previous = '';
  for (const word of words) {
    const gap = width === 0 || previous === '(' || word === ')' ? '' : ' ';
    const firstBreak = word.indexOf('\n');
    const fits = width === 0 || width + gap.length + (firstBreak < 0 ? word.length : firstBreak) <= LINE_WIDTH;
    text += (fits ? gap : '\n') + word;
    if (firstBreak >= 0) width = word.length - word.lastIndexOf('\n') - 1;
    else if (fits) width += gap.length + word.length;
    else width = word.length;
    previous = word;
  }
  return text;
}
