import type { VNode } from 'preact';
import { GLYPH_OF } from '../../analysis/glyphs.ts';
import type { Comparisons } from '../../bots/review/compare.ts';
import { accuracyOf, JUDGEMENTS, type Judgement, judge } from '../../bots/review/judgement.ts';
import { MOVE_GLYPHS } from '../../core/record-builder.ts';
import { type BySeat, SEATS, type Seat } from '../../core/seat.ts';
import { PlayerName } from '../components/sentence.tsx';
import type { Skin } from '../skins/skin.ts';
import { t } from '../translate.ts';

interface ScorecardProps {
  readonly review: Comparisons;
  readonly names: BySeat<string>;
  readonly skin: Skin;
  readonly ply: number;
  goTo(ply: number): void;
}

export function symbolOf(judgement: Judgement): string {
  return MOVE_GLYPHS[GLYPH_OF[judgement] - 1] as string;
}

/** Each side's accuracy and errors. Pressing a count goes to the next error of that kind. */
export function Scorecard({ review: { moves }, names, skin, ply, goTo }: ScorecardProps): VNode {
  function countOf(seat: Seat, judgement: Judgement): VNode {
    const errors = moves.flatMap((move) => (move?.seat === seat && judge(move) === judgement ? move.ply : []));
    const next = errors.find((each) => each >= ply) ?? errors[0];
    const label = t(`review.count-${judgement}`, { count: errors.length });
    return (
      <button
        key={judgement}
        type="button"
        title={label}
        aria-label={label}
        aria-disabled={next === undefined || undefined}
        data-judgement={next === undefined ? undefined : judgement}
        onClick={() => next !== undefined && goTo(next + 1)}
      >
        {errors.length}
        <b>{symbolOf(judgement)}</b>
      </button>
    );
  }

  return (
    <ul class="scorecard" aria-label={t('review.accuracy')}>
      {SEATS.map((seat) => {
        const accuracy = accuracyOf(moves, seat);
        const percent = accuracy === undefined ? undefined : Math.round(100 * accuracy);
        return (
          <li key={seat}>
            <span class="token">{skin.drawToken(seat)}</span>
            <PlayerName name={names[seat]} />
            <span class="accuracy" title={t('review.accuracy')}>
              {percent === undefined ? '–' : t('study.percent', { percent })}
              <small> {t('review.accuracy-unit')}</small>
            </span>
            {moves.some((move) => move?.seat === seat) && JUDGEMENTS.map((judgement) => countOf(seat, judgement))}
          </li>
        );
      })}
    </ul>
  );
}
