import type { SceneBoard } from '../../core/scene.ts';
import { meterValue, outcomeSentence, turnSentence } from '../../view/sentences.ts';
import type { TableState } from './state.ts';
import type { Change } from './use-change.ts';
import type { Picking } from './use-picking.ts';

/** What a screen reader hears of a change that others see on the board. `{0}` and `{1}` stand for the names. */
export function narrate({ kind, difference }: Change, { history, scene }: TableState): string {
  if (kind !== 'played') return { opened: '', started: 'New game. ', undone: 'A move was taken back. ' }[kind];
  const start = history.findLastIndex(({ seat }) => seat !== null);
  const plies = scene.report === undefined ? history.slice(Math.max(start, 0)) : [];
  const meters = (scene.meters ?? []).filter(({ seat, label }) =>
    difference.meters.some((change) => change.seat === seat && change.label === label),
  );
  return [
    ...plies.map(({ seat, label, speech = label }) => (seat === null ? `${speech}. ` : `{${seat}} played ${speech}. `)),
    ...meters.map(
      (meter) => `{${meter.seat}} has ${meter.unit ? meterValue(meter) : `${meter.label} ${meter.value}`}. `,
    ),
  ].join('');
}

/** What a screen reader hears in place of the dots, while a piece is held. */
export function narrateHeld(
  { picks, offered }: Picking,
  board: SceneBoard | undefined,
  isSwapping: boolean,
): string | undefined {
  const held = picks.length === 1 ? board?.pieces.find(({ cell }) => cell === picks[0]) : undefined;
  if (held && isSwapping) return `Choose a piece to swap with the ${held.label} on ${held.cell}. `;
  return (
    held &&
    `The ${held.label} on ${held.cell} can go ${offered.size > 0 ? `to ${[...offered].join(', ')}` : 'nowhere'}. `
  );
}

export function statusSentence({ status, scene, ownSeats, computers }: TableState): string {
  if (status.kind === 'chance') return 'Rolling';
  if (status.kind === 'over') return `Game over. ${outcomeSentence(status, scene)}`;
  const report = ownSeats.length < 2 && scene.report?.replace(/(?<![.!?])$/, '.');
  const turn = computers[status.seat] === null ? turnSentence(status.seat) : `{${status.seat}} is thinking…`;
  return [report, scene.note, turn].filter(Boolean).join(' ');
}
