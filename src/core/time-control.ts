import type { BySeat, Seat } from './seat.ts';

/** Minutes for the game with seconds added for each move, or days for each move. */
export type TimeControl = { readonly minutes: number; readonly increment: number } | { readonly days: number };

/** The range of each number of a time control. */
export const CLOCK_LIMITS = {
  minutes: { min: 0.01, max: 600 },
  increment: { min: 0, max: 600 },
  days: { min: 1, max: 30 },
} as const;

/** Both clocks as they stand. Times are in milliseconds. */
export interface Times {
  readonly left: BySeat<number>;
  readonly running: Seat | null;
  /** After an outage: how much longer the running clock waits for its player. */
  readonly grace?: number;
}
