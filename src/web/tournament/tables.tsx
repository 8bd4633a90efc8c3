// The pairings and the standings as plain tables, for a screen and for paper.
import type { ComponentChildren, VNode } from 'preact';
import { SEATS } from '../../core/seat.ts';
import type { Board, PlayerId } from '../../tournament/board.ts';
import type { Tournament } from '../../tournament/tournament.ts';
import { sideName } from '../../view/sentences.ts';
import { PlayerName } from '../components/sentence.tsx';
import { PREVIEWS } from '../home/previews.ts';
import { translate } from '../translate.ts';
import { describeResult, formatPoints, say } from './text.ts';

interface TableProps {
  readonly tournament: Tournament;
  /** The player whose row stands out. */
  readonly player?: PlayerId | undefined;
}

export function StandingsTable({ tournament, player: own }: TableProps): VNode {
  return (
    <>
      <table class="sheet standings">
        <thead>
          <tr>
            <th scope="col">{say('club.rank')}</th>
            <th scope="col">{say('club.name')}</th>
            <th scope="col">{say('club.points')}</th>
            <th scope="col">
              <abbr title={say('club.buchholz')}>{say('club.buchholz-short')}</abbr>
            </th>
            <th scope="col">
              <abbr title={say('club.sonneborn-berger')}>{say('club.sonneborn-berger-short')}</abbr>
            </th>
          </tr>
        </thead>
        <tbody>
          {tournament.standings.map(({ player, rank, points, buchholz, sonnebornBerger }) => (
            <tr key={player} aria-current={player === own || undefined}>
              <td>{rank}</td>
              <th scope="row">
                <PlayerName name={tournament.nameOf(player)} />{' '}
                {tournament.player(player)?.isWithdrawn && <small>{say('club.withdrawn')}</small>}
              </th>
              <td>
                <b>{formatPoints(points)}</b>
              </td>
              <td class="quiet">{formatPoints(buchholz)}</td>
              <td class="quiet">{formatPoints(sonnebornBerger)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <small class="footnote">{say('club.tie-breaks')}</small>
    </>
  );
}

/** The names of the two sides, such as White and Black. */
export function sideNames({ header }: Tournament): string[] {
  const game = PREVIEWS.find(({ id }) => id === header.game);
  return SEATS.map((seat) => translate(sideName(game, seat)));
}

interface PairingsTableProps extends TableProps {
  readonly boards: readonly Board[];
  /** What stands in the place of a result that is not known yet. Boards count from 1. */
  readonly unfinished?: (board: number) => ComponentChildren;
}

export function PairingsTable({ tournament, boards, player: own, unfinished }: PairingsTableProps): VNode {
  const [firstSide, secondSide] = sideNames(tournament);
  return (
    <table class="sheet pairings">
      <thead>
        <tr>
          <th scope="col">{say('club.board')}</th>
          <th scope="col">{firstSide}</th>
          <th scope="col">{say('club.result')}</th>
          <th scope="col">{secondSide}</th>
        </tr>
      </thead>
      <tbody>
        {boards.map((board, index) => {
          const [first, second] = board.players;
          return (
            <tr key={first} aria-current={first === own || second === own || undefined}>
              <th scope="row">{index + 1}</th>
              <td>
                <PlayerName name={tournament.nameOf(first)} />
              </td>
              <td>{describeResult(board) || unfinished?.(index + 1)}</td>
              <td>{second === null ? <i>{say('club.bye')}</i> : <PlayerName name={tournament.nameOf(second)} />}</td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
