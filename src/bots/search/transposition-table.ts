import type { SearchCursor } from '../../core/search-cursor.ts';
import { WIN_THRESHOLD } from './score.ts';

export const NO_MOVE = -1;
export const NOT_FOUND = -1;
export const NOT_EVALUATED: number = WIN_THRESHOLD;

// What a stored score says about the true one. An exact score is both kinds of bound.
export const LOWER_BOUND = 1;
export const UPPER_BOUND = 2;
const EXACT: number = LOWER_BOUND | UPPER_BOUND;

// An entry is four integers. The first hash of a position chooses the entry, and `CHECK` holds the second.
const CHECK = 0;
const MOVE = 1;
/** score << 10 | depth << 2 | bound */
const RESULT = 2;
/** static evaluation << 10 | the number of the search that stored it */
const EVALUATION = 3;
const ENTRY_SIZE = 4;
const LOW_BITS = 10;
const LOW_MASK = (1 << LOW_BITS) - 1;

/** An entry survives a new result unless that was searched to within this many plies of its depth. */
const REPLACEMENT_MARGIN = 3;

/**
 * Remembers search results by position, since different move orders often reach the same one (Chess Programming Wiki,
 * "Transposition Table"). It stays empty for a cursor that has no `hash`.
 */
export class TranspositionTable {
  private readonly entries: Int32Array;
  private readonly mask: number;
  private searchNumber = 0;

  /** The size is rounded down to a power of two. */
  constructor(megabytes: number) {
    const entries = Math.max(1, (megabytes * 2 ** 20) / (ENTRY_SIZE * Int32Array.BYTES_PER_ELEMENT));
    this.mask = (1 << (31 - Math.clz32(entries))) - 1;
    this.entries = new Int32Array((this.mask + 1) * ENTRY_SIZE);
  }

  /** Lets the entries so far be replaced, however deep they are. */
  startSearch(): void {
    this.searchNumber = (this.searchNumber + 1) & LOW_MASK;
  }

  /** The entry of a cursor's position, or `NOT_FOUND`. Read it at once, since any `store` may overwrite it. */
  find(cursor: SearchCursor): number {
    const { entries } = this;
    if (!cursor.hash) return NOT_FOUND;
    const entry = (cursor.hash(0) & this.mask) * ENTRY_SIZE;
    return entries[entry + CHECK] === cursor.hash(1) && entries[entry + RESULT] !== 0 ? entry : NOT_FOUND;
  }

  moveOf(entry: number): number {
    return entry === NOT_FOUND ? NO_MOVE : (this.entries[entry + MOVE] as number);
  }

  evaluationOf(entry: number): number {
    return entry === NOT_FOUND ? NOT_EVALUATED : (this.entries[entry + EVALUATION] as number) >> LOW_BITS;
  }

  /** It is -1 for `NOT_FOUND`. */
  depthOf(entry: number): number {
    return entry === NOT_FOUND ? -1 : ((this.entries[entry + RESULT] as number) & LOW_MASK) >> 2;
  }

  /** It is 0, which is neither kind of bound, for `NOT_FOUND`. */
  boundOf(entry: number): number {
    return entry === NOT_FOUND ? 0 : (this.entries[entry + RESULT] as number) & EXACT;
  }

  scoreOf(entry: number, ply: number): number {
    return entry === NOT_FOUND ? 0 : adjustWinDistance((this.entries[entry + RESULT] as number) >> LOW_BITS, -ply);
  }

  /** Overwrites the entry, unless that holds a much deeper result of the same position or from the same search. */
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
    const isSamePosition = entries[entry + CHECK] === check;
    const isCurrent = isSamePosition || ((entries[entry + EVALUATION] as number) & LOW_MASK) === this.searchNumber;
    if (isCurrent && this.depthOf(entry) > depth + REPLACEMENT_MARGIN && (bound !== EXACT || depth === 0)) return;
    entries[entry + CHECK] = check;
    if (move !== NO_MOVE || !isSamePosition) entries[entry + MOVE] = move;
    entries[entry + RESULT] = (adjustWinDistance(score, ply) << LOW_BITS) | (depth << 2) | bound;
    entries[entry + EVALUATION] = (evaluation << LOW_BITS) | this.searchNumber;
  }
}

export function boundOf(score: number, alpha: number, beta: number): number {
  if (score >= beta) return LOWER_BOUND;
  return score > alpha ? EXACT : UPPER_BOUND;
}

/** A win is stored by its distance from the position and not from the root, as the position may recur at any ply. */
function adjustWinDistance(score: number, plies: number): number {
  if (score >= WIN_THRESHOLD) return score + plies;
  return score <= -WIN_THRESHOLD ? score - plies : score;
}
