import type { VNode } from 'preact';
import type { Seat } from '../../core/seat.ts';

export function shape(seat: Seat | null, drawing: VNode): VNode {
  return (
    <svg class="shape" data-seat={seat ?? 'none'} viewBox="0 0 100 100" aria-hidden="true">
      {drawing}
    </svg>
  );
}

/** A circle for one side, a square for the other and an octagon for neither, with the piece's symbol on it. */
export function counter(seat: Seat | null, symbol = ''): VNode {
  return shape(
    seat,
    <>
      {seat === null ? (
        <path class="face" d="M34 11h32l23 23v32L66 89H34L11 66V34z" />
      ) : (
        <rect class="face" x="11" y="11" width="78" height="78" rx={seat === 0 ? 39 : 18} />
      )}
      <text x="50" y="50" data-length={[...symbol].length}>
        {symbol}
      </text>
    </>,
  );
}
