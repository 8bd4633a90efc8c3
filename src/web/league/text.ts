import { reasonOf } from '../../core/outcome.ts';
import { type BySeat, SEATS } from '../../core/seat.ts';
import { leagueMessage } from '../../i18n/en/league.ts';
import type { LeagueGame } from '../../view/league-report.ts';
import { type Say, sayWith, translate } from '../translate.ts';

/** One of this page's own sentences. They are not among those of `t`, so that the web app does not load them. */
export const text: Say<typeof leagueMessage.templates> = sayWith(leagueMessage);

/** Who forfeited and why. It is empty for a game that was played to its end. */
export function describeForfeits({ forfeits }: LeagueGame, names: BySeat<string>): string {
  return SEATS.flatMap((seat) => {
    const cause = forfeits[seat];
    return cause === null ? [] : text('league.forfeit', { name: names[seat], cause });
  }).join(' ');
}

export function describeReason(game: LeagueGame, names: BySeat<string>): string {
  return describeForfeits(game, names) || translate(reasonOf(game.outcome));
}
