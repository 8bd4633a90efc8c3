import type { Command } from 'commander';
import { createRules, type Game } from '../../core/game.ts';
import { quote } from '../../core/text.ts';
import { isReservedId } from '../../games/catalogue.ts';
import { englishOf } from '../../i18n/message.ts';
import { sideName } from '../../view/sentences.ts';
import { wholeNumber } from '../arguments.ts';
import { CommandError, INVALID_INPUT, orExit, USAGE_ERROR } from '../exit.ts';
import { findGame, GAME_ARGUMENT, withGame } from '../find-game.ts';
import { parseGameFlags } from '../game-flags.ts';
import { countOf, printError, printLine } from '../terminal/print.ts';
import { Progress } from '../terminal/progress.ts';

interface CheckFlags {
  readonly games?: number;
  readonly seed: number;
  readonly maxPlies: number;
}

const DEFAULT_GAMES = 100;
/** Unless `--games` is given, no new game starts after this long. */
const DEFAULT_TIME_MS = 10_000;

export function addCheckCommand(program: Command): void {
  program
    .command('check')
    .description('play random games, and report any rule of the kit that the game breaks')
    .argument('<game>', GAME_ARGUMENT)
    .argument('[game-flags...]', "the game's own options")
    .option(
      '--games <number>',
      `how many (default: ${DEFAULT_GAMES}, or as many as fit in ten seconds)`,
      wholeNumber(1),
    )
    .option('--seed <number>', 'of the first game; each further one adds 1', wholeNumber(0), 1)
    .option('--max-plies <number>', 'a longer game counts as endless', wholeNumber(1), 5000)
    .allowUnknownOption()
    .action((name: string, gameFlags: string[], flags: CheckFlags) =>
      withGame(name, (game) => check(name, game, gameFlags, flags)),
    );
}

async function check(
  name: string,
  game: Game,
  gameFlags: readonly string[],
  { games, seed, maxPlies }: CheckFlags,
): Promise<void> {
  const options = parseGameFlags(game, gameFlags);
  const rules = orExit(createRules(game, options), USAGE_ERROR);
  // A built-in game is named by its id, and a game file by its path.
  if (name !== game.id && isReservedId(game.id)) {
    printWarnings([`A built-in game has the id ${quote(game.id)}, so "twoply serve" will refuse this one.`]);
  }
  // A game file might shuffle when it is loaded. To catch that, load it again and compare the initial states.
  const { findRandomStart } = await import('../../testing/check-rules.ts');
  const again = orExit(createRules(orExit(await findGame(name), INVALID_INPUT), options), USAGE_ERROR);
  const randomStart = findRandomStart(rules, [again]);
  if (randomStart) throw new CommandError(`${game.title} breaks a rule. ${randomStart}`, INVALID_INPUT);
  const { checkGame, GameCheckError } = await import('../../testing/check-game.ts');
  const progress = new Progress();
  const endsAt = games === undefined ? performance.now() + DEFAULT_TIME_MS : Infinity;
  function shouldStop(passed: number): boolean {
    progress.update(() => `${countOf(passed, 'game')} passed`);
    return performance.now() > endsAt;
  }
  try {
    const summary = checkGame(game, { options, games: games ?? DEFAULT_GAMES, seed, maxPlies, shouldStop });
    const wins = summary.wins
      .map((count, seat) => `${englishOf(sideName(game, seat === 0 ? 0 : 1))} won ${count}`)
      .join(', ');
    progress.clear();
    printWarnings(summary.warnings ?? []);
    const played = `${countOf(summary.games, 'random game')}, ${countOf(summary.plies, 'move')} in all`;
    printLine(`${game.title} passed ${played}. ${wins}, drawn ${summary.draws}.`);
  } catch (error) {
    if (!(error instanceof GameCheckError)) throw error;
    const { placeOfError } = await import('../../server/games/error-place.ts');
    const place = placeOfError(error.cause);
    progress.clear();
    printWarnings(error.warnings);
    const report = [
      `${game.title} breaks a rule. ${error.complaint}`,
      ...(place ? [`Thrown at: ${place}`] : []),
      `Seed: ${error.seed}`,
      `Moves: ${error.moves.join(' ') || 'none; it shows at the start'}`,
    ];
    for (const line of report) printError(line);
    process.exitCode = INVALID_INPUT;
  }
}

export function printWarnings(warnings: readonly string[]): void {
  for (const warning of warnings) printError(`Warning: ${warning}`);
}
