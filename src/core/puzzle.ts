import type { OptionValues } from './options.ts';

/** A position in which the player to move can force a win. Its lists of moves are ids, separated by spaces. */
export interface Puzzle {
  /** The game's options, where they are not the defaults. */
  readonly options?: OptionValues;
  /** The moves that lead to the position. */
  readonly moves: string;
  /** Both sides' moves, to the end of the game. Each of the winner's but the last is the only one that wins. */
  readonly solution: string;
  /** How many moves the winner makes. */
  readonly winsIn: number;
  /** The moves that win as well as the winner's last one. */
  readonly alsoWins?: string;
  /** How hard it is, on the Elo scale. */
  readonly rating: number;
}
