import { SEATS } from '../../core/seat.ts';
import type { LeagueGame } from '../../view/league-report.ts';
import { Warnings } from '../arena/warnings.ts';
import { printError } from '../terminal/print.ts';
import { Progress } from '../terminal/progress.ts';
import { isForfeit, type PlayedLeagueGame } from './league-game.ts';
import { countGames, entrantOf, type LeagueSetup } from './setup.ts';

/** Enough of a bot's error output for a short stack trace. */
const QUOTED_LINES = 16;
const QUOTED_LINE_LENGTH = 200;

/** What a league says on standard error while it is played. */
export class LeagueProgress {
  private readonly setup: LeagueSetup;
  private readonly line = new Progress();
  private readonly warnings = new Warnings();
  private readonly hasForfeited = new Set<number>();
  private gamesPlayed = 0;

  /** `earlier` are the games of a league that is resumed. */
  constructor(setup: LeagueSetup, earlier: readonly LeagueGame[]) {
    this.setup = setup;
    for (const game of earlier) this.count(game, []);
    if (earlier.length > 0) this.say(`Resuming the league: ${this.describeCount()}.`);
  }

  /** Each bot's first forfeit is told at once, so that a mistyped command does not go unnoticed until the end. */
  add({ saved, errorOutput, cutShort }: PlayedLeagueGame): void {
    this.count(saved, cutShort);
    for (const seat of SEATS) {
      const { id, name } = entrantOf(this.setup, saved.players[seat]);
      if (saved.forfeits[seat] === null || this.hasForfeited.has(id)) continue;
      this.hasForfeited.add(id);
      this.say(`${name} forfeits game ${saved.number}: it ${saved.forfeits[seat]}.`);
      const lines = errorOutput[seat].split(/\r?\n/).filter((line) => line.trim() !== '');
      for (const line of lines.slice(-QUOTED_LINES)) this.say(`  | ${line.slice(0, QUOTED_LINE_LENGTH)}`);
    }
    this.line.update(() => `${this.describeCount()}.`);
  }

  describeCount(): string {
    return `${this.gamesPlayed} of ${countGames(this.setup)} games played`;
  }

  describeWarnings(): string {
    return this.warnings.describe();
  }

  say(sentence: string): void {
    this.clear();
    printError(sentence);
  }

  clear(): void {
    this.line.clear();
  }

  private count(game: LeagueGame, cutShort: readonly string[]): void {
    this.gamesPlayed++;
    this.warnings.add(JSON.stringify([game.players, game.options, game.moves]), isForfeit(game), cutShort);
  }
}
