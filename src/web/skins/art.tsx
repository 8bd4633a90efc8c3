// Draws a game's own art. An author's values only ever become the geometry, colour or text of an element that is made
// here, or the source of an <image>, in which a browser runs no script and loads nothing more.

import type { VNode } from 'preact';
import { type Art, type Box, type Drawing, figureNamed, isColour, isImage, type Shape } from '../../core/art.ts';
import { translate } from '../translate.ts';

/** In cells. */
const DEFAULT_TEXT_SIZE = 0.34;
const DEFAULT_STROKE = 0.04;
/** A figure's box is this wide and high. */
export const FIGURE_SIZE = 100;

/** A colour for CSS, or `undefined` if it is none. */
export function cssColour(colour: string | undefined): string | undefined {
  if (colour === 'seat') return 'var(--seat)';
  return isColour(colour) ? colour : undefined;
}

interface ShapesProps {
  readonly shapes: readonly Shape[];
  /** The length of a cell. It scales the default sizes of strokes and texts. */
  readonly unit?: number;
  /** Without it, shapes that name a figure are left out. That keeps a figure from containing itself. */
  readonly art?: Art | undefined;
  /** Set if the shapes are turned upside down, so that their texts and figures must be turned back. */
  readonly isFlipped?: boolean;
}

export function Shapes({ shapes, ...settings }: ShapesProps): VNode {
  return <g class="art">{shapes.map((shape) => drawShape(shape, settings))}</g>;
}

function drawShape(shape: Shape, { unit = 1, art, isFlipped }: Omit<ShapesProps, 'shapes'>): VNode | undefined {
  const [fill, stroke] = [cssColour(shape.fill), cssColour(shape.stroke)];
  const ink = fill === undefined && stroke === undefined ? 'var(--ink)' : undefined;
  const style = {
    fill: fill ?? ink ?? 'none',
    stroke,
    strokeWidth: String(shape.strokeWidth ?? DEFAULT_STROKE * unit),
  };
  switch (shape.kind) {
    case 'line':
      return (
        <polyline points={shape.points.join(' ')} style={{ ...style, fill: fill ?? 'none', stroke: stroke ?? ink }} />
      );
    case 'path':
      return <path d={shape.path} style={style} />;
    case 'circle':
      return <circle cx={shape.x} cy={shape.y} r={shape.radius} style={style} />;
    case 'rectangle':
      return <rect x={shape.x} y={shape.y} width={shape.width} height={shape.height} rx={shape.radius} style={style} />;
    case 'text': {
      // Browsers round up a font size of a fraction of a pixel, so the text is scaled instead.
      const scale = (shape.size ?? DEFAULT_TEXT_SIZE * unit) / FIGURE_SIZE;
      const transform = `translate(${Number(shape.x)} ${Number(shape.y)}) scale(${isFlipped ? -scale : scale})`;
      return (
        <text transform={transform} style={{ ...style, strokeWidth: String(Number(style.strokeWidth) / scale) }}>
          {translate(String(shape.text))}
        </text>
      );
    }
    default: {
      const drawing = figureNamed(art, shape.figure);
      const turn = `rotate(180 ${shape.x + shape.width / 2} ${shape.y + shape.height / 2})`;
      return drawing === undefined ? undefined : (
        <g transform={isFlipped ? turn : undefined}>{drawInBox(drawing, shape)}</g>
      );
    }
  }
}

/** Fits a drawing into a box. That of a long piece is 100 wide for each of its `cells`, and is stretched to fill it. */
export function drawInBox(drawing: Drawing, { x, y, width, height }: Box, cells?: number): VNode {
  const box = { x, y, width, height, preserveAspectRatio: cells === undefined ? undefined : 'none' };
  if (typeof drawing === 'string') return <image {...box} href={isImage(drawing) ? drawing : undefined} />;
  return (
    <svg {...box} viewBox={`0 0 ${FIGURE_SIZE * (cells ?? 1)} ${FIGURE_SIZE}`} overflow="visible" aria-hidden="true">
      <Shapes shapes={drawing} unit={FIGURE_SIZE} />
    </svg>
  );
}
