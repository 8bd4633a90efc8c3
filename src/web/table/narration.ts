// The banner's status line, and what a screen reader hears of things that others see. `{0}` and `{1}` stand for the
// names.
import type { Ply } from '../../core/game.ts';
import type { Outcome } from '../../core/outcome.ts';
import { type Meter, meterValue, type SceneBoard } from '../../core/scene.ts';
import type { Seat } from '../../core/seat.ts';
import type { PositionView } from '../../session/session.ts';
import { finalReport, nameOf, outcomeSentence, turnSentence } from '../../view/sentences.ts';
import { t, translate } from '../translate.ts';
import { joinSentences } from './prompts.tsx';
import type { TableState } from './state.ts';
import type { Change } from './use-change.ts';
import type { Picking } from './use-picking.ts';

/** What has just changed on the board. */
export function narrate({ kind, difference }: Change, { history, scene }: TableState): string {
  if (kind === 'opened') return '';
  if (kind === 'started') return t('spoken.new-game');
  if (kind === 'undone') return t('spoken.taken-back');
  if (kind === 'reopened') return t('spoken.result-taken-back');
  const lastMove = history.findLastIndex(({ seat }) => seat !== null);
  // A report already says what the move did.
  const plies = scene.report === undefined ? history.slice(Math.max(lastMove, 0)) : [];
  const meters = (scene.meters ?? []).filter(({ seat, label }) =>
    difference.meters.some((change) => change.seat === seat && change.label === label),
  );
  return joinSentences(...plies.map(narratePly), ...meters.map(narrateMeter));
}

function narratePly({ seat, label, speech = label }: Ply): string {
  return seat === null
    ? t('spoken.roll', { roll: speech })
    : t('spoken.played', { player: nameOf(seat), move: speech });
}

function narrateMeter(meter: Meter): string {
  const value = meter.unit ? meterValue(meter) : `${meter.label} ${meter.value}`;
  return t('spoken.meter', { player: nameOf(meter.seat), value });
}

/** Where a piece that is held can go, which the board shows as dots. */
export function narrateHeld(
  { picks, offered }: Picking,
  board: SceneBoard | undefined,
  isSwapping: boolean,
): string | undefined {
  const held = picks.length === 1 ? board?.pieces.find(({ cell }) => cell === picks[0]) : undefined;
  if (!held) return undefined;
  const { label: piece, cell } = held;
  if (isSwapping) return t('spoken.swap-with', { piece, cell });
  if (offered.size === 0) return t('spoken.cannot-move', { piece, cell });
  return t('spoken.can-go-to', { piece, cell, targets: [...offered].join(', ') });
}

/** How the game ended, after what the last move did if the game reports that, as Battle does of the killing blow. */
export function endSentence({ rules, scene, ownSeats, history, stateAt }: PositionView, outcome: Outcome): string {
  const report = scene.report === undefined ? undefined : finalReport(rules, stateAt(history.length));
  return joinSentences(report, t('play.game-over'), translate(outcomeSentence(outcome, scene, ownSeats)));
}

export function statusSentence(state: TableState): string {
  const { status, scene, ownSeats } = state;
  if (status.kind === 'waiting') return t('play.waiting-for-second');
  if (status.kind === 'over') return endSentence(state, status);
  // Two people at one screen acknowledge the report in a prompt of its own. Here another sentence follows it.
  const report = ownSeats.length < 2 ? scene.report?.replace(/(?<![.!?])$/, '.') : undefined;
  return joinSentences(report, scene.note, whoIsToMove(state, status.seat));
}

function whoIsToMove({ computers, ownSeats, sealedMove, rules, history, stateAt }: TableState, mover: Seat): string {
  const player = nameOf(mover);
  if (sealedMove !== undefined) return t('play.waiting-for', { player });
  // Two people at one screen still take turns.
  const chooseAtOnce = ownSeats.length < 2 && rules.isSimultaneous?.(stateAt(history.length));
  if (chooseAtOnce) return t(ownSeats.length === 0 ? 'play.both-are-choosing' : 'play.both-choose');
  return computers[mover] === null ? translate(turnSentence(mover)) : t('play.thinking', { player });
}
