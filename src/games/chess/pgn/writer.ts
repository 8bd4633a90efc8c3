import { splitFen } from '../notation/fen.ts';
import type { Annotated, PgnLine, PgnRecord } from './game.ts';
import { findTag } from './tags.ts';

const LINE_WIDTH = 79;

/** A game as standard PGN, ending in a line break. Whatever its tags and comments hold stays inside them. */
export function writePgn(game: PgnRecord): string {
  const tags = [...Object.entries(game.tags), ...(game.repeatedTags ?? [])].map(([name, value]) =>
    writeTag(name, value),
  );
  const words: string[] = [];
  addLine(words, game, firstPly(findTag(game.tags, 'FEN') ?? ''));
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

/** Counted so that White's first move is 2 and Black's is 3. */
function firstPly(fen: string): number {
  const [, turn, , , , moveNumber] = splitFen(fen);
  return 2 * (Number(moveNumber) || 1) + (turn?.toLowerCase() === 'b' ? 1 : 0);
}

function addLine(words: string[], line: PgnLine, startPly: number): void {
  addAnnotations(words, line);
  let needsNumber = true;
  for (const [index, move] of line.moves.entries()) {
    const ply = startPly + index;
    const number = ply % 2 === 0 ? `${ply >> 1}. ` : needsNumber ? `${ply >> 1}... ` : '';
    words.push(number + move.san);
    addAnnotations(words, move);
    for (const variation of move.variations ?? []) {
      words.push('(');
      addLine(words, variation, ply);
      words.push(')');
      addAnnotations(words, { comments: variation.afterwards });
    }
    needsNumber = Boolean(move.comments?.length || move.variations?.length);
  }
}

function addAnnotations(words: string[], { glyphs = [], comments = [] }: Annotated): void {
  for (const glyph of glyphs) words.push(`$${glyph}`);
  for (const written of comments) {
    const comment = withoutControls(written);
    // Braces cannot be escaped, but a comment to the end of the line may hold them.
    if (/[{}]/.test(comment)) for (const part of comment.split('\n')) words.push(`; ${part}\n`);
    else words.push(`{${comment}}`);
  }
}

/** A comment is never broken, since that would change it. */
function wrap(words: readonly string[]): string {
  let text = '';
  let width = 0;
  let previous = '';
  for (const word of words) {
    const gap = width === 0 || previous === '(' || word === ')' ? '' : ' ';
    const firstBreak = word.indexOf('\n');
    const fits = width === 0 || width + gap.length + (firstBreak < 0 ? word.length : firstBreak) <= LINE_WIDTH;
    text += (fits ? gap : '\n') + word;
    width = firstBreak >= 0 ? word.length - word.lastIndexOf('\n') - 1 : (fits ? width + gap.length : 0) + word.length;
    previous = word;
  }
  return text;
}
