import type { Assessment, Rating } from '../../bots/assess.ts';
import { isSameValue, valueMessage } from '../../bots/review.ts';
import type { MoveInfo } from '../../core/game.ts';
import type { PickNote } from '../table/state.ts';
import { t, translate } from '../translate.ts';

/** What to show on the board for an assessment: the best move, and each move's result where that is exact. */
export function notesOf({ best, choices = [] }: Assessment, moves: readonly MoveInfo[]): Map<string, PickNote> {
  const picksOf = (id: string): readonly string[] => moves.find((move) => move.id === id)?.picks ?? [];
  const notes = new Map<string, PickNote>(
    picksOf(best.move).map((pick) => [pick, { isBest: true, speech: t('web.cell-best-move') }]),
  );
  for (const { move, value } of choices) {
    const [pick, another] = picksOf(move);
    if (pick === undefined || another !== undefined || !value.isExact) continue;
    const speech = translate(valueMessage(value));
    notes.set(pick, { isBest: isSameValue(value, best.value), speech, ...tagOf(value) });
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
