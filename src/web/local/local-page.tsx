import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { Game } from '../../core/game.ts';
import { messageOf } from '../../core/result.ts';
import { SEATS } from '../../core/seat.ts';
import type { Series } from '../../match/series.ts';
import type { SessionView } from '../../session/session.ts';
import { nameOf } from '../../view/sentences.ts';
import { Button } from '../components/button.tsx';
import { Page } from '../components/page.tsx';
import { Sentence } from '../components/sentence.tsx';
import { useEvenMatchLevel } from '../computer/levels.ts';
import { download } from '../device/download.ts';
import { useReviewScreen } from '../review/match-review.tsx';
import { IS_APP, newMatchLink, ONLY_GAME, SERVER, SITE_ROOT } from '../site.ts';
import { skinOf } from '../skins/skins.tsx';
import { Table } from '../table/table.tsx';
import { useSessionView } from '../table/use-session.ts';
import { t, translate } from '../translate.ts';
import { LocalActions } from './actions.tsx';
import { OpenDialog, ResultDialog } from './dialogs.tsx';
import { LocalPageModel } from './local-page-model.ts';
import { NewGameForm } from './new-game-form.tsx';
import { promptOf } from './prompts.tsx';
import { useClock } from './use-clock.ts';
import { useComputer } from './use-computer.ts';

export interface LocalProps {
  readonly model: LocalPageModel;
  readonly view: SessionView;
}

/** A game at one screen, with a friend or the computer. */
export function LocalPage({ game, unsaved }: { readonly game: Game; readonly unsaved?: Series }): VNode {
  const model = useMemo(() => new LocalPageModel(game, { unsaved }), [game]);
  useEffect(() => model.dispose, [model]);
  const phase = model.phase.value;
  return (
    <Page title={translate(game.title)} isTable={phase !== 'left' && phase !== 'form'}>
      <LocalTable model={model} />
    </Page>
  );
}

/** The same without the page around it, for `mountTable`. */
export function EmbeddedTable({ model }: Pick<LocalProps, 'model'>): VNode {
  return (
    <div class="embedded">
      <LocalTable model={model} />
    </div>
  );
}

export function LocalTable({ model }: Pick<LocalProps, 'model'>): VNode {
  const { session, game } = model;
  const phase = model.phase.value;
  const view = useSessionView(session);
  const isCutShort = useComputer(model, view);
  useEvenMatchLevel(view);
  useClock(session, view);
  const reviewScreen = useReviewScreen(view);
  function review(): void {
    if (view.commands.includes('pause')) session.send({ type: 'pause' });
    reviewScreen.open();
  }

  if (phase === 'left') return <Goodbye model={model} view={view} />;
  if (phase === 'form') return <OpeningForm model={model} view={view} />;
  const isFirstVisit = phase === 'playing' && view.matchNumber === 1 && view.ownSeats.length === 2 && !game.opening;
  return (
    <>
      <Table
        session={session}
        view={view}
        storageKey={model.storage.isOff ? null : model.storage.name}
        prompt={promptOf(model, view, review)}
        notices={
          <>
            <Notice model={model} view={view} />
            {isCutShort && (
              <p class="notice" role="status" data-calm>
                {t('local.cut-short')}
              </p>
            )}
          </>
        }
        beforeFirstMove={isFirstVisit && <OtherOpponents model={model} />}
        actions={(tools) => <LocalActions model={model} view={view} tools={tools} onReview={review} />}
        reviewContext={{ ownSeats: session.match.imported === 'game' ? [] : undefined }}
        onCloseReview={reviewScreen.isOpen ? reviewScreen.close : undefined}
      />
      <OpenDialog model={model} view={view} />
      {!reviewScreen.isOpen && <ResultDialog model={model} view={view} onReview={review} />}
    </>
  );
}

/** A table opens ready for two people at one screen. This tells a newcomer of the other ways to play. */
function OtherOpponents({ model }: Pick<LocalProps, 'model'>): VNode {
  return (
    <div class="buttons">
      <Button onClick={() => model.open({ kind: 'new-game', againstComputer: true })}>
        {t('local.play-computer')}
      </Button>
      {SERVER && (
        <a class="button" href={newMatchLink(model.game.id)}>
          {t('local.invite-friend')}
        </a>
      )}
    </div>
  );
}

function Notice({ model, view: { damage, notices } }: LocalProps): VNode | null {
  const ofStorage = model.storage.notice.value;
  const ofMatch = damage ? messageOf(damage) : notices[0];
  const message = ofStorage?.message ?? ofMatch;
  if (message === undefined) return null;
  const unreadable = ofStorage?.unreadable;
  return (
    <div class="notice" role="alert">
      <p>{translate(message)}</p>
      {unreadable && (
        <Button onClick={() => download(`${model.game.id}.json`, unreadable)}>{t('local.download')}</Button>
      )}
    </div>
  );
}

function OpeningForm({ model, view }: LocalProps): VNode {
  const skin = skinOf(view.scene);
  const card = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    if (IS_APP) card.current?.querySelector<HTMLElement>('input[type="text"]')?.focus();
  }, []);
  return (
    <section ref={card} class="card opening" {...skin.attributes}>
      <div class="opening-art">{SEATS.map((seat) => skin.drawToken(seat))}</div>
      <h2>{t('local.who-is-playing')}</h2>
      <Notice model={model} view={view} />
      <NewGameForm model={model} view={view} />
    </section>
  );
}

function Goodbye({ model, view: { names, score } }: LocalProps): VNode {
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => heading.current?.focus(), []);
  const { wins, draws } = score;
  const finalScore = t('local.final-score', {
    first: nameOf(0),
    second: nameOf(1),
    firstWins: wins[0],
    secondWins: wins[1],
    draws,
  });
  return (
    <section class="card message-card">
      <h2 ref={heading} tabIndex={-1}>
        {t('local.goodbye')}
      </h2>
      {wins[0] + wins[1] + draws > 0 && (
        <p>
          <Sentence text={finalScore} names={names} />
        </p>
      )}
      <div class="buttons">
        {IS_APP && !ONLY_GAME && (
          <a class="button primary" href={SITE_ROOT}>
            {t('local.all-games')}
          </a>
        )}
        <Button onClick={() => model.startAfresh()}>{t('local.back-to-table')}</Button>
      </div>
    </section>
  );
}
