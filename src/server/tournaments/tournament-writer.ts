import { setTimeout as sleep } from 'node:timers/promises';
import { fail, ok, type Result } from '../../core/result.ts';
import { tournamentMessage } from '../../i18n/en/tournament.ts';
import type { TournamentPayload } from '../../tournament/events.ts';
import type { TournamentBoard } from '../../tournament/tournament.ts';
import { UNAVAILABLE } from '../matches/room.ts';
import type { Rooms } from '../matches/rooms.ts';
import type { Append, Write } from '../store/writes.ts';
import { KeyedQueue } from './keyed-queue.ts';
import { makeTournamentEntry, type StoredTournament, type TournamentSecrets } from './stored-tournament.ts';
import { NO_SUCH_TOURNAMENT } from './views.ts';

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

  async read(id: string): Promise<Result<StoredTournament>> {
    const stored = await this.orUnavailable(this.rooms.tournaments.read(id));
    if (!stored.ok) return stored;
    return stored.value ? ok(stored.value) : NO_SUCH_TOURNAMENT;
  }

  /** The value is `false` if the writes lost a race, and none was stored. */
  write(writes: readonly Write[]): Promise<Result<boolean>> {
    return this.orUnavailable(this.rooms.store.append(writes));
  }

  /** Resolves with the tournament once the change is on disk, and the matches that it concerns have followed it. */
  change(id: string, decide: Decide): Promise<Result<StoredTournament>> {
    return this.queue.run(id, () => this.changeWithRetries(id, decide));
  }

  /** Has the matches of some boards catch up with their tournament. */
  async refreshMatches(boards: readonly TournamentBoard[]): Promise<void> {
    await Promise.all(boards.map(({ match }) => match && this.rooms.runDueWork(match)));
  }

  async orUnavailable<Value>(answer: Promise<Value>): Promise<Result<Value>> {
    try {
      return ok(await answer);
    } catch (error) {
      // When the whole database is down, the store logs that once.
      if (this.rooms.store.isWritable) this.rooms.log.error({ cause: String(error) }, 'the database failed');
      return UNAVAILABLE;
    }
  }

  private async changeWithRetries(id: string, decide: Decide): Promise<Result<StoredTournament>> {
    for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
      const stored = await this.read(id);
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

  /** This only makes it prompt. A match that is missed here catches up as soon as anyone uses it. */
  private async updateMatches(id: string, payloads: readonly TournamentPayload[]): Promise<Result<StoredTournament>> {
    const stored = await this.read(id);
    if (!stored.ok) return stored;
    const { tournament } = stored.value;
    const latest = tournament.rounds.at(-1) ?? [];
    const boards = payloads.flatMap((payload) => {
      if ('board' in payload) return tournament.boardAt(payload) ?? [];
      if (payload.type === 'pause' || payload.type === 'resume') return tournament.unfinished;
      // In a new round, only the computer has anything to do before a player comes.
      const player = payload.type === 'round' ? tournament.housePlayer : 'player' in payload && payload.player;
      return player ? latest.filter(({ players }) => players.includes(player)) : [];
    });
    await this.refreshMatches(boards);
    return stored;
  }
}
