// The file by which a folder is known to hold a league, and which league that is.

import { isDeepStrictEqual } from 'node:util';
import type { Game } from '../../core/game.ts';
import { isObject } from '../../match/record.ts';
import { CommandError, INVALID_INPUT, USAGE_ERROR } from '../exit.ts';
import type { OutFolder } from '../out-folder.ts';
import type { LeagueSetup } from './setup.ts';

export const SETTINGS_FILE = 'league.json';

const FORMAT = 'twoply-league';
const VERSION = 1;

/** What must be the same for a league to go on, each with its name in a refusal. */
const SETTINGS = {
  game: 'the game',
  edition: 'the text of the game file',
  options: "the game's flags",
  bots: 'the bots, their names or their order',
  games: '--games',
  time: '--time',
  opening: '--opening',
  seed: '--seed',
} as const;

type Settings = Readonly<Record<keyof typeof SETTINGS, unknown>>;

function settingsOf({ id, edition }: Game, setup: LeagueSetup): Settings {
  return {
    game: id,
    edition: edition ?? null,
    options: setup.options,
    bots: setup.entrants.map(({ name, bot }) => ({ name, bot })),
    games: setup.gamesPerPair,
    time: setup.time ?? null,
    opening: setup.opening,
    seed: setup.seed ?? null,
  };
}

/** The schedule's seed is kept even if none was given, so that a resumed league still plays each opening twice. */
export function writeSettings(folder: OutFolder, game: Game, setup: LeagueSetup, scheduleSeed: number): void {
  const stored = { format: FORMAT, version: VERSION, ...settingsOf(game, setup), scheduleSeed };
  folder.replace(SETTINGS_FILE, `${JSON.stringify(stored, null, 2)}\n`);
}

/** The seed of the schedule, or `undefined` if the folder has no league. A different league ends the command. */
export function readScheduleSeed(folder: OutFolder, game: Game, setup: LeagueSetup): number | undefined {
  const bytes = folder.read(SETTINGS_FILE);
  if (!bytes) return undefined;
  const stored = parseJson(String(bytes));
  const path = folder.pathOf(SETTINGS_FILE);
  const refuse = (problem: string, advice: string, status: number): CommandError =>
    new CommandError(`${problem} Nothing was changed. ${advice}`, status);
  const useAnother = 'Give --out a new or empty folder.';
  if (!isObject(stored) || stored.format !== FORMAT || typeof stored.scheduleSeed !== 'number') {
    throw refuse(`"${path}" is damaged, or is not the file of a league.`, useAnother, INVALID_INPUT);
  }
  if (stored.version !== VERSION) throw refuse(`"${path}" is from a newer twoply.`, useAnother, INVALID_INPUT);

  const wanted = settingsOf(game, setup);
  const names = Object.keys(SETTINGS) as (keyof Settings)[];
  const differing = names.find((name) => !isDeepStrictEqual(stored[name], wanted[name]));
  if (differing === undefined) return stored.scheduleSeed;
  throw refuse(
    `"${folder.path}" holds a different league: it differs in ${SETTINGS[differing]}.`,
    `To resume it, use the settings in "${path}". For a new league, give --out another folder.`,
    USAGE_ERROR,
  );
}

/** The value of a JSON text, or `undefined` if it is damaged. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
