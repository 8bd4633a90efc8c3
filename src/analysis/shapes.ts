// Arrows and marks on the board. In a comment they are written as `[%cal Ge2e4]` and `[%csl Rd4]`, as other programs
// do.

import { parseCell } from '../core/cell.ts';

/** By the letters that stand for them in a comment. */
export const SHAPE_COLOURS = { G: 'green', R: 'red', B: 'blue', Y: 'yellow' } as const;
export type ShapeColour = (typeof SHAPE_COLOURS)[keyof typeof SHAPE_COLOURS];

/** An arrow from one cell to another, or a mark on a cell if the two are the same. */
export interface Shape {
  readonly from: string;
  readonly to: string;
  readonly colour: ShapeColour;
}

const SHAPE_COMMAND = /\[%(?:cal|csl)\s([^\]]*)\]/g;
/** A cell that is not named as on a grid is written in brackets, to tell where its name ends. */
const SHAPE = /([GRBY])([a-z]\d{1,3}|\([\w-]+\))([a-z]\d{1,3}|\([\w-]+\))?/g;

/** Drawing a shape again removes it, and drawing it in another colour changes it. */
export function toggleShape(shapes: readonly Shape[], drawn: Shape): Shape[] {
  const known = shapes.find(({ from, to }) => from === drawn.from && to === drawn.to);
  const others = shapes.filter((shape) => shape !== known);
  return known?.colour === drawn.colour ? others : [...others, drawn];
}

/** The shapes in a comment, and the comment without them. */
export function parseShapes(comment: string): { readonly shapes: Shape[]; readonly rest: string } {
  const lists = [...comment.matchAll(SHAPE_COMMAND)].map(([, list]) => list).join();
  const shapes = [...lists.matchAll(SHAPE)].map(([, letter, from = '', to = from]) => ({
    from: from.replace(/[()]/g, ''),
    to: to.replace(/[()]/g, ''),
    colour: SHAPE_COLOURS[letter as keyof typeof SHAPE_COLOURS],
  }));
  return { shapes, rest: comment.replace(SHAPE_COMMAND, '') };
}

export function makeShapeCommands(shapes: readonly Shape[]): string[] {
  const letterOf = ({ colour }: Shape): string => colour.charAt(0).toUpperCase();
  const write = (cell: string): string => (parseCell(cell) ? cell : `(${cell})`);
  const marks = shapes.filter(({ from, to }) => from === to).map((shape) => letterOf(shape) + write(shape.from));
  const arrows = shapes
    .filter(({ from, to }) => from !== to)
    .map((shape) => letterOf(shape) + write(shape.from) + write(shape.to));
  return Object.entries({ csl: marks, cal: arrows }).flatMap(([name, list]) =>
    list.length > 0 ? `[%${name} ${list.join()}]` : [],
  );
}
