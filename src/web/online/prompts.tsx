import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Outcome } from '../../core/outcome.ts';
import { messageOf, type Problem } from '../../core/result.ts';
import { opponent } from '../../core/seat.ts';
import { isRetryable } from '../../protocol/refusals.ts';
import type { RemoteSession, RemoteView } from '../../session/remote/remote-session.ts';
import { randomKey } from '../../session/remote/server-api.ts';
import { describeTimeControl, nameOf } from '../../view/sentences.ts';
import { Button } from '../components/button.tsx';
import { NameForm } from '../components/fields.tsx';
import { matchLink } from '../site.ts';
import { endSentence } from '../table/narration.ts';
import { DeclineButton, offerSentence } from '../table/prompts.tsx';
import type { Prompt } from '../table/state.ts';
import { joinSentences } from '../table/wording.ts';
import { t, translate } from '../translate.ts';
import { api } from './api.ts';
import { keepSeat, lastName, readCredentials, rememberName, updateCredentials } from './credentials.ts';
import { ShareLink } from './share.tsx';

/** Opens another address, or this one again with a new seat. */
export type Navigate = (address: string) => void;

/** What the table shows while a seat is open: the link to send, or the form that takes the seat. */
export function waitingPrompt(view: RemoteView, invite: string | undefined, navigate: Navigate): Prompt | undefined {
  const { id, seat, openSeat, clock } = view;
  if (openSeat === null) return undefined;
  const player = nameOf(opponent(openSeat));
  if (invite === undefined) {
    // Most likely the host has sent what was in their address bar.
    const [sentence, help] =
      seat === null
        ? [t('online.watch-only', { player }), t('online.watch-only-help')]
        : [t('play.waiting-for-second'), t('online.invite-elsewhere')];
    return { id: 'waiting', sentence, controls: <p class="quiet">{help}</p>, coversBoard: true };
  }
  if (seat !== null) {
    const controls = (
      <ShareLink
        label={t('online.invite-link')}
        path={matchLink(id, { invite })}
        help={t('online.invite-link-help')}
        isCompact
      />
    );
    return { id: 'invite', sentence: t('online.send-link'), controls, coversBoard: true, offersGuide: true };
  }
  const sentence = clock
    ? t('online.invited-with-clock', { player, control: translate(describeTimeControl(clock)) })
    : t('online.invited', { player });
  return {
    id: 'join',
    sentence,
    controls: <JoinForm id={id} invite={invite} navigate={navigate} />,
    coversBoard: true,
    offersGuide: true,
  };
}

interface EndActions {
  readonly openRematch: () => void;
  readonly review: () => void;
  /** Given in a tournament. */
  readonly showStandings: (() => void) | undefined;
}

/** The result, and what can follow it. */
export function endPrompt(session: RemoteSession, view: RemoteView, outcome: Outcome, actions: EndActions): Prompt {
  const { seat, next, offer, damage, commands, canReview } = view;
  const isAsked = commands.includes('accept');

  const controls = (
    <div class="buttons">
      {next !== null && (
        <Button primary onClick={actions.openRematch}>
          {t('online.go-to-rematch')}
        </Button>
      )}
      {(commands.includes('rematch') || (offer !== null && offer.seat === seat)) && (
        <Button primary disabled={!commands.includes('rematch')} onClick={() => session.send({ type: 'rematch' })}>
          {t(isAsked ? 'online.accept-rematch' : 'online.rematch')}
        </Button>
      )}
      {actions.showStandings && (
        <Button primary onClick={actions.showStandings}>
          {t('online.standings')}
        </Button>
      )}
      <DeclineButton session={session} view={view} />
      {canReview && <Button onClick={actions.review}>{t('play.review')}</Button>}
    </div>
  );
  const result = damage ? joinSentences(t('play.game-over'), translate(messageOf(damage))) : endSentence(view, outcome);
  return { id: 'over', sentence: joinSentences(result, offerSentence(view)), controls };
}

interface JoinFormProps {
  readonly id: string;
  readonly invite: string;
  readonly navigate: Navigate;
}

function JoinForm({ id, invite, navigate }: JoinFormProps): VNode {
  const [key] = useState(() => readCredentials(id).join?.key ?? randomKey());

  async function join(name: string): Promise<Problem | undefined> {
    // The key is stored first, so that if the answer is lost, a second try gets the same seat.
    updateCredentials(id, { invite, join: { key, name } });
    const joined = await api.joinMatch(id, { invite, name, key });
    if (!joined.ok && !isRetryable(joined.error)) updateCredentials(id, { join: undefined });
    if (!joined.ok) return joined.error;
    rememberName(name);
    navigate(keepSeat(id, joined.value));
    return undefined;
  }

  const initial = readCredentials(id).join?.name ?? lastName();
  return <NameForm label={t('web.your-name')} initial={initial} action={t('online.join')} onName={join} />;
}
