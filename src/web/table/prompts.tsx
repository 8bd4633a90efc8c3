// What the banner says and asks during a game, in any session. A prompt stops play until it is answered. An aside, such
// as an offer of a draw, is shown with the status line while play goes on.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { messageOf } from '../../core/result.ts';
import { opponent } from '../../core/seat.ts';
import type { Session, SessionView } from '../../session/session.ts';
import { picksOffBoard, picksOnBoard } from '../../view/scene-parts.ts';
import { nameOf } from '../../view/sentences.ts';
import { Button } from '../components/button.tsx';
import { REPEAT_MS } from '../components/repeats.ts';
import { useHasLasted } from '../components/use-has-lasted.ts';
import { t, translate } from '../translate.ts';
import type { Prompt, TableState } from './state.ts';
import type { Change } from './use-change.ts';
import type { MoveInput } from './use-move-input.ts';
import type { Picking } from './use-picking.ts';
import type { Stepping } from './use-stepping.ts';
import { joinSentences, moveText, moveTextAmong, numberedMoveText, sceneText } from './wording.ts';

/** A server usually answers sooner than this, and a notice that flashed up for every move would only distract. */
const UNSENT_NOTICE_DELAY_MS = 500;
/** Longer than any double tap, and shorter than it takes to pass a device across a table. */
const HAND_OVER_MS = 1200;

interface AnswerProps {
  readonly session: Session;
  readonly view: SessionView;
}

/** What the session is waiting for, when that is not a move. */
export function sessionPrompt(session: Session, view: SessionView): Prompt | undefined {
  const { botFailure, handOverTo, scene, commands, isAtOneScreen } = view;
  if (botFailure) {
    const controls = commands.includes('retry') && (
      <Button primary onClick={() => session.send({ type: 'retry' })}>
        {t(isAtOneScreen ? 'play.try-again' : 'play.ask-again')}
      </Button>
    );
    return { id: 'bot-failed', sentence: translate(messageOf(botFailure)), controls };
  }
  if (view.isPaused && !isAtOneScreen)
    return { id: 'paused', sentence: t('play.paused-by-organiser'), coversBoard: true };
  if (view.isPaused) {
    const controls = (
      <Button primary onClick={() => session.send({ type: 'resume' })}>
        {t('play.resume')}
      </Button>
    );
    return { id: 'paused', sentence: t('play.paused'), controls, coversBoard: true };
  }
  if (handOverTo === undefined) return undefined;
  return {
    id: 'hand-over',
    coversBoard: true,
    handsOver: true,
    sentence: joinSentences(sceneText(scene.note), t('play.hand-over', { player: nameOf(handOverTo) })),
    controls: <ShowSideButton session={session} view={view} />,
  };
}

/** It appears under the last player's finger, and a secret that was seen cannot be taken back, so at first it waits. */
function ShowSideButton({ session, view }: AnswerProps): VNode {
  const isHandedOver = useHasLasted(view.handOverTo, HAND_OVER_MS);
  return (
    <Button primary disabled={!isHandedOver} onClick={() => session.send({ type: 'take-screen' })}>
      {t('play.show-my-side')}
    </Button>
  );
}

/** An offer, and a move that was chosen early. */
export function asideOf(session: Session, view: SessionView): Prompt | undefined {
  const sentence = offerSentence(view);
  const controls = (
    <div class="buttons">
      {view.commands.includes('accept') && <AcceptButton session={session} view={view} />}
      <DeclineButton session={session} view={view} />
    </div>
  );
  return joinPrompts(
    sentence === undefined
      ? undefined
      : { id: 'offer', sentence, controls: view.commands.includes('decline') && controls },
    earlyMoveAside(session, view),
  );
}

/** An offer comes unannounced, perhaps under a finger that is already on its way, so at first it cannot be accepted. */
function AcceptButton({ session, view }: AnswerProps): VNode {
  const hasBeenSeen = useHasLasted(view.offer?.kind, REPEAT_MS);
  return (
    <Button primary disabled={!hasBeenSeen} onClick={() => session.send({ type: 'accept' })}>
      {t('play.accept')}
    </Button>
  );
}

/** Declines the open offer, or withdraws it if it is the viewer's own. */
export function DeclineButton({ session, view }: AnswerProps): VNode | null {
  if (!view.commands.includes('decline')) return null;
  const label = t(view.offer?.seat === view.viewer ? 'play.withdraw' : 'play.decline');
  return <Button onClick={() => session.send({ type: 'decline' })}>{label}</Button>;
}

/** The open offer, or else the one that was just declined. People at one screen need not be told of either. */
export function offerSentence({ offer, declined, ownSeats, isAtOneScreen }: SessionView): string | undefined {
  if (isAtOneScreen) return undefined;
  if (offer && ownSeats.includes(offer.seat)) return t(`offer.made.${offer.kind}`);
  if (offer) return t(`offer.received.${offer.kind}`, { player: nameOf(offer.seat) });
  if (!declined || ownSeats.includes(opponent(declined.seat))) return undefined;
  return t(`offer.declined.${declined.kind}`, { player: nameOf(opponent(declined.seat)) });
}

function earlyMoveAside(
  session: Session,
  { premove, sealedMove, legalMoves, rules, stateAt, history, viewer }: SessionView,
): Prompt | undefined {
  const move = (premove && moveText(premove)) ?? (sealedMove && moveTextAmong(legalMoves)(sealedMove));
  // A sealed setup is shown on the board instead.
  const isSetup = viewer !== null && rules.setup?.isDue(stateAt(history.length), viewer);
  if (!move || isSetup) return undefined;
  const controls = <Button onClick={() => session.send({ type: 'cancel' })}>{t('play.cancel-move', { move })}</Button>;
  return { id: 'early-move', sentence: premove ? t('play.premove-set') : t('play.move-sealed', { move }), controls };
}

/** Says that the server has not confirmed a command, once that has taken longer than usual. */
export function useUnsentNotice({ unsent, status, ownSeats, rules }: SessionView): Prompt | undefined {
  const isWaiting = unsent.length > 0;
  const isLate = useHasLasted(isWaiting, UNSENT_NOTICE_DELAY_MS);

  const types = unsent.map(({ type }) => type);
  // A move that would end the game does not pass the turn, and it would be wrong to ask for another meanwhile.
  const keepsTurn =
    types.includes('move') && !rules.secrets && status.kind === 'turn' && ownSeats.includes(status.seat);
  if (!isWaiting || !(isLate || keepsTurn)) return undefined;
  if (types.includes('resign')) return { id: 'unsent', sentence: t('play.sending-resignation') };
  if (types.includes('move')) return { id: 'unsent-move', sentence: t('play.sending-move') };
  return { id: 'unsent', sentence: t('play.sending-request') };
}

/** What the last move did, until two people at one screen press OK. For one person, the banner just shows it. */
export function useReport({ scene, pausesForReports }: SessionView, change: Change): Prompt | undefined {
  const [acknowledged, acknowledge] = useState<Change>();
  if (scene.report === undefined || !pausesForReports) return undefined;
  if (change.kind !== 'played' || acknowledged === change) return undefined;
  const controls = (
    <Button primary onClick={() => acknowledge(change)}>
      {t('play.ok')}
    </Button>
  );
  return { id: 'report', sentence: translate(scene.report), controls };
}

/** Asks for the second tap on a cell that is too small for a finger. The button is an easier target for it. */
export function confirmPrompt({ unconfirmed, onPick }: Picking): Prompt | undefined {
  if (unconfirmed === undefined) return undefined;
  const controls = (
    <Button primary onClick={() => onPick(unconfirmed)}>
      {t('play.play-at', { cell: unconfirmed.toUpperCase() })}
    </Button>
  );
  return { id: 'confirm', sentence: t('play.tap-again'), controls };
}

/** Takes back the picks of a move that is half made, where a second tap would not. */
export function startAgainButton({ scene, picking: { picks, held, clear } }: MoveInput): VNode | undefined {
  const last = held.at(-1);
  const canTapAgain = last !== undefined && (picksOnBoard(scene).has(last) || picksOffBoard(scene).has(last));
  const isNeeded = held.length < picks.length || (picks.length > 0 && !canTapAgain);
  return isNeeded ? <Button onClick={clear}>{t('web.start-move-again')}</Button> : undefined;
}

/** Names the earlier position that is shown. */
export function steppingPrompt({ history }: TableState, { ply, isLookingBack, goTo }: Stepping): Prompt | undefined {
  if (!isLookingBack) return undefined;
  const controls = <Button onClick={() => goTo(history.length)}>{t('play.back-to-game')}</Button>;
  const move = history[ply - 1];
  if (!move) return { id: 'stepping', sentence: t('play.at-start'), controls };
  return { id: 'stepping', sentence: t('play.after-move', { move: numberedMoveText(move) }), controls };
}

/** Both sentences and both sets of controls, as a prompt of the second one's kind. */
export function joinPrompts(first: Prompt | undefined, second: Prompt | undefined): Prompt | undefined {
  if (!first || !second) return first ?? second;
  return {
    ...second,
    sentence: joinSentences(first.sentence, second.sentence),
    controls: [first.controls, second.controls],
  };
}
