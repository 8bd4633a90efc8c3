import { chooseMove } from '../../bots/blocking.ts';
import { DEFAULT_SEARCH_TIME } from '../../bots/budget.ts';
import { isLevel, type LevelText } from '../../bots/levels.ts';
import { ok, type Result } from '../../core/result.ts';
import { evenMatchLevel, levelOfBot } from '../../match/even-match.ts';
import type { Player, PlayerSettings } from './player.ts';
import { type Turn, timeFor } from './turn.ts';

/** Whether a text names a level, or an even match. */
export function isLevelBot(bot: string): boolean {
  return isLevel(levelOfBot(bot));
}

/** The built-in bot. */
export class LevelPlayer implements Player {
  readonly name: string;
  private readonly settings: PlayerSettings;

  constructor(name: string, settings: PlayerSettings) {
    this.name = name;
    this.settings = settings;
  }

  async move(turn: Turn): Promise<Result<string>> {
    const { time, defaultTime, nextSeed, onCutShort } = this.settings;
    // The level of an even match changes from game to game, and the bot's seat holds it.
    const seated = turn.seatedBot;
    const level = levelOfBot(evenMatchLevel(seated) === undefined ? this.name : (seated as string)) as LevelText;
    const usualTime = time ?? (level === 'max' ? defaultTime : undefined);
    const choice = chooseMove(turn, {
      level,
      time: turn.maxTime === undefined ? usualTime : timeFor(turn, usualTime ?? DEFAULT_SEARCH_TIME),
      seed: nextSeed?.(),
    });
    if (!choice.ok) return choice;
    if (choice.value.isTimeLimited && level !== 'max') onCutShort?.(level);
    return ok(choice.value.move);
  }

  close(): void {}
}
