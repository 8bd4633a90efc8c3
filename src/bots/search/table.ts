import type { SearchCursor } from '../../core/search-cursor.ts';
import { DECISIVE } from './score.ts';

export const NO_MOVE = -1;
export const NOT_FOUND = -1;
export const NOT_EVALUATED: number = DECISIVE;

export const AT_LEAST = 1;
export const AT_MOST = 2;
export const EXACT: number = AT_LEAST | AT_MOST;

// An entry is five integers.
const CHECK = 0;
const MOVE = 1;
const SCORE = 2;
const DEPTH_AND_BOUND = 3;
const EVALUATION = 4;
const ENTRY_SIZE = 5;

/** What earlier searches of one game found, by position. For a cursor without a hash it stays empty. */
export class TranspositionTable {
  private readonly entries: Int32Array;
  private readonly mask: number;

  constructor(bits: number) {
    this.mask = (1 << bits) - 1;
    this.entries = new Int32Array((this.mask + 1) * ENTRY_SIZE);
  }

  /** The entry of a cursor's position, or `NOT_FOUND`. */
  find(cursor: SearchCursor): number {
    const { entries } = this;
    if (!cursor.hash) return NOT_FOUND;
    const entry = (cursor.hash(0) & this.mask) * ENTRY_SIZE;
    return entries[entry + CHECK] === cursor.hash(1) && entries[entry + DEPTH_AND_BOUND] !== 0 ? entry : NOT_FOUND;
  }

  moveOf(entry: number): number {
    return entry === NOT_FOUND ? NO_MOVE : (this.entries[entry + MOVE] as number);
  }

  evaluationOf(entry: number): number {
    return entry === NOT_FOUND ? NOT_EVALUATED : (this.entries[entry + EVALUATION] as number);
  }

  /** The entry's score, if it is deep enough and settles a search between two scores. */
  cutOff(entry: number, depth: number, ply: number, alpha: number, beta: number): number | undefined {
    if (entry === NOT_FOUND) return undefined;
    const depthAndBound = this.entries[entry + DEPTH_AND_BOUND] as number;
    if (depthAndBound >> 2 < depth) return undefined;
    const score = shiftWin(this.entries[entry + SCORE] as number, -ply);
    return (depthAndBound & AT_LEAST && score >= beta) || (depthAndBound & AT_MOST && score <= alpha)
      ? score
      : undefined;
  }

  /** What a much deeper search found of the same position is kept. */
  store(
    cursor: SearchCursor,
    depth: number,
    ply: number,
    score: number,
    bound: number,
    move: number,
    evaluation: number,
  ): void {
    const { entries } = this;
    if (!cursor.hash) return;
    const entry = (cursor.hash(0) & this.mask) * ENTRY_SIZE;
    const check = cursor.hash(1);
    const isAgain = entries[entry + CHECK] === check;
    if (isAgain && (entries[entry + DEPTH_AND_BOUND] as number) >> 2 > depth + 2) return;
    entries[entry + CHECK] = check;
    if (move !== NO_MOVE || !isAgain) entries[entry + MOVE] = move;
    entries[entry + SCORE] = shiftWin(score, ply);
    entries[entry + DEPTH_AND_BOUND] = (depth << 2) | bound;
    if (evaluation !== NOT_EVALUATED || !isAgain) entries[entry + EVALUATION] = evaluation;
  }
}

export function boundOf(score: number, alpha: number, beta: number): number {
  return score >= beta ? AT_LEAST : score > alpha ? EXACT : AT_MOST;
}

/** A win is stored by its distance from the position, since the position may come again at another ply. */
function shiftWin(score: number, plies: number): number {
  return Math.abs(score) >= DECISIVE ? score + Math.sign(score) * plies : score;
}
