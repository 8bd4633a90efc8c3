import { isLevel, LEVEL_CHOICES } from '../../bots/levels.ts';
import type { OptionValues } from '../../core/options.ts';
import { type Failure, fail, ok, type Result } from '../../core/result.ts';
import { opponent, type Seat, withSeat } from '../../core/seat.ts';
import type { Viewer } from '../../core/secrets.ts';
import { serverMessage } from '../../i18n/en/server.ts';
import { EVEN_MATCH, evenMatchBot, levelOfBot } from '../../match/even-match.ts';
import type { Match } from '../../match/match.ts';
import { MAX_EVENTS, STALE_POSITION } from '../../match/referee.ts';
import type { ActionRequest, CreateRequest, JoinRequest, MoveRequest } from '../../protocol/requests.ts';
import type { BoardView } from '../../protocol/tournament-views.ts';
import type { Created, Joined, MatchView, StepPage } from '../../protocol/views.ts';
import { findServedGame } from '../games/collection.ts';
import type { Append } from '../store/writes.ts';
import { createMatch, createRematch } from './create-match.ts';
import { type Credentials, deriveCredentials, hashOf, randomId } from './credentials.ts';
import type { PrivateFields } from './entry.ts';
import { fingerprintOf, seatKey } from './idempotency.ts';
import { GAME_FAILED, UNAVAILABLE } from './room.ts';
import type { Rooms } from './rooms.ts';
import type { StoredMatch } from './stored-match.ts';
import type { Subscriber, Subscribers } from './subscribers.ts';
import { boardViewOf, stepPageOf, viewOf } from './views.ts';

/** Who sent a request: over HTTP it comes with a token, and on a WebSocket the seat is known from the `hello`. */
type Caller = { readonly token: string | undefined } | { readonly subscriber: Subscriber };

/** What a request stores besides the events of its own match. */
interface Effects {
  /** These go into the same entry as the events. */
  readonly fields?: PrivateFields;
  /** Entries of other matches, such as the first entry of a rematch. */
  readonly otherAppends?: readonly Append[];
}

const NO_EFFECTS: Result<Effects> = ok({});

export const KEY_USED: Failure = fail('key-used', serverMessage('server.key-used'));
const BAD_TOKEN = fail('bad-token', serverMessage('server.bad-token'));
const SEAT_TAKEN = fail('seat-taken', serverMessage('server.seat-taken'));
const CALLED_OFF = fail('seat-taken', serverMessage('server.called-off'));

/** Every operation on matches. The HTTP API, the WebSocket and the Battle forms all call this. */
export class MatchService {
  /** The games in which a match can be started. */
  readonly offered: Rooms['games'];
  private readonly rooms: Rooms;

  constructor(rooms: Rooms, offered: Rooms['games'] = rooms.games) {
    this.offered = offered;
    this.rooms = rooms;
  }

  async create(request: CreateRequest): Promise<Result<Created>> {
    const { store, log } = this.rooms;
    const { seat = 0, computer } = request;
    const credentials = deriveCredentials(store.secret, request);
    const { id, token, invite } = credentials;
    const firstEntry = this.makeFirstEntry(request, credentials);
    if (!firstEntry.ok) return firstEntry;
    try {
      // If the id is taken, this request is a repeat, and it gets the same answer as the first time.
      const isNew = await store.append([firstEntry.value]);
      if (isNew) log.info({ match: id, game: request.game }, 'a match was created');
    } catch (error) {
      log.error({ err: error }, 'the database failed');
      return UNAVAILABLE;
    }
    if (computer !== undefined) void this.rooms.runDueWork(id);
    return ok({ id, seat, token, invite });
  }

  join(id: string, request: JoinRequest): Promise<Result<Joined>> {
    // The token does not depend on the name, because a player may correct the name before trying again.
    const { name, ...identity } = request;
    const { token } = deriveCredentials(this.rooms.store.secret, identity);
    return this.rooms.run(id, async ({ referee, seats, openSeat: seat }, { commit }) => {
      if (!seats.isInvite(request.invite)) return fail('bad-invite', serverMessage('server.bad-invite'));
      const alreadyHeld = seats.seatOf(token);
      if (alreadyHeld !== undefined) return ok({ seat: alreadyHeld, token });
      if (seat === null) return referee.onlineState.hasStarted ? SEAT_TAKEN : CALLED_OFF;
      const named = referee.match.setName(seat, name);
      if (!named.ok) return named;
      referee.match.logEvent({ type: 'start' });
      await commit({ tokens: withSeat(seats.tokenHashes, seat, hashOf(token)) });
      return ok({ seat, token });
    });
  }

  view(id: string, token: string | undefined): Promise<Result<MatchView>> {
    return this.asViewer(id, token, (stored, viewer, subscribers) => viewOf(stored, viewer, subscribers.present));
  }

  boardView(id: string): Promise<Result<BoardView>> {
    return this.asViewer(id, undefined, (stored, _, subscribers) => boardViewOf(stored, subscribers.present));
  }

  /** Reads a match as it is on disk. `reader` must not change the match, or keep a reference to it. */
  read<Value>(
    id: string,
    token: string | undefined,
    reader: (match: Match, viewer: Viewer) => Value,
  ): Promise<Result<Value>> {
    return this.asViewer(id, token, ({ referee }, viewer) => reader(referee.match, viewer));
  }

  /** Sends a subscriber the match, and from then on each change. The result is a function that unsubscribes it. */
  subscribe(id: string, token: string | undefined, subscriber: Subscriber): Promise<Result<() => void>> {
    return this.asViewer(id, token, (stored, viewer, subscribers) => {
      subscriber.seat = viewer;
      subscriber.token = token;
      subscribers.add(subscriber);
      try {
        subscribers.sendState(subscriber, stored);
      } catch (error) {
        subscribers.remove(subscriber);
        throw error;
      }
      return () => subscribers.remove(subscriber);
    });
  }

  /** One page of the steps of a game with secrets, from the ply `from` on. */
  steps(id: string, token: string | undefined, from: number): Promise<Result<StepPage>> {
    return this.asViewer(id, token, (stored, viewer) => stepPageOf(stored, viewer, from));
  }

  move(id: string, caller: Caller, request: MoveRequest): Promise<Result<MatchView | undefined>> {
    return this.asPlayer(id, caller, request, (stored, seat, arrivedAt) => {
      const { referee } = stored;
      if (request.sealed) return sealMove(stored, seat, request, arrivedAt);
      if (request.ply !== referee.match.plyCount) return STALE_POSITION;
      const played = referee.play(seat, request.move, arrivedAt);
      return played.ok ? NO_EFFECTS : played;
    });
  }

  /**
   * `checkMatchLimit` is called before a rematch is made, because that counts against the rate limit on new matches.
   */
  act(
    id: string,
    caller: Caller,
    request: ActionRequest,
    checkMatchLimit: () => Failure | undefined,
  ): Promise<Result<MatchView | undefined>> {
    const { action } = request;
    return this.asPlayer(id, caller, request, (stored, seat, arrivedAt) => {
      if (action === 'retry') return retryBot(stored);
      const hadSealed = stored.referee.hasSealedMove(seat);
      const acted = stored.referee.act(seat, action, arrivedAt);
      if (!acted.ok) return acted;
      if (action === 'unseal' && hadSealed) return ok({ fields: { sealed: null } });
      if (acted.value !== 'rematch') return NO_EFFECTS;
      const rematch = checkMatchLimit() ?? createRematch(randomId(), stored);
      if (!rematch.ok) return rematch;
      stored.referee.match.logEvent({ type: 'rematch', next: rematch.value.match });
      return ok({ otherAppends: [rematch.value] });
    });
  }

  /** Serves a request that only reads. A caller without a token is a spectator. */
  private asViewer<Value>(
    id: string,
    token: string | undefined,
    serve: (stored: StoredMatch, viewer: Viewer, subscribers: Subscribers) => Value,
  ): Promise<Result<Value>> {
    return this.rooms.run(id, (stored, { subscribers }) => {
      const viewer = token === undefined ? null : stored.seats.seatOf(token);
      return viewer === undefined ? BAD_TOKEN : ok(serve(stored, viewer, subscribers));
    });
  }

  /**
   * Serves a request that changes the match, at most once for each idempotency key. An HTTP caller gets the new view as
   * the result. A subscriber gets its answer as a message, and the result is `undefined`.
   */
  private asPlayer(
    id: string,
    caller: Caller,
    request: MoveRequest | ActionRequest,
    apply: (stored: StoredMatch, seat: Seat, arrivedAt: number) => Result<Effects>,
  ): Promise<Result<MatchView | undefined>> {
    const { key } = request;
    const subscriber = 'subscriber' in caller ? caller.subscriber : undefined;
    return this.rooms.run(id, async (stored, { commit, arrivedAt, subscribers }) => {
      const seat = seatOfCaller(caller, stored);
      if (seat === undefined) return BAD_TOKEN;
      const storedKey = seatKey(seat, key);
      const keyStatus = stored.keys.check(storedKey, request);
      if (keyStatus === 'conflict') return KEY_USED;
      let wasPublished = false;
      if (keyStatus === 'unused') {
        if (isStale(request, stored)) return STALE_POSITION;
        const effects = apply(stored, seat, arrivedAt);
        if (!effects.ok) return effects;
        const fields = { request: storedKey, asked: fingerprintOf(request), ...effects.value.fields };
        wasPublished = await commit(fields, { subscriber, key }, effects.value.otherAppends);
      }
      if (!subscriber) return ok(viewOf(stored, seat, subscribers.present));
      // A repeat, or a request that changed nothing, still needs its acknowledgement.
      if (!wasPublished) subscribers.sendState(subscriber, stored, key);
      return ok(undefined);
    });
  }

  private makeFirstEntry(request: CreateRequest, { id, token, invite }: Credentials): Result<Append> {
    const { bots, log } = this.rooms;
    const { name, options, seat = 0, clock = null } = request;
    const level = request.computer === undefined ? null : String(request.computer);
    const computer = level === EVEN_MATCH ? evenMatchBot() : level;
    const found = findServedGame(this.offered, request.game);
    if (!found.ok) return found;
    const game = found.value;
    if (computer !== null && !isLevel(levelOfBot(computer)))
      return fail('bad-options', serverMessage('server.no-level', { levels: [...LEVEL_CHOICES, EVEN_MATCH] }));
    if (computer !== null && !bots.canPlay(game.id))
      return fail('bad-options', serverMessage('server.bot-cannot-play', { game: game.title }));
    try {
      return createMatch({
        id,
        game,
        // The cast is safe because creating a match checks the options against the game's declarations.
        options: (options ?? undefined) as OptionValues | undefined,
        control: clock,
        names: withSeat(['', ''], seat, name),
        computers: withSeat([null, null], opponent(seat), computer),
        tokenHashes: withSeat([null, null], seat, hashOf(token)),
        inviteHash: hashOf(invite),
      });
    } catch (error) {
      log.error({ game: game.id, err: error }, 'a game failed');
      return GAME_FAILED;
    }
  }
}

/** `undefined` for a spectator, or for a token that is not of this match. */
function seatOfCaller(caller: Caller, { seats }: StoredMatch): Seat | undefined {
  if ('subscriber' in caller) return caller.subscriber.seat ?? undefined;
  return caller.token ? seats.seatOf(caller.token) : undefined;
}

/** Whether a request names a revision that the match has left. */
function isStale(request: MoveRequest | ActionRequest, { referee }: StoredMatch): boolean {
  if (request.revision === undefined) return false;
  // A sealed move still holds if the other player's move has overtaken it, since it was chosen without seeing that.
  const wasOvertaken = 'move' in request && request.sealed && request.ply === referee.match.plyCount - 1;
  return request.revision + (wasOvertaken ? 1 : 0) !== referee.onlineState.revision;
}

function sealMove(
  { referee, entryCount }: StoredMatch,
  seat: Seat,
  { move, ply }: MoveRequest,
  at: number,
): Result<Effects> {
  // Sealing adds an entry without events, so the limit on a match's events would not keep the log from growing.
  if (entryCount >= MAX_EVENTS) return fail('too-late', serverMessage('server.sealed-too-often'));
  const sealed = referee.seal(seat, move, ply, at);
  if (!sealed.ok) return sealed;
  return referee.hasSealedMove(seat) ? ok({ fields: { sealed: referee.lastSealed } }) : NO_EFFECTS;
}

function retryBot({ schedule, entryCount }: StoredMatch): Result<Effects> {
  if (!schedule.hasBotFailed) return fail('stale', serverMessage('server.bot-has-not-failed'));
  // A retry adds an entry without events, so the limit on a match's events would not keep the log from growing.
  if (entryCount >= MAX_EVENTS) return fail('too-late', serverMessage('server.bot-failed-too-often'));
  return ok({ fields: { botFailedAt: null } });
}
