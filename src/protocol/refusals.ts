import type { Problem } from '../core/result.ts';

const STATUSES: Readonly<Record<number, readonly string[]>> = {
  400: ['malformed', 'bad-name'],
  401: ['bad-token'],
  403: ['bad-invite', 'bad-origin', 'bad-code', 'locked', 'organiser-only'],
  404: ['not-found'],
  409: [
    'out-of-turn',
    'stale',
    'key-used',
    'seat-taken',
    'game-over',
    'not-started',
    'not-over',
    'too-late',
    'declined',
    'offer-open',
    'not-simultaneous',
    'undo-roll',
    'undo-reveal',
    'nothing-to-undo',
    'read-only',
    'paused',
    'in-tournament',
    'wrong-round',
  ],
  413: ['too-large'],
  429: ['too-many'],
  500: ['internal'],
  503: ['unavailable'],
};

/** The HTTP status of a refusal. A game has codes of its own for an illegal move, so those are the rest. */
export function statusOf({ code }: Problem): number {
  return Number(Object.entries(STATUSES).find(([, codes]) => codes.includes(code))?.[0] ?? 422);
}

/** Whether the same request may succeed later. */
export function isRetryable({ code }: Problem): boolean {
  return code === 'unavailable' || code === 'too-many';
}
