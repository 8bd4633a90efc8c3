import { MAX_COLUMNS } from '../core/cell.ts';
import { Coordinate } from './coordinate.ts';
import type { Piece } from './piece.ts';

/** A piece, and the square that it starts on. */
export class SquareInitializer<P extends Piece = Piece> {
  private readonly piece: P;
  private readonly square: Coordinate;

  private constructor(piece: P, square: Coordinate) {
    this.piece = piece;
    this.square = square;
  }

  static makeSquareInitializer<P extends Piece>(piece: P, coordinate: Coordinate): SquareInitializer<P> {
    return new SquareInitializer(piece, coordinate);
  }

  getPiece(): P {
    return this.piece;
  }

  getSquare(): Coordinate {
    return this.square;
  }
}

/** A rectangle of squares, each empty or holding one piece. */
export class Board<P extends Piece = Piece> {
  readonly rows: number;
  readonly columns: number;
  private readonly occupants: (P | null)[];

  /** Throws unless both sides are whole numbers from 1 to 26. */
  constructor(rows: number, columns: number, initializers: Iterable<SquareInitializer<P>> = []) {
    if (!isWithin(rows, MAX_COLUMNS) || !isWithin(columns, MAX_COLUMNS)) {
      throw new RangeError(`A board has 1 to ${MAX_COLUMNS} rows and columns, not ${rows} by ${columns}.`);
    }
    this.rows = rows;
    this.columns = columns;
    this.occupants = new Array(rows * columns);
    this.reset(initializers);
  }

  /** Whether a value is a square of this board. */
  contains(coordinate: unknown): coordinate is Coordinate {
    if (!(coordinate instanceof Coordinate)) return false;
    return isWithin(coordinate.getRow(), this.rows) && isWithin(coordinate.getColumn(), this.columns);
  }

  /** `null` for an empty square, or one off the board. */
  getPieceAt(coordinate: Coordinate): P | null {
    return this.contains(coordinate) ? (this.occupants[this.indexOf(coordinate)] ?? null) : null;
  }

  /** Returns the previous occupant. `null` empties the square. Off the board, it does nothing. */
  putPieceAt(piece: P | null, coordinate: Coordinate): P | null {
    const previous = this.getPieceAt(coordinate);
    if (this.contains(coordinate)) this.occupants[this.indexOf(coordinate)] = piece;
    return previous;
  }

  /** Empties the board, and then places the given pieces. */
  reset(initializers: Iterable<SquareInitializer<P>> = []): void {
    this.occupants.fill(null);
    for (const each of initializers) this.putPieceAt(each.getPiece(), each.getSquare());
  }

  /** Every square, row by row from (1, 1). */
  squares(): Coordinate[] {
    return Array.from(this.occupants, (_, index) =>
      Coordinate.makeCoordinate(Math.floor(index / this.columns) + 1, (index % this.columns) + 1),
    );
  }

  private indexOf(coordinate: Coordinate): number {
    return (coordinate.getRow() - 1) * this.columns + coordinate.getColumn() - 1;
  }
}

function isWithin(value: number, max: number): boolean {
  return Number.isInteger(value) && value >= 1 && value <= max;
}
