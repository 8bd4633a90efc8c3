// The banner's status line, and what a screen reader hears of things that others see. `{0}` and `{1}` stand for the
// names.
import type { Ply } from '../../core/game.ts';
import type { Outcome } from '../../core/outcome.ts';
import type { Meter } from '../../core/scene.ts';
import type { Seat } from '../../core/seat.ts';
import type { Setup } from '../../core/setup.ts';
import type { PositionView } from '../../session/session.ts';
import { layOutGrid } from '../../view/grid.ts';
import { nameOf, outcomeSentence, reportOfLastMove, turnSentence } from '../../view/sentences.ts';
import { joinParts, t, translate } from '../translate.ts';
import { labelledMeterText } from './meter.tsx';
import type { TableState } from './state.ts';
import type { Change } from './use-change.ts';
import type { MoveInput } from './use-move-input.ts';
import { asSentence, joinSentences, sceneText, spokenMove, withPrompt } from './wording.ts';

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

function narratePly(ply: Ply): string {
  const move = spokenMove(ply);
  return ply.seat === null ? asSentence(move) : t('spoken.played', { player: nameOf(ply.seat), move });
}

function narrateMeter(meter: Meter): string {
  const value = labelledMeterText(meter);
  return t(meter.max === undefined ? 'spoken.number' : 'spoken.meter', { player: nameOf(meter.seat), value });
}

/** Where a piece that is held can go, which the board shows as dots. In mid-move, the last move is not told again. */
export function narrateHeld({ picking, scene: { board } }: MoveInput, setup?: Setup): string | undefined {
  const { held, offered } = picking;
  const cells = board && held.length === 1 ? layOutGrid(board).flat() : [];
  const spoken = (pick: string): string => sceneText(cells.find(({ name }) => name === pick)?.place.label) ?? pick;
  const from = cells.find(({ name }) => name === held[0]);
  if (!from) return picking.picks.length > 0 ? '' : undefined;
  const targets = joinParts([...offered].map(spoken));
  if (!from.piece) return t('spoken.goes-on-to', { cell: spoken(from.name), targets });
  const [piece, cell] = [from.piece.label, spoken(from.name)];
  if (setup) return t(setup.place ? 'spoken.place' : 'spoken.swap-with', { piece, cell });
  if (offered.size === 0) return t('spoken.cannot-move', { piece, cell });
  return t('spoken.can-go-to', { piece, cell, targets });
}

/** How the game ended, after what the last move did if the game reports that, as Battle does of the killing blow. */
export function endSentence({ rules, scene, ownSeats, history, stateAt }: PositionView, outcome: Outcome): string {
  const report = scene.report === undefined ? undefined : reportOfLastMove(rules, stateAt(history.length));
  return joinSentences(
    asSentence(sceneText(report)),
    t('play.game-over'),
    translate(outcomeSentence(outcome, scene, ownSeats)),
  );
}

export function statusSentence(state: TableState, prompt: string | undefined): string {
  const { status, scene, ownSeats } = state;
  if (status.kind === 'waiting') return t('play.waiting-for-second');
  if (status.kind === 'over') return endSentence(state, status);
  // Two people at one screen acknowledge the report in a prompt of its own. Here another sentence follows it.
  const report = ownSeats.length < 2 ? asSentence(sceneText(scene.report)) : undefined;
  return joinSentences(report, sceneText(scene.note), withPrompt(whoIsToMove(state, status.seat), prompt));
}

function whoIsToMove({ computers, ownSeats, sealedMove, rules, history, stateAt }: TableState, mover: Seat): string {
  const player = nameOf(mover);
  if (sealedMove !== undefined) return t('play.waiting-for', { player });
  // Two people at one screen still take turns.
  const chooseAtOnce = ownSeats.length < 2 && rules.isSimultaneous?.(stateAt(history.length));
  if (chooseAtOnce) return t(ownSeats.length === 0 ? 'play.both-are-choosing' : 'play.both-choose');
  return computers[mover] === null ? translate(turnSentence(mover)) : t('play.thinking', { player });
}
