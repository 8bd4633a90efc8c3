// What a client may send. The server checks every body and message against these.
import * as v from 'valibot';
import { ACTIONS, type Action } from '../core/offer.ts';
import { fail, ok, type Result } from '../core/result.ts';
import type { Seat } from '../core/seat.ts';
import { plainText } from '../core/text.ts';
import { CLOCK_LIMITS, type TimeControl } from '../core/time-control.ts';
import { matchMessage } from '../i18n/en/match.ts';

export interface Repeatable {
  /** An idempotency key: a random string. A request that is sent again with it succeeds again, and acts once. */
  readonly key?: string;
}

export interface CreateRequest extends Repeatable {
  readonly game: string;
  readonly name: string;
  readonly options?: unknown;
  readonly seat?: Seat;
  readonly clock?: TimeControl | null;
  /** The level of a computer that takes the other seat, or `even` for an even match. */
  readonly computer?: string | number;
}

export interface JoinRequest extends Repeatable {
  readonly invite: string;
  readonly name: string;
}

export interface MoveRequest extends Repeatable {
  readonly ply: number;
  readonly move: string;
  readonly revision?: number;
  /** Where both players choose at once: the move is for after the other player's, and is kept secret until then. */
  readonly sealed?: boolean;
}

export interface ActionRequest extends Repeatable {
  /** `retry` asks the computer again, after it could not find a move. */
  readonly action: Action | 'retry';
  readonly revision?: number;
}

/** What a client may send over a WebSocket. After a `brief` hello, only the latest steps come with their state. */
export type ClientMessage =
  | { readonly type: 'hello'; readonly token?: string; readonly brief?: boolean }
  | { readonly type: 'ping' }
  | ({ readonly type: 'move' } & MoveRequest)
  | ({ readonly type: 'action' } & ActionRequest);

export type Schema<Value> = v.GenericSchema<unknown, Value>;

const within = ({ min, max }: { min: number; max: number }): Schema<number> =>
  v.pipe(v.number(), v.minValue(min), v.maxValue(max));
const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
export const KEY: Schema<string> = v.pipe(v.string(), v.minLength(1), v.maxLength(200));
const key = v.optional(KEY);
const move = { ply: count, move: v.string(), revision: v.optional(count), sealed: v.optional(v.boolean()), key };
const action = { action: v.picklist([...ACTIONS, 'retry']), revision: v.optional(count), key };

export const CLOCK: Schema<TimeControl> = v.union(
  [
    v.strictObject({ minutes: within(CLOCK_LIMITS.minutes), increment: v.optional(within(CLOCK_LIMITS.increment), 0) }),
    v.strictObject({ days: within(CLOCK_LIMITS.days) }),
  ],
  `Give minutes (up to ${CLOCK_LIMITS.minutes.max}) and an increment in seconds, or days (1 to ${CLOCK_LIMITS.days.max})`,
);

export const CREATE_REQUEST: Schema<CreateRequest> = v.object({
  game: v.string(),
  name: v.string(),
  options: v.optional(v.unknown()),
  seat: v.optional(v.picklist([0, 1])),
  clock: v.nullish(CLOCK),
  computer: v.optional(v.union([v.string(), v.number()])),
  key,
});
export const JOIN_REQUEST: Schema<JoinRequest> = v.object({ invite: v.string(), name: v.string(), key });
export const MOVE_REQUEST: Schema<MoveRequest> = v.object(move);
export const ACTION_REQUEST: Schema<ActionRequest> = v.object(action);

export const CLIENT_MESSAGE: Schema<ClientMessage> = v.variant('type', [
  v.object({ type: v.literal('move'), ...move }),
  v.object({ type: v.literal('action'), ...action }),
  v.object({ type: v.literal('hello'), token: v.optional(v.string()), brief: v.optional(v.boolean()) }),
  v.object({ type: v.literal('ping') }),
]);

const MAX_PROBLEM_LENGTH = 200;

export function parseRequest<Value>(schema: Schema<Value>, text: string): Result<Value> {
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch {
    return fail('malformed', matchMessage('request.not-json'));
  }
  const parsed = v.safeParse(schema, json, { abortEarly: true });
  if (parsed.success) return ok(parsed.output);
  const [issue] = parsed.issues;
  const field = plainText(v.getDotPath(issue) ?? '');
  if (issue.input === undefined) return fail('malformed', matchMessage('request.field-missing', { field }));
  const problem = plainText(issue.message.slice(0, MAX_PROBLEM_LENGTH));
  if (field === '') return fail('malformed', matchMessage('request.invalid', { problem }));
  return fail('malformed', matchMessage('request.field-invalid', { field, problem }));
}
