import { type Command, Option } from 'commander';
import { createRules, type Game } from '../../core/game.ts';
import type { OptionValues } from '../../core/options.ts';
import { drawSeed, type Random, seededRandom } from '../../core/random.ts';
import { messageOf, type Problem } from '../../core/result.ts';
import { type BySeat, SEATS, type Seat } from '../../core/seat.ts';
import type { Surroundings } from '../../match/match.ts';
import { cleanName } from '../../match/names.ts';
import { missingGame } from '../../match/replay.ts';
import { Series } from '../../match/series.ts';
import { parseSeries } from '../../match/series-format.ts';
import { LocalSession } from '../../session/local-session.ts';
import { describeMatch } from '../../view/match-text.ts';
import { MAX_MOVE_TIME, notAFlag, wholeNumber } from '../arguments.ts';
import { describeCutShort } from '../cut-short.ts';
import { CommandError, INVALID_INPUT, orExit, USAGE_ERROR } from '../exit.ts';
import { GAME_ARGUMENT, throwGameError, withGame } from '../find-game.ts';
import { flagName, parseGameFlags } from '../game-flags.ts';
import { SaveFile } from '../play/save-file.ts';
import type { Player, PlayerSettings } from '../players/player.ts';
import { printError } from '../terminal/print.ts';
import { Terminal } from '../terminal/terminal.ts';

interface PlayFlags {
  readonly player1?: string;
  readonly player2?: string;
  readonly bot1?: string;
  readonly bot2?: string;
  readonly vs?: string;
  readonly time?: number;
  readonly save?: string;
  readonly seed?: number;
}

export function addPlayCommand(program: Command): void {
  program
    .command('play')
    .description('play in the terminal')
    .argument('<game>', GAME_ARGUMENT)
    .argument('[game-flags...]', 'the game\'s own options, which "twoply games" lists')
    .option('--player1 <name>', "the first player's name", notAFlag)
    .option('--player2 <name>', "the second player's name", notAFlag)
    .addOption(
      new Option(
        '--vs <bot>',
        'play the computer: 1 to 10, easy, medium, hard, max, even, random, uci:COMMAND or run:COMMAND',
      )
        .argParser(notAFlag)
        .conflicts('bot2'),
    )
    .option('--bot1 <bot>', 'the computer moves first; none gives the seat back to a person', notAFlag)
    .option('--bot2 <bot>', 'the same as --vs', notAFlag)
    .option('--time <ms>', "the most time for each of the computer's moves", wholeNumber(1, MAX_MOVE_TIME))
    .option('--save <file>', 'keep the game in this file after every move, and resume from it', notAFlag)
    .option('--seed <number>', 'make the dice and the computer repeatable', wholeNumber(0))
    .allowUnknownOption()
    .action((name: string, gameFlags: string[], flags: PlayFlags) =>
      withGame(
        name,
        (game) => play(game, gameFlags, flags),
        (problem) => placeholderGame(problem, flags.save),
      ),
    );
}

/** A saved match can still be read when its game file is missing or broken. */
function placeholderGame(problem: Problem, path: string | undefined): Game {
  const text = path === undefined || problem.code === 'no-game' ? undefined : new SaveFile(path).read();
  const records = text?.ok && text.value !== undefined ? parseSeries(text.value) : undefined;
  const record = records?.ok ? records.value.at(-1) : undefined;
  return record ? missingGame(record.game, messageOf(problem)) : throwGameError(problem);
}

async function play(game: Game, gameFlags: readonly string[], flags: PlayFlags): Promise<void> {
  const options = createRules(game).ok ? parseGameFlags(game, gameFlags) : {};
  const names = [flags.player1, flags.player2] as const;
  for (const name of names) orExit(cleanName(name ?? ''), USAGE_ERROR);
  const surroundings = { random: flags.seed === undefined ? Math.random : seededRandom(flags.seed) };

  const file = flags.save === undefined ? undefined : new SaveFile(flags.save);
  const saved = file && openSaved(game, file, options, surroundings);
  if (saved && !createRules(game).ok) return showRecord(saved);
  const series = saved ?? orExit(Series.create(game, { ...surroundings, options }), USAGE_ERROR);
  const session = new LocalSession(series, { ignoresClock: true, letsPlayersChange: true });

  const { seatBots } = await import('../play/seat-bots.ts');
  const bots = await seatBots(
    session,
    [flags.bot1, flags.bot2 ?? flags.vs],
    playerSettings(flags, surroundings.random),
  );
  const { enteredNames } = series;
  const unnamed = SEATS.filter((seat) => names[seat] === undefined && !bots[seat]);
  try {
    orExit(session.setNames([names[0] ?? enteredNames[0], names[1] ?? enteredNames[1]]), USAGE_ERROR);
    await runGameLoop(session, file, bots, surroundings.random, saved ? undefined : unnamed);
  } finally {
    for (const bot of bots) bot?.close();
  }
}

function playerSettings({ time, seed }: PlayFlags, random: Random): PlayerSettings {
  let hasWarned = false;
  return {
    time,
    nextSeed: () => (seed === undefined ? undefined : drawSeed(random)),
    onCutShort(level) {
      if (!hasWarned) process.stderr.write(describeCutShort(level, 'for this move'));
      hasWarned = true;
    },
  };
}

function showRecord({ match }: Series): void {
  process.stdout.write(describeMatch(match, match.history));
  printError(match.damage?.message ?? '');
}

/** A new series asks for the names of the `unnamed` seats. A resumed one has `undefined` there, and asks nothing. */
async function runGameLoop(
  session: LocalSession,
  file: SaveFile | undefined,
  bots: BySeat<Player | undefined>,
  random: Random,
  unnamed: readonly Seat[] | undefined,
): Promise<void> {
  const { GameLoop } = await import('../play/game-loop.ts');
  const terminal = new Terminal();
  const loop = new GameLoop(session, terminal, file, bots, random);
  if (!unnamed) terminal.say(`Resuming the saved game of ${session.view.game.title}.`);
  if (!unnamed || (await loop.askToStart(unnamed))) await loop.play();
  terminal.say('Goodbye.');
  await terminal.close();
  if (loop.hasUnsavedMoves) throw new CommandError('The last moves were not saved.', INVALID_INPUT);
  if (loop.botFailure) throw new CommandError(loop.botFailure, INVALID_INPUT);
}

function openSaved(game: Game, file: SaveFile, options: OptionValues, surroundings: Surroundings): Series | undefined {
  const text = orExit(file.read(), INVALID_INPUT);
  if (text === undefined) return undefined;
  const series = Series.open(game, text, surroundings);
  if (!series.ok) throw new CommandError(file.refuseToResume(series.error).error.message, INVALID_INPUT);
  for (const [name, value] of Object.entries(options)) {
    const kept = series.value.match.options[name];
    if (kept === value) continue;
    // A file that was edited may hold anything here, even an object that cannot be turned into a string.
    const shown = typeof kept === 'object' ? JSON.stringify(kept) : kept;
    const conflict = `${file.path} holds a game with ${flagName(name)} ${shown}, not ${value}.`;
    throw new CommandError(`${conflict} Leave the flag out to resume it, or save to another file.`, USAGE_ERROR);
  }
  return series.value;
}
