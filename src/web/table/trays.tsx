import type { VNode } from 'preact';
import type { Tray } from '../../core/scene.ts';
import type { BySeat } from '../../core/seat.ts';
import { stacksOf } from '../../view/trays.ts';
import type { Skin } from '../skins/skin.ts';

interface TraysProps {
  readonly trays: readonly Tray[] | undefined;
  readonly names: BySeat<string>;
  readonly skin: Skin;
}

/** The pieces that are off the board. */
export function Trays({ trays = [], names, skin }: TraysProps): VNode | null {
  if (trays.every(({ pieces }) => pieces.length === 0)) return null;
  return (
    <div class="trays">
      {trays.map((tray) => (
        <div key={`${tray.seat} ${tray.label}`} class="tray" data-seat={tray.seat}>
          <small>
            <bdi>{names[tray.seat]}</bdi>: {tray.label}
          </small>
          <ul>
            {stacksOf(tray).map(({ figure, count }) => (
              <li key={figure.label} title={figure.label}>
                {skin.drawPiece(figure)}
                <span class="spoken">{figure.label}</span>
                {count > 1 && <b>×{count}</b>}
              </li>
            ))}
          </ul>
        </div>
      ))}
    </div>
  );
}
