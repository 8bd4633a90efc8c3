import type { BySeat } from './seat.ts';

/** A position: to the right of the top left corner, and down from it, as in SVG. */
export type Point = readonly [x: number, y: number];

/**
 * A colour as CSS writes it: `#c33`, `teal`, `rgb(0 0 0 / 20%)`, or `light-dark(#fff, #222)` for one in each theme.
 * In a figure, `seat` is the colour of its owner.
 */
export type Colour = string;

/** How a shape is painted. One with neither a fill nor a stroke is drawn in the art's `ink`. */
export interface Paint {
  readonly fill?: Colour;
  readonly stroke?: Colour;
  readonly strokeWidth?: number;
}

/** A rectangle, given by its top left corner and its size. */
export interface Box {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** One element of a drawing. A terminal shows texts, and the lines that join cells. */
export type Shape = Paint &
  (
    | { readonly kind: 'line'; readonly points: readonly Point[] }
    | { readonly kind: 'path'; readonly path: string }
    | { readonly kind: 'circle'; readonly x: number; readonly y: number; readonly radius: number }
    | ({ readonly kind: 'rectangle'; readonly radius?: number } & Box)
    | { readonly kind: 'text'; readonly x: number; readonly y: number; readonly text: string; readonly size?: number }
    | ({ readonly kind: 'figure'; readonly figure: string } & Box)
  );

/** An imported image, which is a `data:` URL, or else shapes in a box of 100 by 100. */
export type Drawing = string | readonly Shape[];

/** A game's own look. It must be the same in every position. */
export interface Art {
  /** Each player's colour. */
  readonly seats?: BySeat<Colour>;
  /** The colour behind the cells, or in a game with no board, behind the cards. */
  readonly board?: Colour;
  readonly cells?: Colour;
  /** The colour of lines and of writing on the board. */
  readonly ink?: Colour;
  /** The drawing of each `kind` of piece, and those that shapes name. */
  readonly figures?: Readonly<Record<string, Drawing>>;
  /** The figure that stands for each player, beside their name. */
  readonly tokens?: BySeat<string>;
}

const COLOUR_FUNCTION = /\b(?:rgba?|hsla?|hwb|(?:ok)?l(?:ab|ch)|light-dark|color-mix)\(/g;

/**
 * Whether a value is written like a colour. CSS would take `url()` as a paint too, and fetch it, so that is refused.
 */
export function isColour(value: unknown): value is Colour {
  if (typeof value !== 'string') return false;
  if (!value.includes('(')) return /^(?:#(?:[\da-f]{3,4}|[\da-f]{6}|[\da-f]{8})|[a-z]+)$/i.test(value);
  return value.endsWith(')') && /^[\w#%,./ )-]+$/.test(value.replace(COLOUR_FUNCTION, ''));
}

/** Whether a value is the `data:` URL of an image. A page draws even an SVG as an image, so no script in it runs. */
export function isImage(value: unknown): value is string {
  return typeof value === 'string' && /^data:image\/(?:svg\+xml|png|jpeg|webp|gif)[;,]/.test(value);
}

/** The drawing that some art has under a name, if any. */
export function figureNamed(art: Art | undefined, name: string | undefined): Drawing | undefined {
  return art?.figures && name !== undefined && Object.hasOwn(art.figures, name) ? art.figures[name] : undefined;
}
