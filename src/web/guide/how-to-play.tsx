import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { createRules, type Game } from '../../core/game.ts';
import { guideOf } from '../../core/guide.ts';
import type { OptionValues } from '../../core/options.ts';
import { maskState } from '../../core/secrets.ts';
import { guideMessage } from '../../i18n/en/guide.ts';
import { CloseFooter, Dialog } from '../components/dialog.tsx';
import type { Skin } from '../skins/skin.ts';
import { skinOf } from '../skins/skins.tsx';
import { translate } from '../translate.ts';
import { Legend } from './legend.tsx';
import { StepPicture } from './step-picture.tsx';

interface HowToPlayProps {
  readonly game: Game;
  /** The table's options. Any that are left out have their defaults. */
  readonly options?: OptionValues | undefined;
  readonly onClose: () => void;
}

/** A dialog with a game's guide. */
export function HowToPlay({ game, options, onClose }: HowToPlayProps): VNode {
  // A table renders at every tick of a clock. While this stays the same element, its pictures are not played again.
  const content = useMemo(() => <GuideContent game={game} options={options} />, [game, JSON.stringify(options)]);
  return (
    <Dialog heading={translate(guideMessage('guide.heading', { game: game.title }))} onClose={onClose}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <section class="guide" tabIndex={0} aria-label={translate(guideMessage('guide.rules'))}>
        {content}
      </section>
      <CloseFooter onClose={onClose} />
    </Dialog>
  );
}

function GuideContent({ game, options }: Omit<HowToPlayProps, 'onClose'>): VNode {
  const { steps } = guideOf(game, options);
  if (steps.length === 0) return <p>{translate(guideMessage('guide.none'))}</p>;
  return (
    <>
      <ol class="guide-steps">
        {steps.map(({ text, picture }, index) => (
          <li key={index}>
            {picture && <StepPicture game={game} picture={picture} />}
            <p>{translate(text)}</p>
          </li>
        ))}
      </ol>
      <Legend game={game} options={options} skin={skinOfGame(game, options)} />
    </>
  );
}

function skinOfGame(game: Game, options: OptionValues | undefined): Skin {
  const rules = createRules(game, options);
  return skinOf(rules.ok ? rules.value.scene(maskState(rules.value, rules.value.initial, null)) : {});
}
