import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Seat } from '../../../core/seat.ts';
import type { BoardPlace } from '../../../tournament/events.ts';
import type { Tournament, TournamentBoard } from '../../../tournament/tournament.ts';
import { PlayerName } from '../../components/sentence.tsx';
import type { OrganiserApi } from '../api.ts';
import { LiveClock } from '../live-clock.tsx';
import { describeResult, say } from '../text.ts';
import type { LiveBoard, OpenFeed } from '../use-feed.ts';
import { BoardDialog } from './board-dialog.tsx';

interface BoardListProps {
  readonly api: OrganiserApi;
  readonly feed: OpenFeed;
  readonly round: number;
}

/** The boards of a round, with their clocks and who is missing. Each opens the dialog for ruling on it. */
export function BoardList({ api, feed: { tournament, boards: live }, round }: BoardListProps): VNode {
  const [opened, setOpened] = useState<BoardPlace>();
  return (
    <>
      <ol class="board-list">
        {tournament.rounds[round - 1]?.map((board, index) => {
          const playing = board.result === null ? live.get(board.match ?? '') : undefined;
          const row = (
            <>
              <span class="quiet">{index + 1}</span>{' '}
              <Side tournament={tournament} board={board} playing={playing} seat={0} />{' '}
              <span class="outcome">
                {describeResult(board) || <small>{playing && say('organiser.moves', { count: playing.ply })}</small>}
              </span>{' '}
              <Side tournament={tournament} board={board} playing={playing} seat={1} />
            </>
          );
          return (
            <li key={board.players[0]}>
              {board.match === null ? (
                <div>{row}</div>
              ) : (
                <button type="button" aria-haspopup="dialog" onClick={() => setOpened({ round, board: index + 1 })}>
                  {row}
                </button>
              )}
            </li>
          );
        })}
      </ol>
      {opened && <BoardDialog api={api} tournament={tournament} place={opened} onClose={() => setOpened(undefined)} />}
    </>
  );
}

interface SideProps {
  readonly tournament: Tournament;
  readonly board: TournamentBoard;
  /** Given while the game goes on. */
  readonly playing: LiveBoard | undefined;
  readonly seat: Seat;
}

function Side({ tournament, board, playing, seat }: SideProps): VNode {
  const player = tournament.player(board.players[seat] ?? 0);
  if (!player) return <i class="side">{say('club.bye')}</i>;
  const isMissing = playing && !playing.present[seat] && !player.isComputer;
  return (
    <span class="side">
      <PlayerName name={player.name} />{' '}
      {isMissing && <small class="warning">{say(player.hasJoined ? 'organiser.away' : 'organiser.not-joined')}</small>}{' '}
      <LiveClock board={playing} seat={seat} />
    </span>
  );
}
