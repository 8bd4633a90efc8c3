// What a client may send about a tournament.
import * as v from 'valibot';
import type { TimeControl } from '../core/time-control.ts';
import { BOARD_RESULTS, type Pairing, type PlayerId } from '../tournament/board.ts';
import { MAX_PLANNED_ROUNDS, MAX_PLAYERS, TOURNAMENT_FORMATS, type TournamentFormat } from '../tournament/events.ts';
import type { GivenResult, OrganiserAction } from '../tournament/organiser.ts';
import { CLOCK, KEY, type Repeatable, type Schema } from './requests.ts';

export interface CreateTournamentRequest extends Repeatable {
  readonly game: string;
  readonly title: string;
  readonly format: TournamentFormat;
  readonly players: readonly string[];
  readonly rounds?: number | null;
  readonly options?: unknown;
  readonly clock?: TimeControl | null;
}

interface FindRequest {
  readonly code: string;
}

export interface JoinTournamentRequest extends FindRequest, Repeatable {
  readonly player: PlayerId;
}

export interface PairingsRequest {
  /** The players who are to have a bye. */
  readonly byes?: readonly PlayerId[];
}

export interface RoundRequest extends PairingsRequest {
  readonly round: number;
  /** The boards as the organiser wants them. Without these, the server pairs the round. */
  readonly pairings?: readonly Pairing[];
}

export type ResultRequest = GivenResult & Repeatable;
export type TournamentActionRequest = OrganiserAction & Repeatable;

/** Asks for a new token for a player, which revokes their old one. */
export interface TokenRequest extends Repeatable {
  readonly player: PlayerId;
}

/** What a client may send over a tournament's WebSocket. `boards` asks for the games of the latest round too. */
export type TournamentClientMessage =
  { readonly type: 'hello'; readonly token?: string; readonly boards?: boolean } | { readonly type: 'ping' };

const MAX_ADDED_SECONDS = 7 * 24 * 60 * 60;

const upTo = (max: number): Schema<number> => v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(max));
const number = upTo(Number.MAX_SAFE_INTEGER);
const key = v.optional(KEY);
const place = { round: number, board: number };
const byes = v.optional(v.array(number));

export const CREATE_TOURNAMENT_REQUEST: Schema<CreateTournamentRequest> = v.object({
  game: v.string(),
  title: v.string(),
  format: v.picklist(TOURNAMENT_FORMATS),
  players: v.array(v.string()),
  rounds: v.nullish(upTo(MAX_PLANNED_ROUNDS)),
  options: v.optional(v.unknown()),
  clock: v.nullish(CLOCK),
  key,
});
export const FIND_REQUEST: Schema<FindRequest> = v.object({ code: v.string() });
export const JOIN_TOURNAMENT_REQUEST: Schema<JoinTournamentRequest> = v.object({
  code: v.string(),
  player: number,
  key,
});
export const PAIRINGS_REQUEST: Schema<PairingsRequest> = v.object({ byes });
export const ROUND_REQUEST: Schema<RoundRequest> = v.object({
  round: number,
  byes,
  pairings: v.optional(v.array(v.strictTuple([number, v.nullable(number)]))),
});
export const RESULT_REQUEST: Schema<ResultRequest> = v.object({
  ...place,
  result: v.picklist(BOARD_RESULTS),
  isForfeit: v.optional(v.boolean()),
  key,
});
export const TOKEN_REQUEST: Schema<TokenRequest> = v.object({ player: number, key });
export const TOURNAMENT_ACTION_REQUEST: Schema<TournamentActionRequest> = v.variant('action', [
  v.object({ action: v.picklist(['lock', 'unlock', 'pause', 'resume']), key }),
  v.object({ action: v.literal('add'), name: v.string(), key }),
  v.object({ action: v.picklist(['withdraw', 'return', 'free']), player: number, key }),
  v.object({
    action: v.literal('apart'),
    players: v.strictTuple([number, number]),
    isApart: v.optional(v.boolean(), true),
    key,
  }),
  v.object({
    action: v.literal('computer'),
    level: v.nullable(v.pipe(v.union([v.string(), v.number()]), v.transform(String))),
    key,
  }),
  // A round robin of the largest field is the longest tournament that can need another round.
  v.object({ action: v.literal('plan'), rounds: v.nullable(upTo(MAX_PLAYERS)), key }),
  v.object({ action: v.literal('time'), ...place, seat: v.picklist([0, 1]), seconds: upTo(MAX_ADDED_SECONDS), key }),
]);

export const TOURNAMENT_CLIENT_MESSAGE: Schema<TournamentClientMessage> = v.variant('type', [
  v.object({ type: v.literal('hello'), token: v.optional(v.string()), boards: v.optional(v.boolean()) }),
  v.object({ type: v.literal('ping') }),
]);
