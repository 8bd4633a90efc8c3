import type { Game } from '../../core/game.ts';
import { type BySeat, opponent, type Seat } from '../../core/seat.ts';
import { loadGame } from '../../games/catalogue.ts';
import { type LeagueGame, type LeagueReport, type LeagueStanding, REPORT_ELEMENT } from '../../view/league-report.ts';
import type { ResultFilter, Route } from './route.ts';

/** The report that the command has written into the page, with its game's rules. */
export interface League extends LeagueReport {
  readonly game: Game;
}

export async function loadLeague(): Promise<League> {
  const report: LeagueReport = JSON.parse(document.getElementById(REPORT_ELEMENT)?.textContent ?? '');
  const { gameId, gameCode } = report;
  const game: Game | undefined =
    gameCode === undefined
      ? await loadGame(gameId)
      : (await import(/* @vite-ignore */ `data:text/javascript;charset=utf-8,${encodeURIComponent(gameCode)}`)).default;
  if (!game) throw new RangeError(`There is no game ${gameId}.`);
  return { ...report, game };
}

export function findBot({ standings }: League, id: number | undefined): LeagueStanding | undefined {
  return standings.find((line) => line.id === id);
}

export function namesIn(league: League, { players }: LeagueGame): BySeat<string> {
  return [findBot(league, players[0])?.name ?? '', findBot(league, players[1])?.name ?? ''];
}

/** A bot's seat in a game, or the first seat if it did not play in it. */
export function seatOf({ players }: LeagueGame, bot: number | undefined): Seat {
  return players[1] === bot ? 1 : 0;
}

export function resultFor({ points }: LeagueGame, seat: Seat): ResultFilter {
  if (points[seat] === 1) return 'wins';
  return points[seat] === 0 ? 'losses' : 'draws';
}

/** The games that a route's filters let through. Without a bot, those are all. */
export function gamesOf({ games }: League, { bot, against, result }: Route): readonly LeagueGame[] {
  if (bot === undefined) return games;
  return games.filter((game) => {
    const seat = seatOf(game, bot);
    return (
      game.players[seat] === bot &&
      (against === undefined || game.players[opponent(seat)] === against) &&
      (result === undefined || resultFor(game, seat) === result)
    );
  });
}
