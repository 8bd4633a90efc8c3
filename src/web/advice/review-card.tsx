import type { VNode } from 'preact';
import { compareMove, describeComparison, findTurningPoints, valueMessage } from '../../bots/review.ts';
import { labelAmong, moveNumber, nameOf } from '../../view/sentences.ts';
import { IconButton } from '../components/button.tsx';
import { Sentence } from '../components/sentence.tsx';
import type { Skin } from '../skins/skin.ts';
import type { Prompt, TableState } from '../table/state.ts';
import type { Stepping } from '../table/use-stepping.ts';
import { t, translate } from '../translate.ts';
import { Graph } from './graph.tsx';
import type { Review } from './use-review.ts';

/** A position with more legal moves than this gets no list of them, since the notes on the board are easier to read. */
const MAX_LISTED_CHOICES = 9;

interface ReviewCardProps {
  readonly state: TableState;
  readonly review: Review;
  readonly stepping: Stepping;
  readonly skin: Skin;
}

export function ReviewCard({ state, review, stepping, skin }: ReviewCardProps): VNode {
  const turningPoints = findTurningPoints(review);
  const choices = review.assessments[stepping.ply]?.choices ?? [];
  const labelOf = labelAmong(state.movesAt(stepping.ply));
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and a keyboard can scroll only what has the focus
    <section class="review" aria-labelledby="review-heading" tabIndex={0}>
      <h2 id="review-heading" class="visually-hidden">
        {t('web.review')}
      </h2>
      <Graph review={review} turningPoints={turningPoints} stepping={stepping} skin={skin} />
      {review.progress < 1 && <progress aria-label={t('web.review-progress')} value={review.progress} />}
      {review.problem && (
        <p class="problem" role="alert">
          {translate(review.problem)}
        </p>
      )}
      <h3>{t('web.turning-points')}</h3>
      {turningPoints.length === 0 && (
        <p class="quiet">{review.progress < 1 ? t('web.review-pending') : t('web.no-turning-points')}</p>
      )}
      <ol class="turning-points">
        {turningPoints.map((point) => (
          <li key={point.ply}>
            <button
              type="button"
              aria-current={point.ply === stepping.ply || undefined}
              onClick={() => stepping.goTo(point.ply)}
            >
              <b>{t('web.turning-point-move', { number: moveNumber(state.history, point.ply) })} </b>
              <Sentence
                text={translate(describeComparison(point, labelAmong(state.movesAt(point.ply))))}
                names={state.names}
              />
            </button>
          </li>
        ))}
      </ol>
      {turningPoints.some(({ best }) => !best.value.isExact) && <small>{t('web.rating-help')}</small>}
      {choices.length > 0 && choices.length <= MAX_LISTED_CHOICES && (
        <>
          <h3>{t('web.choices-here')}</h3>
          <ul class="rated-choices">
            {choices.map(({ move, value }) => (
              <li key={move}>
                <b>{labelOf(move)}</b> {translate(valueMessage(value))}
              </li>
            ))}
          </ul>
        </>
      )}
    </section>
  );
}

/** The banner's text during a review, about the position that is shown. */
export function reviewPrompt(state: TableState, review: Review, ply: number, onClose: () => void): Prompt {
  const sentence = describePosition(state, review, ply);
  return {
    id: 'review',
    sentence,
    controls: <IconButton icon="close" label={t('web.close-review')} onClick={onClose} />,
  };
}

function describePosition(state: TableState, review: Review, ply: number): string {
  const point = compareMove(review, ply);
  if (point)
    return t('web.review-comparison', { comparison: describeComparison(point, labelAmong(state.movesAt(ply))) });
  const next = state.history[ply];
  if (!next) return t('web.review-help');
  if (next.seat === null) return t('web.review-roll', { roll: next.label });
  return t('web.review-move', { name: nameOf(next.seat), move: next.label });
}
