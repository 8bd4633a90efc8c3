import './tournament.css';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { messageOf } from '../../core/result.ts';
import { isRetryable } from '../../protocol/refusals.ts';
import { ErrorMessage, Page } from '../components/page.tsx';
import { joinLink, tournamentIdAt } from '../site.ts';
import { fetchTournament } from './api.ts';
import {
  forgetTournament,
  keepRole,
  type RoleName,
  readTournamentCredentials,
  updateTournamentCredentials,
} from './credentials.ts';
import { OrganiserPage } from './organiser/organiser-page.tsx';
import { Overview } from './overview.tsx';
import { PlayerPage } from './player-page.tsx';
import { say } from './text.ts';
import { useFeed } from './use-feed.ts';
import { WallPage } from './wall/wall-page.tsx';

/** Who this browser is in a tournament. */
type Visitor =
  | { readonly role: RoleName; readonly token: string; readonly isFromLink?: boolean }
  | { readonly role: 'wall' | 'spectator'; readonly token?: undefined };

const ROLES: readonly RoleName[] = ['organiser', 'player'];

/** The page of a tournament, for its organiser, a player, a projector or anyone who has its address. */
export function TournamentPage(): VNode {
  const id = tournamentIdAt(location.pathname) ?? '';
  const [visitor, setVisitor] = useState<Visitor>();
  useEffect(() => {
    const readAddress = (): void => void findVisitor(id).then(setVisitor);
    readAddress();
    addEventListener('hashchange', readAddress);
    return () => removeEventListener('hashchange', readAddress);
  }, []);
  return visitor ? <Visit key={`${visitor.role} ${visitor.token}`} id={id} visitor={visitor} /> : <Connecting />;
}

async function findVisitor(id: string): Promise<Visitor> {
  const wanted = new URLSearchParams(location.search).get('view');
  if (wanted === 'wall') return { role: wanted };
  const given = new URLSearchParams(location.hash.slice(1));
  const stored = readTournamentCredentials(id);
  for (const role of ROLES) {
    const token = given.get(role);
    if (token) return { role, token: await takeLink(id, role, token), isFromLink: true };
  }
  const role = ROLES.find((each) => stored[each] && (wanted !== 'player' || each === wanted));
  return role ? { role, token: stored[role] as string } : { role: 'spectator' };
}

/** Stores the token of a link, and returns the one to use. A bad link must not take the place of a token that works. */
async function takeLink(id: string, role: RoleName, token: string): Promise<string> {
  const stored = readTournamentCredentials(id)[role] ?? token;
  const answer = stored === token ? undefined : await fetchTournament(id, token);
  // Without an answer nothing is stored, and the link stays in the address.
  if (answer?.ok === false && isRetryable(answer.error)) return token;
  const isGood = answer?.ok && (role === 'organiser' ? answer.value.code : answer.value.player) !== undefined;
  const kept = isGood ? token : stored;
  // A secret leaves the address once it is stored, so that the address is safe to show on a projector.
  history.replaceState(history.state, '', keepRole(id, role, kept));
  return kept;
}

function Connecting(): VNode {
  return (
    <Page title={say('club.tournament')}>
      <p class="card message-card" role="status">
        {say('club.connecting')}
      </p>
    </Page>
  );
}

function Visit({ id, visitor }: { readonly id: string; readonly visitor: Visitor }): VNode {
  const { role, token } = visitor;
  const feed = useFeed(id, token, role === 'organiser' || role === 'wall');
  const { tournament, failure, player, code } = feed;
  useEffect(() => {
    if (!token || !tournament) return;
    const name = player === undefined ? {} : { name: tournament.nameOf(player) };
    updateTournamentCredentials(id, { title: tournament.header.title, isOver: tournament.isOver, ...name });
  }, [tournament?.isOver, tournament?.rounds.length]);
  useEffect(() => {
    if (failure?.code === 'not-found') forgetTournament(id);
    else if (failure?.code === 'bad-token' && token && readTournamentCredentials(id)[visitor.role] === token) {
      updateTournamentCredentials(id, { [role]: undefined });
    }
  }, [failure]);

  if (failure?.code === 'bad-token')
    return (
      <SignedOut
        isPlayer={role === 'player'}
        wasIn={!visitor.token || !visitor.isFromLink || tournament !== undefined}
      />
    );
  if (failure) {
    return (
      <Page title={say('club.tournament')}>
        <ErrorMessage message={messageOf(failure)} />
      </Page>
    );
  }
  if (!tournament) return <Connecting />;
  const open = { ...feed, tournament };
  if (role === 'wall') return <WallPage feed={open} />;
  if (token && code !== undefined) return <OrganiserPage id={id} token={token} code={code} feed={open} />;
  if (token && player !== undefined) return <PlayerPage id={id} token={token} player={player} feed={open} />;
  return <Overview feed={open} wallOf={id} />;
}

/** `wasIn` is false for a link that never worked here. */
function SignedOut({ isPlayer, wasIn }: { readonly isPlayer: boolean; readonly wasIn: boolean }): VNode {
  return (
    <Page title={say('club.tournament')}>
      <section class="card message-card">
        <p role="alert">{say(isPlayer && wasIn ? 'player.ended' : 'club.bad-link')}</p>
        {isPlayer && (
          <a class="button primary" href={joinLink()}>
            {say('player.join-again')}
          </a>
        )}
      </section>
    </Page>
  );
}
