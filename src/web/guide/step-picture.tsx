import type { VNode } from 'preact';
import { parseCell } from '../../core/cell.ts';
import type { Game } from '../../core/game.ts';
import { type GuidePicture, illustrate } from '../../core/guide.ts';
import { type Meter, meterValue, type SceneBoard } from '../../core/scene.ts';
import { SEATS } from '../../core/seat.ts';
import { type GridCell, layOutGrid } from '../../view/grid.ts';
import type { Skin } from '../skins/skin.ts';
import { skinOf } from '../skins/skins.tsx';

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
    <div class="guide-picture" data-skin={skin.name} aria-hidden="true">
      {scene.board ? (
        <StillBoard board={scene.board} skin={skin} picture={picture} targets={targets} />
      ) : (
        <StillMeters meters={scene.meters ?? []} skin={skin} />
      )}
    </div>
  );
}

interface StillBoardProps {
  readonly board: SceneBoard;
  readonly skin: Skin;
  readonly picture: GuidePicture;
  readonly targets: readonly string[];
}

function StillBoard({ board, skin, picture, targets }: StillBoardProps): VNode {
  const rows = crop(layOutGrid(board), picture.area);
  const size = { '--rows': rows.length, '--columns': rows[0]?.length ?? 1 };
  return (
    <div class="board-frame" data-pick-by={board.pickBy ?? 'cell'} style={size}>
      <div class="board">
        {rows.map((cells) => (
          <div key={cells[0]?.row} class="row">
            {cells.map(({ name, piece, row, column, marks, isHole }) => (
              <div
                key={name}
                class="cell"
                data-dark={(row + column) % 2 === 0 || undefined}
                data-hole={isHole || undefined}
                data-marks={(picture.from === undefined && marks.join(' ')) || undefined}
              >
                {piece && <span class="piece">{skin.drawPiece(piece)}</span>}
                {targets.includes(name) && <span class={piece ? 'target capture' : 'target'} />}
              </div>
            ))}
          </div>
        ))}
      </div>
    </div>
  );
}

function crop(grid: GridCell[][], area: GuidePicture['area']): GridCell[][] {
  const [low, high] = area?.map((cell) => parseCell(cell)) ?? [];
  if (!low || !high) return grid;
  const isInside = ({ row, column }: GridCell): boolean =>
    row >= low.row && row <= high.row && column >= low.column && column <= high.column;
  return grid.map((cells) => cells.filter(isInside)).filter((cells) => cells.length > 0);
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
    <div class="guide-meter" style={{ '--filled': `${(100 * meter.value) / meter.max || 0}%` }}>
      {meterValue(meter)}
    </div>
  );
}
