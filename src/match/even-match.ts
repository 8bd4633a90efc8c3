// An even match is a computer whose level follows the person's results, by the staircase method: a step up after each
// win, and a step down after each loss. Its seat holds the present level, as in `even-5`, so the record of one match is
// all that the next one needs.

import type { BySeat } from '../core/seat.ts';
import { type MatchRecord, recordedOutcome, recordedPlayers } from './record.ts';

/** The name that a person asks for. It has no level, since the program chooses the one to start from. */
export const EVEN_MATCH = 'even';
const FIRST_LEVEL = 3;
const TOP_LEVEL = 10;

export function evenMatchBot(level: number = FIRST_LEVEL): string {
  return `${EVEN_MATCH}-${Math.max(1, Math.min(TOP_LEVEL, level))}`;
}

/** The present level of a bot that plays an even match, and `undefined` for any other. */
export function evenMatchLevel(bot: string | null): number | undefined {
  const [, level] = /^even-([1-9]|10)$/.exec(bot ?? '') ?? [];
  return level === undefined ? undefined : Number(level);
}

/** The level that a bot plays at: that of an even match, or else the bot itself. */
export function levelOfBot(bot: string): string {
  return String(evenMatchLevel(bot) ?? bot);
}

/** The bot for the next game, once the person has won or lost one against it. */
export function botAfterGame(bot: string, hasPersonWon: boolean): string {
  const level = evenMatchLevel(bot);
  return level === undefined ? bot : evenMatchBot(level + (hasPersonWon ? 1 : -1));
}

/** The level that the last even match of a series has reached, even if another opponent has played since. */
export function lastEvenMatchLevel(records: readonly MatchRecord[]): number | undefined {
  const bots = records.flatMap((record) => [
    ...record.events.map((event) => (event.type === 'computer' ? event.bot : null)),
    ...computersAfter(record),
  ]);
  return bots.map(evenMatchLevel).findLast((level) => level !== undefined);
}

/** A match's bots by seat, as they are to play the next one. A draw or an unfinished game changes nothing. */
export function computersAfter({ events }: MatchRecord): BySeat<string | null> {
  const [first, second] = recordedPlayers(events).computers;
  const winner = recordedOutcome(events)?.winner ?? null;
  if (winner === null) return [first, second];
  return [first && botAfterGame(first, winner === 1), second && botAfterGame(second, winner === 0)];
}
