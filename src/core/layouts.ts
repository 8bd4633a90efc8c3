// Layouts of boards that are not a plain grid. Each is data, which a scene spreads into its board.

import type { Point, Shape } from './art.ts';
import { cellName, columnName, parseCell } from './cell.ts';
import { Grid } from './grid.ts';
import type { SceneBoard, SceneCell } from './scene.ts';
import { quote } from './text.ts';

/** A board without its pieces. */
export interface ShapedLayout {
  readonly rows: number;
  readonly columns: number;
  readonly cells: readonly SceneCell[];
  readonly shapes: readonly Shape[];
}

/** A regular hexagon that is 1 wide is this high, and its rows lie three quarters of that apart. */
const HEXAGON_HEIGHT = 2 / Math.sqrt(3);
const HEXAGON_ROW = 0.75 * HEXAGON_HEIGHT;
/** From the middle of an outer cell to the edge of the board. */
const MARGIN = 0.5;

/**
 * Hexagons in a rhombus, as in Hex, named as on a `Grid`. Each row lies half a cell to the left of the one below, so a
 * cell touches the four that it would on a grid, and those at the steps (1, 1) and (-1, -1). `has` leaves some out, for
 * a board of another outline.
 */
export function hexagons(rows: number, columns: number, has?: (row: number, column: number) => boolean): ShapedLayout {
  const grid = new Grid(rows, columns);
  const places = grid.squares
    .map((square) => ({ row: grid.rowOf(square), column: grid.columnOf(square) }))
    .filter(({ row, column }) => has?.(row, column) ?? true);
  const centreOf = (row: number, column: number): { x: number; y: number } => ({
    x: column - row / 2,
    y: -row * HEXAGON_ROW,
  });
  const cells = places.map(({ row, column }): SceneCell => {
    return { name: cellName(row, column), ...centreOf(row, column), height: HEXAGON_HEIGHT, shape: 'hexagon' };
  });
  const textAt = (row: number, column: number, text: string): Shape => {
    return { kind: 'text', ...centreOf(row, column), text, size: 0.44 };
  };
  // Each row's number stands before its first cell, and each column's letter below its lowest.
  const numbers = places
    .filter((place) => place === places.find(({ row }) => row === place.row))
    .map(({ row, column }) => textAt(row, column - 1.2, String(row + 1)));
  const letters = places
    .filter((place) => place === places.find(({ column }) => column === place.column))
    .map(({ row, column }) => textAt(row - 1.2, column, columnName(column)));
  // The wider margin leaves room for a border.
  return fitLayout(cells, [...numbers, ...letters], 0.8);
}

/**
 * Points that are joined by lines, as in Nine Men's Morris. Each line lists the points on it, which are named by their
 * places on a grid: `['a1', 'd1', 'g1']`.
 */
export function pointsAndLines(lines: readonly (readonly string[])[]): ShapedLayout {
  function pointOf(name: string): Point {
    const cell = parseCell(name);
    if (!cell) throw new RangeError(`A point is named like a cell of a grid, such as "a1", and not ${quote(name)}.`);
    return [cell.column, -cell.row];
  }
  const cells = [...new Set(lines.flat())].map((name): SceneCell => {
    const [x, y] = pointOf(name);
    return { name, x, y, shape: 'point' };
  });
  const left = Math.min(...cells.map(({ x }) => x)) - 0.7;
  const bottom = Math.max(...cells.map(({ y }) => y)) + 0.7;
  return fitLayout(cells, [
    ...lines.map((line): Shape => ({ kind: 'line', points: line.map(pointOf) })),
    ...[...new Set(cells.map(({ y }) => y))].map((y): Shape => ({ kind: 'text', x: left, y, text: String(1 - y) })),
    ...[...new Set(cells.map(({ x }) => x))].map((x): Shape => ({ kind: 'text', x, y: bottom, text: columnName(x) })),
  ]);
}

/**
 * Boxes with a dot at each corner and an edge on each side, as in Dots and Boxes. The boxes are named as on a `Grid`.
 * `b2h` is the horizontal edge below the box `b2`, and `b2v` the vertical one on its left. The edges at the top and on
 * the right belong to boxes just off the board.
 */
export function dotsAndEdges(rows: number, columns: number): ShapedLayout {
  const grid = new Grid(rows, columns);
  const cells: SceneCell[] = [];
  const shapes: Shape[] = [];
  for (let row = 0; row <= grid.rows; row++) {
    for (let column = 0; column <= grid.columns; column++) {
      const [name, x, y] = [cellName(row, column), column, -row];
      if (row < rows && column < columns) cells.push({ name, x: x + 0.5, y: y - 0.5, fill: 'none' });
      if (column < columns) cells.push({ name: `${name}h`, x: x + 0.5, y, height: 0.9, shape: 'edge' });
      if (row < rows) cells.push({ name: `${name}v`, x, y: y - 0.5, height: 0.9, shape: 'edge', angle: 90 });
      shapes.push({ kind: 'circle', x, y, radius: 0.085 });
    }
  }
  return fitLayout(cells, shapes);
}

/** Squares, named as on a `Grid`, with their letters and numbers beside them. It is a grid that can be added to. */
export function squares(rows: number, columns: number): ShapedLayout {
  const grid = new Grid(rows, columns);
  const cells = grid.squares.map((square) => {
    return { name: grid.nameOf(square), x: grid.columnOf(square), y: -grid.rowOf(square) };
  });
  return fitLayout(cells, [
    ...Array.from({ length: rows }, (_, row): Shape => ({ kind: 'text', x: -0.8, y: -row, text: String(row + 1) })),
    ...Array.from({ length: columns }, (_, x): Shape => ({ kind: 'text', x, y: 0.8, text: columnName(x) })),
  ]);
}

/** One of the boards that `sideBySide` joins. */
export interface TitledLayout {
  /** Written above it, and read out with each of its cells. */
  readonly title: string;
  readonly layout: ShapedLayout;
  /** Goes before the name of each of its cells. */
  readonly prefix?: string;
  /** The size of its cells. The default is 1. */
  readonly scale?: number;
}

/** Some boards as one, from left to right. Of their shapes, paths are not moved or scaled. */
export function sideBySide(...boards: readonly TitledLayout[]): ShapedLayout {
  const titleHeight = 0.7;
  let left = 0;
  const placed = boards.map(({ title, layout, prefix = '', scale = 1 }): Contents => {
    const { cells, shapes } = transformLayout(layout, [left, titleHeight], scale);
    const heading: Shape = { kind: 'text', x: left + (scale * layout.columns) / 2, y: 0.35, text: title, size: 0.45 };
    left += scale * layout.columns + MARGIN / 2;
    const renamed = cells.map(({ name, label = name.toUpperCase(), ...cell }) => {
      return { ...cell, name: prefix + name, label: `${title} ${label}`, group: title };
    });
    return { cells: renamed, shapes: [heading, ...shapes] };
  });
  return {
    rows: titleHeight + Math.max(...boards.map(({ layout, scale = 1 }) => scale * layout.rows)),
    columns: left - MARGIN / 2,
    cells: placed.flatMap(({ cells }) => cells),
    shapes: placed.flatMap(({ shapes }) => shapes),
  };
}

/** Every cell of a board. Those of a plain grid are in the order of a `Grid`. */
export function cellsOf({ rows, columns, cells }: SceneBoard): readonly SceneCell[] {
  if (cells) return cells;
  return Array.from({ length: rows * columns }, (_, square) => {
    const [row, column] = [Math.floor(square / columns), square % columns];
    return { name: cellName(row, column), x: column + 0.5, y: rows - row - 0.5 };
  });
}

/** Makes the smallest board that holds some cells and texts, and shifts them so that its top left corner is (0, 0). */
function fitLayout(cells: readonly SceneCell[], shapes: readonly Shape[], margin = MARGIN): ShapedLayout {
  const extents = [
    ...cells.map(({ x, y }) => ({ x, y, reach: margin })),
    ...shapes.flatMap((shape) => (shape.kind === 'text' ? { ...shape, reach: 0.3 } : [])),
  ];
  const left = Math.min(...extents.map(({ x, reach }) => x - reach));
  const right = Math.max(...extents.map(({ x, reach }) => x + reach));
  const top = Math.min(...extents.map(({ y, reach }) => y - reach));
  const bottom = Math.max(...extents.map(({ y, reach }) => y + reach));
  return {
    rows: rounded(bottom - top),
    columns: rounded(right - left),
    ...transformLayout({ cells, shapes }, [-left, -top], 1),
  };
}

type Contents = Pick<ShapedLayout, 'cells' | 'shapes'>;

/** Scales cells and shapes about the top left corner, and then moves them. */
function transformLayout({ cells, shapes }: Contents, [right, down]: Point, scale: number): Contents {
  const move = ([x, y]: Point): Point => [rounded(right + scale * x), rounded(down + scale * y)];
  function transform<Item extends { readonly x: number; readonly y: number }>(item: Item, sizes: object): Item {
    const [x, y] = move([item.x, item.y]);
    const scaled = Object.entries(sizes).map(([name, size]) => [name, rounded(scale * size)]);
    return { ...item, x, y, ...Object.fromEntries(scaled) };
  }
  function transformShape(shape: Shape): Shape {
    if (shape.kind === 'path') return shape;
    if (shape.kind === 'line') return { ...shape, points: shape.points.map(move) };
    if (shape.kind === 'circle') return transform(shape, { radius: shape.radius });
    return transform(shape, shape.kind === 'text' ? {} : { width: shape.width, height: shape.height });
  }
  return {
    cells: cells.map((cell) => transform(cell, { width: cell.width ?? 1, height: cell.height ?? 1 })),
    shapes: shapes.map(transformShape),
  };
}

/** Three decimals are finer than a pixel, and keep a scene's JSON short. */
function rounded(length: number): number {
  return Math.round(1000 * length) / 1000;
}
