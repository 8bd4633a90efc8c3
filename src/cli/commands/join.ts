import type { Command } from 'commander';
import type { Game } from '../../core/game.ts';
import { cleanName } from '../../match/names.ts';
import { BOT_ARGUMENT, MAX_MOVE_TIME, notAFlag, wholeNumber } from '../arguments.ts';
import { orExit, USAGE_ERROR } from '../exit.ts';
import { withGame } from '../find-game.ts';

interface JoinFlags {
  readonly bot: string;
  readonly name?: string;
  readonly time?: number;
  readonly game?: string;
}

export function addJoinCommand(program: Command): void {
  program
    .command('join')
    .description('let a bot play in an online match')
    .argument('<invite>', "the match's invite link, or the private link of a seat")
    .requiredOption('--bot <bot>', BOT_ARGUMENT, notAFlag)
    .option('--name <name>', 'the name that the opponent sees', notAFlag)
    .option(
      '--time <ms>',
      'the most time for each move; a clock may cut it (default: 1000)',
      wholeNumber(1, MAX_MOVE_TIME),
    )
    .option('--game <file>', "the match's game file, if its game is not built in", notAFlag)
    .action(async (link: string, { bot, name, time, game: gameName }: JoinFlags) => {
      orExit(cleanName(name ?? ''), USAGE_ERROR);
      const { joinWithBot } = await import('../join/join.ts');
      const join = (game?: Game): Promise<void> => joinWithBot(link, { bot, name, time, game });
      await (gameName === undefined ? join() : withGame(gameName, join));
    });
}
