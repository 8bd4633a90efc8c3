import type { Outage } from '../../match/clock.ts';
import { Batcher } from './batcher.ts';
import type { Coordinator, Peers } from './coordinator.ts';
import type { MatchRows, Repository } from './repository.ts';
import type { TournamentRows } from './tournament-tables.ts';
import type { Write } from './writes.ts';

/**
 * In milliseconds. On a busy server this pause gathers more writes into each commit. A quiet one never waits for it.
 */
const GROUP_COMMIT_DELAY = 4;
/** In milliseconds: how long the server that stored a move has to make a bot's reply, before another takes over. */
const BOT_TAKEOVER_DELAY = 4000;

/**
 * The matches and tournaments on disk. It uses group commit: writes that arrive together share one transaction, and so
 * one disk sync.
 */
export class Store {
  /** The key from which tokens are derived. It is random, and stays the same for the life of the database. */
  readonly secret: string;
  private readonly repository: Repository;
  private readonly coordinator: Coordinator;
  private readonly writes = new Batcher(
    (changes: readonly (readonly Write[])[]) => this.commit(changes),
    GROUP_COMMIT_DELAY,
  );

  private constructor(repository: Repository, coordinator: Coordinator, secret: string) {
    this.repository = repository;
    this.coordinator = coordinator;
    this.secret = secret;
  }

  /** The store owns the repository from here on, and closes it even if opening fails. */
  static async open(
    repository: Repository,
    openCoordinator: (repository: Repository) => Promise<Coordinator>,
  ): Promise<Store> {
    try {
      const secret = await repository.secret();
      return new Store(repository, await openCoordinator(repository), secret);
    } catch (error) {
      await repository.close();
      throw error;
    }
  }

  /** See `Coordinator.uptime`. */
  get uptime(): number {
    return this.coordinator.uptime;
  }

  /** See `Coordinator.outages`. */
  get outages(): readonly Outage[] {
    return this.coordinator.outages;
  }

  get isWritable(): boolean {
    return this.coordinator.isWritable;
  }

  get peers(): Peers | undefined {
    return this.coordinator.peers;
  }

  get botTakeoverDelay(): number {
    return this.peers ? BOT_TAKEOVER_DELAY : 0;
  }

  /**
   * Stores some entries atomically, and resolves once they are on disk. If one's sequence number is already taken, it
   * stores none of them and resolves with `false`.
   */
  async append(writes: readonly Write[]): Promise<boolean> {
    const written = await this.writes.add(writes);
    if (written instanceof Error) throw written;
    return written;
  }

  load(id: string): Promise<MatchRows | undefined> {
    return this.coordinator.monitor(this.repository.load(id));
  }

  /** See `Repository.readTournament`. */
  readTournament(id: string, from: number): Promise<TournamentRows | undefined> {
    return this.coordinator.monitor(this.repository.readTournament(id, from));
  }

  findTournament(codeHash: string): Promise<string | undefined> {
    return this.repository.findTournament(codeHash);
  }

  /** The ids of the matches in which a clock runs out, or a bot is to move, at or before an uptime. */
  dueBy(uptime: number): Promise<string[]> {
    return this.repository.dueBy(uptime);
  }

  /** See `Coordinator.beginShutdown`. */
  beginShutdown(): void {
    this.coordinator.beginShutdown();
  }

  async close(): Promise<void> {
    await this.writes.drained;
    await this.coordinator.close();
    await this.repository.close();
  }

  private async commit(changes: readonly (readonly Write[])[]): Promise<(boolean | Error)[]> {
    try {
      if (await this.coordinator.write(changes.flat())) return changes.map(() => true);
    } catch (error) {
      return changes.map(() => new Error('A write failed.', { cause: error }));
    }
    if (changes.length === 1) return [false];
    // One conflicting write must not fail the rest of its group, so bisect the group to find it.
    const middle = changes.length >> 1;
    return [...(await this.commit(changes.slice(0, middle))), ...(await this.commit(changes.slice(middle)))];
  }
}
