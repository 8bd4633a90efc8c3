import { BBCODE_BLOCK_END } from './bbcode.ts';
import { matchFreeText } from './free-text.ts';
import type { PgnResult } from './game.ts';
import { matchResult } from './results.ts';
import { matchesAt, type Scanner } from './scanner.ts';

const FULL_STOP = /[.,!]+/y;
const REMARK_AFTER_RESULT = /[^\S\n]+(?!1\s*\.)[^\s[{;%][^\n[{]*/y;

/** The game that has just ended. */
interface EndedGame {
  readonly result: PgnResult;
  addComment(text: string): void;
  /** Reads the comment that starts where the scanner stands. */
  readComment(opener: string): void;
}

/**
 * Reads the remarks that follow a game's result, and adds them to that game as comments. A remark is left for the next
 * game if a blank line comes before it and another game follows.
 */
export function readAfterResult(scanner: Scanner, game: EndedGame): void {
  scanner.take(FULL_STOP);
  for (;;) {
    scanner.take(BBCODE_BLOCK_END);
    const remark = scanner.take(REMARK_AFTER_RESULT)?.trim();
    if (remark && matchResult(remark, 0)?.end !== remark.length) game.addComment(remark);
    const end = scanner.at;
    const next = scanner.peek();
    if (next === '[' && matchesAt(BBCODE_BLOCK_END, scanner.text, scanner.at)) continue;
    if (next === '[' || next === '') return;
    const isAfterBlankLine = scanner.hasBlankLine(end, scanner.at);
    if (next === '{' || next === ';') {
      if (isAfterBlankLine && !hasOnlyCommentsLeft(scanner)) return;
      game.readComment(next);
    } else if (!readLine(scanner, game, isAfterBlankLine)) return;
  }
}

/**
 * Consumes a repeat of the result, or free text that belongs to the ended game. Returns whether it consumed anything.
 */
function readLine(scanner: Scanner, game: EndedGame, isAfterBlankLine: boolean): boolean {
  const repeated = matchResult(scanner.text, scanner.at);
  if (repeated?.result === game.result && !isAfterBlankLine) {
    scanner.at = repeated.end;
    return true;
  }
  const freeText = matchFreeText(scanner);
  if (!freeText || (isAfterBlankLine && !freeText.isLast)) return false;
  const paragraph = freeText.text.replace(/\s*\n\s*\n.*/s, '');
  scanner.at += paragraph.length;
  game.addComment(paragraph);
  return true;
}

function hasOnlyCommentsLeft(scanner: Scanner): boolean {
  const { at } = scanner;
  let next = scanner.peek();
  for (; next === '{' || next === ';'; next = scanner.peek()) next === '{' ? scanner.comment() : scanner.restOfLine();
  scanner.at = at;
  return next === '';
}
