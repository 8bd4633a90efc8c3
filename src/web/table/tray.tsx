import type { VNode } from 'preact';
import type { Tray } from '../../core/scene.ts';
import { stacksOf } from '../../view/trays.ts';
import type { Skin } from '../skins/skin.ts';
import { t } from '../translate.ts';

interface TrayProps {
  readonly tray: Tray;
  readonly owner: string;
  readonly skin: Skin;
}

/** A player's pieces that are off the board. */
export function TrayOfPieces({ tray, owner, skin }: TrayProps): VNode | null {
  const stacks = stacksOf(tray);
  if (stacks.length === 0) return null;
  const label = t('web.tray-label', { name: owner, label: tray.label });
  return (
    <ul class="tray" aria-label={label} title={label}>
      {stacks.map(({ figure, count }, index) => (
        <li key={index}>
          {skin.drawPiece(figure)}
          <span class="visually-hidden">{figure.label}</span>
          {count > 1 && <b>{count}</b>}
        </li>
      ))}
    </ul>
  );
}
