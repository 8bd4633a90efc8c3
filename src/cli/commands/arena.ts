import type { Command } from 'commander';
import type { ArenaFlags } from '../arena/arena.ts';
import { MAX_MOVE_TIME, wholeNumber } from '../arguments.ts';
import { GAME_ARGUMENT, withGame } from '../find-game.ts';
import { parseGameFlags } from '../game-flags.ts';

const BOT = 'a level, uci:COMMAND or run:COMMAND';

export function addArenaCommand(program: Command): void {
  program
    .command('arena')
    .description('play two bots against each other')
    .argument('<game>', GAME_ARGUMENT)
    .argument('<a>', BOT)
    .argument('<b>', BOT)
    .argument('[game-flags...]', "the game's own options")
    .option('--games <number>', 'how many games; the bots change sides after each', wholeNumber(1), 10)
    .option('--time <ms>', 'the most time for each move', wholeNumber(1, MAX_MOVE_TIME), 100)
    .option('--opening <plies>', 'start each pair of games with this many random moves', wholeNumber(0), 0)
    .option('--seed <number>', 'make the openings, the dice and the levels repeatable', wholeNumber(0))
    .allowUnknownOption()
    .action((name: string, a: string, b: string, gameFlags: string[], flags: ArenaFlags) =>
      withGame(name, async (game) => {
        const { runArena } = await import('../arena/arena.ts');
        await runArena(game, parseGameFlags(game, gameFlags), [a, b], flags);
      }),
    );
}
