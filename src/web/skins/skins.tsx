import type { VNode } from 'preact';
import { figureNamed } from '../../core/art.ts';
import type { Scene, ThemeName } from '../../core/scene.ts';
import type { Seat } from '../../core/seat.ts';
import { cssColour, drawInBox, FIGURE_SIZE } from './art.tsx';
import { card, die } from './cards-and-dice.tsx';
import { CHESSMEN } from './chessmen.tsx';
import { counter, disc, draughtsman, fighter, noughtOrCross, shape, stone } from './shapes.tsx';
import type { DrawnPiece, Skin, Theme } from './skin.ts';
import { soldier } from './soldiers.tsx';

/** A piece that has no drawing, as in a user's own variant, is shown as a counter with its letter. */
function chessman({ seat, symbol, kind = '' }: DrawnPiece): VNode {
  const figure = CHESSMEN.get(kind);
  return figure ? shape(seat, <g class="chessman">{figure}</g>) : counter(seat, symbol.toUpperCase());
}

/** The drawing functions of a game in which all the pieces of a side look alike. */
function oneShapeEach(draw: (seat: Seat) => VNode): Pick<Theme, 'drawPiece' | 'drawToken'> {
  return { drawPiece: ({ seat, symbol }) => (seat === null ? counter(seat, symbol) : draw(seat)), drawToken: draw };
}

const DEFAULT_THEME: Theme = {
  name: 'plain',
  drawPiece: ({ seat, symbol }) => counter(seat, symbol),
  drawToken: counter,
};

const THEMES: readonly (Theme & { readonly name: ThemeName })[] = [
  { name: 'discs', ...oneShapeEach(disc) },
  { name: 'stones', ...oneShapeEach(stone) },
  { name: 'noughts', ...oneShapeEach(noughtOrCross) },
  {
    name: 'chess',
    drawPiece: chessman,
    drawToken: (seat) => chessman({ seat, symbol: 'K', kind: 'king' }),
  },
  {
    name: 'draughts',
    drawPiece: ({ seat, symbol, kind }) => (seat === null ? counter(seat, symbol) : draughtsman(seat, kind === 'king')),
    drawToken: draughtsman,
  },
  {
    name: 'army',
    drawPiece: soldier,
    drawToken: (seat) => soldier({ seat, symbol: '', kind: 'flag' }),
  },
  { name: 'duel', ...oneShapeEach(fighter) },
];

export function skinOf({ theme: name, art }: Scene): Skin {
  const theme = THEMES.find((each) => each.name === name) ?? DEFAULT_THEME;
  function drawPiece(piece: DrawnPiece): VNode {
    const drawing = figureNamed(art, piece.kind);
    if (piece.form) return (piece.form === 'die' ? die : card)(piece, drawing);
    if (drawing === undefined) return theme.drawPiece(piece);
    return shape(piece.seat, drawInBox(drawing, { x: 0, y: 0, width: FIGURE_SIZE, height: FIGURE_SIZE }));
  }
  const style = {
    '--first-seat': cssColour(art?.seats?.[0]),
    '--second-seat': cssColour(art?.seats?.[1]),
    '--board': cssColour(art?.board),
    '--felt': cssColour(art?.board),
    '--cells': cssColour(art?.cells),
    '--own-ink': cssColour(art?.ink),
  };
  return {
    art,
    attributes: { 'data-skin': theme.name, 'data-own-colours': art?.seats && true, style },
    drawPiece,
    drawToken: (seat) =>
      art?.tokens ? drawPiece({ seat, symbol: '', kind: art.tokens[seat] }) : theme.drawToken(seat),
  };
}
