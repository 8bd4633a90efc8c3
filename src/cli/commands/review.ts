import type { Command } from 'commander';
import { MAX_MOVE_TIME, wholeNumber } from '../arguments.ts';
import { GAME_ARGUMENT, withGame } from '../find-game.ts';
import { parseGameFlags } from '../game-flags.ts';
import type { ReviewFlags } from '../review/review-file.ts';

export function addReviewCommand(program: Command): void {
  program
    .command('review')
    .description('find the errors in each game of a file, and write the games with comments')
    .argument('<game>', GAME_ARGUMENT)
    .argument('<file>', 'PGN, PDN, a list of moves or a saved game; - is standard input')
    .argument('[game-flags...]', "the game's own options, for a file that does not give them")
    .option('--json', 'print a line of JSON for each game')
    .option('--time <ms>', 'the mean time for a position (default: up to 300)', wholeNumber(1, MAX_MOVE_TIME))
    .allowUnknownOption()
    .action((name: string, file: string, gameFlags: string[], flags: ReviewFlags) =>
      withGame(name, async (game) => {
        const options = parseGameFlags(game, gameFlags);
        await (await import('../review/review-file.ts')).reviewFile(game, file, options, flags);
      }),
    );
}
