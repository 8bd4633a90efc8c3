// Compares each move of a game with the best one in its position. It works from the last move to the first, so that
// what a later position proves is charged to the move that allowed it (backward analysis).

import type { Outcome } from '../../core/outcome.ts';
import type { Seat } from '../../core/seat.ts';
import type { Assessment } from '../assess.ts';
import { byValue, exactRating, forOpponent, isWin, type RatedMove, type Rating } from '../rating.ts';
import { changesResult, hastensLoss } from './judgement.ts';

/** A game under review, with the assessments of its positions that have been made so far. */
export interface Reviewed {
  /** Move ids, chance outcomes included. */
  readonly moves: readonly string[];
  /**
   * Indexed by ply: the first is for the starting position. Those of `reviewGame` leave out the move that was played,
   * so their `best` is the best of the others.
   */
  readonly assessments: readonly (Assessment | undefined)[];
  /** The result, if the last move itself ended the game. */
  readonly ending?: Outcome;
  /** Set it for a game with secrets. A move is then judged only by what its player could know. */
  readonly hasSecrets?: boolean;
  /** @internal See `Rules.hasRoughEvaluation`. */
  readonly hasRoughEvaluation?: boolean | undefined;
}

/** A move that was played, together with the best move in its position. */
export interface TurningPoint {
  /** How many moves came before it. */
  readonly ply: number;
  readonly seat: Seat;
  readonly played: RatedMove;
  readonly best: RatedMove;
}

/** Any move of a game, compared with the best one. */
export interface Comparison extends TurningPoint {
  /** Every other move that has been rated. */
  readonly others: readonly RatedMove[];
  /** Whether it was the only legal move, as far as the assessment tells. */
  readonly isForced: boolean;
}

export interface Comparisons {
  /** By ply. There is none for a chance outcome, or for a move that has not been rated yet. */
  readonly moves: readonly (Comparison | undefined)[];
  /** What each position is worth to seat 0, by ply. */
  readonly values: readonly (Rating | undefined)[];
}

/** What is known of a position, once the later ones have been taken into account. */
interface PositionValue {
  readonly seat: Seat;
  readonly value: Rating;
  /** The best play from there. */
  readonly line: readonly string[];
}

/** In plies. */
const MAX_LINE_LENGTH = 20;

/** The moves that changed the result. Where values are estimates, they are the moves that changed the likely result. */
export function findTurningPoints(game: Reviewed): TurningPoint[] {
  const moves = compareMoves(game).moves.filter((move) => move !== undefined);
  // In a game such as Connect Four, people rarely find a distant win, so a move that turns it into a quick one counts
  // too. Where a solver has rated every move, that is done only if no move of the game changed the result outright.
  const isLeftToSolver = (ply: number): boolean => !!game.assessments[ply]?.choices && moves.some(changesResult);
  return moves
    .filter(
      (move) => changesResult(move) || (game.hasRoughEvaluation && hastensLoss(move) && !isLeftToSolver(move.ply)),
    )
    .map(({ ply, seat, played, best }) => ({ ply, seat, played, best }));
}

export function compareMoves(game: Reviewed): Comparisons {
  const moves: (Comparison | undefined)[] = [];
  const values: (Rating | undefined)[] = [];
  let next: PositionValue | undefined;
  for (let ply = game.moves.length; ply >= 0; ply--) {
    const assessment = game.assessments[ply];
    const comparison = assessment && compareMove(game, ply, assessment, next);
    if (comparison) next = positionValue(comparison.seat, comparison.best, valueOfPosition(comparison, assessment));
    else if (assessment) next = positionValue(assessment.seat, assessment.best, assessment.best.value);
    else next = ply === game.moves.length && game.ending ? finalValue(game.ending) : undefined;
    if (ply < game.moves.length) moves[ply] = comparison;
    values[ply] = next && valueFor(0, next);
  }
  return { moves, values };
}

function compareMove(
  game: Reviewed,
  ply: number,
  { seat, best, lines = [], choices }: Assessment,
  next: PositionValue | undefined,
): Comparison | undefined {
  const move = game.moves[ply];
  if (move === undefined) return undefined;
  const rated = [best, ...lines, ...(choices ?? [])].filter(
    (each, index, all) => all.findIndex((other) => other.move === each.move) === index,
  );
  const asAssessed = rated.find((each) => each.move === move);
  // A move is normally rated by the position after it. In a game with secrets that would use what its player could not
  // know. If the caller has not set `hasSecrets`, estimates for every move are taken as the sign of such a game.
  const avoidsHindsight = game.hasSecrets ?? (choices !== undefined && !next?.value.isExact);
  const withHindsight = next && !(avoidsHindsight && asAssessed) ? leadingTo(next, move, seat) : undefined;
  const keepsProof = asAssessed?.value.isExact && !withHindsight?.value.isExact;
  const played = keepsProof ? asAssessed : (withHindsight ?? asAssessed);
  if (!played) return undefined;

  const others = rated.filter((each) => each.move !== move);
  // A tree search ranks its moves by more than their values, so the first of the others is the one to trust.
  const [rival] = best.move === move && !lines.length ? others.toSorted(byValue) : others;
  const isBeaten = rival !== undefined && byValue(rival, played) < 0;
  const isForced = choices?.length === 1 && others.length === 0;
  return { ply, seat, played, best: isBeaten ? rival : played, others, isForced };
}

/** One move proves a win, but it takes all of them to prove a draw or a loss. */
function valueOfPosition({ best, played, others, isForced }: Comparison, assessment: Assessment): Rating {
  const areAllExact = [played, ...others].every(({ value }) => value.isExact);
  const isProven = isWin(best.value) || (areAllExact && (isForced || assessment.best.value.isExact));
  return isProven || !best.value.isExact ? best.value : { share: best.value.share, isExact: false };
}

function positionValue(seat: Seat, { move, replies = [] }: RatedMove, value: Rating): PositionValue {
  return { seat, value, line: [move, ...replies].slice(0, MAX_LINE_LENGTH) };
}

function finalValue({ winner }: Outcome): PositionValue {
  return { seat: winner ?? 0, value: exactRating(winner === null ? 'draw' : 'win', 0), line: [] };
}

function valueFor(seat: Seat, position: PositionValue): Rating {
  return position.seat === seat ? position.value : forOpponent(position.value);
}

/** A move, rated by the position that it leads to. The length of a win includes the move itself. */
function leadingTo(next: PositionValue, move: string, seat: Seat): RatedMove {
  const value = valueFor(seat, next);
  const moves = value.moves === undefined ? undefined : Math.max(1, value.moves + (isWin(value) ? 1 : 0));
  return { move, value: moves === undefined ? value : { ...value, moves }, replies: next.line };
}
