import type { ComponentChildren, VNode } from 'preact';
import { Page } from '../components/page.tsx';
import { matchLink, tournamentLink } from '../site.ts';
import { Notices, RoundChooser, RulingLog, Tabs, useShownRound, useTab } from './parts.tsx';
import { PairingsTable, StandingsTable } from './tables.tsx';
import { describeProgress, describeSettings, say } from './text.ts';
import type { OpenFeed } from './use-feed.ts';

interface OverviewProps {
  readonly feed: OpenFeed;
  /**
   * The tournament's id, for links to its wall and its games. A player gets none, or they would miss their next board.
   */
  readonly wallOf?: string;
  /** What the page says to a player. */
  readonly children?: ComponentChildren;
}

/** The standings, pairings and rulings, for a player between games and for a spectator. */
export function Overview({ feed: { tournament, player, isConnected }, wallOf, children }: OverviewProps): VNode {
  const [tab, setTab] = useTab(['standings', 'pairings', 'rulings']);
  const [round, setRound] = useShownRound(tournament);
  const boards = tournament.rounds[round - 1];
  const labels = { standings: say('club.standings'), pairings: say('club.pairings'), rulings: say('club.rulings') };

  function unfinished(board: number): VNode {
    const match = boards?.[board - 1]?.match;
    if (!wallOf || !match) return <small>{say('club.playing')}</small>;
    return (
      <a class="link" href={matchLink(match)} aria-label={say('club.watch-board', { board })}>
        {say('club.watch')}
      </a>
    );
  }

  return (
    <Page title={tournament.header.title}>
      <div class="club">
        <Notices isConnected={isConnected} />
        <section class="card lobby">
          <p class="quiet">
            {describeSettings(tournament)} · {describeProgress(tournament)}
          </p>
          {children}
          {wallOf && (
            <a class="button" href={tournamentLink(wallOf, 'wall')}>
              {say('organiser.projector')}
            </a>
          )}
        </section>
        <Tabs labels={labels} current={tab} onChoose={setTab} />
        <section class="card tab-body" aria-label={labels[tab]}>
          {tab === 'standings' && boards && <StandingsTable tournament={tournament} player={player} />}
          {tab === 'rulings' && <RulingLog tournament={tournament} />}
          {tab !== 'rulings' && !boards && <p class="quiet empty">{say('club.no-rounds')}</p>}
          {tab === 'pairings' && boards && (
            <>
              <RoundChooser count={tournament.rounds.length} round={round} onChoose={setRound} />
              <PairingsTable tournament={tournament} boards={boards} player={player} unfinished={unfinished} />
            </>
          )}
        </section>
      </div>
    </Page>
  );
}
