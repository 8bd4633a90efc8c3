import type { Cell } from '../../core/cell.ts';
import type { SceneBoard } from '../../core/scene.ts';

/** Where a key moves the focus on a board, or `undefined` for a key that does not. */
export function cellAfterKey(
  event: KeyboardEvent,
  from: Cell,
  board: SceneBoard,
  isFlipped: boolean,
): Cell | undefined {
  const far = Math.max(board.rows, board.columns);
  const corner = event.ctrlKey ? far : 0;
  const steps: Readonly<Record<string, readonly [up: number, right: number]>> = {
    ArrowUp: [1, 0],
    ArrowDown: [-1, 0],
    ArrowLeft: [0, -1],
    ArrowRight: [0, 1],
    Home: [corner, -far],
    End: [-corner, far],
    PageUp: [far, 0],
    PageDown: [-far, 0],
  };
  const step = steps[event.key];
  if (!step || event.altKey || event.metaKey) return undefined;
  const moved = (start: number, by: number, size: number): number =>
    Math.max(0, Math.min(start + (isFlipped ? -by : by), size - 1));
  return { row: moved(from.row, step[0], board.rows), column: moved(from.column, step[1], board.columns) };
}
