import { plainHeader, writePlainMove } from '../analysis/plain-notation.ts';
import type { Outcome } from '../core/outcome.ts';
import type { PgnMove, PgnRecord } from '../core/pgn-record.ts';
import { numberingOf, writeRecord } from '../core/pgn-writer.ts';
import type { BySeat } from '../core/seat.ts';
import type { TimeControl } from '../core/time-control.ts';
import { startingClocks } from '../match/clock.ts';
import type { Match } from '../match/match.ts';
import type { MatchEvent } from '../match/record.ts';
import { NO_RULES } from '../match/replay.ts';
import type { BoardResult } from './board.ts';

/** The values of PGN's Termination tag that a tournament needs. */
export type Termination =
  'normal' | 'time forfeit' | 'adjudication' | 'abandoned' | 'rules infraction' | 'unterminated';

/** What a tournament knows of one of its games, beyond what the match itself holds. */
export interface GameHeading {
  readonly event: string;
  /** The round, a dot and the board, such as `3.12`. */
  readonly round: string;
  readonly names: BySeat<string>;
  /** The result that counts, which the organiser may have corrected. */
  readonly result: BoardResult | null;
  readonly termination: Termination;
}

const WINNERS = { '1-0': 0, '0-1': 1, draw: null } as const;
const SECONDS_PER_DAY = 86_400;

/** How a game ended, if the organiser did not rule on it. */
export function terminationOf(outcome: Outcome | undefined): Termination {
  if (!outcome) return 'unterminated';
  return outcome.code === 'time' || outcome.code === 'time-without-material' ? 'time forfeit' : 'normal';
}

/**
 * One game of a tournament, with its clock times, as a spectator may know it. A game that has no notation like PGN of
 * its own is written in the plain notation, which has the same shape.
 */
export function writeTournamentGame(match: Match, heading: GameHeading): string {
  const { events } = match.record;
  const control = events.find((event) => event.type === 'control')?.control;
  const own = ownHeader(match, heading);
  const { tags, result } = own ?? datedPlainHeader(match, heading);
  const clocks = control ? clocksAfterPlies(events, control) : [];
  const moves = match.history.map(({ id, label, seat }, ply): PgnMove => {
    const time = seat === null ? undefined : clocks[ply]?.[seat];
    const comments = time === undefined ? [] : [`[%clk ${writeTime(time)}]`];
    return { san: own ? label : writePlainMove(id), comments };
  });
  const allTags = {
    ...tags,
    Event: heading.event,
    Round: heading.round,
    TimeControl: control ? writeTimeControl(control) : '-',
    Termination: heading.termination,
  };
  return writeRecord({ tags: allTags, moves, result }, numberingOf(match.history[0]), 'portable');
}

type Header = Pick<PgnRecord, 'tags' | 'result'>;

function outcomeOf(result: BoardResult | null): Outcome | undefined {
  return result === null || result === '0-0' ? undefined : { winner: WINNERS[result], reason: '' };
}

function ownHeader(match: Match, { names, result }: GameHeading): Header | undefined {
  if (match.rules === NO_RULES) return undefined;
  return match.game.exchange?.header?.({ ...match.transcript, moves: [], names, outcome: outcomeOf(result) });
}

function datedPlainHeader({ game, options, createdAt = 0 }: Match, heading: GameHeading): Header {
  const { tags, result } = plainHeader(game, { options, names: heading.names }, outcomeOf(heading.result));
  const date = new Date(createdAt).toISOString().slice(0, 10).replaceAll('-', '.');
  return { tags: { Event: heading.event, Date: date, Round: heading.round, ...tags }, result };
}

/** For each ply, the milliseconds on both clocks after it. The log has them after a move and any rolls that follow. */
function clocksAfterPlies(events: readonly MatchEvent[], control: TimeControl): BySeat<number>[] {
  const clocks: BySeat<number>[] = [];
  let { left } = startingClocks(control);
  let moveAwaitingClocks: number | undefined;
  for (const event of events) {
    if (event.type === 'move') moveAwaitingClocks = clocks.length;
    if (event.type === 'move' || event.type === 'chance') clocks.push(left);
    if (event.type !== 'clocks') continue;
    left = event.left;
    if (moveAwaitingClocks !== undefined) clocks[moveAwaitingClocks] = left;
    moveAwaitingClocks = undefined;
  }
  return clocks;
}

function writeTime(milliseconds: number): string {
  const seconds = Math.floor(milliseconds / 1000);
  const twoDigits = (value: number): string => String(value % 60).padStart(2, '0');
  return `${Math.floor(seconds / 3600)}:${twoDigits(Math.floor(seconds / 60))}:${twoDigits(seconds)}`;
}

function writeTimeControl(control: TimeControl): string {
  if ('days' in control) return `1/${Math.round(control.days * SECONDS_PER_DAY)}`;
  const seconds = Math.round(control.minutes * 60);
  return control.increment > 0 ? `${seconds}+${control.increment}` : String(seconds);
}
