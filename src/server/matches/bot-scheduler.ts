import type { Logger } from 'pino';
import { isLevel } from '../../bots/levels.ts';
import { ok, type Result, TwoplyError } from '../../core/result.ts';
import { maskForMover } from '../../core/secrets.ts';
import { GAME_IDS } from '../../games/catalogue.ts';
import { levelOfBot } from '../../match/even-match.ts';
import { STALE_POSITION } from '../../match/referee.ts';
import { isRetryable } from '../../protocol/refusals.ts';
import { type BotJob, BotPool } from '../bots/pool.ts';
import type { GameFile } from '../games/game-file.ts';
import type { Task } from './room.ts';
import type { StoredMatch } from './stored-match.ts';

/** What the scheduler needs from whoever holds the matches. */
export interface MatchRunner {
  /** The time that the clocks run on, in milliseconds. */
  readonly uptime: number;
  run<Value>(id: string, task: Task<Value>): Promise<Result<Value>>;
  /** Does whatever is due in a match, which may be to call `moveIfDue` again. */
  runDueWork(id: string): Promise<void>;
}

/** A bot divides the time on its clock by this number, to get its budget for one move. */
const EXPECTED_MOVES_LEFT = 40;

/**
 * The codes of refusals that are not the bot's fault: during its search the position changed, play was paused, or
 * the match was pruned.
 */
const OUTDATED_CODES = ['stale', 'paused', 'not-found'];

/**
 * Plays the seats that a computer holds: it starts a search on a worker thread, and stores the move that comes back.
 */
export class BotScheduler {
  private readonly pool = new BotPool();
  /** The ids of the matches for which a search is under way. */
  private readonly searching = new Set<string>();
  private readonly log: Logger;
  private readonly files: ReadonlyMap<string, GameFile>;

  constructor(log: Logger, files: ReadonlyMap<string, GameFile> = new Map()) {
    this.log = log;
    this.files = files;
  }

  /** A worker has to load the game for itself, so the game must be built in or come from a file. */
  canPlay(gameId: string): boolean {
    return GAME_IDS.includes(gameId) || this.files.has(gameId);
  }

  moveIfDue({ id, referee, schedule }: StoredMatch, runner: MatchRunner): void {
    const level = schedule.botToMove && levelOfBot(schedule.botToMove);
    if (level === null || !schedule.shouldRunBot || this.searching.has(id)) return;
    const { revision } = referee.onlineState;
    const { game, options, rules, state } = referee.match;
    const request = {
      game: game.id,
      module: this.files.get(game.id)?.url,
      options,
      state: maskForMover(rules, state),
      task: 'move',
      settings: { level: isLevel(level) ? level : 'max' },
    } as const;
    const maxTime = (): number => ((referee.deadline ?? Infinity) - runner.uptime) / EXPECTED_MOVES_LEFT;
    void this.searchAndPlay(id, revision, { request, maxTime }, runner);
  }

  close(): Promise<void> {
    return this.pool.close();
  }

  private async searchAndPlay(id: string, revision: number, job: BotJob, runner: MatchRunner): Promise<void> {
    this.searching.add(id);
    let result: Result<unknown>;
    try {
      const { move, isTimeLimited } = await this.pool.ask(job);
      const { game, settings } = job.request;
      if (isTimeLimited && settings.level !== 'max') {
        this.log.info({ match: id, game, bot: settings.level }, 'a bot ran out of time, and played below its level');
      }
      result = await runAtRevision(runner, id, revision, async ({ referee }, { commit, arrivedAt }) => {
        const { status } = referee;
        const played = status.kind === 'turn' ? referee.play(status.seat, move, arrivedAt) : STALE_POSITION;
        await commit();
        return played;
      });
      if (!result.ok && !isRetryable(result.error) && !OUTDATED_CODES.includes(result.error.code))
        throw new TwoplyError(result.error);
    } catch (error) {
      this.log.error({ match: id, game: job.request.game, err: error }, 'a bot failed');
      // The same search would fail again. The failure is stored, so that even after a restart the bot waits until its
      // opponent asks for a retry.
      result = await runAtRevision(runner, id, revision, async (_, { commit }) =>
        ok(await commit({ botFailedAt: revision })),
      );
    }
    this.searching.delete(id);
    // The bot may be to move again. If the database failed instead, the sweep finds the match once that is back.
    if (result.ok || result === STALE_POSITION) await runner.runDueWork(id);
  }
}

/** Runs a task only if the match is still in the position that the bot searched. */
function runAtRevision(
  runner: MatchRunner,
  id: string,
  revision: number,
  task: Task<unknown>,
): Promise<Result<unknown>> {
  return runner.run(id, (stored, context) =>
    stored.referee.onlineState.revision === revision ? task(stored, context) : STALE_POSITION,
  );
}
