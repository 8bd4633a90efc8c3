import type { SearchCursor } from '../../core/search-cursor.ts';
import type { Frame } from './frames.ts';
import { History } from './history.ts';
import { LOWER_BOUND, NO_MOVE, NOT_EVALUATED, TranspositionTable, UPPER_BOUND } from './transposition-table.ts';

export const DEFAULT_TABLE_MEGABYTES = 16;
/** Four entries for each node. */
const TABLE_BYTES_PER_NODE = 64;

/** A small search gets a small table, since a large one would take longer to make than to use. */
export function tableMegabytesFor(nodes: number): number {
  return Math.min(DEFAULT_TABLE_MEGABYTES, (Math.max(nodes, 1000) * TABLE_BYTES_PER_NODE) / 2 ** 20);
}

/**
 * All that alpha-beta learns as it searches. Kept from one move of a game to the next, it makes the next search faster.
 */
export class SearchMemory {
  readonly table: TranspositionTable;
  readonly history: History;

  constructor(cursor: SearchCursor, tableMegabytes: number = DEFAULT_TABLE_MEGABYTES) {
    this.table = new TranspositionTable(cursor.hash ? tableMegabytes : 0);
    this.history = new History(cursor);
  }

  /** Records the result of a cursor's position, whose moves the frame's picker has handed out. */
  learn(
    cursor: SearchCursor,
    frame: Frame,
    depth: number,
    ply: number,
    score: number,
    bound: number,
    bestMove: number,
  ): void {
    const { history } = this;
    const { picker, seat, staticEval } = frame;
    this.table.store(cursor, depth, ply, score, bound, bestMove, frame.rawEval);
    if (bestMove !== NO_MOVE && cursor.gain?.(bestMove)) return;
    if (staticEval !== NOT_EVALUATED && bound & (score > staticEval ? LOWER_BOUND : UPPER_BOUND)) {
      history.recordError(cursor, seat, depth, score - staticEval);
    }
    if (bound !== LOWER_BOUND) return;
    history.recordResult(cursor, bestMove, ply, seat, depth, true);
    for (let index = 0; picker.moves[index] !== bestMove; index++) {
      if (picker.wasQuiet(index)) history.recordResult(cursor, picker.moves[index] as number, ply, seat, depth, false);
    }
  }
}
