import type { Cell } from '../../core/cell.ts';
import type { SceneBoard } from '../../core/scene.ts';

/** Where a key moves the focus on a board, or `undefined` for a key that does not. */
export function cellAfterKey(event: KeyboardEvent, from: Cell, { rows, columns }: SceneBoard): Cell | undefined {
  if (event.altKey || event.metaKey) return undefined;
  const { row, column } = from;
  const [top, right] = [rows - 1, columns - 1];
  const targets: Readonly<Record<string, Cell>> = {
    ArrowUp: { row: Math.min(row + 1, top), column },
    ArrowDown: { row: Math.max(row - 1, 0), column },
    ArrowLeft: { row, column: Math.max(column - 1, 0) },
    ArrowRight: { row, column: Math.min(column + 1, right) },
    Home: { row: event.ctrlKey ? top : row, column: 0 },
    End: { row: event.ctrlKey ? 0 : row, column: right },
    PageUp: { row: top, column },
    PageDown: { row: 0, column },
  };
  return targets[event.key];
}
