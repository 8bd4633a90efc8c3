import type { Game } from '../../core/game.ts';
import type { BySeat } from '../../core/seat.ts';
import { resultOf } from '../../tournament/board.ts';
import { ALL_GAMES_FILE, gameFile } from '../../view/league-report.ts';
import { OutFolder } from '../out-folder.ts';
import { writeBotGame } from './game-pgn.ts';
import type { PlayedGame } from './runner.ts';

/** An arena's `--out`. It has each game in a file of its own and all of them in one, as a league's folder does. */
export class SavedGames {
  private readonly folder: OutFolder;
  private readonly game: Game;

  /** A folder that is not empty ends the command. */
  constructor(path: string, game: Game) {
    this.folder = new OutFolder(path);
    this.game = game;
    this.folder.refuseOtherFiles([]);
  }

  add(number: number, names: BySeat<string>, played: PlayedGame): void {
    const heading = { event: `${this.game.title} arena`, round: String(number), names, result: resultOf(played) };
    const pgn = writeBotGame(this.game, played.record, heading, played.isForfeit ?? false);
    this.folder.write(gameFile(number), pgn);
    this.folder.append(ALL_GAMES_FILE, number === 1 ? pgn : `\n${pgn}`);
  }
}
