import { type Command, InvalidArgumentError, Option } from 'commander';
import { quote } from '../../core/text.ts';
import { openingFlag, seedFlag, timeFlag } from '../arena/flags.ts';
import type { SprtBounds } from '../arena/sprt.ts';
import { BOT_ARGUMENT, MAX_CONCURRENCY, notAFlag, wholeNumber } from '../arguments.ts';
import { CommandError, USAGE_ERROR } from '../exit.ts';
import { GAME_ARGUMENT, withGame } from '../find-game.ts';
import { parseGameFlags } from '../game-flags.ts';

interface ArenaFlags {
  readonly games?: number;
  readonly time?: number;
  readonly opening: number;
  readonly seed?: number;
  readonly sprt?: SprtBounds;
  readonly concurrency: number;
  readonly out?: string;
}

const DEFAULT_GAMES = 10;
const MAX_ELO = 1000;

export function addArenaCommand(program: Command): void {
  program
    .command('arena')
    .description('play two bots against each other')
    .argument('<game>', GAME_ARGUMENT)
    .argument('<a>', BOT_ARGUMENT)
    .argument('<b>', BOT_ARGUMENT)
    .argument('[game-flags...]', "the game's own options")
    .option('--games <number>', 'how many games; the bots change sides after each (default: 10)', wholeNumber(1))
    .addOption(timeFlag())
    .addOption(openingFlag())
    .addOption(seedFlag())
    .addOption(
      new Option('--sprt [low,high]', 'play until it is clear which of two Elo leads A is nearer to')
        .preset('0,10')
        .argParser(parseSprtBounds),
    )
    .option('--concurrency <number>', 'how many games to play at once', wholeNumber(1, MAX_CONCURRENCY), 1)
    .option('--out <folder>', 'save the games as PGN in this new or empty folder', notAFlag)
    .allowUnknownOption()
    .action((gameName: string, a: string, b: string, gameFlags: string[], flags: ArenaFlags) =>
      withGame(gameName, async (game) => {
        const { time, opening, seed, sprt, concurrency, out, games = sprt ? Infinity : DEFAULT_GAMES } = flags;
        if (sprt) refuseNegativeBoundAfterSpace(gameFlags);
        const setup = { gameName, options: parseGameFlags(game, gameFlags), bots: [a, b] as const, time, opening };
        const { runArena } = await import('../arena/arena.ts');
        await runArena(game, setup, { games, seed, sprt, concurrency, out });
      }),
    );
}

/** After a space, bounds that begin with a minus sign are taken for one of the game's flags. */
function refuseNegativeBoundAfterSpace(gameFlags: readonly string[]): void {
  const bounds = gameFlags.find((flag) => /^-[\d.]+,/.test(flag));
  if (bounds) throw new CommandError(`Write a negative bound as ${quote(`--sprt=${bounds}`)}.`, USAGE_ERROR);
}

function parseSprtBounds(text: string): SprtBounds {
  const [, low, high] = /^([-+]?\d+(?:\.\d+)?), ?([-+]?\d+(?:\.\d+)?)$/.exec(text) ?? [];
  const bounds = [Number(low), Number(high)] as const;
  if (bounds[0] < bounds[1] && bounds.every((elo) => Math.abs(elo) <= MAX_ELO)) return bounds;
  throw new InvalidArgumentError(`Give two Elo differences within ±${MAX_ELO}, the lower first, such as 0,10.`);
}
