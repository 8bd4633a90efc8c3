// The stored format of a match: a header, and an append-only log of entries. Both are JSON, and their field names are
// part of the database format.
import type { Score } from '../../core/score.ts';
import type { BySeat } from '../../core/seat.ts';
import type { MatchEvent, MatchRecord } from '../../match/record.ts';
import type { SealedMove } from '../../match/referee.ts';
import type { TournamentPlace } from '../../protocol/views.ts';

/** What is known of a match when it is created, and never changes. */
export interface Header extends Omit<MatchRecord, 'events'> {
  /** The score of the earlier matches, if this one is a rematch. */
  readonly score: Score;
  readonly tournament?: TournamentPlace;
}

/** What a match has carried out of its tournament's rulings, as they stood when that log had `entryCount` entries. */
export interface AppliedRulings {
  readonly entryCount: number;
  readonly isPaused: boolean;
  readonly addedSeconds: BySeat<number>;
}

/** The fields of an entry that are not part of the match's record, which anyone may export. */
export interface PrivateFields {
  /** The hash of each seat's token, or `null` for a seat that no person holds. */
  readonly tokens?: BySeat<string | null>;
  /** The hash of the invite. */
  readonly invite?: string;
  /** The idempotency key of the request that made the entry, after the seat that sent it: `0:abc`. */
  readonly request?: string;
  /**
   * The fingerprint of that request, which tells a repeat of it from another request with the same key. To keep entries
   * small, it is left out when the request only named the entry's own move.
   */
  readonly asked?: string;
  /** The revision at which the bot failed to find a move, or `null` when its opponent asks it to try again. */
  readonly botFailedAt?: number | null;
  /** A move that a player has sealed, or `null` when they withdraw it. Only that player is ever sent it. */
  readonly sealed?: SealedMove | null;
  readonly rulings?: AppliedRulings;
}

/** One change to a match, which is stored whole or not at all. */
export interface Entry extends PrivateFields {
  readonly events: readonly MatchEvent[];
}

/**
 * Whether these fields change what a viewer sees, although no event describes the change. Such an entry is stored even
 * if it has no events, and subscribers are then sent the full state.
 */
export function changesView(fields: PrivateFields): boolean {
  return fields.botFailedAt !== undefined || fields.sealed !== undefined || fields.rulings !== undefined;
}

export function parseEntries(texts: readonly string[]): { entries: Entry[]; events: MatchEvent[] } {
  const entries = texts.map((text): Entry => JSON.parse(text));
  return { entries, events: entries.flatMap((entry) => entry.events) };
}
