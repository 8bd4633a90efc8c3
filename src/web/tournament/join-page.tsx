import './tournament.css';
import './join.css';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { messageOf } from '../../core/result.ts';
import { isRetryable } from '../../protocol/refusals.ts';
import { randomKey } from '../../session/remote/server-api.ts';
import type { PlayerId } from '../../tournament/board.ts';
import { Button } from '../components/button.tsx';
import { Field, ProblemText } from '../components/fields.tsx';
import { ErrorMessage, Page } from '../components/page.tsx';
import { tournamentLink } from '../site.ts';
import { t, translate } from '../translate.ts';
import { fetchTournament, findTournament, joinTournament } from './api.ts';
import { keepRole, ownTournaments, readTournamentCredentials, updateTournamentCredentials } from './credentials.ts';
import { say } from './text.ts';
import { useFeed } from './use-feed.ts';
import { useNameSearch } from './use-name-search.tsx';
import { useRequest } from './use-request.ts';

const MAX_EARLIER_SHOWN = 3;

interface Found {
  readonly id: string;
  readonly code: string;
}

/** Where a player enters the code, or arrives with it from the QR code, and taps their name. */
export function JoinPage(): VNode {
  const [found, setFound] = useState<Found>();
  return found ? <NameChooser {...found} /> : <CodeForm onFound={setFound} />;
}

function CodeForm({ onFound }: { onFound(found: Found): void }): VNode {
  const [typed, setTyped] = useState('');
  const request = useRequest();

  async function tryCode(code: string): Promise<void> {
    const { id } = (await request.send(() => findTournament(code))) ?? {};
    if (id === undefined) return;
    // A device plays under one name. If the organiser has freed that, it may take another.
    const { player: token } = readTournamentCredentials(id);
    if (token && (await fetchTournament(id, token)).ok) location.replace(tournamentLink(id, 'player'));
    else onFound({ id, code });
  }

  useEffect(() => {
    function readAddress(): void {
      const code = new URLSearchParams(location.hash.slice(1)).get('code');
      if (!code) return;
      setTyped(code);
      void tryCode(code);
    }
    readAddress();
    addEventListener('hashchange', readAddress);
    return () => removeEventListener('hashchange', readAddress);
  }, []);

  function onSubmit(event: Event): void {
    event.preventDefault();
    if (typed.trim() !== '') void tryCode(typed);
  }

  const problem = request.problem && translate(messageOf(request.problem));
  return (
    <Page title={say('club.tournament')}>
      <section class="card opening">
        <h2>{say('join.heading')}</h2>
        <form class="setup" onSubmit={onSubmit}>
          <Field label={say('join.code')} help={say('join.code-help')} problem={problem}>
            {(control) => (
              <input
                {...control}
                class="code"
                dir="ltr"
                type="text"
                autocomplete="off"
                autocapitalize="characters"
                autocorrect="off"
                spellcheck={false}
                enterkeyhint="go"
                value={typed}
                onInput={({ currentTarget }) => setTyped(currentTarget.value)}
              />
            )}
          </Field>
          <div class="buttons">
            <Button primary submits disabled={request.isPending}>
              {say('join.go')}
            </Button>
          </div>
        </form>
        {ownTournaments('player')
          .slice(0, MAX_EARLIER_SHOWN)
          .map(({ id, title = '', name = '' }) => (
            <a key={id} class="link" href={tournamentLink(id, 'player')}>
              {t('web.go-on-playing', { name, title })}
            </a>
          ))}
      </section>
    </Page>
  );
}

/** The list is live, so a latecomer's name appears, and one that is taken goes grey, while it is being read. */
function NameChooser({ id, code }: Found): VNode {
  const { tournament, isConnected, failure } = useFeed(id, undefined, false);
  const { shown, searchField } = useNameSearch(tournament?.people ?? []);
  const [hasJoined, setHasJoined] = useState(false);
  const request = useRequest();
  const { join: unanswered } = readTournamentCredentials(id);

  async function join(player: PlayerId): Promise<void> {
    const joined = await request.send(async () => {
      // The key is stored first, so that if the answer is lost, a second try gets the same token.
      const key = unanswered?.player === player ? unanswered.key : randomKey();
      updateTournamentCredentials(id, { join: { player, key } });
      const answer = await joinTournament(id, code, player, key);
      if (!answer.ok && !isRetryable(answer.error)) updateTournamentCredentials(id, { join: undefined });
      return answer;
    });
    if (!joined) return;
    setHasJoined(true);
    location.replace(keepRole(id, 'player', joined.token));
  }

  const isLocked = tournament?.isLocked === true;
  return (
    <Page title={tournament?.header.title ?? say('club.tournament')}>
      {failure ? (
        <ErrorMessage message={messageOf(failure)} />
      ) : (
        <section class="card club name-chooser">
          <h2>{say('join.tap-name')}</h2>
          {tournament && !isConnected && <p class="notice">{say('club.reconnecting')}</p>}
          <div role="status">{isLocked && <p class="notice">{say('join.locked')}</p>}</div>
          <ProblemText problem={request.problem} />
          {searchField}
          <ul class="name-grid">
            {shown.map(({ id: player, name, hasJoined: isTaken }) => (
              <li key={player}>
                <Button
                  disabled={hasJoined || ((isTaken || isLocked) && unanswered?.player !== player)}
                  onClick={() => void join(player)}
                >
                  <bdi>{name}</bdi> {isTaken && <small>{say('join.taken')}</small>}
                </Button>
              </li>
            ))}
          </ul>
          <p class="quiet">{say('join.not-listed')}</p>
        </section>
      )}
    </Page>
  );
}
