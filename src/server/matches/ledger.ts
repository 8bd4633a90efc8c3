import type { Game } from '../../core/game.ts';
import { fail, ok, type Result } from '../../core/result.ts';
import type { Score } from '../../core/score.ts';
import { type BySeat, SEATS, type Seat } from '../../core/seat.ts';
import { Match } from '../../match/match.ts';
import { OnlineMatch } from '../../match/online-match.ts';
import type { MatchEvent, MatchRecord } from '../../match/record.ts';
import { missingGame } from '../../match/replay.ts';
import type { Append, StoredMatch } from '../store/store.ts';
import { hashOf, secureRandom } from './secrets.ts';

export interface Header extends Omit<MatchRecord, 'events'> {
  /** Of the matches that this one is a rematch of. */
  readonly score: Score;
}

/** What an entry holds that no viewer is ever shown. */
export interface Private {
  /** Hashes. */
  readonly tokens?: BySeat<string | null>;
  readonly invite?: string;
  /** The seat and the key of the request that made the entry. */
  readonly request?: string;
}

interface Entry extends Private {
  readonly events: readonly MatchEvent[];
}

/** A match with all that the server knows of it, and how much of that is stored. */
export class Ledger {
  readonly id: string;
  readonly online: OnlineMatch;
  readonly score: Score;
  tokens: BySeat<string | null> = [null, null];
  invite: string | undefined;
  private readonly requests = new Set<string>();
  private entries = 0;
  private storedEvents = 0;
  private storedDue: number | null = null;

  constructor(id: string, match: Match, score: Score, time: () => number) {
    this.id = id;
    this.online = new OnlineMatch(match, time);
    this.score = score;
  }

  static restore(
    id: string,
    stored: StoredMatch,
    games: ReadonlyMap<string, Game>,
    time: () => number,
  ): Result<Ledger> {
    const header: Header = JSON.parse(stored.header);
    const entries = stored.entries.map((text): Entry => JSON.parse(text));
    const events = entries.flatMap((entry) => entry.events);
    const game = games.get(header.game) ?? missingGame(header.game);
    const match = Match.open(game, { ...header, events }, { random: secureRandom });
    if (!match.ok) return fail('internal', `This match cannot be opened. ${match.error.message}`);
    const ledger = new Ledger(id, match.value, header.score, time);
    for (const entry of entries) ledger.absorb(entry);
    ledger.storedDue = stored.due;
    return ok(ledger);
  }

  /** The level of the bot that is to move, if one is. */
  get botToMove(): string | null {
    const { status, match } = this.online;
    return status.kind === 'turn' ? match.computers[status.seat] : null;
  }

  get unstoredEvents(): readonly MatchEvent[] {
    return this.online.match.eventsFrom(this.storedEvents);
  }

  /** The seat that the invite is for, until it is taken. */
  get openSeat(): Seat | null {
    return this.online.status.kind === 'waiting' ? (this.tokens[0] === null ? 0 : 1) : null;
  }

  seatOf(token: string): Seat | undefined {
    const hash = hashOf(token);
    return SEATS.find((seat) => this.tokens[seat] === hash);
  }

  hasServed(request: string | undefined): boolean {
    return request !== undefined && this.requests.has(request);
  }

  /** Makes the entry for the unstored events, and counts it as stored. If it then is not, this ledger is dropped. */
  takeEntry(events: readonly MatchEvent[], { tokens, invite, request }: Private): Append {
    const entry: Entry = { events, tokens, invite, request };
    const { id: match, entries: seq, storedDue } = this;
    this.absorb(entry);
    // A bot's turn is due at once, so that a restarted server finds it.
    this.storedDue = this.botToMove === null ? (this.online.deadline ?? null) : 0;
    const due = this.storedDue === storedDue ? undefined : this.storedDue;
    return {
      match,
      seq,
      data: JSON.stringify(entry),
      due,
      header: seq === 0 ? JSON.stringify(this.header) : undefined,
    };
  }

  private get header(): Header {
    const { version, game, edition, options } = this.online.match.record;
    return { version, game, edition, options, score: this.score };
  }

  private absorb({ events, tokens, invite, request }: Entry): void {
    this.entries++;
    this.storedEvents += events.length;
    this.tokens = tokens ?? this.tokens;
    this.invite = invite ?? this.invite;
    if (request !== undefined) this.requests.add(request);
  }
}
