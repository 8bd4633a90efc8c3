// A tournament's log. Its field names are part of the database format, and of what a server sends.
import type { OptionValues } from '../core/options.ts';
import type { Seat } from '../core/seat.ts';
import type { TimeControl } from '../core/time-control.ts';
import type { BoardResult, Pairing, PlayerId } from './board.ts';

export const TOURNAMENT_FORMATS = ['swiss', 'round-robin'] as const;

export type TournamentFormat = (typeof TOURNAMENT_FORMATS)[number];

export const MAX_PLAYERS = 500;
/** Only a round robin of a large field is longer. */
export const MAX_PLANNED_ROUNDS = 99;

/** What is known of a tournament when it is created, and never changes. */
export interface TournamentHeader {
  readonly title: string;
  readonly game: string;
  /** As they were given, so an option that is left to chance is drawn anew for each game. */
  readonly options: OptionValues;
  readonly clock: TimeControl | null;
  readonly format: TournamentFormat;
}

/** Names a board. Both numbers count from 1. */
export interface BoardPlace {
  readonly round: number;
  readonly board: number;
}

/** What the organiser has decided, and the players are told. */
export type Ruling =
  | ({ readonly type: 'ruling'; readonly result: BoardResult; readonly isForfeit?: boolean } & BoardPlace)
  | ({ readonly type: 'time'; readonly seat: Seat; readonly seconds: number } & BoardPlace)
  /** `uptime` is the moment at which the clocks stop, in their own time. */
  | { readonly type: 'pause'; readonly uptime: number }
  | { readonly type: 'resume' }
  | { readonly type: 'latecomer'; readonly name: string }
  | { readonly type: 'withdraw' | 'return'; readonly player: PlayerId };

export type TournamentPayload =
  | Ruling
  | { readonly type: 'players'; readonly names: readonly string[] }
  /** With `null`, a round robin has all its rounds, and a Swiss goes on until the organiser ends it. */
  | { readonly type: 'plan'; readonly rounds: number | null }
  | { readonly type: 'lock' | 'unlock' }
  /** A device takes a player's name, in place of any that had it. `free` leaves the name with none. */
  | { readonly type: 'join' | 'free'; readonly player: PlayerId }
  /** Only the organiser is sent this one. */
  | { readonly type: 'apart'; readonly players: readonly [PlayerId, PlayerId]; readonly isApart: boolean }
  /** The level at which the computer fills the odd seat, or `null` for a bye. */
  | { readonly type: 'computer'; readonly level: string | null }
  | { readonly type: 'round'; readonly boards: readonly { readonly players: Pairing; readonly match: string | null }[] }
  /** A game has ended by itself. */
  | ({ readonly type: 'result'; readonly result: BoardResult } & BoardPlace);

/** `at` is in milliseconds since 1970. */
export type TournamentEvent = TournamentPayload & { readonly at: number };
