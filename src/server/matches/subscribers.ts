import type { BySeat, Seat } from '../../core/seat.ts';
import type { MatchEvent } from '../../match/record.ts';
import type { ServerMessage } from '../../protocol/views.ts';
import type { Change, StoredMatch } from './stored-match.ts';
import { firstChangedPly, movesMessage, movesOf, secretMovesMessage, stepsOf, viewOf } from './views.ts';

/** The JSON of one message. When many messages end with the same long text, they share one buffer for that part. */
export type Serialized = readonly [text: string, shared?: Buffer];

/** A connection that is sent every change to a match. */
export interface Subscriber {
  /** `null` for a spectator. */
  seat: Seat | null;
  /** The token that gave it the seat. */
  token?: string;
  /**
   * Whether it asked for `brief` messages. In a game with secrets it is then sent only the recent positions, and it
   * fetches older ones when it needs them.
   */
  readonly isBrief: boolean;
  send(message: Serialized): void;
  /** Ends the connection. A client then connects again, and is told why it is refused. */
  close(): void;
}

/**
 * The subscriber whose request caused a change. Its copy of the message has the request's key, as an acknowledgement.
 */
export interface Requester {
  readonly subscriber?: Subscriber;
  readonly key?: string;
}

export const FULL_STATE: Change = { events: [], needsFullState: true };
/** A `moves` message always has the clocks, so one without moves serves to correct them. */
export const CLOCKS_ONLY: Change = { events: [], needsFullState: false };

/** Everyone who is connected to one match. A message is serialized once for all who may see the same thing. */
export class Subscribers {
  private readonly all = new Set<Subscriber>();
  private readonly connectionsBySeat: [number, number] = [0, 0];
  private readonly onLocalPresence: (seats: BySeat<boolean>) => void;
  /** Which seats are connected to other servers. */
  private remotePresence: BySeat<boolean> = [false, false];
  /** The serialized steps of a game with secrets, which are most of a `state` message. Kept until the match changes. */
  private stepsCache: Map<string, Buffer> | undefined;

  /** `onLocalPresence` is called whenever a player connects to this server or leaves it. */
  constructor(onLocalPresence: (seats: BySeat<boolean>) => void) {
    this.onLocalPresence = onLocalPresence;
  }

  get isEmpty(): boolean {
    return this.all.size === 0;
  }

  /** Which seats are connected to any server. */
  get present(): BySeat<boolean> {
    const [first, second] = this.localPresence;
    return [first || this.remotePresence[0], second || this.remotePresence[1]];
  }

  setRemotePresence(seats: BySeat<boolean>): void {
    const before = this.present;
    this.remotePresence = seats;
    this.publishPresenceIfChanged(before);
  }

  add(subscriber: Subscriber): void {
    this.countConnection(subscriber, 1);
    this.all.add(subscriber);
  }

  remove(subscriber: Subscriber): void {
    if (this.all.delete(subscriber)) this.countConnection(subscriber, -1);
  }

  /** Disconnects the subscribers that may no longer see what they subscribed to. */
  disconnect(hasLostAccess: (subscriber: Subscriber) => boolean): void {
    for (const subscriber of [...this.all].filter(hasLostAccess)) {
      this.remove(subscriber);
      subscriber.seat = null;
      subscriber.close();
    }
  }

  /**
   * Sends everyone a change, which must be on disk already. It goes as a short `moves` message if that can describe it,
   * and otherwise as a `state` message.
   */
  publish(stored: StoredMatch, change: Change, requester: Requester = {}): void {
    this.stepsCache = undefined;
    if (this.isEmpty) return;
    const events = change.needsFullState ? undefined : change.events;
    const moves = events && movesOf(events);
    if (moves && !stored.referee.match.hasSecrets) {
      this.broadcast(movesMessage(stored, moves), requester);
      return;
    }
    const serialize = (subscriber: Subscriber, key?: string): Serialized =>
      moves
        ? [JSON.stringify(secretMovesMessage(stored, subscriber.seat, moves.length, key))]
        : this.serializeState(subscriber, stored, key, events);
    const messages = new Map<string, Serialized>();
    for (const subscriber of this.all) {
      if (change.onlyFor !== undefined && subscriber.seat !== change.onlyFor) continue;
      if (subscriber === requester.subscriber) subscriber.send(serialize(subscriber, requester.key));
      else subscriber.send(cached(messages, cacheKeyOf(subscriber), () => serialize(subscriber)));
    }
  }

  /** Sends one subscriber the full state. */
  sendState(subscriber: Subscriber, stored: StoredMatch, key?: string): void {
    subscriber.send(this.serializeState(subscriber, stored, key));
  }

  /**
   * Sends everyone the same message. The requester's key is spliced into its copy, which saves serializing it twice.
   */
  broadcast(message: ServerMessage, requester: Requester = {}): void {
    const json = JSON.stringify(message);
    for (const subscriber of this.all) {
      const hasKey = subscriber === requester.subscriber && requester.key !== undefined;
      subscriber.send([hasKey ? `${json.slice(0, -1)},"key":${JSON.stringify(requester.key)}}` : json]);
    }
  }

  /** Which seats are connected to this server. */
  private get localPresence(): BySeat<boolean> {
    return [this.connectionsBySeat[0] > 0, this.connectionsBySeat[1] > 0];
  }

  /** If `events` says what has changed, a brief subscriber gets only the steps from the first changed one on. */
  private serializeState(
    subscriber: Subscriber,
    stored: StoredMatch,
    key?: string,
    events?: readonly MatchEvent[],
  ): Serialized {
    const { seat, isBrief } = subscriber;
    const view = JSON.stringify({ type: 'state', ...viewOf(stored, seat, this.present), key });
    if (!stored.referee.match.rules.secrets) return [view];
    const from = isBrief && events ? firstChangedPly(stored, events) : 0;
    this.stepsCache ??= new Map();
    // The two JSON objects are joined as text: the view loses its closing brace, and the steps lose their opening one.
    const steps = cached(this.stepsCache, `${cacheKeyOf(subscriber)} ${from}`, () =>
      Buffer.from(`,${JSON.stringify(stepsOf(stored, seat, from, isBrief)).slice(1)}`),
    );
    return [view.slice(0, -1), steps];
  }

  private countConnection({ seat }: Subscriber, difference: 1 | -1): void {
    if (seat === null) return;
    const before = this.present;
    this.connectionsBySeat[seat] += difference;
    this.onLocalPresence(this.localPresence);
    this.publishPresenceIfChanged(before);
  }

  private publishPresenceIfChanged(before: BySeat<boolean>): void {
    const { present } = this;
    if (present[0] !== before[0] || present[1] !== before[1]) this.broadcast({ type: 'presence', present });
  }
}

/** Subscribers with the same cache key get the same messages. */
function cacheKeyOf({ seat, isBrief }: Subscriber): string {
  return `${seat} ${isBrief}`;
}

function cached<Value>(cache: Map<string, Value>, key: string, make: () => Value): Value {
  const value = cache.get(key) ?? make();
  cache.set(key, value);
  return value;
}
