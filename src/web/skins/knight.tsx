import type { VNode } from 'preact';
import type { Seat } from '../../core/seat.ts';

/** A fighter in a 100 by 100 box. The two face each other, and carry different shields. */
export function Knight({ seat }: { readonly seat: Seat }): VNode {
  return (
    <g class="knight" transform={seat === 1 ? 'matrix(-1 0 0 1 100 0)' : undefined}>
      <path class="cloth" d="M45 17C42 5 27 2 18 12c-3 4-4 9-3 14 5-7 13-10 22-4z" />
      <path class="dark-steel" d="M35 78h11v16H32zM51 78h11l5 16H51z" />
      <path class="cloth" d="M33 52h30l5 30H28z" />
      <path class="steel" d="M30 34a18 18 0 0 1 36 0v15a5 5 0 0 1-5 5H35a5 5 0 0 1-5-5z" />
      <path class="visor" d="M44 35h22M55 43v5m6-5v5" />
      <g class="sword">
        <path class="steel" d="M73 58l9-38 6-6 2 8-9 38z" />
        <path class="gold" d="M67 54l21 5-1 5-21-5z" />
        <circle class="dark-steel" cx="75" cy="67" r="6" />
      </g>
      {seat === 0 ? (
        <path class="shield" d="M15 55h32v14c0 11-8 17-16 21-8-4-16-10-16-21z" />
      ) : (
        <circle class="shield" cx="31" cy="70" r="17" />
      )}
      {seat === 0 ? <path class="gold" d="M31 61l7 9-7 10-7-10z" /> : <circle class="gold" cx="31" cy="70" r="6" />}
    </g>
  );
}
