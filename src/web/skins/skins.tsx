import type { VNode } from 'preact';
import type { Scene } from '../../core/scene.ts';
import type { Seat } from '../../core/seat.ts';
import { CHESSMEN } from './chessmen.tsx';
import { Knight } from './knight.tsx';
import { counter, shape } from './shapes.tsx';
import type { Drawn, Skin } from './skin.ts';
import { soldier } from './soldiers.tsx';

/** One side is embossed with a ring and the other with a diamond, so that colour is not the only difference. */
function disc(seat: Seat): VNode {
  return shape(
    seat,
    <>
      <circle class="face" cx="50" cy="50" r="41" />
      <circle class="rim" cx="50" cy="50" r="32" />
      {seat === 0 ? (
        <circle class="emboss" cx="50" cy="50" r="14" />
      ) : (
        <path class="emboss" d="M50 32l18 18-18 18-18-18z" />
      )}
    </>,
  );
}

function stone(seat: Seat): VNode {
  return shape(
    seat,
    <>
      <circle class="face" cx="50" cy="50" r="45" />
      <path class="gleam" d="M24 42a28 28 0 0 1 18-18" />
    </>,
  );
}

function noughtOrCross(seat: Seat): VNode {
  return shape(
    seat,
    seat === 0 ? (
      <path class="stroke" pathLength={1} d="M27 27l46 46M73 27L27 73" />
    ) : (
      <circle class="stroke" pathLength={1} cx="50" cy="50" r="26" />
    ),
  );
}

/** One side has a ring and the other has none, so that colour is not the only difference. */
function draughtsman(seat: Seat, isKing = false): VNode {
  return shape(
    seat,
    <>
      <circle class="edge" cx="50" cy="53" r="38" />
      <circle class="face" cx="50" cy="48" r="38" />
      <circle class="rim" cx="50" cy="48" r="29" />
      {isKing ? (
        <path class="crown" d="M34 60l-3-22 11 8 8-14 8 14 11-8-3 22z" />
      ) : (
        seat === 0 && <circle class="rim" cx="50" cy="48" r="17" />
      )}
    </>,
  );
}

/** A piece of a user's own variant has no figure, and is a counter with its letter. */
function chessman({ seat, symbol, kind = '' }: Drawn): VNode {
  const figure = CHESSMEN.get(kind);
  return figure ? shape(seat, <g class="chessman">{figure}</g>) : counter(seat, symbol.toUpperCase());
}

function oneShapeEach(draw: (seat: Seat) => VNode): Pick<Skin, 'drawPiece' | 'drawToken'> {
  return { drawPiece: ({ seat, symbol }) => (seat === null ? counter(seat, symbol) : draw(seat)), drawToken: draw };
}

const DEFAULT_SKIN: Skin = {
  name: 'plain',
  opening: 'none',
  ending: 'prompt',
  drawPiece: ({ seat, symbol }) => counter(seat, symbol),
  drawToken: counter,
};

const SKINS: readonly Skin[] = [
  { name: 'discs', opening: 'offer', ending: 'prompt', ...oneShapeEach(disc) },
  { name: 'stones', opening: 'offer', ending: 'prompt', ...oneShapeEach(stone) },
  { name: 'noughts', opening: 'none', ending: 'dialog', ...oneShapeEach(noughtOrCross) },
  {
    name: 'chess',
    opening: 'none',
    ending: 'prompt',
    isFormal: true,
    drawPiece: chessman,
    drawToken: (seat) => chessman({ seat, symbol: 'K', kind: 'king' }),
  },
  {
    name: 'draughts',
    opening: 'none',
    ending: 'prompt',
    isFormal: true,
    drawPiece: ({ seat, symbol, kind }) => (seat === null ? counter(seat, symbol) : draughtsman(seat, kind === 'king')),
    drawToken: draughtsman,
  },
  {
    name: 'army',
    opening: 'none',
    ending: 'prompt',
    isFormal: true,
    drawPiece: soldier,
    drawToken: (seat) => soldier({ seat, symbol: '', kind: 'flag' }),
  },
  { name: 'duel', opening: 'form', ending: 'prompt', ...oneShapeEach((seat) => shape(seat, <Knight seat={seat} />)) },
];

export function skinOf({ theme }: Scene): Skin {
  return SKINS.find(({ name }) => name === theme) ?? DEFAULT_SKIN;
}
