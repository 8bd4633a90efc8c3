import './tile.css';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Seat } from '../../../core/seat.ts';
import { pointsOf } from '../../../tournament/board.ts';
import type { Tournament, TournamentBoard } from '../../../tournament/tournament.ts';
import { PlayerName } from '../../components/sentence.tsx';
import { Picture } from '../../home/picture.tsx';
import { withArt } from '../../home/previews.ts';
import { skinOf } from '../../skins/skins.tsx';
import { LiveClock } from '../live-clock.tsx';
import { formatPoints, say } from '../text.ts';
import type { LiveBoard } from '../use-feed.ts';

/** A tile's height divided by its width: a square picture and two names. tile.css has the same figure. */
export const TILE_SHAPE = 1.26;

interface TileProps {
  readonly tournament: Tournament;
  readonly board: TournamentBoard;
  readonly number: number;
  readonly live: LiveBoard | undefined;
}

/** One game on the wall: its board between the two players and their clocks. */
export function Tile({ tournament, board: { players, result }, number, live }: TileProps): VNode {
  const scene = withArt(live?.scene ?? {}, tournament.header.game);
  // Preact skips an element that is the same object as last time, so a move redraws only its own board.
  const picture = useMemo(() => <Picture scene={scene} />, [live?.scene]);
  const skin = skinOf(scene);
  const isToMove = (seat: Seat): boolean => live?.status.kind === 'turn' && live.status.seat === seat;
  const side = (seat: Seat): VNode => (
    <p {...skin.attributes} data-to-move={isToMove(seat) || undefined}>
      {seat === 1 && <span class="quiet">{number}</span>}
      <span class="token" data-seat={seat} aria-hidden="true">
        {live && skin.drawToken(seat)}
      </span>
      <PlayerName name={tournament.nameOf(players[seat] ?? 0)} />
      {result === null ? (
        <LiveClock board={live} seat={seat} />
      ) : (
        <b class="points">{formatPoints(pointsOf(result, seat))}</b>
      )}
    </p>
  );
  return (
    <li class="tile" aria-label={say('club.board-number', { board: number })} data-over={result !== null || undefined}>
      {side(1)}
      {live ? picture : <div class="picture" />}
      {side(0)}
    </li>
  );
}
