import type { SceneCell } from '../../core/scene.ts';
import { type GridCell, TOLERANCE } from '../../view/grid.ts';

type Rows = readonly (readonly GridCell[])[];

/** The cell to which a key moves the focus, or `undefined` for any other key. `grid` is in its order on screen. */
export function cellAfterKey(
  event: KeyboardEvent,
  from: GridCell,
  grid: Rows,
  isFlipped: boolean,
): GridCell | undefined {
  if (event.altKey || event.metaKey) return undefined;
  const rows = grid.filter(([first]) => first?.place.group === from.place.group);
  const index = rows.findIndex((cells) => cells.includes(from));
  const row = rows[index] ?? [from];
  const along = (step: number): GridCell =>
    row[row.indexOf(from) + step] ?? beyondRow(from, grid, isFlipped ? -step : step) ?? from;
  const moves: Readonly<Record<string, () => GridCell | undefined>> = {
    ArrowUp: () => inLineWith(from, row, rows.slice(0, index).reverse()),
    ArrowDown: () => inLineWith(from, row, rows.slice(index + 1)),
    ArrowLeft: () => along(-1),
    ArrowRight: () => along(1),
    Home: () => (event.ctrlKey ? rows[0] : row)?.[0],
    End: () => (event.ctrlKey ? rows.at(-1) : row)?.at(-1),
    PageUp: () => nearestInRow(from, rows[0] ?? row),
    PageDown: () => nearestInRow(from, rows.at(-1) ?? row),
  };
  return moves[event.key]?.();
}

/**
 * The nearest cell of the next row. A row is passed over if another cell of this one is nearer to that cell, as when a
 * line on the board runs past it. The nearest pair of two rows is never passed over, so every row can be reached.
 */
function inLineWith(from: GridCell, ownRow: readonly GridCell[], further: Rows): GridCell {
  const candidates = further.map((cells) => nearestInRow(from, cells));
  const isInLine = (cell: GridCell): boolean =>
    across(cell, from) < across(cell, nearestInRow(cell, ownRow)) + TOLERANCE;
  return candidates.find(isInLine) ?? candidates[0] ?? from;
}

function across(first: GridCell, second: GridCell): number {
  return Math.abs(first.place.x - second.place.x);
}

/** Between two that are as near, as on hexagons, it keeps to the same column. */
function nearestInRow(from: GridCell, cells: readonly GridCell[]): GridCell {
  return minimumBy(cells, (cell) => across(cell, from) + (cell.column === from.column ? 0 : TOLERANCE / 2));
}

/** Past the end of a row lies the next board, or a cell of another kind, such as a store in Mancala. */
function beyondRow({ place: from }: GridCell, grid: Rows, direction: number): GridCell | undefined {
  const kindOf = ({ group, shape, width, height }: SceneCell): string => [group, shape, width, height].join();
  const beyond = grid
    .flat()
    .filter(({ place }) => direction * (place.x - from.x) > TOLERANCE && kindOf(place) !== kindOf(from));
  return beyond.length > 0
    ? minimumBy(beyond, ({ place }) => Math.hypot(place.x - from.x, place.y - from.y))
    : undefined;
}

function minimumBy(cells: readonly GridCell[], measure: (cell: GridCell) => number): GridCell {
  return cells.reduce((best, cell) => (measure(cell) < measure(best) ? cell : best));
}
