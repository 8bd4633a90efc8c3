// Where a cell is and what shape it has, as attributes for CSS. Playable boards and still pictures share them.

import type { Point } from '../../core/art.ts';
import type { SceneBoard, SceneCell } from '../../core/scene.ts';
import type { GridCell } from '../../view/grid.ts';

type Style = Readonly<Record<string, string | number | undefined>>;

/** In a box of 100 by 100. */
const CORNERS: Readonly<Record<string, readonly Point[]>> = {
  hexagon: [
    [50, 0],
    [100, 25],
    [100, 75],
    [50, 100],
    [0, 75],
    [0, 25],
  ],
  triangle: [
    [50, 0],
    [100, 100],
    [0, 100],
  ],
};

export function cornersOf({ shape = 'square' }: SceneCell): readonly Point[] | undefined {
  return typeof shape === 'string' ? CORNERS[shape] : shape;
}

/** The side of the square in which a cell's piece is drawn. */
export function sideOf({ width = 1, height = 1 }: SceneCell): number {
  return Math.min(width, height);
}

/** Where a position of the board is on the screen, in cells. */
export function onScreen({ rows, columns }: SceneBoard, [x, y]: Point, isFlipped: boolean): Point {
  return isFlipped ? [columns - x, rows - y] : [x, y];
}

export function cellAttributes(board: SceneBoard, cell: GridCell, isFlipped: boolean): Record<string, unknown> {
  const { row, column, place, isHole, owner } = cell;
  const common = { class: 'cell', 'data-hole': isHole || undefined, 'data-seat': owner };
  if (!board.cells) return { ...common, 'data-dark': (row + column) % 2 === 0 || undefined };
  const { width = 1, height = 1, angle = 0, shape = 'square' } = place;
  const [x, y] = onScreen(board, [place.x, place.y], isFlipped);
  const style: Style = {
    '--x': x,
    '--y': y,
    '--width': width,
    '--height': height,
    '--angle': `${angle + (isFlipped ? 180 : 0)}deg`,
    '--touched': touchedArea(place),
  };
  return { ...common, 'data-shape': typeof shape === 'string' ? shape : 'polygon', style };
}

/** The part of a cell's box that takes clicks, as a clip path, where neighbours' boxes would overlap. */
function touchedArea(place: SceneCell): string | undefined {
  const { shape, width = 1, height = 1 } = place;
  // Edges that meet at right angles share the corner between them.
  const tip = Math.min(50, (50 * height) / width);
  const ofEdge: Point[] = [
    [0, 50],
    [tip, 0],
    [100 - tip, 0],
    [100, 50],
    [100 - tip, 100],
    [tip, 100],
  ];
  // A triangle's tip is too thin for a finger, and its pieces are wider, so it takes clicks in its whole box.
  const corners = shape === 'edge' ? ofEdge : shape === 'triangle' ? undefined : cornersOf(place);
  return corners && `polygon(${corners.map(([x, y]) => `${Number(x)}% ${Number(y)}%`).join()})`;
}
