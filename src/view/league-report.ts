// What the `league` command knows of a league, and hands to the page that it writes. Bots are known by their ids, which
// are their places on the command line, counted from 1.
import type { OptionValues } from '../core/options.ts';
import type { Outcome } from '../core/outcome.ts';
import type { BySeat } from '../core/seat.ts';

/** A game that has been played. */
export interface LeagueGame {
  /** Its place in the schedule, counted from 1. */
  readonly number: number;
  readonly players: BySeat<number>;
  /** Both are 0 if neither bot could start. */
  readonly points: BySeat<number>;
  readonly outcome: Outcome;
  /** For a bot that forfeited, the reason. It continues a sentence that starts with the bot's name. */
  readonly forfeits: BySeat<string | null>;
  readonly hasErrorOutput: BySeat<boolean>;
  readonly options: OptionValues;
  /** The ids of all moves and rolls, the secret ones too. */
  readonly moves: readonly string[];
}

/** One line of the crosstable. */
export interface LeagueStanding {
  readonly id: number;
  readonly name: string;
  /** Bots that no tie-break separates share a rank. */
  readonly rank: number;
  readonly points: number;
  readonly games: number;
  readonly wins: number;
  readonly draws: number;
  readonly losses: number;
  /** How many of the losses were forfeits. */
  readonly forfeits: number;
  /** In Elo points above the mean of the league. */
  readonly rating: number;
  /** How far the rating's 95% interval reaches to either side. */
  readonly error: number;
  /** The points against each line of the crosstable, in its order. It is `null` where no game has been played. */
  readonly against: readonly (number | null)[];
}

export interface LeagueReport {
  readonly gameId: string;
  /** For a game file, the source of a module whose default export is the game. */
  readonly gameCode: string | undefined;
  /** How many games the whole league has. */
  readonly plannedGames: number;
  /** Best first. */
  readonly standings: readonly LeagueStanding[];
  /** In the order of the schedule. */
  readonly games: readonly LeagueGame[];
}

/** The id of the page's element that holds the report, as JSON. */
export const REPORT_ELEMENT = 'league-report';

export const ALL_GAMES_FILE = 'games.pgn';
export const STANDINGS_CSV = 'standings.csv';
export const GAMES_CSV = 'games.csv';

const MAX_NAME_IN_PATH = 40;

export function gameFile(number: number): string {
  return `games/${fileNumber(number)}.pgn`;
}

/** A name may hold anything, so only its plain letters and digits are kept. The id keeps two bots' folders apart. */
export function errorOutputFile({ id, name }: Pick<LeagueStanding, 'id' | 'name'>, number: number): string {
  const words = name.slice(0, MAX_NAME_IN_PATH).match(/[A-Za-z0-9]+/g) ?? [];
  return `logs/${[id, ...words].join('-')}/${fileNumber(number)}.txt`;
}

/** "+120 ± 45". */
export function describeRating({ rating, error }: LeagueStanding): string {
  return `${rating > 0 ? '+' : ''}${rating} ± ${error}`;
}

function fileNumber(number: number): string {
  return String(number).padStart(4, '0');
}
