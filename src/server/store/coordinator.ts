import type { BySeat } from '../../core/seat.ts';
import type { Outage } from '../../match/clock.ts';
import type { Write } from './writes.ts';

/** What other servers have done to a match. */
export interface RemoteUpdate {
  readonly entries: readonly string[];
  /** The match's due time after the last of these entries. */
  readonly due: number | null;
  /** Which seats are connected to another server. */
  readonly present: BySeat<boolean>;
}

/** Provides the game clock, and coordinates the servers that share a database. */
export interface Coordinator {
  /**
   * The total time for which servers have run on this database, in milliseconds. Players' clocks use it in place of the
   * time of day, so they stand still while no server is running, or while no move can be stored.
   */
  readonly uptime: number;
  /** The latest outages in order, including any that is still going on. The array is replaced when they change. */
  readonly outages: readonly Outage[];
  /** Whether a move could be stored, as far as this server knows. */
  readonly isWritable: boolean;
  /** Absent on SQLite, where one server has the database to itself. */
  readonly peers?: Peers;
  /** Calls `Repository.write`, and adds to the transaction the uptime or the notifications that belong with it. */
  write(writes: readonly Write[]): Promise<boolean>;
  /** Wraps a read that a player is waiting for, so that it counts as an outage if it fails or is slow. */
  monitor<Answer>(answer: Promise<Answer>): Promise<Answer>;
  /** Starts an outage, because the players are about to be disconnected. */
  beginShutdown(): void;
  close(): Promise<void>;
}

/** The other servers on the same database. */
export interface Peers {
  /**
   * Reads a match's entries from `seq` on, and who is connected elsewhere. Rejects while the database is unreachable.
   */
  catchUp(match: string, seq: number): Promise<RemoteUpdate>;
  /**
   * Keeps this server's watermark from passing the present uptime. Call it when a request arrives, and call the
   * function that it returns when the request has been handled.
   */
  holdWatermark(): () => void;
  /**
   * The other servers' low watermark, as in MillWheel (Akidau et al., 2013): they have handled every request, and
   * reported every outage, from before this uptime. Nobody may lose on time until it has passed their deadline, because
   * their move may be waiting at another server. Rejects while the database is unreachable.
   */
  watermark(): Promise<number>;
  /** Tells the other servers which seats of a match are connected to this one. */
  publishPresence(match: string, present: BySeat<boolean>): void;
  /**
   * Called with the matches and tournaments that another server has changed. LISTEN/NOTIFY loses messages while a
   * connection is down, so this only makes updates prompt, and every operation rereads the log.
   */
  onRemoteChange: (ids: readonly string[]) => void;
}

/** In milliseconds: how often the uptime is stored. A crash gives a player back at most this much time. */
export const HEARTBEAT_INTERVAL = 1000;
