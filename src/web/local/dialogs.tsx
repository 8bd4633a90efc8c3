import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Problem } from '../../core/result.ts';
import { outcomeSentence } from '../../view/sentences.ts';
import { Button } from '../components/button.tsx';
import { Confirmation, Dialog } from '../components/dialog.tsx';
import { ProblemText } from '../components/fields.tsx';
import { Sentence } from '../components/sentence.tsx';
import { IS_APP } from '../site.ts';
import { t, translate } from '../translate.ts';
import { ImportDialog } from './import-dialog.tsx';
import type { LocalProps } from './local-page.tsx';
import { NewGameForm } from './new-game-form.tsx';
import { PlayerFields, playersAt, seatPlayers } from './player-fields.tsx';
import { endsInDialog } from './prompts.tsx';

/** The dialog that the page has open, if any. */
export function OpenDialog({ model, view }: LocalProps): VNode | null {
  const { game, closeDialog } = model;
  const dialog = model.dialog.value;
  // An embedded table has no list of games to point to.
  const whereKept = IS_APP ? t('local.stays-in-your-games') : undefined;
  switch (dialog?.kind) {
    case 'new-game':
      return (
        <Dialog heading={t('local.new-game')} onClose={closeDialog}>
          <NewGameForm model={model} view={view} againstComputer={dialog.againstComputer} onCancel={closeDialog} />
        </Dialog>
      );
    case 'players':
      return <PlayersDialog model={model} view={view} />;
    case 'import':
      return game.exchange ? <ImportDialog model={model} exchange={game.exchange} onClose={closeDialog} /> : null;
    case 'confirm-new-game':
      return (
        <Confirmation
          question={t('local.confirm-new-game')}
          detail={whereKept}
          answer={t('local.start-game')}
          onAnswer={dialog.start}
          onClose={closeDialog}
        />
      );
    case 'confirm-leave':
      return (
        <Confirmation
          question={t('local.confirm-leave')}
          detail={IS_APP ? t('local.games-are-kept') : undefined}
          answer={t('local.leave-table')}
          onAnswer={() => model.leave()}
          onClose={closeDialog}
        />
      );
    default:
      return null;
  }
}

/** Changes who plays the game that is on the table. */
function PlayersDialog({ model, view }: LocalProps): VNode {
  const { session, closeDialog } = model;
  const [before] = useState(() => playersAt(model, view));
  const [players, setPlayers] = useState(before);
  const [problem, setProblem] = useState<Problem>();

  function onSubmit(event: Event): void {
    event.preventDefault();
    const changesSeats = players.level !== before.level || players.side !== before.side;
    const named = session.setNames(players.names);
    const saved =
      named.ok && changesSeats ? session.setComputers(seatPlayers(model.game.id, players).computers) : named;
    setProblem(saved.ok ? undefined : saved.error);
    if (!saved.ok) return;
    model.goTo('playing');
    closeDialog();
  }

  return (
    <Dialog heading={t('web.players')} onClose={closeDialog}>
      <form class="setup" noValidate onSubmit={onSubmit} onInput={() => setProblem(undefined)}>
        <PlayerFields model={model} value={players} onChange={setPlayers} onlyNames={!view.canChangePlayers} />
        <ProblemText problem={problem} />
        <div class="buttons">
          <Button primary submits>
            {t('local.save')}
          </Button>
          <Button onClick={closeDialog}>{t('web.cancel')}</Button>
        </div>
      </form>
    </Dialog>
  );
}

/** The end of a game whose `closing` is a dialog. */
export function ResultDialog({
  model: { session },
  view,
  onReview,
}: LocalProps & { readonly onReview: () => void }): VNode | null {
  const { status, scene, names, ownSeats } = view;
  if (status.kind !== 'over' || !endsInDialog(view)) return null;
  const playAgain = (): void => void session.send({ type: 'rematch' });
  return (
    <Dialog
      heading={<Sentence text={translate(outcomeSentence(status, scene, ownSeats))} names={names} />}
      onClose={playAgain}
      isBesideBoard
    >
      <div class="buttons">
        <Button primary onClick={playAgain}>
          {t('web.close')}
        </Button>
        {view.commands.includes('takeback') && (
          <Button onClick={() => session.send({ type: 'takeback' })}>
            {t(view.ending ? 'local.take-back-move' : 'local.take-back-result')}
          </Button>
        )}
        {view.canReview && <Button onClick={onReview}>{t('play.review')}</Button>}
      </div>
    </Dialog>
  );
}
