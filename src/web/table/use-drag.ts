import { useRef, useState } from 'preact/hooks';
import { rootOf } from '../components/root.ts';

/** In pixels. A press that moves less than this is a click. */
const DRAG_THRESHOLD = 5;

/** A click this soon after a drop is the browser's own, which it sends after every release of the pointer. */
const CLICK_AFTER_DROP_MS = 5;

interface Drag {
  readonly cell: string;
  /** The offset in pixels from the middle of the cell to the pointer. */
  readonly x: number;
  readonly y: number;
}

interface Dragging {
  readonly drag: Drag | undefined;
  /** The pointer handlers for the button of a cell whose piece may be dragged. */
  handlersFor(cell: string): Readonly<Record<string, (event: PointerEvent) => void>>;
  /** Whether a click is only the end of a drag. */
  endsDrag(event: MouseEvent): boolean;
}

/** `onDrag` gets the cell alone when a piece is lifted, and with its target when it is dropped on another. */
export function useDrag(onDrag: (cell: string, target?: string) => void): Dragging {
  const [drag, setDrag] = useState<Drag>();
  const press = useRef<{ x: number; y: number; hasMoved: boolean } | undefined>(undefined);
  const droppedAt = useRef(Number.NEGATIVE_INFINITY);

  function release(): void {
    press.current = undefined;
    setDrag(undefined);
  }

  function handlersFor(cell: string): Record<string, (event: PointerEvent) => void> {
    return {
      onPointerDown({ button, isPrimary, clientX, clientY, pointerId, currentTarget }: PointerEvent): void {
        if (button !== 0 || !isPrimary) return;
        press.current = { x: clientX, y: clientY, hasMoved: false };
        (currentTarget as Element).setPointerCapture(pointerId);
      },
      onPointerMove({ clientX, clientY, currentTarget, isPrimary }: PointerEvent): void {
        const start = press.current;
        if (!start || !isPrimary) return;
        if (!start.hasMoved && Math.hypot(clientX - start.x, clientY - start.y) < DRAG_THRESHOLD) return;
        if (!start.hasMoved) onDrag(cell);
        start.hasMoved = true;
        const { x, y, width, height } = (currentTarget as Element).getBoundingClientRect();
        setDrag({ cell, x: clientX - x - width / 2, y: clientY - y - height / 2 });
      },
      onPointerUp({ clientX, clientY, timeStamp, currentTarget }: PointerEvent): void {
        const hasMoved = press.current?.hasMoved;
        release();
        if (!hasMoved) return;
        droppedAt.current = timeStamp;
        const target = rootOf(currentTarget as Element)
          .elementFromPoint(clientX, clientY)
          ?.closest<HTMLElement>('[data-cell]')?.dataset.cell;
        if (target && target !== cell) onDrag(cell, target);
      },
      onPointerCancel: release,
    };
  }

  return { drag, handlersFor, endsDrag: ({ timeStamp }) => timeStamp - droppedAt.current < CLICK_AFTER_DROP_MS };
}
