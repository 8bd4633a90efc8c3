import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { messageOf } from '../../core/result.ts';
import type { RemoteView } from '../../session/remote/remote-session.ts';
import { Button } from '../components/button.tsx';
import { useElapsed } from '../table/clock.tsx';
import { t, translate } from '../translate.ts';
import { isJoining, readCredentials, updateCredentials } from './credentials.ts';
import type { Visitor } from './find-seat.ts';
import { PrivateLinkDialog } from './links-dialog.tsx';

/** A game without a clock that is this old is probably played over days. */
const SLOW_AFTER_MS = 60 * 60 * 1000;

interface NoticesProps {
  readonly view: RemoteView;
  readonly visitor: Visitor;
  /** What a tournament's organiser has ruled on this game. */
  readonly ruling: string | undefined;
  /** The player's final place, once their tournament is over. */
  readonly finalPlace: string | undefined;
}

/** Everything that an online match has to say besides the status line. */
export function Notices({ view, visitor, ruling, finalPlace }: NoticesProps): VNode {
  const { id, token, invite, isSeatInAddress } = visitor;
  const { seat, status, notices, tournament } = view;
  const problem = connectionProblem(view);
  const isTooLate = invite !== undefined && seat === null && status.kind === 'turn' && !isJoining(id);
  const ofMatch = notices.map(translate).join(' ');
  return (
    <>
      <div role="alert">{problem && <p class="notice">{problem}</p>}</div>
      <GraceNotice view={view} />
      <div aria-live="polite">
        {isSeatInAddress && <ClosableNotice text={t('online.seat-in-address')} />}
        {isTooLate && <ClosableNotice text={t('online.seat-taken')} />}
        {ofMatch && <ClosableNotice key={ofMatch} text={ofMatch} />}
        {ruling && <ClosableNotice key={ruling} text={t('online.ruling', { ruling })} isCalm />}
        {finalPlace && <ClosableNotice key={finalPlace} text={finalPlace} isCalm />}
        {token && !isSeatInAddress && !tournament && isSlow(view) && <LinkReminder id={id} token={token} />}
      </div>
      {tournament && (
        <p class="quiet byline">{t('online.round-and-board', { round: tournament.round, board: tournament.board })}</p>
      )}
      {seat === null && status.kind === 'turn' && !isTooLate && <p class="quiet byline">{t('online.watching')}</p>}
    </>
  );
}

function connectionProblem({ isConnected, refusal }: RemoteView): string | undefined {
  return isConnected ? refusal && translate(messageOf(refusal)) : t('online.reconnecting');
}

/** It is false until the friend has joined, or the host might send them the private link in place of the invite. */
function isSlow({ status, clock, transcript }: RemoteView): boolean {
  if (status.kind !== 'turn') return false;
  return clock ? 'days' in clock : Date.now() - (transcript().createdAt ?? Date.now()) > SLOW_AFTER_MS;
}

/** After an outage of the server, says why the clock stands still, and for how much longer. */
function GraceNotice({ view }: { readonly view: RemoteView }): VNode {
  const grace = view.isConnected ? (view.times?.grace ?? 0) : 0;
  const seconds = Math.ceil((grace - useElapsed(view, grace > 0)) / 1000);
  return (
    <div aria-live="polite">
      {seconds > 0 && (
        <p class="notice">
          <span>
            {t('online.clock-waits')}
            {/* Hidden, or a screen reader would read the notice again for each second. */}
            <span aria-hidden="true"> {t('time.seconds', { seconds })}</span>
          </span>
        </p>
      )}
    </div>
  );
}

function ClosableNotice({ text, isCalm }: { readonly text: string; readonly isCalm?: true }): VNode | null {
  const [isClosed, setIsClosed] = useState(false);
  if (isClosed) return null;
  return (
    <div class="notice" data-calm={isCalm}>
      <p>{text}</p>
      <div class="buttons">
        <Button onClick={() => setIsClosed(true)}>{t('online.understood')}</Button>
      </div>
    </div>
  );
}

/** Safari clears a site's storage after seven days without a visit, and the seat's token goes with it. */
function LinkReminder({ id, token }: { readonly id: string; readonly token: string }): VNode | null {
  const [step, setStep] = useState<'asking' | 'showing' | 'done'>(() =>
    readCredentials(id).wasReminded ? 'done' : 'asking',
  );
  function answer(next: typeof step): void {
    updateCredentials(id, { wasReminded: true });
    setStep(next);
  }
  if (step === 'done') return null;
  if (step === 'showing') return <PrivateLinkDialog id={id} token={token} onClose={() => setStep('done')} />;
  return (
    <div class="notice" data-calm>
      <p>{t('online.save-link')}</p>
      <div class="buttons">
        <Button onClick={() => answer('done')}>{t('online.no-thanks')}</Button>
        <Button primary onClick={() => answer('showing')}>
          {t('online.show-private-link')}
        </Button>
      </div>
    </div>
  );
}
