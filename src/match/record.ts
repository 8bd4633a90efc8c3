import { OFFER_KINDS, type Offer } from '../core/offer.ts';
import type { OptionValues } from '../core/options.ts';
import { type Outcome, withCode } from '../core/outcome.ts';
import { fail, ok, type Result } from '../core/result.ts';
import { type BySeat, type Seat, withSeat } from '../core/seat.ts';
import type { TimeControl } from '../core/time-control.ts';
import { recordMessage } from '../i18n/en/records.ts';
import { type Clocks, whyBadClock } from './clock.ts';

export const RECORD_VERSION = 1;

/** What a referee logs besides the moves and the result. */
export type OnlineEvent =
  /** Both seats are taken. */
  | { readonly type: 'start' }
  | { readonly type: 'control'; readonly control: TimeControl }
  /** `isPaused` is set while the players at one screen, or a tournament's organiser, have stopped the game. */
  | ({ readonly type: 'clocks'; readonly isPaused?: true } & Clocks)
  /** `offer` is `null` when the open offer is declined or withdrawn, or lapses. */
  | { readonly type: 'offer'; readonly offer: Offer | null; readonly isDeclined?: true }
  | { readonly type: 'rematch'; readonly next: string };

export type EventPayload =
  | OnlineEvent
  /** A seat takes a name. Joining again renames it. For `isSwapped`, see `Players`. */
  | { readonly type: 'join'; readonly seat: Seat; readonly name: string; readonly isSwapped?: true }
  /** A bot takes a seat over, or with `null` gives it back. */
  | { readonly type: 'computer'; readonly seat: Seat; readonly bot: string | null }
  /** `isSecret` keeps a move hidden even where the game's rules are missing. */
  | { readonly type: 'move' | 'chance'; readonly move: string; readonly isSecret?: true }
  /** Cuts the history back to `ply` moves, and withdraws any result. */
  | { readonly type: 'takeback'; readonly ply: number }
  | ({ readonly type: 'result' } & Outcome);

/** `at` is in milliseconds since 1970. */
export type MatchEvent = EventPayload & { readonly at: number };

export type MoveEvent = Extract<MatchEvent, { move: string }>;

/** A match as it is stored: a header, then events that are only ever appended. */
export interface MatchRecord {
  readonly version: number;
  readonly game: string;
  /** Of the game's file, when the match began. */
  readonly edition?: string;
  readonly options: OptionValues;
  /** Set if the match was imported into a series: a `game` that others played, or a `position` to play from. */
  readonly imported?: 'game' | 'position';
  readonly events: readonly MatchEvent[];
}

/** Who plays a match. */
export interface Players {
  /** As they were entered, so they may be blank or equal. */
  readonly names: BySeat<string>;
  /** The bot in each seat, or `null` for a person. */
  readonly computers: BySeat<string | null>;
  /**
   * Whether the two people sit the other way round from when their series began. Names cannot tell that if they are
   * blank or equal.
   */
  readonly isSwapped: boolean;
}

type Fields = Readonly<Record<string, unknown>>;

export function isObject(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function isSeat(value: unknown): boolean {
  return value === 0 || value === 1;
}

function areNumbers(...values: unknown[]): boolean {
  return values.every((value) => typeof value === 'number');
}

const HAS_FIELDS: Readonly<Record<EventPayload['type'], (event: Fields) => boolean>> = {
  start: () => true,
  control: ({ control }) =>
    isObject(control) && (areNumbers(control.days) || areNumbers(control.minutes, control.increment)),
  clocks: ({ left, running, since }) =>
    Array.isArray(left) && areNumbers(left[0], left[1], since) && (running === null || isSeat(running)),
  offer: ({ offer }) =>
    offer === null || (isObject(offer) && isSeat(offer.seat) && OFFER_KINDS.some((kind) => kind === offer.kind)),
  rematch: ({ next }) => typeof next === 'string',
  join: ({ seat, name }) => isSeat(seat) && typeof name === 'string',
  computer: ({ seat, bot }) => isSeat(seat) && (bot === null || typeof bot === 'string'),
  move: ({ move }) => typeof move === 'string',
  chance: ({ move }) => typeof move === 'string',
  takeback: ({ ply }) => typeof ply === 'number' && Number.isInteger(ply) && ply >= 0,
  result: ({ winner, reason }) => (winner === null || isSeat(winner)) && typeof reason === 'string',
};

function isEvent(value: unknown): value is MatchEvent {
  if (!isObject(value) || typeof value.at !== 'number' || typeof value.type !== 'string') return false;
  return Object.hasOwn(HAS_FIELDS, value.type) && HAS_FIELDS[value.type as EventPayload['type']](value);
}

/** Refuses a format version that this release cannot read. */
export function checkVersion(version: unknown, newest: number): Result<number> {
  if (typeof version !== 'number' || !Number.isInteger(version) || version < 1) {
    return fail('damaged', recordMessage('record.no-version'));
  }
  if (version <= newest) return ok(version);
  return fail('newer-version', recordMessage('record.newer-version', { version, newest }));
}

/** Checks the shape of a record that was read from JSON. It does not replay the moves. */
export function parseRecord(value: unknown): Result<MatchRecord> {
  if (!isObject(value)) return fail('damaged', recordMessage('record.not-a-match'));
  const version = checkVersion(value.version, RECORD_VERSION);
  if (!version.ok) return version;
  const { game, edition, options, imported, events } = value;
  if (typeof game !== 'string' || !isObject(options) || !Array.isArray(events)) {
    return fail('damaged', recordMessage('record.incomplete'));
  }
  const damaged = events.findIndex((event) => !isEvent(event));
  if (damaged >= 0) return fail('damaged', recordMessage('record.damaged-event', { number: damaged + 1 }));
  const header = { version: version.value, game, ...(typeof edition === 'string' && { edition }) };
  const isImported = imported === 'game' || imported === 'position';
  return ok({ ...header, options: options as OptionValues, ...(isImported && { imported }), events });
}

/**
 * The result that a record ends with, read without the game's rules. One that was stored with no code gets its code.
 */
export function recordedOutcome(events: readonly MatchEvent[]): Outcome | undefined {
  const last = events.findLast(({ type }) => type === 'result' || type === 'takeback');
  return last?.type === 'result' ? withCode(last) : undefined;
}

/**
 * The time control of a match that is played at one screen. One that was saved from a server has none here, since its
 * clocks are readings of that server's uptime.
 */
export function recordedLocalClock(events: readonly MatchEvent[]): TimeControl | null {
  if (events.some(({ type }) => type === 'start')) return null;
  const control = events.findLast((event) => event.type === 'control')?.control ?? null;
  return whyBadClock(control, false) ? null : control;
}

/** The players that a record ends with. */
export function recordedPlayers(events: readonly MatchEvent[]): Players {
  let names: BySeat<string> = ['', ''];
  let computers: BySeat<string | null> = [null, null];
  let isSwapped = false;
  for (const event of events) {
    if (event.type === 'computer') computers = withSeat(computers, event.seat, event.bot);
    if (event.type !== 'join') continue;
    names = withSeat(names, event.seat, event.name);
    isSwapped = event.isSwapped === true;
  }
  return { names, computers, isSwapped };
}

/** The moves and chance outcomes that were not taken back. */
export function recordedMoves(events: readonly MatchEvent[]): MoveEvent[] {
  const line: MoveEvent[] = [];
  for (const event of events) {
    if (event.type === 'move' || event.type === 'chance') line.push(event);
    else if (event.type === 'takeback') line.splice(event.ply);
  }
  return line;
}
