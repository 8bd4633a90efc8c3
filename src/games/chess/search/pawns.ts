import { kindOf, PAWN, pieceIn, pieceOf, placedAt, squareOf } from '../position/encoding.ts';
import { type Position, SIDE_OFFSET } from '../position/position.ts';
import type { Geometry } from './geometry.ts';
import type { Phased } from './phased.ts';
import * as weight from './weights.ts';

const CACHE_SIZE = 2048;
/** The rows to a pawn that is not there. */
export const NO_PAWN = 99;

/** All that follows from where the pawns stand, whatever the pieces do. */
export class PawnStructure {
  /** The second hash of the pawns. The first says where the structure is kept. */
  check = 0;
  /** For White. */
  score: Phased = 0;
  /** By `square * 2 + side`: the pawn's bit, if one attacks it. The pieces' attacks are added to a copy. */
  readonly attacks: Uint16Array;
  /** By `side * 2 + colour`. */
  readonly onColour: number[] = [0, 0, 0, 0];
  /** The passed pawns, as `square * 2 + side`. */
  readonly passed: number[] = [];
  passedCount = 0;
  /** By `(column + 1) * 2 + side`: a bit for each row with a pawn. There is an empty file beyond either edge. */
  private readonly files: number[];
  private readonly geometry: Geometry;

  constructor(geometry: Geometry) {
    this.geometry = geometry;
    this.attacks = new Uint16Array(2 * geometry.squares);
    this.files = Array.from({ length: 2 * (geometry.columns + 2) }, () => 0);
  }

  survey({ placed, placedEnd }: Position, placement: Int32Array): void {
    const { files, onColour } = this;
    this.attacks.fill(0);
    for (let index = 0; index < files.length; index++) files[index] = 0;
    for (let index = 0; index < onColour.length; index++) onColour[index] = 0;
    this.passedCount = 0;
    for (let side = 0; side < 2; side++) {
      for (let slot = side * SIDE_OFFSET + 1; slot < (placedEnd[side] as number); slot++) {
        if (kindOf(pieceIn(placed[slot] as number)) === PAWN) this.add(side, squareOf(placed[slot] as number));
      }
    }
    this.score = (this.judgeSide(0, placement) - this.judgeSide(1, placement)) | 0;
  }

  count(side: number): number {
    return (this.onColour[2 * side] as number) + (this.onColour[2 * side + 1] as number);
  }

  onFile(side: number, column: number): number {
    return this.files[2 * (column + 1) + side] as number;
  }

  /** Whether a side's pawns attack a square. */
  guard(side: number, square: number): boolean {
    return this.attacks[2 * square + side] !== 0;
  }

  /** Whether a pawn guards a square from the middle of the board on, and no enemy pawn could ever attack it. */
  isOutpost(side: number, square: number): boolean {
    const { advances, columnOf, rowOf } = this.geometry;
    if (!this.guard(side, square) || (advances[2 * square + side] as number) < 2) return false;
    return (this.besideFile(side ^ 1, columnOf[square] as number) & rowsAhead(side, rowOf[square] as number)) === 0;
  }

  /** How many rows it is to an owner's first pawn on a file, from a row on in the direction that a side plays. */
  rowsToPawn(owner: number, column: number, side: number, row: number): number {
    const pawns = this.onFile(owner, column) & ~rowsAhead(side ^ 1, row);
    if (pawns === 0) return NO_PAWN;
    return side === 0 ? topBit(pawns & -pawns) - row : row - topBit(pawns);
  }

  private add(side: number, square: number): void {
    const { geometry, attacks } = this;
    const column = geometry.columnOf[square] as number;
    const next = geometry.ahead(side, square);
    (this.files[2 * (column + 1) + side] as number) |= 1 << (geometry.rowOf[square] as number);
    (this.onColour[2 * side + geometry.colourOf(square)] as number)++;
    if (column > 0) attacks[2 * (next - 1) + side] = 1 << PAWN;
    if (column < geometry.columns - 1) attacks[2 * (next + 1) + side] = 1 << PAWN;
  }

  private judgeSide(side: number, placement: Int32Array): Phased {
    const { columns } = this.geometry;
    let score = 0;
    for (let column = 0; column < columns; column++) {
      for (let rows = this.onFile(side, column); rows !== 0; rows &= rows - 1) {
        const row = topBit(rows & -rows);
        const place = placement[placedAt(pieceOf(PAWN, side), row * columns + column)] as number;
        score = (score + place + this.judgePawn(side, column, row)) | 0;
      }
    }
    return score;
  }

  /** It also lists a pawn that is passed. */
  private judgePawn(side: number, column: number, row: number): Phased {
    const { geometry } = this;
    const square = row * geometry.columns + column;
    const advance = geometry.advances[2 * square + side] as number;
    const ahead = rowsAhead(side, row);
    const neighbours = this.besideFile(side, column);
    const isOpposed = (this.onFile(side ^ 1, column) & ahead) !== 0;
    let score = 0;
    if ((neighbours & ~ahead) === 0) {
      if (neighbours === 0) score += weight.ISOLATED;
      else if (this.guard(side ^ 1, geometry.ahead(side, square))) score += weight.BACKWARD;
      if (!isOpposed) score += weight.EXPOSED;
    }
    if (this.guard(side, square)) score += weight.SUPPORTED[advance] as number;
    if (neighbours & (1 << row)) score += weight.ABREAST[advance] as number;
    if (this.onFile(side, column) & ahead) return score + weight.DOUBLED;
    if (isOpposed || this.besideFile(side ^ 1, column) & ahead) return score;
    this.passed[this.passedCount++] = 2 * square + side;
    return score + (weight.PASSED[advance] as number);
  }

  private besideFile(side: number, column: number): number {
    return this.onFile(side, column - 1) | this.onFile(side, column + 1);
  }
}

/** Pawns seldom move, so most positions of a search share a few structures. */
export class PawnCache {
  private readonly structures: (PawnStructure | undefined)[] = Array.from({ length: CACHE_SIZE });
  private readonly geometry: Geometry;
  private readonly placement: Int32Array;

  constructor(geometry: Geometry, placement: Int32Array) {
    this.geometry = geometry;
    this.placement = placement;
  }

  /** `hash` and `check` are independent hashes of the position's pawns. The answer holds until the next call. */
  structureOf(position: Position, hash: number, check: number): PawnStructure {
    const kept = this.structures[hash & (CACHE_SIZE - 1)];
    if (kept !== undefined && kept.check === check) return kept;
    const structure = kept ?? new PawnStructure(this.geometry);
    structure.survey(position, this.placement);
    structure.check = check;
    this.structures[hash & (CACHE_SIZE - 1)] = structure;
    return structure;
  }
}

function rowsAhead(side: number, row: number): number {
  return side === 0 ? -2 << row : (1 << row) - 1;
}

function topBit(bits: number): number {
  return 31 - Math.clz32(bits);
}
