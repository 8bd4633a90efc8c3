import { cellName, columnName } from '../core/cell.ts';
import type { Mark, SceneBoard, ScenePiece } from '../core/scene.ts';

/** One cell of a board, with everything that a front end draws in it. */
export interface GridCell {
  readonly name: string;
  readonly row: number;
  readonly column: number;
  /** What touching the cell picks. */
  readonly pick: string;
  readonly piece: ScenePiece | undefined;
  readonly marks: readonly Mark['kind'][];
  readonly isHole: boolean;
  /** What the game's own notation calls it. */
  readonly label: string | undefined;
}

/** A board's cells in reading order: the top row first. Flipped, it is seen from the other side. */
export function layOutGrid(board: SceneBoard, isFlipped = false): GridCell[][] {
  const pieces = new Map(board.pieces.map((piece) => [piece.cell, piece]));
  const marks = new Map<string, Mark['kind'][]>();
  for (const { cell, kind } of board.marks ?? []) marks.set(cell, [...(marks.get(cell) ?? []), kind]);

  return Array.from({ length: board.rows }, (_, fromTop) =>
    Array.from({ length: board.columns }, (_, fromLeft): GridCell => {
      const row = isFlipped ? fromTop : board.rows - 1 - fromTop;
      const column = isFlipped ? board.columns - 1 - fromLeft : fromLeft;
      const name = cellName(row, column);
      const pick = board.pickBy === 'column' ? columnName(column) : name;
      const [isHole, label] = [board.holes?.includes(name) ?? false, board.labels?.[name]];
      return { name, row, column, pick, piece: pieces.get(name), marks: marks.get(name) ?? [], isHole, label };
    }),
  );
}

/** The cell that a pick stands for, if it is on the board. For a column, that is its lowest empty cell. */
export function cellOfPick(board: SceneBoard, pick: string): string | undefined {
  const isFilled = ({ piece }: GridCell): boolean => piece !== undefined && board.pickBy === 'column';
  return layOutGrid(board)
    .flat()
    .findLast((cell) => cell.pick === pick && !isFilled(cell))?.name;
}

/** Capitals, except where pieces move, since there a capital is a piece's letter. */
export function columnLabel({ pickBy }: SceneBoard, column: number): string {
  return pickBy === 'piece' ? columnName(column) : columnName(column).toUpperCase();
}
