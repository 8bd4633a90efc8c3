import { outcomeMessage } from '../i18n/en/outcomes.ts';
import type { Message, MessageParams } from '../i18n/message.ts';
import { type PgnResult, resultOfWinner } from './pgn-record.ts';
import type { Seat } from './seat.ts';

/** How a game ended. */
export interface Outcome {
  /** `null` for a draw. */
  readonly winner: Seat | null;
  /** A few English words in lower case, for people: "4 in a row". */
  readonly reason: string;
  /** The reason for programs: `in-a-row`. A game file may leave it out. */
  readonly code?: string;
  /** The values in the reason: `{ length: 4 }`. */
  readonly params?: MessageParams;
}

/** An outcome whose reason is a message, and so has a code. */
export function makeOutcome(winner: Seat | null, { code, params, text: reason }: Message): Outcome {
  return params ? { winner, reason, code, params } : { winner, reason, code };
}

/** An outcome's reason as a message, or as plain text if it has no code. */
export function reasonOf({ code, params, reason }: Outcome): Message | string {
  return code === undefined ? reason : { code, params, text: reason };
}

/** Whether the match was called off, and so counts for nobody. */
export function isAborted(outcome: Outcome): boolean {
  return withCode(outcome).code === 'aborted';
}

/** An outcome as PGN and PDN write it. A match that is not over, or was aborted, has no result, which is `*`. */
export function pgnResultOf(outcome: Outcome | undefined): PgnResult {
  return outcome && !isAborted(outcome) ? resultOfWinner(outcome.winner) : '*';
}

/**
 * Copies an outcome, and gives it a code if it has none and its reason is in the catalogue. Records of the first
 * release, and programs written for it, have only the English. This is the one place that reads it.
 */
export function withCode({ winner, reason, code, params }: Outcome): Outcome {
  // Game files and stored records are not type-checked, and an older game may use these two names for something else.
  if (typeof code === 'string') {
    const hasParams = typeof params === 'object' && params !== null && !Array.isArray(params);
    return makeOutcome(winner, { code, params: hasParams ? params : undefined, text: reason });
  }
  const known = typeof reason === 'string' ? findReason(reason) : undefined;
  return known ? makeOutcome(winner, known) : { winner, reason };
}

function findReason(text: string): Message | undefined {
  for (const [code, template] of Object.entries(outcomeMessage.templates)) {
    // A reason has at most one parameter: a number, or a result such as "1-0".
    const [before = '', name, after = ''] = template.split(/[{}]/);
    if (name === undefined && text === template) return { code, text };
    if (name === undefined || !text.startsWith(before) || !text.endsWith(after)) continue;
    const value = text.slice(before.length, text.length - after.length);
    if (/^\d+$/.test(value)) return { code, params: { [name]: Number(value) }, text };
    if (/^[\d½/]+-[\d½/]+$/.test(value)) return { code, params: { [name]: value }, text };
  }
  return undefined;
}
