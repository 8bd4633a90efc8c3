import './wall.css';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Tournament } from '../../../tournament/tournament.ts';
import { PlayerName } from '../../components/sentence.tsx';
import {
  describeAttendance,
  describeProgress,
  describeSettings,
  describeStandings,
  formatPoints,
  listNames,
  say,
} from '../text.ts';
import type { OpenFeed } from '../use-feed.ts';
import { type Paged, tileWidth, usePages, useSize } from './fit.ts';
import { TILE_SHAPE, Tile } from './tile.tsx';

/** In pixels. A smaller board cannot be followed, so the rest go on further pages. */
const MIN_TILE_WIDTH = 100;
/** A line of the standings is at least this share of the window's height. */
const MIN_LINE_SHARE = 1 / 34;

/** All boards, clocks and standings on one screen, for a projector. It is a spectator, and shows no code. */
export function WallPage({ feed: { tournament, boards, isConnected } }: { readonly feed: OpenFeed }): VNode {
  const { header, rounds, pausedAt, isRoundUnderWay, isOver } = tournament;
  const byes = rounds
    .at(-1)
    ?.flatMap(({ players: [first, second] }) => (second === null ? tournament.nameOf(first) : []));
  useEffect(() => {
    document.title = `${header.title} · twoply`;
  }, []);
  return (
    <main class="wall" data-over={isOver || undefined}>
      <header>
        <h1>
          <bdi>{header.title}</bdi>
        </h1>
        <p>
          <b>{describeProgress(tournament)}</b> <span class="quiet">· {describeSettings(tournament)}</span>{' '}
          {byes?.length ? <span class="quiet">· {say('wall.byes', { names: listNames(byes) })}</span> : null}
        </p>
        <div role="status">
          {!isConnected && <p class="notice">{say('club.reconnecting')}</p>}
          {isConnected && pausedAt !== null && isRoundUnderWay && <p class="notice">{say('club.paused')}</p>}
        </div>
      </header>
      {rounds.length === 0 ? (
        <Arrivals tournament={tournament} />
      ) : (
        <>
          {!isOver && <Boards tournament={tournament} live={boards} />}
          <Standings tournament={tournament} />
        </>
      )}
    </main>
  );
}

/** Before the first round: who has joined. */
function Arrivals({ tournament }: { readonly tournament: Tournament }): VNode {
  const expected = tournament.people.filter(({ isWithdrawn }) => !isWithdrawn);
  return (
    <section class="arrivals" style={{ '--count': expected.length }}>
      <h2>{describeAttendance(tournament)}</h2>
      <ul>
        {expected.map(({ id, name, hasJoined }) => (
          <li key={id} data-joined={hasJoined || undefined}>
            <bdi>{name}</bdi>
          </li>
        ))}
      </ul>
    </section>
  );
}

function Boards({ tournament, live }: { readonly tournament: Tournament; readonly live: OpenFeed['boards'] }): VNode {
  const [box, size] = useSize<HTMLOListElement>();
  const games = (tournament.rounds.at(-1) ?? []).map((board, index) => ({ board, number: index + 1 }));
  const capacity = Math.floor(size.width / MIN_TILE_WIDTH) * Math.floor(size.height / MIN_TILE_WIDTH / TILE_SHAPE);
  const paged = usePages(
    games.filter(({ board }) => board.match !== null),
    capacity,
  );
  return (
    <section class="wall-boards" aria-label={say('wall.boards')}>
      <ol ref={box} style={{ '--tile': `${tileWidth(paged.pageSize, TILE_SHAPE, size)}px` }}>
        {paged.shown.map(({ board, number }) => (
          <Tile
            key={board.match}
            tournament={tournament}
            board={board}
            number={number}
            live={live.get(board.match ?? '')}
          />
        ))}
      </ol>
      <PageNumber paged={paged} />
    </section>
  );
}

function Standings({ tournament }: { readonly tournament: Tournament }): VNode {
  const [box, { height }] = useSize<HTMLOListElement>();
  const paged = usePages(tournament.standings, Math.floor(height / (MIN_LINE_SHARE * innerHeight)));
  return (
    <section class="card wall-standings">
      <h2>{describeStandings(tournament)}</h2>
      <ol ref={box} style={{ '--line-height': `${height / Math.max(1, paged.pageSize)}px` }}>
        {paged.shown.map(({ player, rank, points }) => (
          <li key={player} data-rank={rank}>
            <span class="quiet">{rank}</span> <PlayerName name={tournament.nameOf(player)} />{' '}
            <b>{formatPoints(points)}</b>
          </li>
        ))}
      </ol>
      <PageNumber paged={paged} />
    </section>
  );
}

/** It keeps its room when it is empty, or its coming would change how much fits. */
function PageNumber({ paged: { page, pages } }: { readonly paged: Paged<unknown> }): VNode {
  return <small class="page-number">{pages > 1 && say('wall.page', { page, pages })}</small>;
}
