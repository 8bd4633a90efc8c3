import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { OptionValues } from '../../core/options.ts';
import { messageOf } from '../../core/result.ts';
import { isObject } from '../../match/record.ts';
import { Button } from '../components/button.tsx';
import { ClockField } from '../components/clock-field.tsx';
import { FormProblemText, OptionFields } from '../components/fields.tsx';
import { type FormProblem, findFormProblem, useFocusOnProblem } from '../components/form-problem.ts';
import { DEFAULT_LEVEL, isLevelChoice } from '../computer/levels.ts';
import { readStoredJson, writeStored } from '../device/storage.ts';
import { IS_APP, newMatchLink, SERVER } from '../site.ts';
import { t } from '../translate.ts';
import type { LocalProps } from './local-page.tsx';
import { PlayerFields, playersAt, seatPlayers } from './player-fields.tsx';

interface NewGameFormProps extends LocalProps {
  /** Opens with the computer chosen, whoever the opponent was. */
  readonly againstComputer?: boolean;
  /** Given when the form is in a dialog. */
  readonly onCancel?: () => void;
}

/** The opponent, the names, the clock and the game's options. It opens with those of the last game. */
export function NewGameForm({ model, view, againstComputer, onCancel }: NewGameFormProps): VNode {
  const { game, session } = model;
  const [remembered] = useState(() => readChoices(game.id));
  const [players, setPlayers] = useState(() => {
    const now = playersAt(model, view);
    const level = now.level ?? (againstComputer ? remembered.level : null);
    return { ...now, level, side: now.level === null || remembered.side === 'either' ? remembered.side : now.side };
  });
  const [clock, setClock] = useState(view.clock);
  const [options, setOptions] = useState(session.series.optionsForNextMatch as OptionValues);
  const [problem, setProblem] = useState<FormProblem>();
  const form = useFocusOnProblem(problem);

  useLayoutEffect(() => setProblem(undefined), [players, clock, options]);

  function start(): FormProblem | undefined {
    const settings = { clock, options };
    const found = findFormProblem(game, { ...settings, names: players.names });
    if (found) return found;
    const started = session.startMatch({ ...settings, ...seatPlayers(game.id, players) });
    if (!started.ok) return { message: messageOf(started.error) };
    if (players.level !== null)
      writeStored(keyOf(game.id), JSON.stringify({ level: players.level, side: players.side }));
    model.goTo('playing');
    model.closeDialog();
    return undefined;
  }

  function onSubmit(event: Event): void {
    event.preventDefault();
    setProblem(start());
  }

  return (
    <form ref={form} class="setup" noValidate onSubmit={onSubmit}>
      <PlayerFields
        model={model}
        value={players}
        onChange={setPlayers}
        problem={problem}
        isNewGame
        lastLevel={remembered.level}
      />
      <ClockField value={clock} onChange={setClock} allowsDays={false} />
      <OptionFields game={game} options={options} problem={problem} onChange={setOptions} />
      <FormProblemText problem={problem} />
      {session.isUnderWay && IS_APP && <p class="quiet">{t('local.stays-in-your-games')}</p>}
      <div class="buttons">
        <Button primary submits>
          {t('local.start-game')}
        </Button>
        {onCancel && <Button onClick={onCancel}>{t('web.cancel')}</Button>}
      </div>
      {SERVER && (
        <a class="link" href={newMatchLink(game.id)}>
          {t('local.or-by-link')}
        </a>
      )}
    </form>
  );
}

function keyOf(gameId: string): string {
  return `computer:${gameId}`;
}

/** What was last chosen against the computer. The series does not have that while two people play, or after Leave. */
function readChoices(gameId: string): { readonly level: string; readonly side: 0 | 1 | 'either' } {
  const stored = readStoredJson(keyOf(gameId));
  const { level, side } = isObject(stored) ? stored : {};
  return { level: isLevelChoice(level) ? level : DEFAULT_LEVEL, side: side === 1 || side === 'either' ? side : 0 };
}
