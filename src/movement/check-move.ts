import { movementMessage } from '../i18n/en/movement.ts';
import type { Message } from '../i18n/message.ts';
import type { Board } from './board.ts';
import { Coordinate } from './coordinate.ts';
import { type Rule, type Step, type Stride, stepsPassed } from './stride.ts';

// Checks one move against a movement rule, and explains a refusal.

/** A move between two different squares of a board, onto an enemy or an empty square. */
interface ProposedMove {
  readonly from: Coordinate;
  readonly to: Coordinate;
  readonly board: Board;
  /** 1 if forward is toward higher rows, and otherwise -1. */
  readonly facing: number;
  readonly hasMoved: boolean;
}

/** Explains a refusal, given the piece's name. It is a function so that only the one that is reported gets worded. */
type Violation = (piece: string) => Message;

/** Gives `undefined` if a stride passes it. */
type Check = (stride: Stride, move: ProposedMove) => Violation | undefined;

/** In order: a stride that fails a later check came closer to allowing the move. */
const CHECKS: readonly Check[] = [checkDistance, checkFirstMove, checkPath, checkCapture, checkConditions];

/** Why a rule refuses a move, or `undefined` if one of its strides allows it. The stride that came closest explains. */
export function findViolation(piece: string, rule: Rule, move: ProposedMove): Message | undefined {
  let closest: FailedCheck = { index: -1, violation: (piece) => movementMessage('movement.immobile', { piece }) };
  for (const stride of rule) {
    const failed = firstFailedCheck(stride, move);
    if (!failed) return undefined;
    if (failed.index > closest.index) closest = failed;
  }
  return closest.violation(piece);
}

interface FailedCheck {
  /** In `CHECKS`. */
  readonly index: number;
  readonly violation: Violation;
}

function firstFailedCheck(stride: Stride, move: ProposedMove): FailedCheck | undefined {
  for (const [index, check] of CHECKS.entries()) {
    const violation = check(stride, move);
    if (violation) return { index, violation };
  }
  return undefined;
}

function checkDistance({ step, range }: Stride, move: ProposedMove): Violation | undefined {
  const steps = step ? countSteps(step, move) : 1;
  if (steps === 0 || (steps > 1 && range === 1)) return (piece) => movementMessage('movement.wrong-way', { piece });
  return steps > range ? (piece) => movementMessage('movement.too-far', { piece, range }) : undefined;
}

function checkFirstMove({ firstMove }: Stride, { hasMoved }: ProposedMove): Violation | undefined {
  return firstMove && hasMoved ? (piece) => movementMessage('movement.first-move-only', { piece }) : undefined;
}

function checkCapture({ moves, captures }: Stride, { board, to }: ProposedMove): Violation | undefined {
  if (board.getPieceAt(to)) return captures ? undefined : (piece) => movementMessage('movement.move-only', { piece });
  return moves ? undefined : (piece) => movementMessage('movement.capture-only', { piece });
}

function checkConditions({ conditions }: Stride, { from, to, board }: ProposedMove): Violation | undefined {
  const otherwise = conditions.find(({ holds }) => !holds(from, to, board))?.otherwise;
  return otherwise === undefined ? undefined : (piece) => movementMessage('movement.condition', { piece, otherwise });
}

/** How many repeats of a step make the move, or 0 if none do. */
function countSteps(step: Step, { from, to, facing }: ProposedMove): number {
  const forward = (to.getRow() - from.getRow()) * facing;
  const right = (to.getColumn() - from.getColumn()) * facing;
  const count = step.forward === 0 ? right / step.right : forward / step.forward;
  const isExact = count * step.forward === forward && count * step.right === right;
  return Number.isInteger(count) && count > 0 && isExact ? count : 0;
}

function checkPath({ step, blocking }: Stride, move: ProposedMove): Violation | undefined {
  if (!step) return undefined;
  const { from, board, facing } = move;
  const leg = [...(blocking === 'lame' ? stepsPassed(step) : []), step];
  const path = Array.from({ length: countSteps(step, move) }, (_, done) =>
    leg.map(({ forward, right }) =>
      Coordinate.makeCoordinate(
        from.getRow() + (done * step.forward + forward) * facing,
        from.getColumn() + (done * step.right + right) * facing,
      ),
    ),
  )
    .flat()
    .slice(0, -1);
  const [first, second] = path.filter((square) => board.getPieceAt(square));

  const isHop = blocking === 'hop' || blocking === 'grasshop';
  // A hopper jumps over the first piece in its way, so only a second one blocks it.
  const blocker = isHop ? second : first;
  if (blocker) return (piece) => movementMessage('movement.blocked', { piece, square: `${blocker}` });
  if (isHop && !first) return (piece) => movementMessage('movement.no-jump', { piece });
  if (blocking !== 'grasshop' || first === path.at(-1)) return undefined;
  return (piece) => movementMessage('movement.land-behind', { piece, square: `${first}` });
}
