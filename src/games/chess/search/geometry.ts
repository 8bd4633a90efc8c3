import type { Variant } from '../variant.ts';

/** Facts about squares, worked out once for a board. */
export class Geometry {
  readonly squares: number;
  readonly columnOf: Uint8Array;
  readonly rowOf: Uint8Array;
  /** From 0 in a corner to 1 in the middle. */
  readonly centrality: Float32Array;
  /** By `from * squares + to`, in a king's steps. */
  readonly distances: Uint8Array;

  constructor(variant: Variant) {
    const { rows, columns } = variant;
    const length = rows * columns;
    const inward = (place: number, size: number): number => Math.min(place, size - 1 - place) / ((size - 1) >> 1);
    this.squares = length;
    this.columnOf = Uint8Array.from({ length }, (_, square) => variant.columnOf(square));
    this.rowOf = Uint8Array.from({ length }, (_, square) => variant.rowOf(square));
    this.centrality = Float32Array.from(
      { length },
      (_, square) =>
        (inward(variant.rowOf(square), rows) ** 0.7 + inward(variant.columnOf(square), columns) ** 0.7) / 2,
    );
    this.distances = Uint8Array.from({ length: length * length }, (_, pair) => {
      const [from, to] = [Math.floor(pair / length), pair % length];
      const across = Math.abs(variant.columnOf(from) - variant.columnOf(to));
      return Math.max(across, Math.abs(variant.rowOf(from) - variant.rowOf(to)));
    });
  }

  colourOf(square: number): number {
    return ((this.rowOf[square] as number) + (this.columnOf[square] as number)) & 1;
  }

  distance(from: number, to: number): number {
    return this.distances[from * this.squares + to] as number;
  }
}
