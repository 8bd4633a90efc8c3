import {
  type Art,
  type BySeat,
  type Scene,
  type SceneCell,
  type ScenePiece,
  SEATS,
  type Shape,
  type ShapedLayout,
} from '../../index.ts';
import { type MancalaState, pitName, seedsInPits, storeOf } from './sowing.ts';

export const SIDES: BySeat<string> = ['South', 'North'];
/** In cells. */
const PIT_HEIGHT = 1.35;
const RIM = 0.42;
const HEIGHT = 2 * (PIT_HEIGHT + RIM) + 0.16;

function seed(fill: string): Shape[] {
  return [
    { kind: 'circle', x: 50, y: 50, radius: 42, fill, stroke: '#0006', strokeWidth: 7 },
    { kind: 'circle', x: 38, y: 36, radius: 12, fill: '#fffb' },
  ];
}

function token(text: string): Shape[] {
  return [
    { kind: 'circle', x: 50, y: 50, radius: 42, fill: 'seat' },
    { kind: 'text', x: 50, y: 50, text, size: 48, fill: '#fff' },
  ];
}

const ART: Art = {
  seats: ['#b4541c', '#1f7a70'],
  board: 'light-dark(#b9793f, #8a5a30)',
  cells: 'light-dark(#6e411d, #4a2c14)',
  ink: 'light-dark(#2b1705, #fbeedd)',
  figures: { seed: seed('#f3dfae'), south: token('S'), north: token('N') },
  tokens: ['south', 'north'],
};

/** Its cells are in the order of the board's seed counts. */
export function layoutOf(pits: number): ShapedLayout {
  const columns = pits + 2.3;
  const xOf = (column: number): number => 1.65 + column;
  const hollow = { shape: 'circle', stack: 'heap' } as const;
  const cells = SEATS.flatMap((seat): SceneCell[] => {
    const y = seat === 0 ? HEIGHT - RIM - PIT_HEIGHT / 2 : RIM + PIT_HEIGHT / 2;
    const row = Array.from({ length: pits }, (_, index) => ({
      ...hollow,
      name: pitName(pits, seat * (pits + 1) + index),
      x: xOf(seat === 0 ? index : pits - 1 - index),
      y,
      height: PIT_HEIGHT,
    }));
    const store = { name: SIDES[seat].toLowerCase(), label: `${SIDES[seat]}'s store`, y: HEIGHT / 2 };
    return [...row, { ...hollow, ...store, x: seat === 0 ? columns - 0.6 : 0.6, height: HEIGHT - 2 * RIM }];
  });
  // A rim in its owner's colour shows whose each pit and store is.
  const rims = cells.map(({ x, y, height = 1 }, index): Shape => {
    const box = { x: x - 0.485, y: y - height / 2 + 0.015, width: 0.97, height: height - 0.03 };
    return {
      kind: 'rectangle',
      ...box,
      radius: 0.485,
      stroke: index <= pits ? '#f2b277' : '#7fd6c9',
      strokeWidth: 0.03,
    };
  });
  const names = cells.flatMap(({ name, x, y, label }): Shape[] => {
    return label ? [] : [{ kind: 'text', x, y: y > HEIGHT / 2 ? HEIGHT - 0.17 : 0.17, text: name, size: 0.22 }];
  });
  return { rows: HEIGHT, columns, cells, shapes: [...rims, ...names] };
}

export function sceneOf(pits: number, layout: ShapedLayout, { board, turn, last }: MancalaState): Scene {
  const pieces = layout.cells.flatMap(({ name }, index): ScenePiece[] => {
    const count = board[index] as number;
    return count > 0 ? [{ cell: name, seat: null, symbol: 'o', kind: 'seed', label: 'seed', count }] : [];
  });
  const movesAgain = last >= 0 && Number(last > pits) === turn && seedsInPits(board, pits, turn) > 0;
  return {
    art: ART,
    board: { ...layout, canFlip: true, pieces, marks: last < 0 ? [] : [{ cell: pitName(pits, last), kind: 'last' }] },
    meters: SEATS.map((seat) => ({ seat, label: 'Store', value: board[storeOf(pits, seat)] as number })),
    ...(movesAgain && { note: 'Another move!' }),
  };
}
