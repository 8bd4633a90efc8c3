import { availableParallelism } from 'node:os';
import type { Command } from 'commander';
import { openingFlag, seedFlag, timeFlag } from '../arena/flags.ts';
import { BOT_ARGUMENT, MAX_CONCURRENCY, notAFlag, wholeNumber } from '../arguments.ts';
import { GAME_ARGUMENT, withGame } from '../find-game.ts';
import { separateGameFlags } from '../game-flags.ts';

interface LeagueFlags {
  readonly games: number;
  readonly out?: string;
  readonly json?: boolean;
  readonly time?: number;
  readonly opening: number;
  readonly seed?: number;
  readonly concurrency?: number;
}

/** A machine with many cores may still lack the memory for two programs on each. */
const MAX_DEFAULT_CONCURRENCY = 8;

export function addLeagueCommand(program: Command): void {
  program
    .command('league')
    .description('play a round robin of bots, and print a crosstable with ratings')
    .argument('<game>', GAME_ARGUMENT)
    .argument('<bots...>', `each is ${BOT_ARGUMENT}, with or without NAME= before it; and the game's own flags`)
    .option('--games <number>', 'how many games each pair plays; they change sides after each', wholeNumber(1), 2)
    .option('--out <folder>', 'keep the games, error output, CSV and a page here, and resume from it', notAFlag)
    .option('--json', 'print the standings as JSON')
    .addOption(timeFlag())
    .addOption(openingFlag())
    .addOption(seedFlag())
    .option(
      '--concurrency <number>',
      `how many games to play at once (default: one for each core, up to ${MAX_DEFAULT_CONCURRENCY})`,
      wholeNumber(1, MAX_CONCURRENCY),
    )
    .allowUnknownOption()
    .action((gameName: string, words: string[], flags: LeagueFlags) =>
      withGame(gameName, async (game) => {
        const { games: gamesPerPair, time, opening, seed, out, json } = flags;
        const { concurrency = Math.min(availableParallelism(), MAX_DEFAULT_CONCURRENCY) } = flags;
        const { options, operands } = separateGameFlags(game, words);
        const entrants = (await import('../league/entrants.ts')).parseEntrants(game, operands);
        const { runLeague } = await import('../league/league.ts');
        const setup = { gameName, options, entrants, gamesPerPair, time, opening, seed };
        await runLeague(game, setup, { out, json, concurrency });
      }),
    );
}
