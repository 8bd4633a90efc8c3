import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { opponent, type Seat } from '../../core/seat.ts';
import type { Command, Session, SessionView } from '../../session/session.ts';
import { nameOf } from '../../view/sentences.ts';
import { Button } from '../components/button.tsx';
import { Confirmation, Dialog } from '../components/dialog.tsx';
import { Sentence } from '../components/sentence.tsx';
import { t } from '../translate.ts';
import type { Action } from './actions.tsx';
import type { TableTools } from './state.ts';

/** A session's commands as actions, for a page to arrange. The session says which of them can be used. */
interface Commands {
  readonly takeBack: Action;
  readonly hint: Action;
  readonly draw: Action;
  /** Resign, or Abort for as long as that is allowed. */
  readonly giveUp: Action;
  /** The question that a command asks before it acts. The page must render it. */
  readonly dialog: VNode | undefined;
}

/** `isBeforeGame` is set while the page is still asking who plays, so there is no game yet to give up. */
export function useCommands(session: Session, view: SessionView, tools: TableTools, isBeforeGame = false): Commands {
  const [confirming, setConfirming] = useState<'resign' | 'abort'>();
  const can = (type: Command['type']): boolean => !isBeforeGame && view.commands.includes(type);
  const close = (): void => setConfirming(undefined);
  const giveUp = can('abort') ? 'abort' : 'resign';
  // The game may end, or become too old to abort, while the question is open.
  if (confirming && !can(confirming)) close();

  function send(command: Command): void {
    close();
    const sent = session.send(command);
    if (!sent.ok) tools.showRefusal(sent.error);
  }

  function dialog(): VNode | undefined {
    if (view.offer && view.isAtOneScreen) return <DrawDialog onAnswer={(type) => send({ type })} />;
    if (confirming === 'resign') {
      return <ResignDialog view={view} onResign={(seat) => send({ type: 'resign', seat })} onClose={close} />;
    }
    return confirming && <AbortDialog onAnswer={() => send({ type: 'abort' })} onClose={close} />;
  }

  return {
    takeBack: {
      label: t(view.isAtOneScreen ? 'play.undo' : 'play.take-back'),
      icon: 'undo',
      onChoose: tools.undoStep ?? (can('takeback') ? () => send({ type: 'takeback' }) : undefined),
    },
    hint: { label: t('play.hint'), icon: 'hint', onChoose: isBeforeGame ? undefined : tools.askHint },
    draw: {
      label: drawLabel(view),
      icon: 'draw',
      isUrgent: view.canClaimDraw,
      onChoose: can('draw') ? () => send({ type: 'draw' }) : undefined,
    },
    giveUp: {
      label: t(`play.${giveUp}`),
      icon: 'resign',
      onChoose: can(giveUp) ? () => setConfirming(giveUp) : undefined,
    },
    dialog: dialog(),
  };
}

function AbortDialog(props: { readonly onAnswer: () => void; readonly onClose: () => void }): VNode {
  return <Confirmation question={t('play.confirm-abort')} answer={t('play.abort-it')} {...props} />;
}

function drawLabel({ canClaimDraw, isAtOneScreen }: SessionView): string {
  if (canClaimDraw) return t('play.claim-draw');
  return t(isAtOneScreen ? 'play.draw' : 'play.offer-draw');
}

interface ResignDialogProps {
  readonly view: SessionView;
  readonly onResign: (seat: Seat) => void;
  readonly onClose: () => void;
}

/** Of two people at one screen it asks the one who is to move, and has a button for the other too. */
function ResignDialog({
  view: { ownSeats, status, names, isAtOneScreen },
  onResign,
  onClose,
}: ResignDialogProps): VNode {
  const isShared = ownSeats.length === 2;
  const seat = isShared && status.kind === 'turn' ? status.seat : (ownSeats[0] ?? 0);
  const question = isAtOneScreen
    ? t('play.confirm-resign-by-name', { player: nameOf(seat) })
    : t('play.confirm-resign');
  return (
    <Dialog heading={<Sentence text={question} names={names} />} onClose={onClose}>
      <div class="buttons">
        <Button onClick={onClose}>{t('play.keep-playing')}</Button>
        <Button primary onClick={() => onResign(seat)}>
          {t('play.i-resign')}
        </Button>
        {isShared && (
          <Button onClick={() => onResign(opponent(seat))}>
            <span>
              <Sentence text={t('play.other-resigns', { player: nameOf(opponent(seat)) })} names={names} />
            </span>
          </Button>
        )}
      </div>
    </Dialog>
  );
}

function DrawDialog({ onAnswer }: { readonly onAnswer: (type: 'accept' | 'decline') => void }): VNode {
  return (
    <Dialog heading={t('play.confirm-draw')} onClose={() => onAnswer('decline')}>
      <div class="buttons">
        <Button onClick={() => onAnswer('decline')}>{t('play.keep-playing')}</Button>
        <Button primary onClick={() => onAnswer('accept')}>
          {t('play.agree')}
        </Button>
      </div>
    </Dialog>
  );
}
