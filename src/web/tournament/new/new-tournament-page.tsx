import './new-tournament.css';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Game } from '../../../core/game.ts';
import type { OptionValues } from '../../../core/options.ts';
import { messageOf } from '../../../core/result.ts';
import type { TimeControl } from '../../../core/time-control.ts';
import { randomKey } from '../../../session/remote/server-api.ts';
import type { TournamentFormat } from '../../../tournament/events.ts';
import { cleanEntrants } from '../../../tournament/organiser.ts';
import { roundRobinLength } from '../../../tournament/round-robin.ts';
import { Button } from '../../components/button.tsx';
import { ClockField } from '../../components/clock-field.tsx';
import { FormProblemText, NameField, OptionFields, ProblemText, SelectField } from '../../components/fields.tsx';
import { type FormProblem, findFormProblem, useFocusOnProblem } from '../../components/form-problem.ts';
import { Page } from '../../components/page.tsx';
import { loadPageGame } from '../../games.ts';
import { OFFERED } from '../../home/previews.ts';
import { tournamentLink } from '../../site.ts';
import { pageLanguage, t, translate } from '../../translate.ts';
import { createTournament } from '../api.ts';
import { keepRole, ownTournaments } from '../credentials.ts';
import { say } from '../text.ts';
import { useRequest } from '../use-request.ts';
import { NamesField, useNameList } from './names-field.tsx';

const OPEN_ENDED = '';
const ROUND_CHOICES = Array.from({ length: 15 }, (_, index) => String(index + 1));
const FIRST_CLOCK = { minutes: 10, increment: 5 };

export function NewTournamentPage(): VNode {
  const [title, setTitle] = useState('');
  const list = useNameList();
  const [gameId, setGameId] = useState(OFFERED[0]?.id ?? '');
  const [loaded, setLoaded] = useState<Game>();
  const game = loaded?.id === gameId ? loaded : undefined;
  const [options, setOptions] = useState<OptionValues>({});
  const [clock, setClock] = useState<TimeControl | null>(FIRST_CLOCK);
  const [format, setFormat] = useState<TournamentFormat>('swiss');
  const [rounds, setRounds] = useState(OPEN_ENDED);
  const [problem, setProblem] = useState<FormProblem & { readonly isList?: true }>();
  const form = useFocusOnProblem(problem);
  const request = useRequest();
  // The idempotency key stays the same for this visit, so that a retry creates no second tournament.
  const [key, setKey] = useState(randomKey);

  useEffect(() => {
    let isCurrent = true;
    // If the rules do not load, the game is played with its default options.
    loadPageGame(gameId).then(
      (found) => isCurrent && setLoaded(found),
      () => undefined,
    );
    return () => {
      isCurrent = false;
    };
  }, [gameId]);
  useEffect(() => setProblem(undefined), [title, list.text, options, clock]);
  useEffect(() => addEventListener('pageshow', () => setKey(randomKey())), []);

  function chooseGame(id: string): void {
    setGameId(id);
    setOptions({});
  }

  async function onSubmit(event: Event): Promise<void> {
    event.preventDefault();
    const entrants = cleanEntrants(list.names);
    if (!entrants.ok) return setProblem({ isList: true, message: messageOf(entrants.error) });
    const found = game && findFormProblem(game, { names: [], clock, options });
    if (found) return setProblem(found);
    const created = await request.send(() =>
      createTournament({
        game: gameId,
        title: title.trim() || say('setup.default-title'),
        format,
        players: entrants.value,
        rounds: format === 'swiss' && rounds !== OPEN_ENDED ? Number(rounds) : null,
        options,
        clock,
        key,
      }),
    );
    if (created) location.assign(keepRole(created.id, 'organiser', created.token));
  }

  const robinRounds = roundRobinLength(Math.max(2, list.names.length));
  return (
    <Page title={say('club.tournament')}>
      <EarlierTournaments />
      <section class="card opening new-tournament">
        <header>
          <h2>{say('setup.heading')}</h2>
          <p class="quiet">{say('setup.introduction')}</p>
        </header>
        <form ref={form} class="setup" noValidate onSubmit={onSubmit}>
          <NameField
            label={say('setup.title')}
            placeholder={say('setup.default-title')}
            value={title}
            onChange={setTitle}
          />
          <div class="names">
            <SelectField
              label={t('web.game')}
              value={gameId}
              onChange={chooseGame}
              choices={OFFERED.map((preview) => [preview.id, translate(preview.title)])}
            />
            <ClockField value={clock} onChange={setClock} allowsDays />
          </div>
          <div class="names">
            <SelectField
              label={say('setup.format')}
              value={format}
              onChange={(chosen) => setFormat(chosen === 'swiss' ? chosen : 'round-robin')}
              choices={[
                ['swiss', say('club.format-swiss')],
                ['round-robin', say('club.format-robin')],
              ]}
            />
            {format === 'swiss' && (
              <SelectField
                label={say('setup.rounds')}
                value={rounds}
                onChange={setRounds}
                choices={[[OPEN_ENDED, say('setup.open-ended')], ...ROUND_CHOICES.map((each) => [each, each] as const)]}
              />
            )}
          </div>
          <small>
            {format === 'swiss' ? say('setup.swiss-help') : say('setup.robin-help', { rounds: robinRounds })}
          </small>
          {game && <OptionFields key={gameId} game={game} options={options} problem={problem} onChange={setOptions} />}
          <NamesField list={list} problem={problem?.isList && problem.message} />
          {!problem?.isList && <FormProblemText problem={problem} />}
          <ProblemText problem={request.problem} />
          <div class="buttons">
            <Button primary submits disabled={request.isPending}>
              {say('setup.create')}
            </Button>
          </div>
        </form>
      </section>
    </Page>
  );
}

function EarlierTournaments(): VNode | null {
  const earlier = ownTournaments('organiser');
  if (earlier.length === 0) return null;
  return (
    <nav class="card opening new-tournament earlier" aria-label={say('setup.yours')}>
      <b>{say('setup.yours')}</b>
      {earlier.map(({ id, title, at }) => (
        <a key={id} class="link" href={tournamentLink(id)}>
          <bdi>{title}</bdi> · {new Date(at ?? 0).toLocaleDateString(pageLanguage().locale)}
        </a>
      ))}
    </nav>
  );
}
