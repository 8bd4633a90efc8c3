import { SEATS } from '../../core/seat.ts';
import { writeCsv } from '../../tournament/csv.ts';
import { gameFile, type LeagueReport } from '../../view/league-report.ts';

const STANDING_COLUMNS = [
  'rank',
  'name',
  'points',
  'games',
  'wins',
  'draws',
  'losses',
  'forfeits',
  'rating',
  'error',
] as const;

/** The crosstable, with a column for the points against each bot. */
export function writeStandingsCsv({ standings }: LeagueReport): string {
  return writeCsv([
    [...STANDING_COLUMNS, ...standings.map(({ name }) => `against ${name}`)],
    ...standings.map((line) => [
      ...STANDING_COLUMNS.map((column) => line[column]),
      ...line.against.map((points) => points ?? ''),
    ]),
  ]);
}

/** The result is given as each side's points, since a spreadsheet would read "1-0" as a date. */
export function writeGamesCsv({ standings, games }: LeagueReport): string {
  const names = new Map(standings.map(({ id, name }) => [id, name]));
  const rows = games.map(({ number, players, points, outcome, forfeits, moves }) => {
    const seated = players.map((id) => names.get(id) ?? '');
    const causes = SEATS.flatMap((seat) => (forfeits[seat] === null ? [] : `${seated[seat]} ${forfeits[seat]}`));
    const reason = causes.length > 0 ? `forfeit: ${causes.join(', and ')}` : outcome.reason;
    return [number, ...seated, ...points, reason, moves.length, gameFile(number)];
  });
  return writeCsv([['game', 'first', 'second', 'first points', 'second points', 'reason', 'plies', 'file'], ...rows]);
}
