import type { VNode } from 'preact';
import type { BySeat } from '../../core/seat.ts';
import { Sentence } from '../components/sentence.tsx';
import { t, translate } from '../translate.ts';
import type { Prompt } from './state.ts';
import type { Picking } from './use-picking.ts';

interface BannerProps {
  readonly names: BySeat<string>;
  /** Text for screen readers only, which is read before the sentence. */
  readonly narration: string;
  readonly prompt: Prompt;
  readonly refusal: Picking['refusal'];
  readonly onGuide: () => void;
}

/** The status line. It says whose turn it is, asks a question, or says why a move was refused. */
export function Banner({ names, narration, prompt, refusal, onGuide }: BannerProps): VNode {
  const { id, sentence, controls, coversBoard, handsOver, offersGuide } = prompt;
  return (
    <div class="banner" data-asking={id} data-covers-board={coversBoard}>
      <div class="banner-text">
        <p id="banner-text" role="status" tabIndex={handsOver ? -1 : undefined}>
          <span class="visually-hidden">
            <Sentence text={narration && `${narration} `} names={names} />
          </span>
          <span>
            <Sentence text={sentence} names={names} />
          </span>
        </p>
        <div class="refusal" role="alert">
          {refusal && <p key={refusal.count}>{translate(refusal.message)}</p>}
        </div>
      </div>
      <fieldset key={id} aria-labelledby="banner-text">
        {controls}
      </fieldset>
      {offersGuide && (
        <button type="button" class="link" onClick={onGuide}>
          {t('play.how-to-play')}
        </button>
      )}
    </div>
  );
}
