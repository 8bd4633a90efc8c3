import { ok, type Result } from '../../core/result.ts';
import type { TournamentEvent } from '../../tournament/events.ts';
import type { MatchService } from '../matches/match-service.ts';
import type { Rooms } from '../matches/rooms.ts';
import type { Serialized } from '../matches/subscribers.ts';
import { readTournament } from './read.ts';
import type { StoredTournament } from './stored-tournament.ts';
import { isOrganiser, isPublic, roleOf } from './views.ts';
import { Wall } from './wall.ts';

/** A connection that is sent every change to a tournament. */
interface Follower {
  send(message: Serialized): void;
  /** Ends the connection. A client then connects again, and is told why it is refused. */
  close(): void;
}

interface FollowRequest {
  readonly token?: string | undefined;
  /** Whether it wants the games of the latest round too. */
  readonly boards?: boolean | undefined;
}

/** Keeps the followers of each tournament up to date. */
export class Feeds {
  private readonly rooms: Rooms;
  private readonly matches: MatchService;
  private readonly feeds = new Map<string, Feed>();

  constructor(rooms: Rooms, matches: MatchService) {
    this.rooms = rooms;
    this.matches = matches;
  }

  /** Sends a follower the log, and from then on each new event. The result is a function that unsubscribes. */
  async follow(id: string, follower: Follower, request: FollowRequest): Promise<Result<() => void>> {
    const { tournaments, store } = this.rooms;
    const read = await readTournament(this.rooms, id);
    if (!read.ok) return read;
    const stored = read.value;
    const role = roleOf(stored, request.token, store.secret);
    if (!role.ok) return role;

    const feed = this.feeds.get(id) ?? new Feed(stored, new Wall(this.matches));
    this.feeds.set(id, feed);
    tournaments.listen(id, (changed) => feed.publish(changed));
    const head = JSON.stringify({ type: 'log', header: stored.tournament.header, ...role.value });
    feed.add(follower, head, { ...request, isOrganiser: isOrganiser(role.value) });
    return ok(() => {
      feed.remove(follower);
      if (feed.isEmpty && this.feeds.get(id) === feed) this.forget(id);
    });
  }

  close(): void {
    for (const id of this.feeds.keys()) this.forget(id);
  }

  private forget(id: string): void {
    this.feeds.get(id)?.wall.close();
    this.feeds.delete(id);
    this.rooms.tournaments.listen(id, undefined);
  }
}

interface Following extends FollowRequest {
  readonly isOrganiser: boolean;
}

/** The followers of one tournament. */
class Feed {
  readonly wall: Wall;
  private readonly stored: StoredTournament;
  private readonly followers = new Map<Follower, Following>();
  private sentCount: number;
  /** The end of a `log` message, which is the same for all but the organiser. A whole class may ask for it at once. */
  private publicLog: Buffer | undefined;

  constructor(stored: StoredTournament, wall: Wall) {
    this.stored = stored;
    this.wall = wall;
    this.sentCount = stored.tournament.events.length;
    wall.show(stored.tournament.rounds.at(-1) ?? []);
  }

  get isEmpty(): boolean {
    return this.followers.size === 0;
  }

  /** `head` is the JSON of the `log` message without its events. They are put in before its closing brace. */
  add(follower: Follower, head: string, following: Following): void {
    const { events } = this.stored.tournament;
    const endOf = (sent: readonly TournamentEvent[]): Buffer => Buffer.from(`,"events":${JSON.stringify(sent)}}`);
    this.publicLog ??= endOf(events.filter(isPublic));
    follower.send([head.slice(0, -1), following.isOrganiser ? endOf(events) : this.publicLog]);
    this.followers.set(follower, following);
    if (following.boards) this.wall.add(follower);
  }

  remove(follower: Follower): void {
    this.followers.delete(follower);
    this.wall.remove(follower);
  }

  publish(stored: StoredTournament | undefined): void {
    // The tournament has been deleted, and perhaps created again with the same id.
    if (stored !== this.stored) {
      for (const follower of this.followers.keys()) this.disconnect(follower);
      return;
    }
    const { events, rounds } = stored.tournament;
    const added = events.slice(this.sentCount);
    this.sentCount = events.length;
    this.publicLog = undefined;
    const [forOrganiser, forOthers] = [added, added.filter(isPublic)].map(
      (sent) => sent.length > 0 && JSON.stringify({ type: 'events', events: sent }),
    );
    const changesTokens = added.some(({ type }) => type === 'join' || type === 'free');
    for (const [follower, { token, isOrganiser }] of this.followers) {
      const message = isOrganiser ? forOrganiser : forOthers;
      if (changesTokens && token !== undefined && stored.holderOf(token) === undefined) this.disconnect(follower);
      else if (message) follower.send([message]);
    }
    if (added.some(({ type }) => type === 'round')) this.wall.show(rounds.at(-1) ?? []);
  }

  private disconnect(follower: Follower): void {
    this.remove(follower);
    follower.close();
  }
}
