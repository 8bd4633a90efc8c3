import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { messageOf, type Problem } from '../../core/result.ts';
import { opponent } from '../../core/seat.ts';
import { onlineMessage } from '../../i18n/en/online.ts';
import type { RemoteSession } from '../../session/remote/remote-session.ts';
import { describeTimeControl } from '../../view/sentences.ts';
import { ErrorMessage, Page } from '../components/page.tsx';
import { useEvenMatchLevel } from '../computer/levels.ts';
import { useTurnNotification } from '../device/notifications.ts';
import { useLibraryCopy } from '../library/online-games.ts';
import { useReviewScreen } from '../review/match-review.tsx';
import { matchIdAt, matchLink, tournamentLink } from '../site.ts';
import { Table } from '../table/table.tsx';
import { useSessionView } from '../table/use-session.ts';
import { keepRole } from '../tournament/credentials.ts';
import { t, translate } from '../translate.ts';
import { OnlineActions } from './actions.tsx';
import {
  forgetCredentials,
  hasUnsentMove,
  isJoining,
  keepSeat,
  readCredentials,
  updateCredentials,
} from './credentials.ts';
import { findSeat, type Visitor } from './find-seat.ts';
import { Notices } from './notices.tsx';
import { SeatBadge } from './presence.tsx';
import { endPrompt, type Navigate, waitingPrompt } from './prompts.tsx';
import { useRemoteSession } from './use-remote-session.ts';

const JOIN_RETRY_MS = 1000;

/** What a tournament's page adds to the table that it shows. */
interface TournamentHost {
  /** The organiser's latest ruling on this player, or on one of their games. */
  readonly ruling: string | undefined;
  readonly finalPlace: string | undefined;
  showStandings(): void;
}

interface VisitProps {
  readonly visitor: Visitor;
  readonly navigate: Navigate;
  readonly host?: TournamentHost | undefined;
}

/** An online match, and then its rematches. */
export function MatchPage(): VNode {
  const [visitor, setVisitor] = useState<Visitor>();
  const readAddress = (): void => void findSeat(matchIdAt(location.pathname) ?? '').then(setVisitor);
  useEffect(() => {
    readAddress();
    addEventListener('hashchange', readAddress);
    return () => removeEventListener('hashchange', readAddress);
  }, []);
  useEffect(() => {
    // A rematch that began during a review has left the earlier match behind it in the history.
    const follow = (): void => void (matchIdAt(location.pathname) !== visitor?.id && readAddress());
    addEventListener('popstate', follow);
    return () => removeEventListener('popstate', follow);
  }, [visitor]);
  const navigate: Navigate = (address) => {
    history.replaceState(null, '', address);
    readAddress();
  };
  if (!visitor) return <Connecting />;
  // Another match or another seat gets a new component, and so a new session.
  return <OnlineTable key={`${visitor.id} ${visitor.token}`} visitor={visitor} navigate={navigate} />;
}

function Connecting(): VNode {
  const isMoveKept = hasUnsentMove(matchIdAt(location.pathname) ?? '');
  return (
    <Page title={t('online.title')}>
      <p class="card message-card" role="status">
        {t('online.connecting')} {isMoveKept && t('online.move-kept')}
      </p>
    </Page>
  );
}

/** Connects to one match, and shows its table. */
export function OnlineTable({ visitor, navigate, host }: VisitProps): VNode {
  const opened = useRemoteSession(visitor.id, visitor.token);
  if (!opened) return <Connecting />;
  if (!opened.ok) return <FailurePage visitor={visitor} problem={opened.error} />;
  return <ConnectedMatch session={opened.value} visitor={visitor} navigate={navigate} host={host} />;
}

function FailurePage({
  visitor: { id, token },
  problem,
}: {
  readonly visitor: Visitor;
  readonly problem: Problem;
}): VNode {
  const isBadToken = problem.code === 'bad-token';
  useEffect(() => {
    if (isBadToken && readCredentials(id).token === token) forgetCredentials(id);
  }, []);
  return (
    <Page title={t('web.error-title')}>
      <ErrorMessage message={isBadToken ? onlineMessage('online.bad-link') : messageOf(problem)} />
    </Page>
  );
}

function ConnectedMatch({ session, visitor, navigate, host }: VisitProps & { readonly session: RemoteSession }): VNode {
  const view = useSessionView(session);
  useEvenMatchLevel(view);
  const { id, token, invite } = visitor;
  useLibraryCopy(view, token);
  const { next, seat, openSeat, status, clock, game, names } = view;
  const { isOpen: isReviewing, open: review, close: closeReview } = useReviewScreen(view);

  function openRematch(): void {
    // A player's token holds the other seat in it.
    if (next !== null) navigate(token ? keepSeat(next, { token }) : matchLink(next));
  }
  const hadRematchOnArrival = useRef(next !== null).current;
  useEffect(() => {
    // Someone who opens an old match wants to see it, and is not sent on.
    if (!hadRematchOnArrival) openRematch();
  }, [next]);

  useEffect(() => {
    if (seat !== null || openSeat !== null) return undefined;
    // If this browser asked for the seat and got no answer, it may well be the one that has taken it.
    const timer = setInterval(() => isJoining(id) && navigate(location.href), JOIN_RETRY_MS);
    return () => clearInterval(timer);
  }, [seat, openSeat]);

  useEffect(() => {
    // An invite that has been used would only make the private link longer.
    if (seat !== null && openSeat === null && readCredentials(id).invite) updateCredentials(id, { invite: undefined });
  }, [seat, openSeat]);

  const { tournament } = view;
  const tournamentPage = (tournamentId: string): string =>
    token ? keepRole(tournamentId, 'player', token) : tournamentLink(tournamentId);
  useEffect(() => {
    // Only the tournament's own page opens the next round's board, so a player who comes another way is sent there.
    if (tournament && token && !host && status.kind !== 'over') location.replace(tournamentPage(tournament.id));
  }, []);

  const isToMove = view.legalMoves.length > 0 && view.sealedMove === undefined;
  const withWhom = t('web.game-with', { game: game.title, name: names[opponent(seat ?? 0)] });
  useTurnNotification(isToMove ? view.history.length : undefined, t('web.your-turn'), withWhom);

  if (view.failure) return <FailurePage visitor={visitor} problem={view.failure} />;
  const showStandings = tournament && (host?.showStandings ?? (() => location.assign(tournamentPage(tournament.id))));
  const prompt =
    status.kind === 'over'
      ? endPrompt(session, view, status, { openRematch, review, showStandings })
      : waitingPrompt(view, invite, navigate);
  return (
    <Page isTable title={translate(view.game.title)} alert={isToMove ? t('web.your-turn') : undefined}>
      <Table
        session={session}
        view={view}
        storageKey={id}
        prompt={prompt}
        notices={<Notices view={view} visitor={visitor} ruling={host?.ruling} finalPlace={host?.finalPlace} />}
        beforeFirstMove={
          <p class="quiet">
            {clock ? t('online.clock', { control: translate(describeTimeControl(clock)) }) : t('online.no-clock')}
          </p>
        }
        badge={(each) => <SeatBadge view={view} seat={each} />}
        actions={(tools) => (
          <OnlineActions
            session={session}
            view={view}
            token={token}
            tools={tools}
            onReview={review}
            onStandings={showStandings}
          />
        )}
        onCloseReview={isReviewing ? closeReview : undefined}
        // A tournament's player who left for the analysis board would miss their next round.
        reviewContext={host && { analyse: null }}
      />
    </Page>
  );
}
