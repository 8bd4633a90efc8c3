import { opponent, SEATS } from '../../core/seat.ts';
import { computeStandings } from '../../tournament/standings.ts';
import type { LeagueGame, LeagueStanding } from '../../view/league-report.ts';
import type { Entrant } from './entrants.ts';
import { resultOfGame } from './league-game.ts';
import { fitRatings, type Rating } from './ratings.ts';

/** What one bot has done in its games so far. */
interface Tally {
  wins: number;
  draws: number;
  losses: number;
  forfeits: number;
  /** The points against each opponent that it has met, by id. */
  readonly against: Map<number, number>;
}

/** The lines of the crosstable, best first. */
export function rankEntrants(entrants: readonly Entrant[], games: readonly LeagueGame[]): LeagueStanding[] {
  const ids = entrants.map(({ id }) => id);
  const tallies = tallyGames(ids, games);
  const ratings = fitRatings(tallies.map(({ against }) => ids.map((id) => against.get(id) ?? 0)));
  // The standings do not depend on the rounds, so all games go into one. A forfeit is not marked, because a bot that
  // fails has lost like any other, and its opponent's tie-breaks should count the game as usual.
  const ranked = computeStandings(ids, [games.map((game) => ({ players: game.players, result: resultOfGame(game) }))]);
  return ranked.map(({ player: id, rank, points }) => {
    const { wins, draws, losses, forfeits, against } = tallies[id - 1] as Tally;
    const { rating, error } = ratings[id - 1] as Rating;
    return {
      id,
      name: (entrants[id - 1] as Entrant).name,
      rank,
      points,
      games: wins + draws + losses,
      wins,
      draws,
      losses,
      forfeits,
      // `|| 0` turns -0 into 0.
      rating: Math.round(rating) || 0,
      error: Math.round(error),
      against: ranked.map(({ player }) => against.get(player) ?? null),
    };
  });
}

function tallyGames(ids: readonly number[], games: readonly LeagueGame[]): Tally[] {
  const tallies = ids.map((): Tally => ({ wins: 0, draws: 0, losses: 0, forfeits: 0, against: new Map() }));
  for (const { players, points, forfeits } of games) {
    for (const seat of SEATS) {
      const tally = tallies[players[seat] - 1] as Tally;
      const other = players[opponent(seat)];
      if (points[seat] === 1) tally.wins++;
      else if (points[seat] === 0) tally.losses++;
      else tally.draws++;
      if (forfeits[seat] !== null) tally.forfeits++;
      tally.against.set(other, (tally.against.get(other) ?? 0) + points[seat]);
    }
  }
  return tallies;
}
