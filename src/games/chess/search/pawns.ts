import { EMPTY, PAWN, pieceIn, pieceOf, squareOf } from '../position/encoding.ts';
import { type Position, SIDE_OFFSET } from '../position/position.ts';
import type { Geometry } from './geometry.ts';
import * as weight from './weights.ts';

/** Each side's pawns on each file, as a bit for each row. The files are padded by an empty one at either edge. */
export class Pawns {
  private readonly position: Position;
  private readonly geometry: Geometry;
  private readonly files: Int32Array;
  private readonly width: number;
  /** By `square * 2 + side`: the last survey in which a pawn attacked it. Counting saves clearing them. */
  readonly guardedAt: Int32Array;
  surveys = 0;
  /** How many pawns there are, by `side * 2 + colour`. */
  readonly onColour: Uint8Array = new Uint8Array(4);

  constructor(position: Position, geometry: Geometry) {
    this.position = position;
    this.geometry = geometry;
    this.width = position.variant.columns + 2;
    this.guardedAt = new Int32Array(2 * geometry.squares);
    this.files = new Int32Array(2 * this.width);
  }

  survey(): void {
    const { placed, placedEnd } = this.position;
    const { files, width, guardedAt } = this;
    const { columns } = this.position.variant;
    this.surveys = (this.surveys + 1) | 0;
    const { columnOf, rowOf } = this.geometry;
    for (let file = 0; file < files.length; file++) files[file] = 0;
    for (let index = 0; index < 4; index++) this.onColour[index] = 0;
    for (let side = 0; side < 2; side++) {
      for (let slot = side * SIDE_OFFSET + 1; slot < (placedEnd[side] as number); slot++) {
        const square = squareOf(placed[slot] as number);
        if (pieceIn(placed[slot] as number) !== pieceOf(PAWN, side)) continue;
        const column = columnOf[square] as number;
        const next = square + (side === 0 ? columns : -columns);
        (files[side * width + column + 1] as number) |= 1 << (rowOf[square] as number);
        (this.onColour[2 * side + this.geometry.colourOf(square)] as number)++;
        if (column > 0) guardedAt[2 * (next - 1) + side] = this.surveys;
        if (column < columns - 1) guardedAt[2 * (next + 1) + side] = this.surveys;
      }
    }
  }

  onFile(side: number, column: number): number {
    return this.files[side * this.width + column + 1] as number;
  }

  /** Whether a side's pawns attack a square. */
  guard(side: number, square: number): boolean {
    return this.guardedAt[2 * square + side] === this.surveys;
  }

  /** What a pawn is worth where it stands. `middle` runs from 1 with all the pieces on the board to 0 with none. */
  judge(side: number, square: number, middle: number, facesPieces: boolean): number {
    const { geometry, position } = this;
    const { rows, columns } = position.variant;
    const column = geometry.columnOf[square] as number;
    const row = geometry.rowOf[square] as number;
    const ahead = rowsAhead(side, row);
    const neighbours = this.besideFile(side, column);
    const advance = (side === 0 ? row - 1 : rows - 2 - row) / Math.max(1, rows - 3);
    const centrality = geometry.centrality[square] as number;
    const inCentre = centrality * centrality * centrality * centrality;

    let score = middle * (weight.PAWN_EARLY + weight.PAWN_IN_CENTRE_EARLY * inCentre);
    score += (1 - middle) * (weight.PAWN_LATE + weight.PAWN_ADVANCE_LATE * advance);
    if (column === 0 || column === columns - 1) score += weight.PAWN_ON_EDGE;
    const isConnected = (neighbours & (1 << row)) !== 0 || this.guard(side, square);
    if (neighbours === 0) score += weight.ISOLATED;
    else if (isConnected) score += weight.CONNECTED + weight.CONNECTED_ADVANCE * advance;
    if (this.onFile(side, column) & ahead) return score + weight.DOUBLED;
    if (this.onFile(side ^ 1, column) & ahead) return score;
    if (this.besideFile(side ^ 1, column) & ahead) return neighbours & ~ahead ? score : score + weight.EXPOSED;
    const outruns = !facesPieces && this.outrunsKing(side, square);
    return (
      score +
      this.judgePassed(side, square, middle, isConnected) * advance * advance +
      weight.PASSED +
      (outruns ? weight.UNSTOPPABLE : 0)
    );
  }

  private judgePassed(side: number, square: number, middle: number, isConnected: boolean): number {
    const { geometry, position } = this;
    const next = square + (side === 0 ? position.variant.columns : -position.variant.columns);
    const late =
      weight.PASSED_ADVANCE_LATE +
      weight.PASSED_OWN_KING_GAP_LATE * Math.min(5, geometry.distance(position.kingSquare(side), next)) +
      weight.PASSED_ENEMY_KING_GAP_LATE * Math.min(5, geometry.distance(position.kingSquare(side ^ 1), next));
    const help =
      (isConnected ? weight.PASSED_GUARDED : 0) + (position.pieceAt(next) === EMPTY ? 0 : weight.PASSED_BLOCKED);
    return middle * weight.PASSED_ADVANCE_EARLY + (1 - middle) * late + help;
  }

  private outrunsKing(side: number, square: number): boolean {
    const { geometry, position } = this;
    const goal = position.variant.homeRow(side ^ 1) * position.variant.columns + (geometry.columnOf[square] as number);
    const headStart = position.turn === side ? 0 : 1;
    return geometry.distance(square, goal) + headStart < geometry.distance(position.kingSquare(side ^ 1), goal);
  }

  /** Whether a pawn guards a square from the middle of the board on, and no enemy pawn could ever attack it. */
  isOutpost(side: number, square: number): boolean {
    if (!this.guard(side, square)) return false;
    const row = this.geometry.rowOf[square] as number;
    const isForward = 2 * Math.abs(row - this.position.variant.homeRow(side)) >= this.position.variant.rows - 2;
    return (
      isForward && (this.besideFile(side ^ 1, this.geometry.columnOf[square] as number) & rowsAhead(side, row)) === 0
    );
  }

  /** For the pawns in front of a king, on its file and the two beside it. */
  shelter(side: number): number {
    const king = this.position.kingSquare(side);
    const row = this.geometry.rowOf[king] as number;
    const centre = Math.max(1, Math.min(this.position.variant.columns - 2, this.geometry.columnOf[king] as number));
    const close = side === 0 ? 3 << row : (3 << row) >> 1;
    let score = 0;
    for (let column = centre - 1; column <= centre + 1; column++) {
      const pawns = this.onFile(side, column);
      if (pawns === 0) score += weight.FILE_OPEN_TO_KING_EARLY;
      if (!(pawns & close))
        score += pawns & (side === 0 ? close << 1 : close >> 1) ? weight.LOOSE_SHELTER_EARLY : weight.NO_SHELTER_EARLY;
    }
    return score;
  }

  private besideFile(side: number, column: number): number {
    return this.onFile(side, column - 1) | this.onFile(side, column + 1);
  }
}

function rowsAhead(side: number, row: number): number {
  return side === 0 ? -2 << row : (1 << row) - 1;
}
