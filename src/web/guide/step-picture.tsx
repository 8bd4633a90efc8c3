import type { VNode } from 'preact';
import { parseCell } from '../../core/cell.ts';
import type { Game } from '../../core/game.ts';
import { type GuidePicture, illustrate } from '../../core/guide.ts';
import type { Meter } from '../../core/scene.ts';
import { SEATS } from '../../core/seat.ts';
import type { GridCell } from '../../view/grid.ts';
import { hasTableTop } from '../../view/scene-parts.ts';
import type { Skin } from '../skins/skin.ts';
import { skinOf } from '../skins/skins.tsx';
import { filledShare } from '../table/meter.tsx';
import { StillScene } from '../table/still-scene.tsx';
import { meterText } from '../table/wording.ts';

interface StepPictureProps {
  readonly game: Game;
  readonly picture: GuidePicture;
}

/** A still picture for a step of a guide. The step's text says the same, so screen readers skip it. */
export function StepPicture({ game, picture }: StepPictureProps): VNode | null {
  const drawn = illustrate(game, picture);
  // `twoply check` tells the game's author why. A player still gets the text.
  if (!drawn.ok) return null;
  const { scene, targets } = drawn.value;
  const skin = skinOf(scene);
  return (
    <div class="guide-picture" {...skin.attributes} aria-hidden="true">
      {hasTableTop(scene) ? (
        <StillScene
          scene={scene}
          skin={skin}
          showsMarks={picture.from === undefined}
          targets={targets}
          isShown={scene.board?.cells ? undefined : areaTest(picture.area)}
        />
      ) : (
        <StillMeters meters={scene.meters ?? []} skin={skin} />
      )}
    </div>
  );
}

function areaTest(area: GuidePicture['area']): ((cell: GridCell) => boolean) | undefined {
  const [low, high] = area?.map((cell) => parseCell(cell)) ?? [];
  if (!low || !high) return undefined;
  return ({ row, column }) => row >= low.row && row <= high.row && column >= low.column && column <= high.column;
}

function StillMeters({ meters, skin }: { readonly meters: readonly Meter[]; readonly skin: Skin }): VNode {
  return (
    <div class="guide-meters">
      {SEATS.map((seat) => (
        <div key={seat} data-seat={seat}>
          {skin.drawToken(seat)}
          {meters.map((meter) => meter.seat === seat && <StillMeter key={meter.label} meter={meter} />)}
        </div>
      ))}
    </div>
  );
}

function StillMeter({ meter }: { readonly meter: Meter }): VNode {
  return (
    <div
      class="guide-meter"
      data-has-bar={meter.max !== undefined || undefined}
      style={{ '--filled': filledShare(meter) }}
    >
      {meterText(meter)}
    </div>
  );
}
