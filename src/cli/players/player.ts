import type { Result } from '../../core/result.ts';
import type { Supervisor } from './supervisor.ts';
import type { Turn } from './turn.ts';

/** A computer player: the built-in bot at some level, or an external program. */
export interface Player {
  readonly name: string;
  /**
   * Gives the player's move, which may be illegal. A failure's message continues a sentence: "crashed with SIGSEGV".
   */
  move(turn: Turn): Promise<Result<string>>;
  close(): void;
}

export interface PlayerSettings {
  /** In milliseconds, for each move. */
  readonly time?: number;
  /** Stands in for `time`, but not for the levels below `max`, which are limited by work. */
  readonly defaultTime?: number;
  /** Gives each of our own bot's searches a seed, if it is to be repeatable. */
  readonly nextSeed?: () => number | undefined;
  /** Called when time has ended the search of a level below `max`. */
  readonly onCutShort?: (level: string) => void;
  /** Starts an external program. Without it, the program shares our process group and our standard error. */
  readonly supervisor?: Supervisor;
}

/** The time for each move that an external program is given by default. */
export const DEFAULT_MOVE_TIME_MS = 1000;

/** How long to wait for a move, given the time that was allowed for it. After that, the program counts as hung. */
export function timeoutFor(time: number): number {
  return 2 * time + 1000;
}

/** How long a program may take to start, on top of the time for its first move. */
export const STARTUP_TIMEOUT_MS = 5000;
