import type { OptionValues } from '../../core/options.ts';
import type { Entrant } from './entrants.ts';

/** Everything on the command line that decides a league's games, as plain data that can be posted to a thread. */
export interface LeagueSetup {
  /** The command's GAME argument. */
  readonly gameName: string;
  readonly options: OptionValues;
  readonly entrants: readonly Entrant[];
  readonly gamesPerPair: number;
  readonly time: number | undefined;
  readonly opening: number;
  readonly seed: number | undefined;
}

export function entrantOf({ entrants }: LeagueSetup, id: number): Entrant {
  return entrants[id - 1] as Entrant;
}

export function countGames({ entrants, gamesPerPair }: LeagueSetup): number {
  return (gamesPerPair * entrants.length * (entrants.length - 1)) / 2;
}
