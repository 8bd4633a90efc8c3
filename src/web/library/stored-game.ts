// What the library holds for one game, as docs/formats.md describes it.
import type { Offer } from '../../core/offer.ts';
import type { OptionValues } from '../../core/options.ts';
import type { Outcome } from '../../core/outcome.ts';
import type { PgnResult } from '../../core/pgn-record.ts';
import type { Scene } from '../../core/scene.ts';
import type { BySeat, Seat } from '../../core/seat.ts';
import { displayNames } from '../../match/names.ts';
import {
  type MatchEvent,
  type MatchRecord,
  recordedMoves,
  recordedOutcome,
  recordedPlayers,
} from '../../match/record.ts';
import type { MatchView } from '../../protocol/views.ts';

interface Identity {
  /** It starts with the game's `kind` and a colon, so that one kind can be read as a range of keys. */
  readonly id: string;
  /** The id of the rules, such as `chess`. */
  readonly game: string;
  /** When it was last played, in milliseconds since 1970, or 0 if that is unknown. */
  readonly at: number;
}

/** A match at one screen. */
export interface LocalGame extends Identity {
  readonly kind: 'local';
  readonly record: MatchRecord;
}

/** An online match as this browser last saw it. */
export interface OnlineGame extends Identity {
  readonly kind: 'online';
  readonly matchId: string;
  readonly names: BySeat<string>;
  readonly seat: Seat;
  /** `null` for a seat whose match has never been fetched. Its `game` is then empty. */
  readonly status: MatchView['status'] | null;
  readonly offer: Offer | null;
  /** The id of the rematch. */
  readonly next: string | null;
  /** Set when the server no longer has the match, or no longer knows the seat. */
  readonly isGone?: boolean;
  readonly createdAt?: number;
  readonly options: OptionValues;
  readonly moves: readonly string[];
  /** What the seat may see. Without it, the moves give the position. */
  readonly scene?: Scene;
}

export type Notation = 'PGN' | 'PDN';

/** One game of an imported file. */
export interface ImportedGame extends Identity {
  readonly kind: 'imported';
  readonly file: string;
  /** Its place in the file, from 1. */
  readonly number: number;
  readonly names: BySeat<string>;
  /** As much of `YYYY-MM-DD` as is known, or empty. */
  readonly date: string;
  readonly event: string;
  readonly result: PgnResult;
  /** Why it could not be read to its end. */
  readonly problem?: string;
  readonly notation: Notation;
  /** The whole game, with its tags, comments and variations. */
  readonly text: string;
  /** The last position, as the game's `fen` option takes it, so that a thumbnail needs no replay. */
  readonly position?: string;
}

/** A saved series that could not be read. */
export interface DamagedSeries extends Identity {
  readonly kind: 'damaged';
  readonly text: string;
}

export type StoredGame = LocalGame | OnlineGame | ImportedGame | DamagedSeries;

/** What the list and the search need of a game. It leaves out the moves, so that all entries fit in memory. */
export type Entry =
  | (Omit<LocalGame, 'record'> & { readonly names: BySeat<string>; readonly outcome: Outcome | undefined })
  | Omit<OnlineGame, 'options' | 'moves' | 'scene'>
  | Omit<ImportedGame, 'text' | 'position'>
  | Omit<DamagedSeries, 'text'>;

export function entryOf(stored: StoredGame): Entry {
  switch (stored.kind) {
    case 'local': {
      const { record, ...rest } = stored;
      return { ...rest, names: displayNames(recordedPlayers(record.events)), outcome: recordedOutcome(record.events) };
    }
    case 'online': {
      const { options, moves, scene, ...entry } = stored;
      return entry;
    }
    case 'imported': {
      const { text, position, ...entry } = stored;
      return entry;
    }
    case 'damaged': {
      const { text, ...entry } = stored;
      return entry;
    }
  }
}

/** A record has no id of its own, so the time at which it began serves as one. */
export function localGameOf(record: MatchRecord): LocalGame {
  const { game, events } = record;
  return { kind: 'local', id: `local:${game}:${events[0]?.at ?? 0}:`, game, at: events.at(-1)?.at ?? 0, record };
}

/** The id under which the library keeps a match. Each further way in which that match went on has the next number. */
export function branchId({ id }: StoredGame, number = 1): string {
  return id + number;
}

/** A table that has only been looked at is not a game. */
export function hasBegun({ events }: MatchRecord): boolean {
  return recordedMoves(events).some(({ type }) => type === 'move') || recordedOutcome(events) !== undefined;
}

/** Whether two records are of one match, at the same or at different times. A log only grows, even for an undo. */
export function isSameMatch(first: MatchRecord, second: MatchRecord): boolean {
  if (localGameOf(first).id !== localGameOf(second).id) return false;
  return first.events.slice(0, second.events.length).every((event, index) => isSameEvent(event, second.events[index]));
}

/**
 * A JSON tool may have reordered the fields of an exported event, so they are compared in a fixed order. The time is
 * left out, since two tabs may each log the same loss on time.
 */
function isSameEvent(first: MatchEvent, second: MatchEvent | undefined): boolean {
  const fields = ['type', 'move', 'ply', 'seat', 'name', 'bot', 'winner'];
  return JSON.stringify(first, fields) === JSON.stringify(second, fields);
}

/** The stand-in for a match of which this browser has only the seat. */
export function unseenMatch(matchId: string, at: number): OnlineGame {
  const unknown = { game: '', names: ['', ''], seat: 0, status: null, offer: null, next: null } as const;
  return { kind: 'online', id: onlineId(matchId), matchId, at, ...unknown, options: {}, moves: [] };
}

export function onlineId(matchId: string): string {
  return `online:${matchId}`;
}
