import type { Problem } from '../../core/result.ts';
import type { Seat } from '../../core/seat.ts';
import { isUnplayable } from '../../match/permissions.ts';
import type { SessionView } from '../../session/session.ts';
import { Button } from '../components/button.tsx';
import { NameForm } from '../components/fields.tsx';
import { endSentence } from '../table/narration.ts';
import type { Prompt } from '../table/state.ts';
import { joinSentences } from '../table/wording.ts';
import { t } from '../translate.ts';
import type { LocalPageModel } from './local-page-model.ts';
import { nameFieldText } from './player-fields.tsx';

/** What a table at one screen asks before a game and after it. */
export function promptOf(model: LocalPageModel, view: SessionView, onReview: () => void): Prompt | undefined {
  const phase = model.phase.value;
  if (phase === 'offer') return offerPrompt(model);
  if (phase === 'first-name') return namePrompt(model, 0);
  if (phase === 'second-name') return namePrompt(model, 1);

  const { status, canReview } = view;
  if (status.kind !== 'over') return undefined;
  if (endsInDialog(view)) return { id: 'over', sentence: t('play.game-over') };
  const news = isUnplayable(status) ? t('local.cannot-go-on') : endSentence(view, status);
  const controls = (
    <div class="buttons">
      <Button primary onClick={() => model.session.send({ type: 'rematch' })}>
        {t('local.yes')}
      </Button>
      <Button onClick={() => model.askToLeave()}>{t('local.no')}</Button>
      {canReview && <Button onClick={onReview}>{t('play.review')}</Button>}
    </div>
  );
  return { id: 'over', sentence: joinSentences(news, t('local.play-again')), controls };
}

export function endsInDialog({ game, status }: SessionView): boolean {
  return game.closing === 'dialog' && status.kind === 'over' && !isUnplayable(status);
}

function offerPrompt(model: LocalPageModel): Prompt {
  const controls = (
    <div class="buttons">
      <Button primary onClick={() => model.goTo('first-name')}>
        {t('local.new-game')}
      </Button>
      <Button onClick={() => model.open({ kind: 'new-game', againstComputer: true })}>
        {t('local.play-computer')}
      </Button>
    </div>
  );
  return { id: 'offer', sentence: t('local.ready-to-play'), controls, allowsPlay: true };
}

function namePrompt(model: LocalPageModel, seat: Seat): Prompt {
  function onName(name: string): Problem | undefined {
    const named = model.session.setName(seat, name);
    if (!named.ok) return named.error;
    model.goTo(seat === 0 ? 'second-name' : 'playing');
    return undefined;
  }
  const field = nameFieldText(model, seat);
  const controls = <NameForm {...field} action={t(seat === 0 ? 'local.next' : 'local.start')} onName={onName} />;
  return {
    id: model.phase.value,
    sentence: t('local.ask-name', { player: field.placeholder }),
    controls,
    coversBoard: true,
  };
}
