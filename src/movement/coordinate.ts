import { cellName } from '../core/cell.ts';

/** A square. Rows and columns count from 1, from White's left. It may lie off any board. */
export class Coordinate {
  private readonly row: number;
  private readonly column: number;

  private constructor(row: number, column: number) {
    this.row = row;
    this.column = column;
  }

  static makeCoordinate(row: number, column: number): Coordinate {
    return new Coordinate(row, column);
  }

  getRow(): number {
    return this.row;
  }

  getColumn(): number {
    return this.column;
  }

  equals(other: Coordinate): boolean {
    return other instanceof Coordinate && this.row === other.row && this.column === other.column;
  }

  /** `d2`, or `(0, 4)` for a square that has no such name. */
  toString(): string {
    const { row, column } = this;
    const hasName = [row, column].every((value) => Number.isInteger(value) && value >= 1 && value <= 26);
    return hasName ? cellName(row - 1, column - 1) : `(${row}, ${column})`;
  }
}
