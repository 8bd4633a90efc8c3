// Cards and dice, which look the same in every theme.

import type { VNode } from 'preact';
import type { Drawing } from '../../core/art.ts';
import { drawInBox } from './art.tsx';
import { shape, symbolText } from './shapes.tsx';
import type { DrawnPiece } from './skin.ts';

/** Drawn as paths, since phones show these characters as emoji of their own colours. */
const SUITS: Readonly<Record<string, string>> = {
  '♥': 'M50 92C22 66 7 50 7 32a22.5 22.5 0 0 1 43-9 22.5 22.5 0 0 1 43 9c0 18-15 34-43 60z',
  '♦': 'M50 4q15 26 36 46-21 20-36 46-15-26-36-46 21-20 36-46z',
  '♠': 'M50 4c26 26 42 37 42 53a20 20 0 0 1-37 11c1 12 4 19 11 26H34c7-7 10-14 11-26A20 20 0 0 1 8 57C8 41 24 30 50 4z',
  '♣': 'M37 43a21 21 0 1 1 26 0 21 21 0 1 1-8 26c1 12 4 18 11 25H34c7-7 10-13 11-25a21 21 0 1 1-8-26z',
};

/** For each face of a die, its pips among nine places, which are numbered in reading order. */
const PIPS = ['4', '26', '246', '0268', '02468', '023568'];

export function card({ seat, symbol, form }: DrawnPiece, drawing: Drawing | undefined): VNode {
  return (
    <svg class="shape playing-card" data-seat={seat ?? 'none'} viewBox="0 0 100 140" aria-hidden="true">
      <rect class="paper" x="1" y="1" width="98" height="138" rx="9" />
      {form === 'card' ? cardFace(symbol, drawing) : cardBack(drawing)}
    </svg>
  );
}

/** The rank and the suit are in the corner, which still shows when cards overlap. */
function cardFace(symbol: string, drawing: Drawing | undefined): VNode {
  const suit = SUITS[symbol.slice(-1)];
  const rank = suit ? symbol.slice(0, -1) : symbol;
  const middle = suit ? (
    <path d={suit} transform="translate(30 66) scale(0.62)" />
  ) : (
    <g transform="translate(0 30)">{symbolText(symbol)}</g>
  );
  return (
    <g class="print" data-red={/[♥♦]/.test(symbol) || undefined} data-suited={suit && true}>
      <text class="rank" x="8" y="22" data-length={[...rank].length}>
        {rank}
      </text>
      {suit && <path d={suit} transform="translate(7 40) scale(0.24)" />}
      {drawing ? drawInBox(drawing, { x: 10, y: 44, width: 80, height: 88 }) : middle}
    </g>
  );
}

function cardBack(drawing: Drawing | undefined): VNode {
  return (
    <>
      <rect class="back" x="7" y="7" width="86" height="126" rx="5" />
      {drawing ? (
        drawInBox(drawing, { x: 7, y: 7, width: 86, height: 126 })
      ) : (
        <path class="pattern" d="M14 14h72v112H14zM50 24l28 46-28 46-28-46zM50 44l16 26-16 26-16-26z" />
      )}
    </>
  );
}

export function die({ seat, symbol }: DrawnPiece, drawing: Drawing | undefined): VNode {
  const pips = [...(PIPS[Number(symbol) - 1] ?? '')].map(Number);
  const plainFace =
    pips.length > 0
      ? pips.map((pip) => <circle key={pip} cx={28 + 22 * (pip % 3)} cy={28 + 22 * Math.floor(pip / 3)} r="8.5" />)
      : symbolText(symbol);
  return shape(
    seat,
    <g class="die">
      <rect x="6" y="6" width="88" height="88" rx="18" />
      {drawing ? drawInBox(drawing, { x: 14, y: 14, width: 72, height: 72 }) : plainFace}
    </g>,
  );
}
