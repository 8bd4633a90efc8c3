import type { SearchCursor } from '../../core/search-cursor.ts';
import type { Seat } from '../../core/seat.ts';
import type { Budget } from '../budget.ts';
import type { BlindSpots } from './blind-spots.ts';
import { type Frame, Frames } from './frames.ts';
import type { History } from './history.ts';
import {
  DELTA_MARGIN,
  futilityMargin,
  lateMoveLimit,
  lateMoveReduction,
  losesTooMuchMaterial,
  MAX_PRUNING_DEPTH,
  MAX_REVERSE_FUTILITY_DEPTH,
  nullMoveDepth,
} from './pruning.ts';
import { clampEvaluation, finalScore, MAX_PLY, WIN, WIN_THRESHOLD } from './score.ts';
import type { SearchMemory } from './search-memory.ts';
import {
  boundOf,
  LOWER_BOUND,
  NO_MOVE,
  NOT_EVALUATED,
  NOT_FOUND,
  type TranspositionTable,
  UPPER_BOUND,
} from './transposition-table.ts';

/** Internal iterative reductions: from this depth on, a position without a hash move is searched one ply less deep. */
const MIN_IIR_DEPTH = 4;
const MIN_SINGULAR_DEPTH = 6;
/** The outcomes of a chance turn are clamped to this, so that one unlikely win does not swamp their mean. */
const MAX_CHANCE_SCORE = 2000;

/**
 * Principal variation search, in negamax form, for any game with an evaluation. A score is for the seat to move, or on
 * a chance turn for seat 0. Once the budget is exhausted, the scores that are returned mean nothing. A position is a
 * cut node if one of its moves is expected to reach beta.
 *
 * The comments name each technique by the title of its page in the Chess Programming Wiki (chessprogramming.org).
 */
export class AlphaBeta {
  /** No position beyond this ply is extended, so that a line of endless threats does not hold up the search. */
  extensionLimit = 0;
  private readonly cursor: SearchCursor;
  private readonly budget: Budget;
  private readonly memory: SearchMemory;
  private readonly table: TranspositionTable;
  private readonly history: History;
  private readonly blindSpots: BlindSpots | undefined;
  private readonly frames: Frames;

  constructor(cursor: SearchCursor, budget: Budget, memory: SearchMemory, blindSpots?: BlindSpots) {
    this.cursor = cursor;
    this.budget = budget;
    this.memory = memory;
    this.table = memory.table;
    this.history = memory.history;
    this.frames = new Frames(cursor, memory.history);
    this.blindSpots = blindSpots;
  }

  /**
   * Makes a move, and returns its score for `seat`. Only the first move of a position gets the whole window. Any other
   * is expected to be no better than `alpha`, and a cheap null window search, reduced by `reduction` plies, tries to
   * prove that. The move is searched again at full depth and width only if the proof fails.
   */
  searchMove(
    move: number,
    seat: Seat,
    depth: number,
    ply: number,
    alpha: number,
    beta: number,
    isFirst: boolean,
    reduction: number,
    isCutNode: boolean,
  ): number {
    const { cursor } = this;
    this.history.recordPlayed(cursor, move, ply);
    cursor.make(move);
    const isPvNode = beta - alpha > 1;
    let score = alpha + 1;
    // A move that makes a threat, such as a check, is not reduced.
    if (reduction > 0 && !cursor.isInDanger?.()) {
      score = this.searchFor(seat, depth - 1 - reduction, ply + 1, alpha, alpha + 1, true);
    }
    if (score > alpha && !(isFirst && isPvNode)) {
      score = this.searchFor(seat, depth - 1, ply + 1, alpha, alpha + 1, !isCutNode);
    }
    if (isPvNode && score > alpha && score < beta) score = this.searchFor(seat, depth - 1, ply + 1, alpha, beta, false);
    cursor.unmake();
    return score;
  }

  /** The score is negated only if the turn has changed, because some games let a seat move twice in a row. */
  private searchFor(seat: Seat, depth: number, ply: number, alpha: number, beta: number, isCutNode: boolean): number {
    return (this.cursor.mover() ?? 0) === seat
      ? this.search(depth, ply, alpha, beta, isCutNode)
      : 0 - this.search(depth, ply, 0 - beta, 0 - alpha, isCutNode);
  }

  private search(remaining: number, ply: number, alpha: number, beta: number, isCutNode: boolean): number {
    const { cursor, table } = this;
    if (this.budget.spend()) return 0;
    const seat = cursor.mover();
    if (cursor.hasEnded()) return finalScore(cursor.winner(), seat ?? 0, ply);
    if (ply >= MAX_PLY) return this.evaluate(seat ?? 0);
    if (seat === null) return this.expectedScore(remaining, ply);
    // Mate distance pruning: nothing that happens from here could beat a quicker win that is already known.
    if (WIN - ply - 1 <= alpha) return alpha;
    if (ply - WIN >= beta) return beta;

    const isInDanger = cursor.isInDanger?.() ?? false;
    // Check extensions: a position in which the mover must answer a threat is searched one ply deeper.
    const mayExtend = ply < this.extensionLimit;
    let depth = Math.max(remaining, 0) + (isInDanger && mayExtend ? 1 : 0);
    // Quiescence search and pruning both need to tell captures from quiet moves, which not every game can.
    const knowsCaptures = cursor.gain !== undefined;
    if (depth === 0 && !knowsCaptures) return this.evaluate(seat);

    const entry = table.find(cursor);
    const tableScore = table.scoreOf(entry, ply);
    const tableBound = table.boundOf(entry);
    const tableDepth = table.depthOf(entry);
    const isNullWindow = beta - alpha === 1;
    if (isNullWindow && tableDepth >= depth && tableBound & (tableScore >= beta ? LOWER_BOUND : UPPER_BOUND)) {
      return tableScore;
    }

    const frame = this.frames.at(ply);
    frame.seat = seat;
    frame.isInDanger = isInDanger;
    frame.hashMove = table.moveOf(entry);
    frame.hashMoveExtension = 0;
    frame.rawEval = frame.staticEval = NOT_EVALUATED;
    let estimate = NOT_EVALUATED;
    if (knowsCaptures && !isInDanger) {
      frame.rawEval = entry === NOT_FOUND ? this.evaluate(seat) : table.evaluationOf(entry);
      frame.staticEval = clampEvaluation(frame.rawEval + this.history.correctionOf(cursor, seat));
      // Even a shallow search is a better guide than the static evaluation, where its bound contradicts that.
      const isContradicted = tableBound & (tableScore > frame.staticEval ? LOWER_BOUND : UPPER_BOUND);
      estimate = isContradicted && Math.abs(tableScore) < WIN_THRESHOLD ? tableScore : frame.staticEval;
    }
    if (depth === 0) return this.quiescence(frame, ply, alpha, beta, estimate);

    if (isNullWindow && estimate !== NOT_EVALUATED && estimate >= beta && beta > -WIN_THRESHOLD) {
      const score = this.pruneByLead(frame, depth, ply, beta, estimate, isCutNode);
      if (score >= beta) return score;
      // Mate threat extensions: a pass would lose the game, so there is a threat to answer.
      if (score <= -WIN_THRESHOLD && mayExtend) depth++;
    }
    if (!knowsCaptures) return this.searchMoves(frame, depth, ply, alpha, beta, isCutNode);
    // Without a hash move the ordering is poor, so a deep search would be costly. The next iteration will have one.
    if (frame.hashMove === NO_MOVE) {
      return this.searchMoves(frame, depth >= MIN_IIR_DEPTH ? depth - 1 : depth, ply, alpha, beta, isCutNode);
    }

    const isReliable = tableBound & LOWER_BOUND && tableDepth >= depth - 3 && Math.abs(tableScore) < WIN_THRESHOLD;
    if (depth >= MIN_SINGULAR_DEPTH && isReliable && !isInDanger && mayExtend) {
      // Singular extensions: if no other move comes close to the hash move, much depends on it, so it is searched
      // deeper.
      const target = tableScore - 2 * depth;
      frame.excluded = frame.hashMove;
      const others = this.searchMoves(frame, (depth - 1) >> 1, ply, target - 1, target, isCutNode);
      frame.excluded = NO_MOVE;
      if (others < target) frame.hashMoveExtension = 1;
      // Multi-cut: two moves seem to reach beta, so at least one of them very likely does.
      else if (target >= beta) return target;
      else if (tableScore >= beta) frame.hashMoveExtension = -1;
    }
    return this.searchMoves(frame, depth, ply, alpha, beta, isCutNode);
  }

  /**
   * For a mover who seems to be above beta already: tries to reach beta without searching any move. If that fails, it
   * returns the score after a null move, or just under beta if it made none.
   */
  private pruneByLead(
    frame: Frame,
    depth: number,
    ply: number,
    beta: number,
    estimate: number,
    isCutNode: boolean,
  ): number {
    const { cursor } = this;
    // Reverse futility pruning: the mover is so far ahead that the few plies left are unlikely to change it.
    if (depth <= MAX_REVERSE_FUTILITY_DEPTH && estimate - futilityMargin(depth, this.frames.isImproving(ply)) >= beta) {
      return (estimate + beta) >> 1;
    }
    // Null move pruning: if the mover could pass and still reach beta, a real move would almost surely do so too.
    if (depth < 2 || this.frames.at(ply - 1).hasPassed || !cursor.pass?.()) return beta - 1;
    this.history.recordPlayed(cursor, NO_MOVE, ply);
    frame.hasPassed = true;
    const reduced = nullMoveDepth(depth, estimate - beta);
    const score = this.searchFor(frame.seat, reduced, ply + 1, beta - 1, beta, !isCutNode);
    frame.hasPassed = false;
    cursor.unmake();
    return score >= WIN_THRESHOLD ? beta : score;
  }

  private searchMoves(
    frame: Frame,
    depth: number,
    ply: number,
    alpha: number,
    beta: number,
    isCutNode: boolean,
  ): number {
    const { cursor, history } = this;
    const { picker, seat, staticEval, excluded } = frame;
    const count = cursor.candidates ? cursor.candidates(picker.moves) : cursor.generate(picker.moves);
    if (count === 0) return finalScore(cursor.winner(), seat, ply);
    picker.start(this.blindSpots?.keepSeen(picker.moves, count) || count, seat, frame.hashMove);
    history.clearKiller(ply + 1);
    const isPvNode = beta - alpha > 1;
    const isImproving = this.frames.isImproving(ply);
    const mayPrune =
      !isPvNode && staticEval !== NOT_EVALUATED && depth <= MAX_PRUNING_DEPTH && Math.abs(beta) < WIN_THRESHOLD;
    let moveLimit = mayPrune ? lateMoveLimit(depth, alpha - staticEval, isImproving) : count;
    const extraReduction = (isPvNode ? -1 : 0) + (isCutNode ? 1 : 0) + (isImproving ? 0 : 1);

    let best = -WIN;
    let bestMove = NO_MOVE;
    for (let moveIndex = 0; best < beta; moveIndex++) {
      // Nothing is pruned while every move so far loses the game, since any other move might be the one that saves it.
      const isPruning = mayPrune && best > -WIN_THRESHOLD;
      if (isPruning && moveIndex >= moveLimit) {
        picker.dropLateMoves();
        moveLimit = count + 1;
        // The result is an upper bound, so it must allow for what the pruned moves might have scored.
        best = Math.max(best, Math.min(alpha, staticEval + futilityMargin(depth, false)));
      }
      const move = picker.next();
      if (move === NO_MOVE) break;
      if (move === excluded) continue;
      let reduction = 0;
      if (picker.isLate && !frame.isInDanger) {
        if (isPruning && losesTooMuchMaterial(cursor, move, picker.loss, depth)) continue;
        const historyScore = picker.loss > 0 ? 0 : history.scoreOf(cursor, move, ply, seat);
        if (moveIndex > 0) reduction = lateMoveReduction(depth, moveIndex, historyScore, extraReduction);
      }

      const floor = Math.max(alpha, best);
      const extended = move === frame.hashMove ? depth + frame.hashMoveExtension : depth;
      const score = this.searchMove(move, seat, extended, ply, floor, beta, moveIndex === 0, reduction, isCutNode);
      if (this.budget.isExhausted) return 0;
      if (score <= best) continue;
      best = score;
      if (score > alpha) bestMove = move;
    }
    if (excluded === NO_MOVE) this.memory.learn(cursor, frame, depth, ply, best, boundOf(best, alpha, beta), bestMove);
    return best;
  }

  /**
   * Quiescence search: plays out the captures, so that no position is evaluated in the middle of a trade. The mover may
   * stand pat on `estimate`, except under a threat such as check, when every legal move is searched.
   */
  private quiescence(frame: Frame, ply: number, alpha: number, beta: number, estimate: number): number {
    const { cursor } = this;
    const { picker, seat, isInDanger, staticEval } = frame;
    let best = isInDanger ? -WIN : estimate;
    let bestMove = NO_MOVE;
    if (best < beta) {
      // After a null move, threats such as checks are tried too. Otherwise the pass would hide a mate in one.
      const triesThreats = this.frames.at(ply - 1).hasPassed;
      const captures = isInDanger || triesThreats ? undefined : cursor.captures?.(picker.moves);
      const count = captures ?? cursor.generate(picker.moves);
      if (count === 0 && captures === undefined) return finalScore(cursor.winner(), seat, ply);
      const minGain = Math.min(alpha, WIN_THRESHOLD) - staticEval - DELTA_MARGIN;
      if (isInDanger) picker.start(count, seat, frame.hashMove);
      else picker.startCaptures(this.blindSpots?.keepSeen(picker.moves, count) ?? count, minGain, triesThreats);

      for (let move = picker.next(); move !== NO_MOVE; move = picker.next()) {
        const floor = Math.max(alpha, best);
        const score = this.searchMove(move, seat, 0, ply, floor, beta, true, 0, false);
        if (score > floor) bestMove = move;
        best = Math.max(best, score);
        if (best >= beta) break;
      }
      // The result is an upper bound, so it must allow for the captures that delta pruning skipped.
      if (!isInDanger && best < alpha) best = Math.max(best, Math.min(alpha, staticEval + DELTA_MARGIN));
    }
    if (!this.budget.isExhausted) {
      this.table.store(cursor, 0, ply, best, boundOf(best, alpha, beta), bestMove, frame.rawEval);
    }
    return best;
  }

  /** Expectiminimax (Michie, 1966): a chance turn is worth the weighted mean of its outcomes. */
  private expectedScore(depth: number, ply: number): number {
    const { cursor } = this;
    if (depth < 0) return this.evaluate(0);
    const outcomes = this.frames.at(ply).picker.moves;
    const count = cursor.generate(outcomes);
    const weights = cursor.chances?.();
    let [sum, total] = [0, 0];
    for (let index = 0; index < count; index++) {
      const weight = weights?.[index] ?? 1;
      cursor.make(outcomes[index] as number);
      const score = this.searchFor(0, depth - 1, ply + 1, -WIN, WIN, false);
      cursor.unmake();
      sum += weight * Math.max(-MAX_CHANCE_SCORE, Math.min(MAX_CHANCE_SCORE, score));
      total += weight;
    }
    return Math.round(sum / total);
  }

  private evaluate(seat: Seat): number {
    const lead = clampEvaluation(Math.round(this.cursor.evaluate())) | 0;
    return seat === 0 ? lead : 0 - lead;
  }
}
