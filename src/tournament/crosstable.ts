import { type Encounter, indexEncounters } from './board.ts';
import { writeCsv } from './csv.ts';
import type { Tournament } from './tournament.ts';

/** The standings as CSV, with two columns for each round: the player's opponent, and the points that they got. */
export function writeCrosstable(tournament: Tournament): string {
  const { rounds, standings } = tournament;
  const encountersOf = indexEncounters(rounds);
  const numbers = rounds.map((_, index) => index + 1);

  function cellsOf(encounter: Encounter | undefined): (string | number)[] {
    if (!encounter) return ['', ''];
    const { opponent, points, isForfeit } = encounter;
    const name = opponent === null ? '(bye)' : tournament.nameOf(opponent);
    return [isForfeit ? `${name} (no-show)` : name, points ?? ''];
  }

  const heading = ['Rank', 'Name', 'Points', 'Buchholz', 'Sonneborn-Berger', 'Direct result'];
  const rows = standings.map(({ player, rank, points, buchholz, sonnebornBerger, directResult }) => [
    ...[rank, tournament.nameOf(player), points, buchholz, sonnebornBerger, directResult],
    ...numbers.flatMap((number) => cellsOf(encountersOf(player).find(({ round }) => round === number))),
  ]);
  const ofRounds = numbers.flatMap((number) => [`Round ${number} opponent`, `Round ${number} points`]);
  return writeCsv([[...heading, ...ofRounds], ...rows]);
}
