import type { VNode } from 'preact';
import {
  ALL_GAMES_FILE,
  describeRating,
  GAMES_CSV,
  type LeagueStanding,
  STANDINGS_CSV,
} from '../../view/league-report.ts';
import { formatNumber, leftToRight } from '../translate.ts';
import type { League } from './league.ts';
import { linkTo } from './route.ts';
import { Screen } from './screen.tsx';
import { text } from './text.ts';

export function Crosstable({ league }: { readonly league: League }): VNode {
  const { game, standings, games, plannedGames } = league;
  const hasForfeits = standings.some(({ forfeits }) => forfeits > 0);
  return (
    <Screen title={text('league.title', { game: game.title })}>
      {games.length < plannedGames && (
        <p class="notice">{text('league.unfinished', { played: games.length, planned: plannedGames })}</p>
      )}
      <p>
        <strong>{text('league.summary', { bots: standings.length, games: games.length })}</strong>
      </p>
      <p class="quiet">{text('league.how-to-read')}</p>
      <section class="card league-crosstable" aria-label={text('league.crosstable')}>
        <table>
          <thead>
            <tr>
              <th scope="col">{text('league.row')}</th>
              <th scope="col" class="league-bot">
                {text('league.bot')}
              </th>
              <th scope="col">{text('league.points')}</th>
              <th scope="col">{text('league.losses')}</th>
              {hasForfeits && <th scope="col">{text('league.forfeits')}</th>}
              <th scope="col">{text('league.rating')}</th>
              {standings.map(({ id, name }, index) => (
                <th key={id} scope="col" class="league-pair" title={name}>
                  {index + 1}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {standings.map((line, index) => (
              <tr key={line.id}>
                <td class="quiet">{index + 1}</td>
                <th scope="row" class="league-bot">
                  <a href={linkTo({ bot: line.id })} title={line.name}>
                    <bdi>{line.name}</bdi>
                  </a>
                </th>
                <td>
                  <strong>{formatNumber(line.points)}</strong>
                </td>
                <td>
                  <LossesLink line={line} />
                </td>
                {hasForfeits && <td>{line.forfeits}</td>}
                <td>{leftToRight(describeRating(line))}</td>
                {standings.map((other, column) => (
                  <PairCell key={other.id} line={line} other={other} row={index} column={column} />
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </section>
      <p class="quiet">{text('league.about-ratings')}</p>
      <p class="league-files">
        <a href={STANDINGS_CSV}>{text('league.standings-csv')}</a>
        <a href={GAMES_CSV}>{text('league.games-csv')}</a>
        <a href={ALL_GAMES_FILE}>{text('league.games-pgn')}</a>
      </p>
    </Screen>
  );
}

function LossesLink({ line: { id, name, losses } }: { readonly line: LeagueStanding }): VNode {
  if (losses === 0) return <>{losses}</>;
  return (
    <a href={linkTo({ bot: id, result: 'losses' })} aria-label={text('league.losses-of', { name, count: losses })}>
      {losses}
    </a>
  );
}

interface PairCellProps {
  readonly line: LeagueStanding;
  readonly other: LeagueStanding;
  readonly row: number;
  readonly column: number;
}

/** One bot's points against another, coloured by who has more. */
function PairCell({ line, other, row, column }: PairCellProps): VNode {
  const points = line.against[column] ?? null;
  if (points === null) return <td class="league-pair" data-self={row === column || undefined} />;
  const label = text('league.points-against', { name: line.name, opponent: other.name, points: formatNumber(points) });
  return (
    <td class="league-pair" data-lead={Math.sign(points - (other.against[row] ?? 0))}>
      <a href={linkTo({ bot: line.id, against: other.id })} aria-label={label} title={label}>
        {formatNumber(points)}
      </a>
    </td>
  );
}
