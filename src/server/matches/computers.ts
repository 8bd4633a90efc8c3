import type { Logger } from 'pino';
import type { BotMove } from '../../bots/choose.ts';
import { isLevel } from '../../bots/levels.ts';
import { fail, type Result } from '../../core/result.ts';
import { maskForMover } from '../../core/secrets.ts';
import { GAME_IDS } from '../../games/catalogue.ts';
import { isRetryable } from '../../protocol/refusals.ts';
import { BotPool } from '../bots/pool.ts';
import type { GameFile } from '../games/game-file.ts';
import type { Ledger } from './ledger.ts';
import type { Rooms } from './rooms.ts';

/** In milliseconds. */
const FULL_TIME = 1000;
const LEAST_TIME = 20;
const REST_AFTER_FAILURE = 10_000;
/** How many moves a bot shares its clock among. */
const MOVES_LEFT = 40;

/** Makes the moves of the bots that have seats. */
export class Computers {
  private readonly pool = new BotPool();
  /** The matches for which a search is under way. */
  private readonly thinking = new Set<string>();
  private readonly log: Logger;
  private readonly files: ReadonlyMap<string, GameFile>;

  constructor(log: Logger, files: ReadonlyMap<string, GameFile> = new Map()) {
    this.log = log;
    this.files = files;
  }

  /** A worker must load the game for itself. */
  canPlay(gameId: string): boolean {
    return GAME_IDS.includes(gameId) || this.files.has(gameId);
  }

  moveIfDue(ledger: Ledger, rooms: Rooms): void {
    const { id, online, botToMove: level } = ledger;
    if (level === null || !ledger.isBotOurs || this.thinking.has(id)) return;
    const { revision } = online.standing;
    const { game, options, rules, state } = online.match;
    const position = {
      game: game.id,
      module: this.files.get(game.id)?.url,
      options,
      state: maskForMover(rules, state),
    };
    const onClock = ((online.deadline ?? Infinity) - rooms.store.uptime) / MOVES_LEFT;
    // When many wait, each thinks for less, so that none waits long.
    const share = Math.max(LEAST_TIME, Math.min(onClock, FULL_TIME / Math.max(1, this.pool.load)));
    const settings = { level: isLevel(level) ? level : 'max', ...(share < FULL_TIME && { time: share }) } as const;
    this.thinking.add(id);
    void this.pool
      .ask({ ...position, task: 'move', settings })
      .then((choice) => this.play(id, revision, choice, rooms));
  }

  close(): Promise<void> {
    return this.pool.close();
  }

  private async play(id: string, revision: number, choice: Result<BotMove>, rooms: Rooms): Promise<void> {
    const played = !choice.ok
      ? choice
      : await rooms.run(id, () => async ({ online }, commit) => {
          const { status, standing } = online;
          if (status.kind !== 'turn' || standing.revision !== revision) return fail('stale', 'The match has moved on.');
          const result = online.play(status.seat, choice.value.move);
          await commit();
          return result;
        });
    // If the database failed, the sweep wakes the match once that is back.
    if (!played.ok && isRetryable(played.error)) this.thinking.delete(id);
    else if (played.ok || played.error.code === 'stale') {
      this.thinking.delete(id);
      await rooms.wake(id);
    } else {
      this.log.error({ match: id, problem: played.error }, 'a bot failed');
      setTimeout(() => this.thinking.delete(id), REST_AFTER_FAILURE).unref();
    }
  }
}
