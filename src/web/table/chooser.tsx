import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { figureNamed } from '../../core/art.ts';
import type { Scene } from '../../core/scene.ts';
import type { Seat } from '../../core/seat.ts';
import { pickLabel } from '../../view/scene-parts.ts';
import { Button } from '../components/button.tsx';
import type { Skin } from '../skins/skin.ts';
import { t, translate } from '../translate.ts';
import type { Picking } from './use-picking.ts';
import { sceneText } from './wording.ts';

interface ChooserProps {
  readonly words: readonly string[];
  readonly scene: Scene;
  readonly seat: Seat;
  readonly skin: Skin;
  readonly picking: Picking;
}

/**
 * A dialog over the board that asks for the last pick of a move that began on the board, such as the piece to promote
 * to.
 */
export function Chooser({ words, scene, seat, skin, picking }: ChooserProps): VNode {
  const element = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const frame = element.current?.parentElement;
    element.current?.querySelector('button')?.focus();
    return () => frame?.querySelector<HTMLElement>('.board [tabindex="0"]')?.focus({ preventScroll: true });
  }, []);

  return (
    <div
      ref={element}
      class="chooser"
      role="dialog"
      aria-label={t('web.finish-move')}
      onKeyUp={({ key }) => key === 'Escape' && picking.clear()}
    >
      <div class="card buttons">
        {words.map((word) => {
          const label = pickLabel(scene, word);
          const isPiece = label === undefined || figureNamed(skin.art, word) !== undefined;
          const piece = { seat, kind: word, symbol: word.charAt(0).toUpperCase() };
          return (
            <Button key={word} onClick={() => picking.onPick(word)}>
              {isPiece && <span class="token">{skin.drawPiece(piece)}</span>}
              {sceneText(label) ?? <span class="raw-pick">{translate(word)}</span>}
            </Button>
          );
        })}
        <p>
          <Button onClick={() => picking.clear()}>{t('web.cancel')}</Button>
        </p>
      </div>
    </div>
  );
}
