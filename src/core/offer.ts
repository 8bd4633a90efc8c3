import type { Seat } from './seat.ts';

export const OFFER_KINDS = ['draw', 'takeback', 'rematch'] as const;

/** What one player proposes, and the other may accept. */
export interface Offer {
  readonly kind: (typeof OFFER_KINDS)[number];
  readonly seat: Seat;
}

/** What a player can do besides moving. A draw or a rematch is agreed once both ask for it, but a take-back is granted. */
export const ACTIONS: readonly Action[] = [...OFFER_KINDS, 'grant', 'decline', 'resign', 'abort'];

export type Action = Offer['kind'] | 'grant' | 'decline' | 'resign' | 'abort';

/** The reason of a match that was called off. It counts for nobody. */
export const ABORTED = 'aborted';
