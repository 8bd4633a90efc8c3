import type { SearchCursor } from '../../core/search-cursor.ts';
import type { Seat } from '../../core/seat.ts';
import type { Budget } from '../budget.ts';
import { MoveLists } from './move-lists.ts';
import { KILLER, MoveOrdering } from './ordering.ts';
import { bearableLoss, CAPTURE_EXTRA, movesWorthTrying, reductionOf, SHALLOW, safeLead } from './pruning.ts';
import { DECISIVE, finalScore, MAX_PLY, WIN } from './score.ts';
import { AT_LEAST, boundOf, NO_MOVE, NOT_EVALUATED, NOT_FOUND, type TranspositionTable } from './table.ts';

/** From this depth on, a position with no remembered move is searched a ply less. */
const COSTLY_DEPTH = 4;
const LUCKY_WIN = 2000;

/**
 * Principal variation search for any game with an evaluation. A score is for the seat to move, or on a chance turn
 * for seat 0. Once the budget is spent, scores mean nothing.
 */
export class AlphaBeta {
  private readonly table: TranspositionTable;
  /** Threats are followed up to this ply without using up depth. */
  extensionLimit = 0;
  private readonly cursor: SearchCursor;
  private readonly budget: Budget;
  private readonly lists: MoveLists;
  private readonly ordering: MoveOrdering;
  /** The evaluation at each ply of the line that is being searched, where it was asked. */
  private readonly standings = new Int32Array(MAX_PLY + 1).fill(NOT_EVALUATED);

  constructor(cursor: SearchCursor, budget: Budget, table: TranspositionTable) {
    this.cursor = cursor;
    this.budget = budget;
    this.table = table;
    this.lists = new MoveLists(cursor.maxMoves);
    this.ordering = new MoveOrdering(cursor);
  }

  /** Searches the position after a move, for the seat that made it. Not every game takes turns strictly. */
  searchFor(seat: Seat, depth: number, ply: number, alpha: number, beta: number, mayPass = true): number {
    return (this.cursor.mover() ?? 0) === seat
      ? this.search(depth, ply, alpha, beta, mayPass)
      : 0 - this.search(depth, ply, 0 - beta, 0 - alpha, mayPass);
  }

  private search(remaining: number, ply: number, alpha: number, beta: number, mayPass: boolean): number {
    const { cursor, table } = this;
    if (this.budget.spend()) return 0;
    const seat = cursor.mover();
    if (cursor.hasEnded()) return finalScore(cursor.winner(), seat ?? 0, ply);
    if (ply >= MAX_PLY) return this.evaluate(seat ?? 0);
    if (seat === null) return this.average(remaining, ply);
    // A quicker win is already known.
    if (WIN - ply - 1 <= alpha) return alpha;
    if (ply - WIN >= beta) return beta;

    const isInDanger = cursor.isInDanger?.() ?? false;
    const depth = isInDanger && ply < this.extensionLimit ? Math.max(remaining, 0) + 1 : Math.max(remaining, 0);
    // Only a game that tells its captures from its quiet moves can be searched past its depth, or pruned before it.
    const knowsCaptures = cursor.gain !== undefined;
    if (depth === 0 && !knowsCaptures) return this.evaluate(seat);

    const entry = table.find(cursor);
    const remembered = table.moveOf(entry);
    const isScout = beta - alpha === 1;
    const known = isScout ? table.cutOff(entry, depth, ply, alpha, beta) : undefined;
    if (known !== undefined) return known;
    let standing = table.evaluationOf(entry);
    if (standing === NOT_EVALUATED && knowsCaptures && !isInDanger) standing = this.evaluate(seat);
    this.standings[ply] = standing;
    if (depth === 0) return this.quiesce(seat, ply, alpha, beta, standing);

    if (isScout && standing !== NOT_EVALUATED && Math.abs(beta) < DECISIVE) {
      if (depth <= SHALLOW && standing - safeLead(depth, this.isImproving(ply)) >= beta) {
        if (entry === NOT_FOUND) table.store(cursor, 0, ply, standing, AT_LEAST, NO_MOVE, standing);
        return (standing + beta) >> 1;
      }
      if (mayPass && depth >= 2 && standing >= beta && cursor.pass?.()) {
        const score = this.searchFor(seat, depth - 4 - (depth >> 2), ply + 1, alpha, beta, false);
        cursor.unmake();
        if (this.budget.isSpent) return 0;
        if (score >= beta) return score >= DECISIVE ? beta : score;
      }
    }
    // With no move remembered, the order is poor and a deep search would be costly. The next depth will know one.
    const toDepth = knowsCaptures && remembered === NO_MOVE && depth >= COSTLY_DEPTH ? depth - 1 : depth;
    return this.tryMoves(seat, toDepth, ply, alpha, beta, remembered, isInDanger);
  }

  /** Whether the mover stands better than a turn ago. */
  private isImproving(ply: number): boolean {
    const before = ply < 2 ? NOT_EVALUATED : (this.standings[ply - 2] as number);
    return before === NOT_EVALUATED || (this.standings[ply] as number) > before;
  }

  private tryMoves(
    seat: Seat,
    depth: number,
    ply: number,
    alpha: number,
    beta: number,
    remembered: number,
    isInDanger: boolean,
  ): number {
    const { cursor, ordering } = this;
    const moves = this.lists.at(ply);
    let count = cursor.candidates ? cursor.candidates(moves) : cursor.generate(moves);
    if (count === 0) return finalScore(cursor.winner(), seat, ply);
    const standing = this.standings[ply] as number;
    const isMainLine = beta - alpha > 1;
    const mayPrune = !isMainLine && standing !== NOT_EVALUATED && depth <= SHALLOW && Math.abs(beta) < DECISIVE;
    let worthTrying = mayPrune ? movesWorthTrying(depth, alpha - standing, this.isImproving(ply)) : count;
    // The remembered move is often enough, and then the others need no ranks.
    const firstRanked = ordering.putFirst(moves, count, ply, remembered) ? 1 : 0;

    let best = -WIN;
    let bestMove = NO_MOVE;
    for (let place = 0; place < count && best < beta; place++) {
      if (place === firstRanked) ordering.rank(moves, place, count, ply, seat);
      // While every move so far loses the game, any other may be the one that saves it.
      const isPruning = mayPrune && best > -DECISIVE;
      if (isPruning && place >= worthTrying) {
        count = worthTrying = ordering.dropDull(moves, place, count, ply);
        // The moves that were dropped may have come near to the standing.
        best = Math.max(best, Math.min(alpha, standing + safeLead(depth, false)));
        if (place === count) break;
      }
      const isLate = place >= firstRanked && ordering.advance(moves, count, ply, place) < KILLER && !isInDanger;
      const move = moves[place] as number;
      if (isPruning && isLate && this.givesAwayTooMuch(move, ordering.lossAt(ply, place), depth)) continue;

      const floor = Math.max(alpha, best);
      cursor.make(move);
      const reduction = isLate ? reductionOf(depth, place, isMainLine) : 0;
      const score =
        place === 0
          ? this.searchFor(seat, depth - 1, ply + 1, floor, beta)
          : this.scout(seat, depth, ply, floor, beta, reduction > 0 && cursor.isInDanger?.() ? 0 : reduction);
      cursor.unmake();
      if (this.budget.isSpent) return 0;
      if (score <= best) continue;
      best = score;
      if (score > alpha) bestMove = move;
      if (score >= beta && !cursor.gain?.(move)) ordering.learn(moves, place, ply, seat, depth);
    }
    this.table.store(cursor, depth, ply, best, boundOf(best, alpha, beta), bestMove, standing);
    return best;
  }

  /** `captureLoss` is 0 for a quiet move. A sacrifice with a threat is searched if there is depth to follow it up. */
  private givesAwayTooMuch(move: number, captureLoss: number, depth: number): boolean {
    const loss = captureLoss || (this.cursor.risk?.(move) ?? 0);
    return loss > bearableLoss(depth, captureLoss > 0) && !(depth > 1 && this.cursor.threatens?.(move));
  }

  /** For a move that is expected to be worse than `alpha`: it gets a full search only if a quick one says otherwise. */
  scout(seat: Seat, depth: number, ply: number, alpha: number, beta: number, reduction: number): number {
    let score = this.searchFor(seat, depth - 1 - reduction, ply + 1, alpha, alpha + 1);
    if (score > alpha && reduction > 0) score = this.searchFor(seat, depth - 1, ply + 1, alpha, alpha + 1);
    return score > alpha && score < beta ? this.searchFor(seat, depth - 1, ply + 1, alpha, beta) : score;
  }

  /** Plays out the captures, so that no position is judged in the middle of a trade. In danger there is no `standing`. */
  private quiesce(seat: Seat, ply: number, alpha: number, beta: number, standing: number): number {
    const { cursor, ordering } = this;
    const isInDanger = standing === NOT_EVALUATED;
    let best = isInDanger ? -WIN : standing;
    let bestMove = NO_MOVE;
    if (best < beta) {
      const moves = this.lists.at(ply);
      const captures = isInDanger ? undefined : cursor.captures?.(moves);
      let count = captures ?? cursor.generate(moves);
      if (count === 0 && captures === undefined) return finalScore(cursor.winner(), seat, ply);
      if (isInDanger) ordering.rank(moves, 0, count, ply, seat);
      else count = ordering.rankCaptures(moves, count, ply, Math.min(alpha, DECISIVE) - standing - CAPTURE_EXTRA);

      for (let place = 0; place < count && best < beta; place++) {
        ordering.advance(moves, count, ply, place);
        cursor.make(moves[place] as number);
        const score = this.searchFor(seat, 0, ply + 1, Math.max(alpha, best), beta);
        cursor.unmake();
        if (score > Math.max(alpha, best)) bestMove = moves[place] as number;
        best = Math.max(best, score);
      }
      // The captures that were skipped may have come as far as `alpha`.
      if (!isInDanger && best < alpha) best = Math.max(best, Math.min(alpha, standing + CAPTURE_EXTRA));
    }
    if (!this.budget.isSpent) this.table.store(cursor, 0, ply, best, boundOf(best, alpha, beta), bestMove, standing);
    return best;
  }

  /** A chance turn is worth the mean of its outcomes. A win that needs luck is only a large lead. */
  private average(depth: number, ply: number): number {
    const { cursor } = this;
    if (depth < 0) return this.evaluate(0);
    const outcomes = this.lists.at(ply);
    const count = cursor.generate(outcomes);
    const weights = cursor.chances?.();
    let [sum, total] = [0, 0];
    for (let index = 0; index < count; index++) {
      const weight = weights?.[index] ?? 1;
      cursor.make(outcomes[index] as number);
      const score = this.searchFor(0, depth - 1, ply + 1, -WIN, WIN);
      cursor.unmake();
      sum += weight * Math.max(-LUCKY_WIN, Math.min(LUCKY_WIN, score));
      total += weight;
    }
    return Math.round(sum / total);
  }

  private evaluate(seat: Seat): number {
    const lead = Math.max(1 - DECISIVE, Math.min(DECISIVE - 1, Math.round(this.cursor.evaluate()))) | 0;
    return seat === 0 ? lead : 0 - lead;
  }
}
