import { gumbelNoise, type Random } from '../../core/random.ts';
import type { SearchCursor } from '../../core/search-cursor.ts';
import type { Budget } from '../budget.ts';
import { AlphaBeta } from './alpha-beta.ts';
import { BlindSpots } from './blind-spots.ts';
import { MAX_PLY, pliesToEnd, WIN, WIN_THRESHOLD } from './score.ts';
import { SearchMemory, tableMegabytesFor } from './search-memory.ts';
import type { TranspositionTable } from './transposition-table.ts';

/** What an alpha-beta search found for one move. */
export interface ScoredLine {
  /** The principal variation, as move ids: the move, and then the replies that are expected. */
  readonly line: readonly [string, ...string[]];
  /** For the mover, in the evaluation's units. */
  readonly score: number;
  /** It is 0 if the budget ran out before the move had a score. */
  readonly depth: number;
}

interface DeepeningSettings {
  readonly depth?: number;
  /** No new iteration starts after this many nodes. Unlike the budget, it lets the current one finish. */
  readonly softNodeLimit?: number;
  /** A move that scores this much less than another is chosen less often by a factor of e. */
  readonly noise?: number;
  /** The probability that a quiet move is overlooked. */
  readonly oversight?: number;
  /** The ids of the only moves to consider. */
  readonly only?: readonly string[];
  /** How many of the best moves get an exact score and a line (MultiPV). The default is 1. */
  readonly lines?: number;
  /** What earlier searches under the same rules have learnt. Without it, the search can be repeated exactly. */
  readonly memory?: SearchMemory;
  /** Receives the lines, the best first, after each iteration. */
  readonly onDepth?: (lines: readonly ScoredLine[]) => void;
}

interface RootMove {
  readonly move: number;
  /** A random amount that counts as part of the move's score, unless that is a forced win or loss. */
  readonly bonus: number;
  scored: ScoredLine;
}

/** How far the score is expected to move from one iteration to the next. */
const ASPIRATION_WINDOW = 20;
const MIN_ASPIRATION_DEPTH = 4;
const MAX_ASPIRATION_WINDOW = 1000;

/**
 * Iterative deepening: searches to depth 1, then 2, and so on, so that there is a best move whenever the budget runs
 * out (Chess Programming Wiki, "Iterative Deepening"). The mover must have a legal move.
 */
export function iterativeDeepening(
  cursor: SearchCursor,
  budget: Budget,
  random: Random,
  settings: DeepeningSettings,
): ScoredLine {
  const { depth: lastDepth = MAX_PLY / 2, softNodeLimit = Infinity, lines = 1, onDepth } = settings;
  const root = new RootSearch(cursor, budget, random, settings);
  const nodesBefore = budget.nodes;
  let reported: readonly ScoredLine[] = [];
  for (let depth = 1; depth <= Math.min(lastDepth, MAX_PLY / 2) && !budget.isExhausted; depth++) {
    const found = root.searchLines(depth, lines);
    // An unfinished iteration is reported too, if it has already found something new.
    if (found.some((scored, rank) => scored !== reported[rank])) onDepth?.(found);
    reported = found;
    // Reductions can hide a quicker win, so the search goes on to about twice the depth of the win that it has found.
    const isDecided = found.every(({ score }) => depth >= 2 * (pliesToEnd(score) ?? MAX_PLY) + 2);
    if ((isDecided && settings.depth === undefined) || budget.nodes - nodesBefore >= softNodeLimit) break;
  }
  return root.best;
}

/** The moves of the position at which a search starts. They are kept in order from one iteration to the next. */
class RootSearch {
  private readonly cursor: SearchCursor;
  private readonly budget: Budget;
  private readonly table: TranspositionTable;
  private readonly search: AlphaBeta;
  private readonly moves: RootMove[];

  constructor(cursor: SearchCursor, budget: Budget, random: Random, settings: DeepeningSettings) {
    const { softNodeLimit = Infinity, oversight = 0 } = settings;
    const nodes = Math.min(softNodeLimit, budget.maxNodes);
    const memory = settings.memory ?? new SearchMemory(cursor, tableMegabytesFor(nodes));
    const blindSpots = oversight > 0 ? new BlindSpots(cursor, oversight, random() * 2 ** 32) : undefined;
    memory.table.startSearch();
    this.cursor = cursor;
    this.budget = budget;
    this.table = memory.table;
    this.search = new AlphaBeta(cursor, budget, memory, blindSpots);
    this.moves = rootMoves(cursor, listRootMoves(cursor, settings, blindSpots), random, settings.noise ?? 0);
  }

  get best(): ScoredLine {
    return (this.moves[0] as RootMove).scored;
  }

  /** Finds the best move, then the best of the others, and so on. Returns those that have a score. */
  searchLines(depth: number, lines: number): ScoredLine[] {
    const count = Math.min(lines, this.moves.length);
    this.search.extensionLimit = 2 * depth + 2;
    if (count > 1 && count === this.moves.length) this.searchEach(depth);
    else for (let rank = 0; rank < count && !this.budget.isExhausted; rank++) this.searchWithAspiration(depth, rank);
    // A later search can see more than an earlier one did, so the lines may have come out of order.
    const ranked = this.moves
      .slice(0, count)
      .sort((a, b) => b.scored.depth - a.scored.depth || totalOf(b) - totalOf(a));
    this.moves.splice(0, count, ...ranked);
    return ranked.map(({ scored }) => scored).filter((scored) => scored.depth > 0);
  }

  /**
   * Where every move needs an exact score, one search of each with a full window gives that. An unfinished iteration is
   * dropped, since scores of different depths compare badly, unless there is no earlier one.
   */
  private searchEach(depth: number): void {
    const seat = this.cursor.mover() ?? 0;
    const found: ScoredLine[] = [];
    for (const { move } of this.moves) {
      const score = this.search.searchMove(move, seat, depth, 0, -WIN, WIN, true, 0, false);
      if (this.budget.isExhausted) break;
      found.push({ line: this.principalVariation(move, depth), score, depth });
    }
    if (found.length < this.moves.length && depth > 1) return;
    for (const [index, scored] of found.entries()) (this.moves[index] as RootMove).scored = scored;
  }

  /**
   * Aspiration windows: searches a narrow window around the last iteration's score, which is faster than a full one.
   * When the score falls outside, the window is widened on that side.
   */
  private searchWithAspiration(depth: number, rank: number): void {
    const expected = totalOf(this.moves[rank] as RootMove);
    const isNarrow = depth >= MIN_ASPIRATION_DEPTH && Math.abs(expected) < WIN_THRESHOLD;
    let [alpha, beta] = isNarrow ? [expected - ASPIRATION_WINDOW, expected + ASPIRATION_WINDOW] : [-WIN, WIN];
    for (let widening = 2 * ASPIRATION_WINDOW; ; widening *= 2) {
      const score = this.searchFrom(rank, depth, alpha, beta);
      if (this.budget.isExhausted || (score > alpha && score < beta)) return;
      const isWide = widening > MAX_ASPIRATION_WINDOW || Math.abs(score) >= WIN_THRESHOLD;
      if (score <= alpha) alpha = isWide ? -WIN : score - widening;
      else beta = isWide ? WIN : score + widening;
    }
  }

  /** Searches the moves from `rank` on. Each one that raises alpha takes that rank. Returns the best score. */
  private searchFrom(rank: number, depth: number, alpha: number, beta: number): number {
    const { cursor, moves } = this;
    const seat = cursor.mover() ?? 0;
    let best = -WIN;
    for (let index = rank; index < moves.length && best < beta; index++) {
      const root = moves[index] as RootMove;
      const floor = Math.max(alpha, best);
      const [low, high] = [addBonus(floor, -root.bonus), addBonus(beta, -root.bonus)];
      // No move is reduced here, since a sacrifice looks bad until it has been searched deeply enough.
      const score = this.search.searchMove(root.move, seat, depth, 0, low, high, index === rank, 0, false);
      if (this.budget.isExhausted) break;
      best = Math.max(best, addBonus(score, root.bonus));
      if (best <= floor) continue;
      root.scored = { line: this.principalVariation(root.move, depth), score, depth };
      moves.splice(rank, 0, ...moves.splice(index, 1));
    }
    return best;
  }

  /** A move, and the replies that are expected, as the transposition table has them. */
  private principalVariation(first: number, depth: number): ScoredLine['line'] {
    const { cursor, table } = this;
    const list = new Int32Array(cursor.hash ? cursor.maxMoves : 0);
    const line: [string, ...string[]] = [cursor.moveId(first)];
    cursor.make(first);
    while (cursor.hash && line.length < depth && !cursor.hasEnded()) {
      const move = table.moveOf(table.find(cursor));
      if (!list.subarray(0, cursor.generate(list)).includes(move)) break;
      line.push(cursor.moveId(move));
      cursor.make(move);
    }
    for (const _ of line) cursor.unmake();
    return line;
  }
}

function addBonus(score: number, bonus: number): number {
  return Math.abs(score) >= WIN_THRESHOLD ? score : score + bonus;
}

function totalOf({ scored, bonus }: RootMove): number {
  return addBonus(scored.score, bonus);
}

function listRootMoves(
  cursor: SearchCursor,
  { only, lines = 1 }: DeepeningSettings,
  blindSpots?: BlindSpots,
): number[] {
  const list = new Int32Array(cursor.maxMoves);
  const first = (count: number): number[] => [...list.subarray(0, count)];
  if (only) return first(cursor.generate(list)).filter((move) => only.includes(cursor.moveId(move)));
  const candidates = cursor.candidates && lines === 1 ? cursor.candidates(list) : cursor.generate(list);
  if (!blindSpots) return first(candidates);
  // The only candidate may be the move that blocks a threat. Whoever overlooks it plays some other move.
  return first(
    blindSpots.keepSeen(list, candidates) || blindSpots.keepSeen(list, cursor.generate(list)) || cursor.generate(list),
  );
}

/** Puts the most promising move first. Ties are broken at random, so that games differ. */
function rootMoves(cursor: SearchCursor, moves: readonly number[], random: Random, noise: number): RootMove[] {
  return moves
    .map((move) => {
      const gain = cursor.gain?.(move) ?? 0;
      const bonus = Math.round(noise * gumbelNoise(random)) | 0;
      const scored: ScoredLine = { line: [cursor.moveId(move)], score: 0, depth: 0 };
      return { move, bonus, scored, rank: gain + (cursor.promise?.(move) ?? 0) + random() };
    })
    .sort((a, b) => b.rank - a.rank);
}
