import type { Game } from '../../core/game.ts';
import { SEATS } from '../../core/seat.ts';
import {
  ALL_GAMES_FILE,
  errorOutputFile,
  GAMES_CSV,
  gameFile,
  type LeagueStanding,
  STANDINGS_CSV,
} from '../../view/league-report.ts';
import { INVALID_INPUT, orExit } from '../exit.ts';
import { OutFolder, temporaryName } from '../out-folder.ts';
import { writeGamesCsv, writeStandingsCsv } from './csv.ts';
import type { PlayedLeagueGame, SavedGame } from './league-game.ts';
import { LOCK_FILE, lockFolder, unlockFolder } from './lock.ts';
import { writePage } from './page.ts';
import { appendResult, recoverResults } from './results-file.ts';
import type { LeagueFixture } from './schedule.ts';
import { readScheduleSeed, SETTINGS_FILE, writeSettings } from './settings-file.ts';
import { countGames, entrantOf, type LeagueSetup } from './setup.ts';

const PAGE_FILE = 'index.html';

/** The folder in which a league is kept, locked for this command until `close`. */
export class LeagueFolder {
  /** The seed of the league that the folder held already, or else the new one. */
  readonly scheduleSeed: number;
  readonly pagePath: string;
  private readonly folder: OutFolder;
  private readonly game: Game;
  private readonly setup: LeagueSetup;
  private readonly gameCode: string | undefined;

  private constructor(path: string, game: Game, gameCode: string | undefined, setup: LeagueSetup, newSeed: number) {
    const folder = new OutFolder(path);
    // The checks come before the lock, so that a folder that is refused is not written to at all.
    const storedSeed = readScheduleSeed(folder, game, setup);
    if (storedSeed === undefined) folder.refuseOtherFiles([LOCK_FILE, temporaryName(SETTINGS_FILE)]);
    lockFolder(folder);
    if (storedSeed === undefined) writeSettings(folder, game, setup, newSeed);
    this.scheduleSeed = storedSeed ?? newSeed;
    this.pagePath = folder.pathOf(PAGE_FILE);
    this.folder = folder;
    this.game = game;
    this.setup = setup;
    this.gameCode = gameCode;
  }

  /** Opens a new or empty folder, or one that holds this very league. Any other ends the command. */
  static async open(path: string, game: Game, setup: LeagueSetup, newSeed: number): Promise<LeagueFolder> {
    // Only a game file has an edition. Its code is read now, since the file may be edited while the league is played.
    const gameCode = game.edition === undefined ? undefined : await readGameCode(setup.gameName);
    return new LeagueFolder(path, game, gameCode, setup, newSeed);
  }

  recoverGames(fixtures: readonly LeagueFixture[]): SavedGame[] {
    return recoverResults(this.folder, fixtures);
  }

  /** The result is written last, so that a game that counts always has its other files. */
  add({ saved, errorOutput }: PlayedLeagueGame): void {
    const { folder } = this;
    for (const seat of SEATS) {
      const file = errorOutputFile(entrantOf(this.setup, saved.players[seat]), saved.number);
      // An earlier try at this game may have left a file.
      if (errorOutput[seat] === '') folder.remove(file);
      else folder.write(file, errorOutput[seat]);
    }
    folder.write(gameFile(saved.number), saved.pgn);
    appendResult(folder, saved);
  }

  /** Writes the files that cover the whole league. `games` are in the order of the schedule. */
  writeReport(standings: readonly LeagueStanding[], games: readonly SavedGame[]): void {
    const { folder, gameCode } = this;
    const report = {
      gameId: this.game.id,
      gameCode,
      plannedGames: countGames(this.setup),
      standings,
      games: games.map(({ pgn, ...game }) => game),
    };
    folder.replace(STANDINGS_CSV, writeStandingsCsv(report));
    folder.replace(GAMES_CSV, writeGamesCsv(report));
    folder.replace(ALL_GAMES_FILE, games.map(({ pgn }) => pgn).join('\n'));
    folder.replace(PAGE_FILE, writePage(report));
  }

  close(): void {
    unlockFolder(this.folder);
  }
}

async function readGameCode(path: string): Promise<string> {
  const { loadGameFile } = await import('../../server/games/game-file.ts');
  return orExit(await loadGameFile(path), INVALID_INPUT).code;
}
