import type { VNode } from 'preact';
import { numberBefore, type Step } from '../../view/line.ts';
import { moveText } from '../table/wording.ts';

interface MoveLineProps {
  readonly steps: readonly Step[];
  /** How many of them the board shows, if it shows this line. */
  readonly shown?: number | undefined;
  /** Receives how many steps lead up to the one that was chosen. */
  onChoose(count: number): void;
}

/** Some moves in a row, each a button. Only one is in the tab order, since the arrow keys step through a line. */
export function MoveLine({ steps, shown = 0, onChoose }: MoveLineProps): VNode {
  return (
    <span class="move-line">
      {steps.map(({ ply }, index) => (
        <button
          key={index}
          type="button"
          data-number={numberBefore(ply, index === 0)}
          aria-current={index + 1 === shown || undefined}
          tabIndex={index === Math.max(0, shown - 1) ? 0 : -1}
          onClick={() => onChoose(index + 1)}
        >
          {moveText(ply.label)}
        </button>
      ))}
    </span>
  );
}
