import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { parseOptionsQuery } from '../../analysis/options-query.ts';
import type { Game } from '../../core/game.ts';
import { messageOf } from '../../core/result.ts';
import { SEATS, type Seat } from '../../core/seat.ts';
import { webMessage } from '../../i18n/en/web.ts';
import { randomKey } from '../../session/remote/server-api.ts';
import { sideName } from '../../view/sentences.ts';
import { Button } from '../components/button.tsx';
import { ClockField } from '../components/clock-field.tsx';
import { FormProblemText, NameField, OptionFields, SelectField } from '../components/fields.tsx';
import { type FormProblem, findFormProblem, useFocusOnProblem } from '../components/form-problem.ts';
import { Page } from '../components/page.tsx';
import { botOfChoice, levelChoices, levelHelp } from '../computer/levels.ts';
import { loadPageGame } from '../games.ts';
import { OFFERED } from '../home/previews.ts';
import { t, translate } from '../translate.ts';
import { api } from './api.ts';
import { keepSeat, lastName, rememberName } from './credentials.ts';
import {
  EITHER_SIDE,
  FIRST_CHOICES,
  FRIEND,
  lastChoices,
  type MatchChoices,
  rememberChoices,
} from './match-choices.ts';

export function NewMatchPage(): VNode {
  const query = new URLSearchParams(location.search);
  const requestedId = query.get('game');
  const [gameId, setGameId] = useState((OFFERED.find(({ id }) => id === requestedId) ?? OFFERED[0])?.id ?? '');
  const [loaded, setLoaded] = useState<Game>();
  const game = loaded?.id === gameId ? loaded : undefined;
  const [name, setName] = useState(lastName);
  const [choices, setChoices] = useState(FIRST_CHOICES);
  const { computer, side, clock, options } = choices;
  const help = computer !== FRIEND && levelHelp(game, computer);
  const [problem, setProblem] = useState<FormProblem>();
  const form = useFocusOnProblem(problem);
  // The idempotency key and the random seat stay the same for this visit, so that a retry creates no second match.
  const [attempt, setAttempt] = useState(newAttempt);

  useEffect(() => {
    let isCurrent = true;
    loadPageGame(gameId).then(
      (found) => {
        if (!isCurrent || !found) return;
        // A link from the analysis board brings the position to start from.
        const linked = found.id === requestedId ? parseOptionsQuery(found, query) : {};
        setChoices((current) => {
          const last = lastChoices(found) ?? current;
          return { ...last, options: { ...last.options, ...linked } };
        });
        setLoaded(found);
      },
      () => isCurrent && setProblem({ message: webMessage('web.game-not-loaded') }),
    );
    return () => {
      isCurrent = false;
    };
  }, [gameId]);
  useEffect(() => addEventListener('pageshow', () => setAttempt(newAttempt())), []);

  function choose(changes: Partial<MatchChoices>): void {
    setChoices((current) => ({ ...current, ...changes }));
    setProblem(undefined);
  }

  function chooseGame(id: string): void {
    setGameId(id);
    choose({ options: {} });
  }

  function changeName(typed: string): void {
    setName(typed);
    setProblem(undefined);
  }

  async function onSubmit(event: Event): Promise<void> {
    event.preventDefault();
    // While the game's rules are still on their way, the server's own check has to do.
    const found = game && findFormProblem(game, { names: [name], clock, options });
    if (found) return setProblem(found);
    const created = await api.createMatch({
      game: gameId,
      name,
      options,
      seat: SEATS.find((each) => String(each) === side) ?? attempt.seat,
      clock,
      computer: computer === FRIEND ? undefined : botOfChoice(gameId, computer),
      key: attempt.key,
    });
    if (!created.ok) return setProblem({ message: messageOf(created.error) });
    rememberName(name);
    if (game) rememberChoices(game, choices);
    location.assign(keepSeat(created.value.id, created.value));
  }

  return (
    <Page title={t('web.play-online')}>
      <section class="card opening">
        <h2>{t('web.start-match')}</h2>
        <form ref={form} class="setup" noValidate onSubmit={onSubmit}>
          <NameField
            label={t('web.your-name')}
            value={name}
            problem={problem?.name === 0 ? translate(problem.message) : undefined}
            onChange={changeName}
          />
          <SelectField
            label={t('web.game')}
            value={gameId}
            onChange={chooseGame}
            choices={OFFERED.map(({ id, title }) => [id, translate(title)])}
          />
          <SelectField
            label={t('web.opponent')}
            value={computer}
            onChange={(chosen) => choose({ computer: chosen })}
            choices={[
              [FRIEND, t('web.friend-by-link')],
              ...levelChoices(game).map(([value, level]) => [value, t('web.computer-at', { level })] as const),
            ]}
          />
          {help && <p class="quiet">{help}</p>}
          <div class="names">
            <SelectField
              label={t('web.you-play')}
              value={side}
              onChange={(chosen) => choose({ side: chosen })}
              choices={[
                ...SEATS.map((seat) => [String(seat), translate(sideName(game, seat))] as const),
                [EITHER_SIDE, t('web.either-side')],
              ]}
            />
            <ClockField value={clock} onChange={(chosen) => choose({ clock: chosen })} allowsDays />
          </div>
          {game && (
            <OptionFields
              key={gameId}
              game={game}
              options={options}
              problem={problem}
              onChange={(chosen) => choose({ options: chosen })}
            />
          )}
          <FormProblemText problem={problem} />
          <div class="buttons">
            <Button primary submits>
              {t('web.create-match')}
            </Button>
          </div>
        </form>
      </section>
    </Page>
  );
}

function newAttempt(): { readonly key: string; readonly seat: Seat } {
  return { key: randomKey(), seat: Math.random() < 0.5 ? 0 : 1 };
}
