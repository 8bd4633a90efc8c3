import './organiser.css';
import './printout.css';
import type { VNode } from 'preact';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { Board } from '../../../tournament/board.ts';
import type { Tournament } from '../../../tournament/tournament.ts';
import { Button } from '../../components/button.tsx';
import { CloseFooter, Dialog } from '../../components/dialog.tsx';
import { Page } from '../../components/page.tsx';
import { tournamentLink } from '../../site.ts';
import { OrganiserApi } from '../api.ts';
import { readTournamentCredentials } from '../credentials.ts';
import { Notices, RoundChooser, RulingLog, Tabs, useShownRound, useTab } from '../parts.tsx';
import { PairingsTable, StandingsTable } from '../tables.tsx';
import { describeAttendance, describeProgress, describeSettings, describeStandings, say } from '../text.ts';
import type { OpenFeed } from '../use-feed.ts';
import { BoardList } from './board-list.tsx';
import { DraftView } from './draft-view.tsx';
import { JoinCode } from './join-code.tsx';
import { More } from './more.tsx';
import { NextStep } from './next-step.tsx';
import { Roster } from './roster.tsx';
import { useDraft } from './use-draft.ts';

interface OrganiserPageProps {
  readonly id: string;
  readonly token: string;
  readonly code: string;
  readonly feed: OpenFeed;
}

export function OrganiserPage({ id, token, code, feed }: OrganiserPageProps): VNode {
  const { tournament } = feed;
  const api = useMemo(() => new OrganiserApi(id, token), []);
  const [tab, setTab] = useTab(['round', 'players', 'standings', 'rulings', 'more']);
  const [round, setRound] = useShownRound(tournament);
  const [showsCode, setShowsCode] = useState(false);
  const draft = useDraft(api, tournament);
  const boards = tournament.rounds[round - 1];
  const labels = {
    round: say('organiser.tab-round'),
    players: say('club.players'),
    standings: say('club.standings'),
    rulings: say('club.rulings'),
    more: say('organiser.tab-more'),
  };

  const { player: ownToken, name: ownName = '' } = readTournamentCredentials(id);
  const body = useRef<HTMLElement>(null);
  const step = `${draft.isOpen} ${tournament.rounds.length}`;
  const firstStep = useRef(step).current;
  useEffect(() => {
    // Pairing and starting a round each remove the button that was pressed, and the keyboard's place with it.
    if (step !== firstStep && document.activeElement === document.body) body.current?.focus({ preventScroll: true });
  }, [step]);

  const wasOver = useRef(tournament.isOver);
  useEffect(() => {
    if (tournament.isOver && !wasOver.current && tab === 'round') setTab('standings');
    wasOver.current = tournament.isOver;
  }, [tournament.isOver]);

  function pairRound(): void {
    draft.open();
    setTab('round');
  }

  function roundTab(): VNode {
    if (draft.isOpen) return <DraftView api={api} tournament={tournament} draft={draft} />;
    if (!boards) return <JoinCode code={code} tournament={tournament} />;
    return (
      <>
        <div class="toolbar">
          <RoundChooser count={tournament.rounds.length} round={round} onChoose={setRound} />
          <small>{say('organiser.board-help')}</small>
          <Button onClick={() => print()}>{say('organiser.print')}</Button>
        </div>
        <BoardList api={api} feed={feed} round={round} />
      </>
    );
  }

  const printedBoards = draft.isOpen ? draft.pairings?.map((players) => ({ players, result: null })) : boards;
  return (
    <Page title={tournament.header.title}>
      <div class="club">
        <Notices isConnected={feed.isConnected} />
        <section class="card desk">
          <div>
            <h2>{describeProgress(tournament)}</h2>
            <p class="quiet">{describeSettings(tournament)}</p>
            <p role="status">{describeState(tournament)}</p>
            {ownToken && (
              <a class="link" href={tournamentLink(id, 'player')}>
                {say('organiser.own-board', { name: ownName })}
              </a>
            )}
          </div>
          <div class="buttons">
            <Button onClick={() => setShowsCode(true)}>{say('organiser.show-code')}</Button>
            <a class="button" href={tournamentLink(id, 'wall')} target="_blank" rel="noopener">
              {say('organiser.projector')}
            </a>
            {!(draft.isOpen && tab === 'round') && <NextStep api={api} tournament={tournament} onPair={pairRound} />}
          </div>
        </section>
        <Tabs labels={labels} current={tab} onChoose={setTab} />
        <section ref={body} class="card tab-body" aria-label={labels[tab]} tabIndex={-1}>
          {tab === 'round' && roundTab()}
          {tab === 'players' && <Roster api={api} tournament={tournament} />}
          {tab === 'standings' && (
            <>
              <div class="toolbar">
                <h3>{describeStandings(tournament)}</h3>
                <Button onClick={() => print()}>{say('organiser.print')}</Button>
              </div>
              <StandingsTable tournament={tournament} />
            </>
          )}
          {tab === 'rulings' && <RulingLog tournament={tournament} />}
          {tab === 'more' && <More api={api} title={tournament.header.title} />}
        </section>
      </div>
      <Printout
        tournament={tournament}
        round={draft.isOpen ? tournament.rounds.length + 1 : round}
        boards={tab === 'round' ? printedBoards : undefined}
      />
      {showsCode && (
        <Dialog heading={<bdi>{tournament.header.title}</bdi>} onClose={() => setShowsCode(false)}>
          <JoinCode code={code} tournament={tournament} />
          <CloseFooter onClose={() => setShowsCode(false)} />
        </Dialog>
      )}
    </Page>
  );
}

function describeState(tournament: Tournament): string {
  const { rounds, pausedAt, isOver } = tournament;
  if (rounds.length === 0) return describeAttendance(tournament);
  const count = tournament.unfinished.length;
  if (count > 0) return pausedAt === null ? say('organiser.unfinished', { count }) : say('club.paused');
  return isOver ? '' : say('organiser.all-results');
}

interface PrintoutProps {
  readonly tournament: Tournament;
  readonly round: number;
  /** Without these, it has the standings. */
  readonly boards: readonly Board[] | undefined;
}

/** What is printed in place of the page. */
function Printout({ tournament, round, boards }: PrintoutProps): VNode {
  return (
    <div class="printout">
      <h2>
        <bdi>{tournament.header.title}</bdi>
      </h2>
      <p>
        <b>{boards ? say('club.round', { round }) : describeStandings(tournament)}</b> · {describeSettings(tournament)}
      </p>
      {boards ? <PairingsTable tournament={tournament} boards={boards} /> : <StandingsTable tournament={tournament} />}
    </div>
  );
}
