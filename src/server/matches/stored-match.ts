import type { Game } from '../../core/game.ts';
import { fail, messageOf, ok, type Result } from '../../core/result.ts';
import type { Score } from '../../core/score.ts';
import { opponent, type Seat } from '../../core/seat.ts';
import { serverMessage } from '../../i18n/en/server.ts';
import { Match } from '../../match/match.ts';
import type { MatchEvent } from '../../match/record.ts';
import { Referee } from '../../match/referee.ts';
import { missingGame } from '../../match/replay.ts';
import type { TournamentPlace } from '../../protocol/views.ts';
import type { RemoteUpdate } from '../store/coordinator.ts';
import type { MatchRows } from '../store/repository.ts';
import type { Append } from '../store/writes.ts';
import { Seats, secureRandom } from './credentials.ts';
import {
  type AppliedRulings,
  changesView,
  type Entry,
  type Header,
  type PrivateFields,
  parseEntries,
} from './entry.ts';
import { IdempotencyKeys } from './idempotency.ts';
import { Schedule, type Timing } from './schedule.ts';

/** What some new entries have changed, as subscribers need to know it. */
export interface Change {
  readonly events: readonly MatchEvent[];
  /** Whether the events do not describe the whole change, so that subscribers must be sent the full state. */
  readonly needsFullState: boolean;
  /** Set if only this seat may know that anything has changed, as when it seals a move. */
  readonly onlyFor?: Seat;
}

/**
 * A match in memory, and how much of it the database holds. This is event sourcing (Fowler, 2005): the database has
 * only a log of entries, and everything here is rebuilt by applying them in order.
 */
export class StoredMatch {
  readonly id: string;
  readonly referee: Referee;
  /** The score of the earlier matches, if this one is a rematch. */
  readonly score: Score;
  readonly tournament: TournamentPlace | undefined;
  rulings: AppliedRulings = { entryCount: 0, isPaused: false, addedSeconds: [0, 0] };
  readonly seats: Seats = new Seats();
  readonly keys: IdempotencyKeys;
  readonly schedule: Schedule;
  /** How many entries are stored, which is also the sequence number of the next. */
  entryCount = 0;
  private storedEventCount = 0;

  constructor(id: string, match: Match, { score, tournament }: Pick<Header, 'score' | 'tournament'>, timing: Timing) {
    this.id = id;
    this.referee = new Referee(match, { now: () => timing.uptime, outages: () => timing.outages });
    this.referee.isInTournament = tournament !== undefined;
    this.score = score;
    this.tournament = tournament;
    this.keys = new IdempotencyKeys(match);
    this.schedule = new Schedule(this.referee, timing);
  }

  static restore(id: string, rows: MatchRows, games: ReadonlyMap<string, Game>, timing: Timing): Result<StoredMatch> {
    const header: Header = JSON.parse(rows.header);
    const { entries, events } = parseEntries(rows.entries);
    const game = games.get(header.game) ?? missingGame(header.game);
    const match = Match.open(game, { ...header, events }, { random: secureRandom });
    if (!match.ok) return fail('internal', serverMessage('server.cannot-open', { problem: messageOf(match.error) }));
    const stored = new StoredMatch(id, match.value, header, timing);
    stored.applyEntries(entries, events);
    stored.schedule.storedDue = rows.due;
    return ok(stored);
  }

  /** The events that have happened in memory and are in no entry yet. */
  get unstoredEvents(): readonly MatchEvent[] {
    return this.referee.match.eventsFrom(this.storedEventCount);
  }

  /** The seat that the invite is for, or `null` once it cannot be taken. */
  get openSeat(): Seat | null {
    if (this.referee.status.kind !== 'waiting') return null;
    return this.seats.tokenHashes[0] === null ? 0 : 1;
  }

  /**
   * Makes the next entry from `events`, which must be the unstored ones, and counts it as stored. If the write then
   * fails, this object is ahead of the database and the caller must discard it.
   */
  makeEntry(events: readonly MatchEvent[], fields: PrivateFields): { append: Append; change: Change } {
    const { entryCount: seq, schedule } = this;
    // The fields are listed one by one because spreading an object is slower, and this runs for every move.
    const { tokens, invite, request, botFailedAt, sealed, rulings } = fields;
    const needsFingerprint = request !== undefined && fields.asked !== this.keys.impliedFingerprint(events);
    const asked = needsFingerprint ? fields.asked : undefined;
    const entry: Entry = { events, tokens, invite, request, asked, botFailedAt, sealed, rulings };
    const change = this.applyEntries([entry], events);
    const { due } = schedule;
    const append: Append = {
      match: this.id,
      seq,
      data: JSON.stringify(entry),
      due: due === schedule.storedDue ? undefined : due,
      header: seq === 0 ? JSON.stringify(this.header) : undefined,
      tournament: seq === 0 ? this.tournament?.id : undefined,
    };
    schedule.storedDue = due;
    schedule.wroteLastEntry = true;
    return { append, change };
  }

  /**
   * Applies the entries that another server has stored. It returns `undefined` if they do not follow from what is in
   * memory, and the caller must then discard this object and load the match again.
   */
  applyRemote(update: RemoteUpdate): Change | undefined {
    const { entries, events } = parseEntries(update.entries);
    if (this.unstoredEvents.length > 0 || !this.referee.match.follow(events)) return undefined;
    this.schedule.storedDue = update.due;
    this.schedule.wroteLastEntry = false;
    return this.applyEntries(entries, events);
  }

  private get header(): Header {
    const { version, game, edition, options } = this.referee.match.record;
    return { version, game, edition, options, score: this.score, tournament: this.tournament };
  }

  /**
   * Applies the private fields of some entries. `events` are those of all the entries, and the match has them already.
   */
  private applyEntries(entries: readonly Entry[], events: readonly MatchEvent[]): Change {
    this.entryCount += entries.length;
    this.storedEventCount += events.length;
    for (const entry of entries) {
      this.seats.apply(entry);
      this.keys.apply(entry);
      this.schedule.apply(entry);
      if (entry.sealed !== undefined) this.referee.lastSealed = entry.sealed;
      this.rulings = entry.rulings ?? this.rulings;
    }
    this.referee.isPausedByOrganiser = this.rulings.isPaused;
    const wasFailureCleared = this.schedule.clearOldFailure();
    const change = { events, needsFullState: wasFailureCleared || entries.some(changesView) };
    const { status } = this.referee;
    const isOnlySealing = entries.every(({ sealed }) => sealed !== undefined);
    return isOnlySealing && status.kind === 'turn' ? { ...change, onlyFor: opponent(status.seat) } : change;
  }
}
