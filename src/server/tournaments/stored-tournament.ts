import type { PlayerId } from '../../tournament/board.ts';
import type { TournamentEvent, TournamentHeader, TournamentPayload } from '../../tournament/events.ts';
import { Tournament } from '../../tournament/tournament.ts';
import { hashOf } from '../matches/credentials.ts';

/** The fields of an entry that nobody is sent. Their names are part of the database format. */
export interface TournamentSecrets {
  /** In the first entry: the hash of the organiser's token. */
  readonly organiser?: string;
  /** With a `join` event: the hash of that player's token. */
  readonly token?: string;
  /** The hashes of the idempotency key of the request that made the entry, and of that whole request. */
  readonly request?: string;
  readonly asked?: string;
}

/** One change to a tournament, which is stored whole or not at all. */
interface TournamentEntry extends TournamentSecrets {
  readonly events: readonly TournamentEvent[];
}

type TokenHolder = 'organiser' | PlayerId;

/** The JSON of an entry whose events happen now. */
export function makeTournamentEntry(payloads: readonly TournamentPayload[], secrets: TournamentSecrets = {}): string {
  const at = Date.now();
  const entry: TournamentEntry = { events: payloads.map((payload) => ({ ...payload, at })), ...secrets };
  return JSON.stringify(entry);
}

/** A tournament in memory. It is given only entries that were read from the database, so it is never ahead of it. */
export class StoredTournament {
  readonly id: string;
  readonly tournament: Tournament;
  /** How many entries it has been given, which is also the sequence number of the next. */
  entryCount = 0;
  private organiserHash: string | undefined;
  /** The hash of each player's current token. */
  private readonly tokenHashes = new Map<PlayerId, string>();
  /** Whom each token was given to, including those that have been revoked since. */
  private readonly playersByHash = new Map<string, PlayerId>();
  private readonly requestsByKey = new Map<string, string | undefined>();

  constructor(id: string, header: TournamentHeader) {
    this.id = id;
    this.tournament = new Tournament(header);
  }

  holderOf(token: string): TokenHolder | undefined {
    const hash = hashOf(token);
    if (hash === this.organiserHash) return 'organiser';
    const player = this.playersByHash.get(hash);
    return player !== undefined && this.tokenHashes.get(player) === hash ? player : undefined;
  }

  tokenHashOf(player: PlayerId | null): string | null {
    return player === null ? null : (this.tokenHashes.get(player) ?? null);
  }

  wasEverGiven(token: string): boolean {
    return this.playersByHash.has(hashOf(token));
  }

  /** Whether a request's key is unused, was used for this same request, or was used for a different one. */
  checkKey({ request, asked }: TournamentSecrets): 'unused' | 'repeat' | 'conflict' {
    if (request === undefined || !this.requestsByKey.has(request)) return 'unused';
    return this.requestsByKey.get(request) === asked ? 'repeat' : 'conflict';
  }

  /** Must be called for every entry of the log, in order. */
  apply(text: string): void {
    const { events, organiser, token, request, asked }: TournamentEntry = JSON.parse(text);
    this.entryCount++;
    this.organiserHash ??= organiser;
    if (request !== undefined) this.requestsByKey.set(request, asked);
    for (const event of events) {
      this.tournament.apply(event);
      if (event.type === 'free') this.tokenHashes.delete(event.player);
      if (event.type !== 'join' || token === undefined) continue;
      this.tokenHashes.set(event.player, token);
      this.playersByHash.set(token, event.player);
    }
  }
}
