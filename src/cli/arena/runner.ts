import type { Game } from '../../core/game.ts';
import type { OptionValues } from '../../core/options.ts';
import { drawSeed, type Random, seededRandom } from '../../core/random.ts';
import type { BySeat } from '../../core/seat.ts';
import { Match } from '../../match/match.ts';
import type { MatchRecord } from '../../match/record.ts';
import { orExit, USAGE_ERROR } from '../exit.ts';
import { openPlayer } from '../players/open.ts';
import type { Player } from '../players/player.ts';
import { type ArenaGameResult, playArenaGame, playOpening } from './arena-game.ts';

/** The time for a move of `max` or of a program, unless `--time` is given. */
export const DEFAULT_ARENA_TIME_MS = 100;

/** What every game of an arena has in common, as plain data that can be posted to a worker. */
export interface ArenaSetup {
  /** The command's GAME argument. */
  readonly gameName: string;
  readonly options: OptionValues;
  readonly bots: BySeat<string>;
  readonly time: number | undefined;
  readonly opening: number;
}

/** One game to play. */
export interface Fixture {
  /** Whether the second bot moves first. */
  readonly isSwapped: boolean;
  /** For the opening and the dice. */
  readonly seed: number;
  /** For the levels, if they are to be repeatable. */
  readonly botSeed: number | undefined;
}

export interface PlayedGame extends ArenaGameResult {
  /** The options and the moves, by which a repeated game is recognised. */
  readonly key: string;
  readonly record: MatchRecord;
  /** For each move that time cut short, the level that made it. */
  readonly cutShort: readonly string[];
}

/** Plays an arena's games, one at a time, with its own copies of the two bots. */
export interface Runner {
  readonly names: BySeat<string>;
  play(fixture: Fixture, onMove: (plies: number) => void): Promise<PlayedGame>;
  close(): void;
}

/** A runner in this thread. */
export async function openRunner(game: Game, { options, bots, time, opening }: ArenaSetup): Promise<Runner> {
  let botRandom: Random | undefined;
  let cutShort: string[] = [];
  const settings = {
    time,
    defaultTime: DEFAULT_ARENA_TIME_MS,
    nextSeed: () => botRandom && drawSeed(botRandom),
    onCutShort: (level: string) => cutShort.push(level),
  };
  const players: Player[] = [];
  const close = (): void => {
    for (const player of players) player.close();
  };
  try {
    for (const bot of bots) players.push(await openPlayer(game, bot, settings));
  } catch (error) {
    close();
    throw error;
  }
  const [first, second] = players as [Player, Player];

  async function play({ isSwapped, seed, botSeed }: Fixture, onMove: (plies: number) => void): Promise<PlayedGame> {
    botRandom = botSeed === undefined ? undefined : seededRandom(botSeed);
    cutShort = [];
    const random = seededRandom(seed);
    const match = orExit(Match.create(game, { options, random }), USAGE_ERROR);
    playOpening(match, opening, random);
    const seated: BySeat<Player> = isSwapped ? [second, first] : [first, second];
    const { winner, reason, isForfeit } = await playArenaGame(match, seated, () => onMove(match.plyCount));
    const key = `${JSON.stringify(match.options)} ${match.transcript.moves}`;
    return { winner, reason, isForfeit, cutShort, key, record: match.record };
  }

  return { names: [nameOf(first), nameOf(second)], play, close };
}

/** A bare number would be hard to tell from the points beside it. */
function nameOf({ name }: Player): string {
  return /^\d+$/.test(name) ? `level-${name}` : name;
}
