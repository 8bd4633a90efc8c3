import type { HTMLAttributes } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { AnalysisSession } from '../../analysis/analysis-session.ts';
import type { ShapeColour } from '../../analysis/shapes.ts';
import type { CellInput } from '../table/board.tsx';

export interface DrawingTools {
  /** The colour in which taps draw. Without one, they move. */
  readonly pen: ShapeColour | undefined;
  setPen(pen: ShapeColour | undefined): void;
  /** Given while there is a pen. */
  readonly cellInput: CellInput | undefined;
  /** For the element around the board. */
  readonly handlers: HTMLAttributes<HTMLDivElement>;
}

/** Draws arrows and marks: by dragging with the right button at any time, or with a pen by choosing two cells. */
export function useDrawing(session: AnalysisSession): DrawingTools {
  const [pen, setPen] = useState<ShapeColour>();
  const [selected, setSelected] = useState<string>();
  const dragStart = useRef<string>(undefined);

  function onCell(cell: string): void {
    if (selected !== undefined && pen) session.draw({ from: selected, to: cell, colour: pen });
    setSelected(selected === undefined ? cell : undefined);
  }

  return {
    pen,
    setPen(chosen): void {
      setPen(chosen);
      setSelected(undefined);
    },
    cellInput: pen && { selected, onCell },
    handlers: {
      onContextMenu: (event) => cellOf(event) !== undefined && event.preventDefault(),
      onPointerDown(event): void {
        dragStart.current = event.button === RIGHT_BUTTON ? cellOf(event) : undefined;
      },
      onPointerUp(event): void {
        const [from, to] = [dragStart.current, cellOf(event)];
        dragStart.current = undefined;
        if (from !== undefined && to !== undefined)
          session.draw({ from, to, colour: colourOf(event) ?? pen ?? 'green' });
      },
    },
  };
}

const RIGHT_BUTTON = 2;

function cellOf({ target }: Event): string | undefined {
  return (target as Element).closest<HTMLElement>('[data-cell]')?.dataset.cell;
}

function colourOf({ shiftKey, ctrlKey, altKey }: PointerEvent): ShapeColour | undefined {
  if (shiftKey || ctrlKey) return altKey ? 'yellow' : 'red';
  return altKey ? 'blue' : undefined;
}
