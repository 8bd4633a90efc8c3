import type { Referee } from '../../match/referee.ts';
import type { Store } from '../store/store.ts';
import type { PrivateFields } from './entry.ts';

/** What a match needs to know of the server's clock. */
export type Timing = Pick<Store, 'uptime' | 'outages' | 'botTakeoverDelay'>;

/**
 * The work that a match needs from a server when no request comes: a bot is to move, or a player's time runs out. The
 * uptime at which that is due is stored with the match, so that any server can find it, even after a restart.
 */
export class Schedule {
  /** The due time that the database holds. */
  storedDue: number | null = null;
  /** Whether this server stored the latest entry of the log. */
  wroteLastEntry = false;
  private readonly referee: Referee;
  private readonly timing: Timing;
  private botFailedAt: number | null = null;

  constructor(referee: Referee, timing: Timing) {
    this.referee = referee;
    this.timing = timing;
  }

  /** Whether a bot has failed to find a move in the current position. */
  get hasBotFailed(): boolean {
    return this.botFailedAt !== null && this.botFailedAt === this.referee.onlineState.revision;
  }

  /** The level of the bot that is to move, or `null` if no bot is to move, it has failed, or play is paused. */
  get botToMove(): string | null {
    const { status, match, isPausedByOrganiser } = this.referee;
    return status.kind === 'turn' && !this.hasBotFailed && !isPausedByOrganiser ? match.computers[status.seat] : null;
  }

  /**
   * Whether this server should search for a bot's move. So that several servers do not search at once, the one that
   * stored the previous move goes first, and the others take over only when the move is overdue.
   */
  get shouldRunBot(): boolean {
    const { uptime, botTakeoverDelay } = this.timing;
    return this.wroteLastEntry || botTakeoverDelay === 0 || (this.storedDue ?? 0) <= uptime;
  }

  /** The uptime at which the match next needs a server, or `null` if it only waits for its players. */
  get due(): number | null {
    const { deadline } = this.referee;
    if (this.botToMove === null) return deadline ?? null;
    const { uptime, botTakeoverDelay } = this.timing;
    return Math.min(deadline ?? Infinity, uptime + botTakeoverDelay);
  }

  /** Must be called for every entry of the log, in order. */
  apply({ botFailedAt }: PrivateFields): void {
    if (botFailedAt !== undefined) this.botFailedAt = botFailedAt;
  }

  /** Forgets a bot's failure if the position has changed since, as by a resignation. Returns whether it did. */
  clearOldFailure(): boolean {
    if (this.botFailedAt === null || this.hasBotFailed) return false;
    this.botFailedAt = null;
    return true;
  }
}
