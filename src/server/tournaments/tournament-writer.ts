import { setTimeout as sleep } from 'node:timers/promises';
import { fail, type Result } from '../../core/result.ts';
import { tournamentMessage } from '../../i18n/en/tournament.ts';
import type { BoardPlace, TournamentPayload } from '../../tournament/events.ts';
import type { Tournament, TournamentBoard } from '../../tournament/tournament.ts';
import { UNAVAILABLE } from '../matches/room.ts';
import type { Rooms } from '../matches/rooms.ts';
import type { Append, Write } from '../store/writes.ts';
import { KeyedQueue } from './keyed-queue.ts';
import { orUnavailable, readTournament } from './read.ts';
import { makeTournamentEntry, type StoredTournament, type TournamentSecrets } from './stored-tournament.ts';

/** What a request adds to a tournament. With no payloads, nothing is stored. */
export interface Decision {
  readonly payloads: readonly TournamentPayload[];
  readonly secrets?: TournamentSecrets;
  /** The matches of a new round. They go into the same transaction, so a round is created whole or not at all. */
  readonly matches?: readonly Append[];
}

export type Decide = (stored: StoredTournament) => Result<Decision> | Promise<Result<Decision>>;

/** A whole class may join at the same moment through several servers, so a write can lose many races. */
const MAX_ATTEMPTS = 40;
const MAX_RETRY_PAUSE_MS = 20;
/** A log can have this many entries, and a few more for each board, so that it cannot grow without end. */
const MAX_ENTRIES = 5000;
const MAX_ENTRIES_PER_BOARD = 4;

/**
 * Changes tournaments with optimistic concurrency control, as `Room` changes a match. It reads the log, decides, and
 * stores the next entry. If another entry has taken that place meanwhile, it starts again.
 */
export class TournamentWriter {
  private readonly rooms: Rooms;
  /** The changes to one tournament take turns, so that those of this server do not race each other. */
  private readonly queue = new KeyedQueue();

  constructor(rooms: Rooms) {
    this.rooms = rooms;
  }

  /** Settles once the changes so far are done. */
  get drained(): Promise<unknown> {
    return this.queue.drained;
  }

  /** The value is `false` if the writes lost a race, and none was stored. */
  write(writes: readonly Write[]): Promise<Result<boolean>> {
    return orUnavailable(this.rooms, this.rooms.store.append(writes));
  }

  /** Resolves with the tournament once the change is on disk, and the matches that it concerns have followed it. */
  change(id: string, decide: Decide): Promise<Result<StoredTournament>> {
    return this.queue.run(id, () => this.changeWithRetries(id, decide));
  }

  /** Has the matches of some boards catch up with their tournament. */
  async refreshMatches(boards: readonly TournamentBoard[]): Promise<void> {
    await Promise.all(boards.map(({ match }) => match && this.rooms.runDueWork(match)));
  }

  private async changeWithRetries(id: string, decide: Decide): Promise<Result<StoredTournament>> {
    for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
      const stored = await readTournament(this.rooms, id);
      if (!stored.ok) return stored;
      // This is taken first, because the log in memory may grow while a round is being paired.
      const seq = stored.value.entryCount;
      const decision = await decide(stored.value);
      if (!decision.ok) return decision;
      const { payloads, secrets, matches = [] } = decision.value;
      if (payloads.length === 0) return stored;
      const boardCount = stored.value.tournament.rounds.reduce((sum, { length }) => sum + length, 0);
      if (seq >= MAX_ENTRIES + MAX_ENTRIES_PER_BOARD * boardCount)
        return fail('too-late', tournamentMessage('tournament.too-long'));
      const data = makeTournamentEntry(payloads, secrets);
      const isWritten = await this.write([{ kind: 'append', tournament: id, seq, data }, ...matches]);
      if (!isWritten.ok) return isWritten;
      if (isWritten.value) return this.updateMatches(id, payloads);
      await sleep(MAX_RETRY_PAUSE_MS * Math.random());
    }
    return UNAVAILABLE;
  }

  /** Passes a change on to its matches at once. One that is missed here catches up as soon as anyone uses it. */
  private async updateMatches(id: string, payloads: readonly TournamentPayload[]): Promise<Result<StoredTournament>> {
    const stored = await readTournament(this.rooms, id);
    if (!stored.ok) return stored;
    await this.refreshMatches(payloads.flatMap((payload) => boardsAffectedBy(payload, stored.value.tournament)));
    return stored;
  }
}

/** The boards whose matches may have something to do after an event. */
function boardsAffectedBy(payload: TournamentPayload, tournament: Tournament): readonly TournamentBoard[] {
  if (payload.type === 'pause' || payload.type === 'resume') return tournament.unfinished;
  const place = placeAffectedBy(payload, tournament);
  const board = place && tournament.boardAt(place);
  return board ? [board] : [];
}

function placeAffectedBy(payload: TournamentPayload, tournament: Tournament): BoardPlace | undefined {
  if ('board' in payload) return payload;
  if ('player' in payload) return tournament.placeOf(payload.player);
  // In a new round, only the computer has anything to do before a player comes.
  const { housePlayer } = tournament;
  return payload.type === 'round' && housePlayer !== undefined ? tournament.placeOf(housePlayer) : undefined;
}
