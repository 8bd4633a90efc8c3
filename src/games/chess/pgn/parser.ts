import { makeFen } from '../notation/fen.ts';
import { readingsOf } from '../notation/spelling.ts';
import type { Variant } from '../variant.ts';
import { STANDARD } from '../variants.ts';
import type { PgnGame } from './game.ts';
import { readHeader } from './header.ts';
import type { Scanner } from './scanner.ts';
import { startOf } from './setup.ts';
import { matchResult, readSigns } from './signs.ts';
import { findTag, matchTag } from './tags.ts';
import { TreeBuilder } from './tree.ts';
import { splitWord } from './words.ts';

/** An error at a place in the scanner's text. */
export interface Fault {
  readonly at: number;
  readonly token: string;
  readonly message: string;
}

const MOVE_NUMBER = /[1-9]\d*(?![\d/:-])|0(?=\.)/y;
const FIRST_MOVE_NUMBER = /1\.(?!\s*[.…])/y;
const GLYPH = /\$\d{1,3}(?!\d)/y;
/** Where no space was typed, a word ends after its signs or at a full stop: "e4!e5", "Qh4#0-1", "e4...e5". */
const UP_TO_NEXT_WORD = /^[^.]{2,12}?(?:[!?+#]+(?=[\w½♔-♟])|(?<=\d|O)(?=[.…]))/;
const BRACKETED_PROMOTION = /\([A-Za-z]\)[+#!?]*/y;
const BRACKETED_SIGNS = /\([^\s(){}]{1,4}\)/y;
const BRACKETED_REMARK = /\[[^[\]\n]{0,1000}\]/y;
const RESULT_IN_VARIATION = /\s*(\{[^{}]*\}\s*)*\)/y;
const DOUBLE_FORFEIT = /0-0(?=\s*(\[|$))/y;
const REMARK_AFTER_RESULT = /[^\S\n]+(?!1\s*\.)[^\s[{;%][^\n[{]*/y;

/** Reads one game from where a scanner stands, and leaves the scanner at the start of the next. */
export class GameParser {
  readonly game: PgnGame = {
    tags: {},
    moves: [],
    result: '*',
    variant: undefined,
    startFen: undefined,
    fen: undefined,
  };
  /** The first error. */
  fault: Fault | undefined;
  private readonly scanner: Scanner;
  private readonly tree: TreeBuilder;
  private outermostOpen = 0;

  constructor(scanner: Scanner, variants: readonly Variant[]) {
    const { game } = this;
    this.scanner = scanner;
    const tags = readHeader(scanner, game);
    game.result = matchResult(findTag(game.tags, 'Result')?.trim() ?? '', 0)?.result ?? '*';

    const start = startOf(game.tags, variants);
    const position = start.ok ? start.value : undefined;
    const culprit = start.ok ? undefined : tags.find(({ name }) => name.toLowerCase() === start.error.code);
    if (!start.ok) this.report(culprit?.start ?? scanner.at, culprit?.value ?? '', start.error.message);
    game.variant = position?.variant;
    const isUsualStart = position?.variant === STANDARD && findTag(game.tags, 'FEN') === undefined;
    game.startFen = isUsualStart ? STANDARD.start : position && makeFen(position);
    this.tree = new TreeBuilder(game, position);

    while (this.readToken());
    if (this.tree.depth > 0) this.report(this.outermostOpen, '(', 'A variation is never closed.');
    this.tree.finish();
    game.fen = position && game.moves.length > 0 ? makeFen(position) : game.startFen;
  }

  /** Returns whether the game goes on. */
  private readToken(): boolean {
    const { scanner, tree } = this;
    const previousEnd = scanner.at;
    const next = scanner.peek();
    const { at } = scanner;
    switch (next) {
      case '':
        return false;
      case '[':
        return this.readBracket();
      case '{':
      case ';':
        this.readComment(next);
        return true;
      case '(':
        this.readOpening();
        return true;
      case ')':
        scanner.at++;
        this.report(at, next, tree.close());
        return true;
      case '$':
        this.readGlyph();
        return true;
      case '.':
      case '…':
      case ',':
        scanner.at++;
        return true;
      default:
        return (next <= '9' && next >= '*') || next === '½' ? this.readNumber(previousEnd) : this.readWord();
    }
  }

  private report(at: number, token: string, message: string | undefined): void {
    if (message !== undefined) this.fault ??= { at, token, message };
  }

  private readComment(opener: string): void {
    const { scanner } = this;
    const { at } = scanner;
    const comment = opener === '{' ? scanner.comment() : scanner.restOfLine().slice(1).trim();
    if (comment === undefined) this.report(at, '{', 'A comment is never closed.');
    else this.tree.comment(comment);
  }

  /** A tag starts the next game. Anything else in brackets, such as a diagram mark, is kept as a comment. */
  private readBracket(): boolean {
    const { scanner } = this;
    const { at } = scanner;
    if (matchTag(scanner.text, at)) return false;
    const remark = scanner.take(BRACKETED_REMARK);
    if (remark === undefined) this.report(at, scanner.word(), 'A tag is damaged. It should read [Name "value"].');
    else this.tree.comment(remark);
    return true;
  }

  private readOpening(): void {
    const { scanner, tree } = this;
    const { at } = scanner;
    const bracketed = scanner.take(BRACKETED_SIGNS);
    const glyphs = bracketed && readSigns(bracketed.slice(1, -1));
    // On a score sheet, "(=)" is the offer of a draw and not an evaluation.
    if (bracketed === '(=)') tree.comment(bracketed);
    else if (glyphs) for (const glyph of glyphs) tree.glyph(glyph);
    else {
      scanner.at = at + 1;
      if (tree.depth === 0) this.outermostOpen = at;
      this.report(at, '(', tree.open());
    }
  }

  private readGlyph(): void {
    const { scanner } = this;
    const { at } = scanner;
    const glyph = scanner.take(GLYPH);
    if (glyph) this.tree.glyph(Number(glyph.slice(1)));
    else this.report(at, scanner.word(), 'A glyph is a "$" and up to three digits.');
  }

  /** A move number or a result, or else a word such as "0-0". */
  private readNumber(previousEnd: number): boolean {
    const { scanner, tree, game } = this;
    const { at, text } = scanner;
    const isFirstAgain = text[at + 1] === '.' && tree.depth === 0 && tree.moveNumber > 1 && game.moves.length > 0;
    if (isFirstAgain && matchesAt(FIRST_MOVE_NUMBER, text, at) && scanner.hasBlankLine(previousEnd, at)) return false;
    if (scanner.skipMoveNumber()) return true;

    const found = matchResult(text, at);
    if (found) {
      scanner.at = found.end;
      if (tree.depth > 0 && matchesAt(RESULT_IN_VARIATION, text, found.end)) {
        tree.comment(found.result);
        return true;
      }
      game.result = found.result;
      this.readAfterResult();
      return false;
    }
    if (findTag(game.tags, 'Result') === '0-0' && scanner.take(DOUBLE_FORFEIT)) return true;
    if (!scanner.take(MOVE_NUMBER)) return this.readWord();
    if (tree.depth === 0 && text[scanner.at] === ')') scanner.at++;
    return true;
  }

  private readWord(): boolean {
    const { scanner, tree } = this;
    const { at } = scanner;
    let word = scanner.word();
    if (tree.plainMove(word.endsWith('+') ? word.slice(0, -1) : word)) return true;
    if (scanner.text[scanner.at] === '(' && /[1-9]=?$/.test(word)) word += scanner.take(BRACKETED_PROMOTION) ?? '';
    if (/[1-9O]$/.test(word) && readingsOf(word).length > 0) {
      this.report(at, word, tree.move(word));
      return true;
    }
    word = UP_TO_NEXT_WORD.exec(word)?.[0] ?? word;
    scanner.at = at + word.length;
    const { move, glyphs } = splitWord(word);
    if (move !== '') this.report(at, word, tree.move(move));
    for (const glyph of glyphs) tree.glyph(glyph);
    return true;
  }

  /** Remarks after the result belong to this game, unless a blank line parts them from it and a game follows. */
  private readAfterResult(): void {
    const { scanner, tree } = this;
    for (;;) {
      const remark = scanner.take(REMARK_AFTER_RESULT)?.trim();
      if (remark && matchResult(remark, 0)?.end !== remark.length) tree.comment(remark);
      const end = scanner.at;
      const next = scanner.peek();
      if (next !== '{' && next !== ';') return;
      if (scanner.hasBlankLine(end, scanner.at) && !this.hasOnlyCommentsLeft()) return;
      this.readComment(next);
    }
  }

  private hasOnlyCommentsLeft(): boolean {
    const { scanner } = this;
    const { at } = scanner;
    let next = scanner.peek();
    for (; next === '{' || next === ';'; next = scanner.peek()) next === '{' ? scanner.comment() : scanner.restOfLine();
    scanner.at = at;
    return next === '';
  }
}

function matchesAt(pattern: RegExp, text: string, at: number): boolean {
  pattern.lastIndex = at;
  return pattern.test(text);
}
