import type { Board } from './board.ts';
import type { Coordinate } from './coordinate.ts';

/** A displacement as the piece's owner sees it. */
export interface Step {
  readonly forward: number;
  readonly right: number;
}

/** A further condition on a move. */
export type Predicate = (from: Coordinate, to: Coordinate, board: Board) => boolean;

interface Condition {
  readonly holds: Predicate;
  /** Completes "the king ..." when the condition refuses a move. */
  readonly otherwise: string;
}

/** One way to move: a step, repeated in one direction. It is plain data, so a game can compile it into tables. */
export interface Stride {
  /** `null` allows any destination, and leaves it to `conditions` to restrict the move. */
  readonly step: Step | null;
  /** The most repeats of the step. */
  readonly range: number;
  readonly moves: boolean;
  readonly captures: boolean;
  /**
   * What may stand in the way. `plain`: nothing, on the squares where the steps land. `lame`: nothing, also on the
   * squares that each step passes. `hop`: exactly one piece. `grasshop`: exactly one, right before the last square.
   */
  readonly blocking: 'plain' | 'lame' | 'hop' | 'grasshop';
  readonly firstMove: boolean;
  readonly conditions: readonly Condition[];
}

/** How a piece moves. A move is allowed if any one stride allows it. */
export type Rule = readonly Stride[];

/** The stride with no restrictions, from which the others are made. */
export const PLAIN: Stride = {
  step: null,
  range: 1,
  moves: true,
  captures: true,
  blocking: 'plain',
  firstMove: false,
  conditions: [],
};

/** A copy of a rule with the same changes made to each of its strides. */
export function withChanges(rule: Rule, changes: Partial<Stride>): Rule {
  return rule.map((stride) => ({ ...stride, ...changes }));
}

/** A stride for each direction of a jump of `a` squares one way and `b` the other. */
export function leapStrides(a: number, b: number): Rule {
  const signed = (size: number): number[] => (size === 0 ? [0] : [size, -size]);
  const turned = (ahead: number, aside: number): Rule =>
    signed(ahead).flatMap((forward) => signed(aside).map((right) => ({ ...PLAIN, step: { forward, right } })));
  return Math.abs(a) === Math.abs(b) ? turned(a, b) : [...turned(a, b), ...turned(b, a)];
}

/** The squares that a lame step passes, as steps from its start: straight first, then diagonally. */
export function stepsPassed({ forward, right }: Step): Step[] {
  const length = Math.max(Math.abs(forward), Math.abs(right));
  const along = (total: number, taken: number): number =>
    Math.sign(total) * Math.max(0, Math.abs(total) - (length - taken));
  return Array.from({ length: length - 1 }, (_, index) => ({
    forward: along(forward, index + 1),
    right: along(right, index + 1),
  }));
}
