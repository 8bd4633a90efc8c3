import { pgnResultOf, type Transcript } from '../../index.ts';
import { makeFen, makeMoveId } from './notation.ts';
import { type Replay, STANDARD_START } from './replay.ts';
import { movesIgnoringDraws } from './rules.ts';
import type { CheckersMove, CheckersState } from './state.ts';

const MAX_LINE_LENGTH = 79;

export function pdnTags({ names, outcome, createdAt }: Transcript, start: CheckersState): Record<string, string> {
  const fen = makeFen(start);
  return {
    Event: '?',
    Site: '?',
    Date: createdAt === undefined ? '????.??.??' : writeDate(new Date(createdAt)),
    Round: '?',
    Black: names?.[0] || '?',
    White: names?.[1] || '?',
    // Black moves first, so `1-0` is Black's win.
    Result: pgnResultOf(outcome),
    GameType: '21',
    ...(fen !== makeFen(STANDARD_START) && { SetUp: '1', FEN: fen }),
  };
}

/** Writes a game in PDN 3.0, which keeps the result in its tag and ends every game with an asterisk. */
export function writePdn(transcript: Transcript, { start, plies }: Replay): string {
  const tags = pdnTags(transcript, start);
  const moves = plies.map(({ move }, index) => {
    const before = plies[index - 1]?.state ?? start;
    const number = 1 + (before.plies >> 1);
    if (before.turn === 0) return `${number}. ${writeMove(before, move)}`;
    return index === 0 ? `${number}... ${writeMove(before, move)}` : writeMove(before, move);
  });
  const header = Object.entries(tags).map(([name, value]) => `[${name} "${escapeValue(value)}"]`);
  return `${header.join('\n')}\n\n${wrap([...moves, '*'])}\n`;
}

/** A jump is written by its two ends, unless another jump has the same ones. */
function writeMove(state: CheckersState, move: CheckersMove): string {
  const endsOf = ({ path, isJump }: CheckersMove): string =>
    makeMoveId({ path: [...path.slice(0, 1), ...path.slice(-1)], isJump });
  const isAmbiguous = movesIgnoringDraws(state).filter((other) => endsOf(other) === endsOf(move)).length > 1;
  return isAmbiguous ? makeMoveId(move) : endsOf(move);
}

function writeDate(date: Date): string {
  const parts = [date.getFullYear(), date.getMonth() + 1, date.getDate()];
  return parts.map((part) => String(part).padStart(2, '0')).join('.');
}

/** Keeps a name inside its tag, whatever it holds. */
function escapeValue(value: string): string {
  return value.replace(/["\\]/g, '\\$&').replace(/[\p{Cc}\u2028\u2029]/gu, ' ');
}

function wrap(words: readonly string[]): string {
  const lines: string[] = [];
  for (const word of words) {
    const last = lines.at(-1);
    if (last !== undefined && last.length + 1 + word.length <= MAX_LINE_LENGTH) lines[lines.length - 1] += ` ${word}`;
    else lines.push(word);
  }
  return lines.join('\n');
}
