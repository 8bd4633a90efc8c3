import type { Seat } from '../../../core/seat.ts';

/** A position in a Monte Carlo tree, with the statistics of the move that leads to it. */
export class TreeNode {
  readonly move: number;
  /** What the move has in common with the same move in other positions. See `Playouts.keyOf`. */
  readonly key: number;
  children: TreeNode[] | undefined;
  /** Whether some legal moves are not among the children. Only a win can then be proven. */
  isPruned = false;
  visits = 0;
  /** The sum of seat 0's points over all visits. */
  points = 0;
  /**
   * The same two, for every visit to the parent in which its mover played this move at any time (all moves as first).
   */
  amafVisits = 0;
  amafPoints = 0;
  /** Seat 0's points with perfect play, once they are known. */
  proven: number | undefined;
  /** How many plies a proven result takes. */
  distance = 0;

  constructor(move: number, key: number) {
    this.move = move;
    this.key = key;
  }

  shareOf(seat: Seat): number {
    const share = this.proven ?? (this.visits === 0 ? 0.5 : this.points / this.visits);
    return seat === 0 ? share : 1 - share;
  }

  /** How many nodes are below this one. */
  get size(): number {
    return this.children?.reduce((sum, child) => sum + 1 + child.size, 0) ?? 0;
  }

  /**
   * Marks this node as proven once one of its moves is a proven win, or all of its moves are proven. A chance turn is
   * proven only if all of its outcomes are proven to have the same result.
   */
  tryToProve(seat: Seat | null): void {
    const children = this.children ?? [];
    const known = children.filter(({ proven }) => proven !== undefined);
    const bestShare = Math.max(...known.map((child) => child.shareOf(seat ?? 0)));
    const best = known.filter((child) => child.shareOf(seat ?? 0) === bestShare);
    const wins = seat !== null && bestShare === 1;
    const settled = seat === null ? best : known;
    if (!wins && (this.isPruned || settled.length < children.length)) return;
    const distances = best.map(({ distance }) => distance);
    this.proven = best[0]?.proven;
    this.distance = 1 + (wins ? Math.min(...distances) : Math.max(...distances));
  }
}
