import type { Command } from 'commander';
import { createRules, type Game } from '../../core/game.ts';
import { wholeNumber } from '../arguments.ts';
import { CommandError, INVALID_INPUT, orExit, USAGE_ERROR } from '../exit.ts';
import { GAME_ARGUMENT, withGame } from '../find-game.ts';
import { parseGameFlags } from '../game-flags.ts';
import { countOf } from '../terminal/print.ts';
import { Progress } from '../terminal/progress.ts';

interface PuzzleFlags {
  readonly count: number;
  readonly seed: number;
  readonly maxMoves: number;
  readonly lead: number;
  readonly games?: number;
}

const GAMES_PER_PUZZLE = 40;
const MAX_MOVES = 12;

export function addPuzzlesCommand(program: Command): void {
  program
    .command('puzzles')
    .description("find forced wins in a game's self-play, and print them as JSON")
    .argument('<game>', GAME_ARGUMENT)
    .argument('[game-flags...]', "the game's own options")
    .option('--count <number>', 'how many puzzles to find', wholeNumber(1, 100_000), 20)
    .option('--seed <number>', 'the same seed gives the same puzzles', wholeNumber(0), 1)
    .option('--max-moves <number>', "the longest win, in the winner's moves", wholeNumber(1, MAX_MOVES), 3)
    .option('--lead <number>', 'another move that keeps this lead counts as winning too', wholeNumber(1, 100_000), 400)
    .option('--games <number>', `the most games to play (default: ${GAMES_PER_PUZZLE} for each puzzle)`, wholeNumber(1))
    .allowUnknownOption()
    .action((name: string, gameFlags: string[], flags: PuzzleFlags) =>
      withGame(name, (game) => printPuzzles(game, gameFlags, flags)),
    );
}

async function printPuzzles(game: Game, gameFlags: readonly string[], flags: PuzzleFlags): Promise<void> {
  const { count, games = GAMES_PER_PUZZLE * count } = flags;
  const options = parseGameFlags(game, gameFlags);
  orExit(createRules(game, options), USAGE_ERROR);
  const [{ BUILT_INS }, { collectPuzzles }] = await Promise.all([
    import('../../bots/blocking.ts'),
    import('../../puzzles/collect.ts'),
  ]);
  const progress = new Progress();
  const onGame = (played: number, found: number): void =>
    progress.update(() => `${found} of ${count} puzzles found in ${countOf(played, 'game')}`);
  const collected = collectPuzzles(BUILT_INS, game, options, { ...flags, games, onGame });
  progress.clear();

  const puzzles = orExit(collected, USAGE_ERROR);
  if (puzzles.length === 0) {
    throw new CommandError(
      `${countOf(games, 'game')} held no position with just one way to force a win.`,
      INVALID_INPUT,
    );
  }
  process.stdout.write(`[\n${puzzles.map((puzzle) => JSON.stringify(puzzle)).join(',\n')}\n]\n`);
  if (puzzles.length < count) {
    process.stderr.write(
      `${countOf(games, 'game')} held only ${puzzles.length} of the ${count} puzzles. Give more --games.\n`,
    );
  }
}
