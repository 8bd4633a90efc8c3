import { type BySeat, opponent, swapSeats } from '../../core/seat.ts';
import { plainText } from '../../core/text.ts';
import { describeElo, type Tally } from './elo.ts';
import type { PlayedGame } from './runner.ts';
import type { Sprt } from './sprt.ts';
import { Warnings } from './warnings.ts';

/** Counts an arena's results, which it must be given in order, and puts them into words. Points are the first bot's. */
export class Scoreboard {
  games = 0;
  private readonly names: BySeat<string>;
  private readonly sprt: Sprt | undefined;
  private readonly tally: Tally = { wins: 0, draws: 0, losses: 0 };
  private readonly warnings = new Warnings();
  private lastPoints = 0;

  constructor(names: BySeat<string>, sprt: Sprt | undefined) {
    this.names = names;
    this.sprt = sprt;
  }

  /** Returns the game's line of output. The second bot moves first in every second game. */
  add({ winner, reason, isForfeit, key, cutShort }: PlayedGame): string {
    const isSwapped = ++this.games % 2 === 0;
    let points = 0.5;
    if (winner !== null) points = winner === (isSwapped ? 1 : 0) ? 1 : 0;
    if (points === 1) this.tally.wins++;
    else if (points === 0) this.tally.losses++;
    else this.tally.draws++;
    if (isSwapped) this.sprt?.addPair(this.lastPoints + points);
    this.lastPoints = points;
    this.warnings.add(`${isSwapped} ${key}`, isForfeit ?? false, cutShort);

    const names = this.lastNames;
    const heading = `Game ${this.games}, ${names[0]} vs. ${names[1]}:`;
    if (winner === null) return plainText(`${heading} a draw (${reason})`);
    const cause = isForfeit ? `forfeit: ${names[opponent(winner)]} ${reason}` : reason;
    return plainText(`${heading} ${names[winner]} wins (${cause})`);
  }

  /** The names by seat in the game that was added last. */
  get lastNames(): BySeat<string> {
    return this.games % 2 === 0 ? swapSeats(this.names) : this.names;
  }

  describeProgress(): string {
    return this.sprt ? `${this.sprt.describeProgress()}. ${this.describeScore()}` : this.describeScore();
  }

  describeResult(): string {
    const verdict = this.sprt ? `${this.sprt.describe(this.names[0])}\n` : '';
    return `${this.describeScore()}\nElo difference: ${describeElo(this.tally)}\n${verdict}`;
  }

  describeWarnings(): string {
    return this.warnings.describe();
  }

  private describeScore(): string {
    const { wins, draws, losses } = this.tally;
    const [first, second] = this.names;
    return `Score: ${first} ${wins + draws / 2}, ${second} ${losses + draws / 2} (+${wins} =${draws} -${losses})`;
  }
}
