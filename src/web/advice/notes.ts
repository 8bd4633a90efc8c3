import type { RatedMove, Rating } from '../../bots/rating.ts';
import { isSameValue, valueMessage, type Wording } from '../../bots/review/sentences.ts';
import type { MoveInfo } from '../../core/game.ts';
import type { SceneBoard } from '../../core/scene.ts';
import { cellOfPick } from '../../view/grid.ts';
import type { PickNote } from '../table/state.ts';
import { t, translate } from '../translate.ts';

/** Marks the cells of a move that is suggested. */
export function bestMoveNotes(picks: readonly string[]): Map<string, PickNote> {
  return new Map(picks.map((pick) => [pick, { isBest: true, speech: t('web.cell-best-move') }]));
}

/** The result of each move that is made by one pick and is rated exactly, by its cell on the board before it. */
export function resultNotes(
  board: SceneBoard | undefined,
  moves: readonly MoveInfo[],
  { best, choices }: { readonly best: RatedMove; readonly choices: readonly RatedMove[] },
  wording: Wording,
): Map<string, PickNote> {
  const notes = new Map<string, PickNote>();
  for (const { move, value } of choices) {
    const [pick, another] = moves.find(({ id }) => id === move)?.picks ?? [];
    const cell = board && pick !== undefined && another === undefined ? cellOfPick(board, pick) : undefined;
    if (cell === undefined || !value.isExact) continue;
    const speech = translate(valueMessage(value, wording));
    notes.set(cell, { isBest: isSameValue(value, best.value), speech, ...tagOf(value) });
  }
  return notes;
}

function tagOf({ share, moves }: Rating): Required<Pick<PickNote, 'tag' | 'tone'>> {
  if (share === 0.5) return { tag: t('web.tag-draw'), tone: 'draw' };
  if (share > 0.5) return { tag: t('web.tag-win', { moves: moves ?? '' }), tone: 'win' };
  return { tag: t('web.tag-loss', { moves: moves ?? '' }), tone: 'loss' };
}

/** Marks the cells of a premove, which is a move entered during the opponent's turn. */
export function premoveNotes(picks: readonly string[]): Map<string, PickNote> {
  return new Map(picks.map((pick) => [pick, { isBest: true, speech: t('web.cell-premove') }]));
}
