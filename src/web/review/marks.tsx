// How a review shows an error: in the list of moves, on the board, and as lines that were not played.

import type { VNode } from 'preact';
import type { Comparison } from '../../bots/review/compare.ts';
import { judge } from '../../bots/review/judgement.ts';
import type { MoveInfo } from '../../core/game.ts';
import { describeMoves } from '../../core/moves.ts';
import { playLine, type Step } from '../../view/line.ts';
import { resultNotes } from '../advice/notes.ts';
import { type Drawing, drawingOfMove } from '../study/shapes-layer.tsx';
import type { PickNote } from '../table/state.ts';
import { t } from '../translate.ts';
import { symbolOf } from './scorecard.tsx';
import type { ReviewedGame } from './use-review.ts';

/** A line that was not played, from the position after `from` moves of the game. */
export interface SideLine {
  readonly kind: 'better' | 'punishment';
  readonly from: number;
  readonly steps: readonly Step[];
}

interface BoardMarks {
  readonly notes: ReadonlyMap<string, PickNote>;
  readonly drawings?: readonly Drawing[];
}

export function markOf(comparison: Comparison | undefined): VNode | undefined {
  const judgement = comparison && judge(comparison);
  return (
    judgement && (
      <b data-judgement={judgement} role="img" aria-label={t(`review.${judgement}`)} title={t(`review.${judgement}`)}>
        {symbolOf(judgement)}
      </b>
    )
  );
}

/** The better line and the refutation. A game with secrets has neither, since a masked state cannot be played on. */
export function sideLinesOf({ rules, stateAt }: ReviewedGame, { ply, best, played }: Comparison): SideLine[] {
  if (rules.secrets) return [];
  const lines: SideLine[] = [
    { kind: 'punishment', from: ply + 1, steps: playLine(rules, stateAt(ply + 1), played.replies ?? []) },
    { kind: 'better', from: ply, steps: playLine(rules, stateAt(ply), [best.move, ...(best.replies ?? [])]) },
  ];
  return lines.filter(({ steps }) => steps.length > 0);
}

/** What the board shows of the move that was just played: the result of each choice, or arrows if it was an error. */
export function marksOf({ rules, stateAt, sceneAt }: ReviewedGame, comparison: Comparison): BoardMarks {
  const { ply, played, best, others } = comparison;
  const moveAt = (at: number, id: string | undefined): MoveInfo | undefined =>
    describeMoves(rules, stateAt(at)).find((move) => move.id === id);
  const { board } = sceneAt(ply);
  const notes = resultNotes(board, describeMoves(rules, stateAt(ply)), { best, choices: [played, ...others] }, rules);
  if (!judge(comparison)) return { notes };
  const hasResults = notes.size > others.length;
  const reply = rules.secrets || hasResults ? undefined : moveAt(ply + 1, played.replies?.[0]);
  const better = drawingOfMove(board, moveAt(ply, best.move), 'best').filter(({ cells }) => !notes.has(cells[0] ?? ''));
  return { notes, drawings: [...drawingOfMove(sceneAt(ply + 1).board, reply, 'threat'), ...better] };
}
