import type { VNode } from 'preact';
import { narrowMoves } from '../../view/picker.ts';
import { pickLabel } from '../../view/scene-parts.ts';
import { Button } from '../components/button.tsx';
import { translate } from '../translate.ts';
import type { MoveInput } from './use-move-input.ts';
import { sceneText } from './wording.ts';

/** A button for each pick that is a word and not something to touch, such as "attack" or "pass". */
export function Choices({ input }: { readonly input: MoveInput }): VNode | null {
  const { scene, words, moves, mover, picking } = input;
  const { picks } = picking;
  if (words.length === 0 || input.isFinishingOnBoard) return null;
  return (
    // The next player's buttons are new elements, so that a repeated tap does not press one of them.
    <div key={mover} class="choices">
      {words.map((word, index) => {
        const move = narrowMoves(moves, [...picks, word]).find((each) => each.picks.length === picks.length + 1);
        const helpId = move?.help ? `choice-help-${index}` : undefined;
        return (
          <div key={word} class="choice">
            <Button primary describedBy={helpId} onClick={() => picking.onPick(word)}>
              {translate(pickLabel(scene, word) ?? (move && picks.length === 0 ? move.label : word))}
            </Button>
            {helpId && <small id={helpId}>{sceneText(move?.help)}</small>}
          </div>
        );
      })}
    </div>
  );
}
