import type { Random } from '../../core/random.ts';
import type { SearchCursor } from '../../core/search-cursor.ts';
import type { Seat } from '../../core/seat.ts';
import type { Budget } from '../budget.ts';
import { AlphaBeta } from './alpha-beta.ts';
import { DECISIVE, MAX_PLY, pliesToEnd, WIN } from './score.ts';
import { TranspositionTable } from './table.ts';

/** What alpha-beta makes of a position. */
export interface Analysis {
  /** Move ids, the best move first. */
  readonly line: readonly [string, ...string[]];
  /** For the mover, in the evaluation's units. */
  readonly score: number;
  readonly depth: number;
}

export interface DeepeningSettings {
  readonly depth?: number;
  /** No further depth is begun after this many nodes. */
  readonly effort?: number;
  /** Each move's score is off by up to this much. */
  readonly blur?: number;
  /** The ids of the only moves to consider. */
  readonly only?: readonly string[];
  /** Searches that give the same object share what they find. They must be of the same rules. */
  readonly memory?: object;
  readonly onDepth?: (analysis: Analysis) => void;
}

interface RootMove {
  readonly move: number;
  readonly favour: number;
}

const SMALL_TABLE_BITS = 15;
const LARGE_TABLE_BITS = 19;
/** How far the best move's score is expected to stay from that of the last depth. */
const ASPIRATION = 30;

let shared: { readonly memory: object; readonly table: TranspositionTable } | undefined;

/** Searches one ply deeper at a time, so that there is always an answer. The mover must have a move. */
export function deepen(cursor: SearchCursor, budget: Budget, random: Random, settings: DeepeningSettings): Analysis {
  const { depth: lastDepth = MAX_PLY / 2, effort = Infinity, blur = 0, only, onDepth } = settings;
  const table = tableFor(cursor, settings);
  const search = new AlphaBeta(cursor, budget, table);
  const seat = cursor.mover() ?? 0;
  const moves = rootMoves(cursor, random, blur, only);
  const nodesBefore = budget.nodes;
  let analysis: Analysis = { line: [cursor.moveId((moves[0] as RootMove).move)], score: 0, depth: 0 };

  for (let depth = 1; depth <= Math.min(lastDepth, MAX_PLY / 2); depth++) {
    search.extensionLimit = 2 * depth + 2;
    let best = -WIN;
    for (const [place, root] of [...moves].entries()) {
      const floor = Math.abs(best) >= DECISIVE ? best : best - root.favour;
      cursor.make(root.move);
      const score =
        place === 0 ? searchNear(search, seat, depth, analysis.score) : search.scout(seat, depth, 0, floor, WIN, 0);
      cursor.unmake();
      if (budget.isSpent) {
        // An unfinished depth may have changed the move.
        if (analysis.depth === depth) onDepth?.(analysis);
        return analysis;
      }
      if (place > 0 && score <= floor) continue;
      best = Math.abs(score) >= DECISIVE ? score : score + root.favour;
      moves.unshift(...moves.splice(moves.indexOf(root), 1));
      analysis = {
        line: [cursor.moveId(root.move), ...expectedReplies(cursor, table, root.move, depth)],
        score,
        depth,
      };
    }
    onDepth?.(analysis);
    // Reductions can hide a quicker win for a few plies more.
    const isDecided = depth >= 2 * (pliesToEnd(analysis.score) ?? MAX_PLY) + 2;
    if ((isDecided && settings.depth === undefined) || budget.nodes - nodesBefore >= effort) break;
  }
  return analysis;
}

function tableFor(cursor: SearchCursor, { effort = Infinity, memory }: DeepeningSettings): TranspositionTable {
  if (!cursor.hash || effort < Infinity) return new TranspositionTable(cursor.hash ? SMALL_TABLE_BITS : 0);
  if (!memory) return new TranspositionTable(LARGE_TABLE_BITS);
  if (shared?.memory !== memory) shared = { memory, table: new TranspositionTable(LARGE_TABLE_BITS) };
  return shared.table;
}

/** A narrow window is searched faster, and is opened on the side where the score turns out to lie. */
function searchNear(search: AlphaBeta, seat: Seat, depth: number, expected: number): number {
  let [alpha, beta] = [expected - ASPIRATION, expected + ASPIRATION];
  for (let reach = 4 * ASPIRATION; depth > 3 && reach < DECISIVE / 1000; reach *= 4) {
    const score = search.searchFor(seat, depth - 1, 1, alpha, beta);
    if (score <= alpha) alpha = score - reach;
    else if (score >= beta) beta = score + reach;
    else return score;
  }
  return search.searchFor(seat, depth - 1, 1, -WIN, WIN);
}

/** The likeliest first, and equal ones shuffled, so that games differ. */
function rootMoves(
  cursor: SearchCursor,
  random: Random,
  blur: number,
  only: readonly string[] | undefined,
): RootMove[] {
  const list = new Int32Array(cursor.maxMoves);
  const count = cursor.candidates && !only ? cursor.candidates(list) : cursor.generate(list);
  return [...list.subarray(0, count)]
    .filter((move) => !only || only.includes(cursor.moveId(move)))
    .map((move) => ({
      move,
      favour: Math.floor(random() * blur),
      rank: (cursor.gain?.(move) ?? 0) + (cursor.promise?.(move) ?? 0) + random(),
    }))
    .sort((a, b) => b.rank - a.rank);
}

/** The line that the table holds after a move. */
function expectedReplies(cursor: SearchCursor, table: TranspositionTable, first: number, depth: number): string[] {
  const list = new Int32Array(cursor.maxMoves);
  const replies: string[] = [];
  cursor.make(first);
  while (replies.length + 1 < depth && !cursor.hasEnded()) {
    const move = table.moveOf(table.find(cursor));
    if (!list.subarray(0, cursor.generate(list)).includes(move)) break;
    replies.push(cursor.moveId(move));
    cursor.make(move);
  }
  for (let made = 0; made <= replies.length; made++) cursor.unmake();
  return replies;
}
