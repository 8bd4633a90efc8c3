import type { VNode } from 'preact';
import { type TurningPoint, valueAfter } from '../../bots/review.ts';
import type { Skin } from '../skins/skin.ts';
import type { Stepping } from '../table/use-stepping.ts';
import type { Review } from './use-review.ts';

const WIDTH = 240;
const HEIGHT = 96;
const MARGIN = 6;

interface GraphProps {
  readonly review: Review;
  readonly turningPoints: readonly TurningPoint[];
  readonly stepping: Stepping;
  readonly skin: Skin;
}

/** Who stood better, move by move: seat 0 above the middle, and seat 1 below. The list of turning points says it in words. */
export function Graph({ review, turningPoints, stepping, skin }: GraphProps): VNode {
  const last = review.moves.length;
  const xOf = (ply: number): number => MARGIN + ((WIDTH - 2 * MARGIN) * ply) / last;
  const yOf = (share: number): number => MARGIN + (HEIGHT - 2 * MARGIN) * (1 - share);
  const shares = Array.from({ length: last + 1 }, (_, ply) => valueAfter(review, ply, 0)?.share);
  const points = shares.flatMap((share, ply) => (share === undefined ? [] : [[xOf(ply), yOf(share)] as const]));
  const middle = yOf(0.5);
  const area = [[points[0]?.[0] ?? 0, middle], ...points, [points.at(-1)?.[0] ?? 0, middle]];

  function goToPointer({ clientX, currentTarget, buttons }: PointerEvent): void {
    const { left, width } = (currentTarget as Element).getBoundingClientRect();
    if (buttons === 1)
      stepping.goTo(Math.round(((((clientX - left) / width) * WIDTH - MARGIN) * last) / (WIDTH - 2 * MARGIN)));
  }

  return (
    <div class="graph">
      <span class="token">{skin.drawToken(0)}</span>
      <span class="token">{skin.drawToken(1)}</span>
      <svg
        viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
        role="img"
        aria-label="Graph of who stood better"
        onPointerDown={goToPointer}
        onPointerMove={goToPointer}
      >
        <polygon class="lead" points={area.join(' ')} />
        <line class="level" x1={0} x2={WIDTH} y1={middle} y2={middle} />
        <polyline class="course" points={points.join(' ')} />
        <line class="now" x1={xOf(stepping.ply)} x2={xOf(stepping.ply)} y1={0} y2={HEIGHT} />
        {turningPoints.map(({ ply }) => (
          <circle key={ply} class="turn" cx={xOf(ply)} cy={yOf(shares[ply] ?? 0.5)} r={3.5} />
        ))}
      </svg>
    </div>
  );
}
