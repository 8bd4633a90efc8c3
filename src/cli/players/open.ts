import { LEVEL_CHOICES } from '../../bots/levels.ts';
import type { Game } from '../../core/game.ts';
import { fail, ok, type Result } from '../../core/result.ts';
import { quote } from '../../core/text.ts';
import { listChoices } from '../../i18n/message.ts';
import { CommandError, USAGE_ERROR } from '../exit.ts';
import { errorCode, explainError } from '../system-error.ts';
import { isLevelBot, LevelPlayer } from './level-player.ts';
import type { Player, PlayerSettings } from './player.ts';
import { ProgramPlayer } from './program-player.ts';
import { RANDOM_BOT, RandomPlayer } from './random-player.ts';
import { type UciOption, UciPlayer } from './uci-player.ts';

/** An engine's option, after its command: `,UCI_Elo=2000`. */
const UCI_OPTION = /,([^,=]+)=([^,]*)/g;

/** A BOT argument, taken apart. */
type BotSpec =
  | { readonly kind: 'level'; readonly level: string }
  | { readonly kind: 'random' }
  | { readonly kind: 'uci' | 'run'; readonly command: readonly string[]; readonly options: readonly UciOption[] };

/** Whether a BOT is one of our own, and so runs no program. */
export function isBuiltInBot(bot: string): boolean {
  return bot === RANDOM_BOT || isLevelBot(bot);
}

/** Reads a level, `random`, `uci:COMMAND` or `run:COMMAND`. Anything else ends the command. Nothing is started yet. */
export function parseBot(game: Game, bot: string): BotSpec {
  if (bot === RANDOM_BOT) return { kind: 'random' };
  if (isLevelBot(bot)) return { kind: 'level', level: bot };
  const [, kind, rest = ''] = /^(uci|run):(.*)$/s.exec(bot) ?? [];
  const command = splitCommand(kind === 'uci' ? rest.replace(UCI_OPTION, '') : rest);
  if (!command[0]) {
    const choices = listChoices([...LEVEL_CHOICES, RANDOM_BOT, 'uci:COMMAND', 'run:COMMAND']);
    throw new CommandError(`${quote(bot)} is not a bot. Give ${choices}.`, USAGE_ERROR);
  }
  if (kind === 'run') return { kind, command, options: [] };
  if (!game.exchange?.formats.includes('FEN')) throw refuseProgram(command, `plays chess, not ${game.title}`);
  const options = [...rest.matchAll(UCI_OPTION)].map(
    ([, name = '', value = '']): UciOption => [name.trim(), value.trim()],
  );
  return { kind: 'uci', command, options };
}

/** A failure's message continues a sentence that starts with the bot's name. */
export async function startPlayer(game: Game, spec: BotSpec, settings: PlayerSettings): Promise<Result<Player>> {
  if (spec.kind === 'random') return ok(new RandomPlayer(settings));
  if (spec.kind === 'level') return ok(new LevelPlayer(spec.level, settings));
  const time = settings.time ?? settings.defaultTime;
  try {
    return await (spec.kind === 'uci'
      ? UciPlayer.start(game, spec.command, spec.options, time, settings.supervisor)
      : ProgramPlayer.start(spec.command, time, settings.supervisor));
  } catch (error) {
    // Node reports the common reasons for a failed start as events, but throws the rarer ones, such as ENOTDIR.
    if (errorCode(error) === undefined) throw error;
    return fail('no-program', `could not be started: ${explainError(error)}`);
  }
}

/** The player that a BOT argument names. One that cannot start ends the command. */
export async function openPlayer(game: Game, bot: string, settings: PlayerSettings): Promise<Player> {
  const spec = parseBot(game, bot);
  const player = await startPlayer(game, spec, settings);
  if (player.ok) return player.value;
  throw refuseProgram('command' in spec ? spec.command : [bot], player.error.message);
}

export function refuseProgram(command: readonly string[], reason: string): CommandError {
  return new CommandError(`The bot ${quote(command.join(' '))} ${reason}.`, USAGE_ERROR);
}

/** Splits a command into words, keeping quoted text together. A backslash is no escape, so that Windows paths work. */
export function splitCommand(text: string): string[] {
  return (text.match(/(?:"[^"]*"|'[^']*'|\S)+/g) ?? []).map((word) => word.replace(/"([^"]*)"|'([^']*)'/g, '$1$2'));
}
