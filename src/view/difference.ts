import type { Scene, ScenePiece } from '../core/scene.ts';
import type { Seat } from '../core/seat.ts';

interface MeterChange {
  readonly seat: Seat;
  readonly label: string;
  readonly by: number;
}

/** What changed between two scenes. Animations and sounds follow from it, with no knowledge of the game. */
export interface SceneDifference {
  readonly added: readonly ScenePiece[];
  readonly removed: readonly ScenePiece[];
  /** The added pieces that have a twin among the removed ones. */
  readonly moved: readonly { readonly from: string; readonly to: string }[];
  readonly meters: readonly MeterChange[];
}

export const NO_DIFFERENCE: SceneDifference = { added: [], removed: [], moved: [], meters: [] };

export function compareScenes(before: Scene, after: Scene): SceneDifference {
  const meters = (after.meters ?? []).flatMap(({ seat, label, value }) => {
    const earlier = before.meters?.find((meter) => meter.seat === seat && meter.label === label);
    return earlier && earlier.value !== value ? [{ seat, label, by: value - earlier.value }] : [];
  });
  const added = piecesOnlyIn(after, before);
  const removed = piecesOnlyIn(before, after);
  const unpaired = new Set(removed);
  const moved = added.flatMap(({ cell, seat, symbol }) => {
    // Several may come from one stack, as when seeds are sown.
    const twin = [...unpaired, ...removed].find((piece) => piece.seat === seat && piece.symbol === symbol);
    if (twin) unpaired.delete(twin);
    return twin ? [{ from: twin.cell, to: cell }] : [];
  });
  return { added, removed, moved, meters };
}

/** The pieces that `scene` has and `other` lacks. For a stack that both have, `count` is how many more `scene` has. */
function piecesOnlyIn(scene: Scene, other: Scene): ScenePiece[] {
  const key = ({ cell, seat, symbol }: ScenePiece): string => `${cell} ${seat} ${symbol}`;
  const elsewhere = new Map(other.board?.pieces.map((piece) => [key(piece), piece.count ?? 1]));
  return (scene.board?.pieces ?? []).flatMap((piece) => {
    const known = elsewhere.get(key(piece));
    const surplus = (piece.count ?? 1) - (known ?? 0);
    if (surplus <= 0) return [];
    return known === undefined ? piece : { ...piece, count: surplus };
  });
}
