import { findMove } from '../core/moves.ts';
import type { Situation } from './situation.ts';

/** In plies. A line that is built one search at a time is cut off here. */
const MAX_REPLIES = 11;

/**
 * The moves that follow one if both players keep to `bestMoveIn`, which gives a move's id or gives up. This builds a
 * line for a search that finds only one move at a time. It stops at a chance turn.
 */
export function expectedReplies(
  { rules, state }: Situation,
  first: string,
  bestMoveIn: (state: unknown, repliesSoFar: number) => string | undefined,
): string[] {
  const replies: string[] = [];
  let current = state;
  for (let id: string | undefined = first; id !== undefined; ) {
    const move = findMove(rules, current, id);
    if (!move.ok) break;
    current = rules.apply(current, move.value);
    const goesOn: boolean = rules.status(current).kind === 'turn' && replies.length < MAX_REPLIES;
    id = goesOn ? bestMoveIn(current, replies.length) : undefined;
    if (id !== undefined) replies.push(id);
  }
  return replies;
}
