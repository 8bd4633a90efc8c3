import type { VNode } from 'preact';
import type { Comparisons } from '../../bots/review/compare.ts';
import { judge } from '../../bots/review/judgement.ts';
import { t } from '../translate.ts';

interface GraphProps {
  readonly review: Comparisons;
  readonly lastPly: number;
  readonly ply: number;
  goTo(ply: number): void;
}

/**
 * The evaluation graph of a review. The curve is above the middle where seat 0 stood better, and below it where seat 1
 * did. Screen readers get the same information from the list of moves.
 */
export function Graph({ review: { moves, values }, lastPly, ply, goTo }: GraphProps): VNode {
  // In percent, so that the graph can take any shape while its dots stay round.
  const xOf = (at: number): number => (100 * at) / lastPly;
  const yOf = (at: number): number => 100 * (1 - (values[at]?.share ?? 0.5));
  const points = Array.from(values, (value, at) => (value ? [[xOf(at), yOf(at)] as const] : [])).flat();
  const area = [[points[0]?.[0] ?? 0, 50], ...points, [points.at(-1)?.[0] ?? 0, 50]];

  function goToPointer({ clientX, currentTarget, buttons }: PointerEvent): void {
    if (buttons !== 1) return;
    const { left, width } = (currentTarget as Element).getBoundingClientRect();
    goTo(Math.round(((clientX - left) / width) * lastPly));
  }

  return (
    <div class="graph">
      <svg role="img" aria-label={t('review.graph')} onPointerDown={goToPointer} onPointerMove={goToPointer}>
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          <polygon class="advantage" points={area.join(' ')} />
          <line class="midline" x1={0} x2={100} y1={50} y2={50} />
          <polyline class="curve" points={points.join(' ')} />
          <line class="cursor" x1={xOf(ply)} x2={xOf(ply)} y1={0} y2={100} />
        </svg>
        {moves.map((move) => {
          const judgement = move && judge(move);
          const after = (move?.ply ?? 0) + 1;
          const at = values[after] ? after : after - 1;
          return (
            judgement && (
              <circle key={after} data-judgement={judgement} cx={`${xOf(after)}%`} cy={`${yOf(at)}%`} r={3.5} />
            )
          );
        })}
      </svg>
    </div>
  );
}
