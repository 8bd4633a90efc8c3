import { type Stride, stepsPassed } from '../../../movement/stride.ts';
import type { Variant } from '../variant.ts';
import { DOUBLE_STEP, kindOf, moveOf, PAWN, pieceIn, pieceOf, placedAt, sideOf, squareOf, toOf } from './encoding.ts';

// A probe looks at one square. If the square is empty the next probe follows, and otherwise some are skipped.
// It is one integer: a move, whether that may end on an empty square or on an enemy, and how far to skip.
export const MAY_MOVE: number = 1 << 21;
export const MAY_CAPTURE: number = 1 << 22;
export const MOVE_BITS: number = MAY_MOVE - 1;
export const skipOf = (probe: number): number => probe >>> 24;
const withSkip = (probe: number, skip: number): number => probe | (skip << 24);

export const NO_RAY = 0;

/**
 * A variant's strides, compiled into a list of probes for each piece on each square. Leaps, slides, lame leaps and
 * hops differ only in their skips, so one loop moves them all.
 */
export interface Tables {
  readonly probes: Int32Array;
  /** By placed piece. Its probes end where the next one's start. */
  readonly firstProbe: Int32Array;
  /** By `target * placements + placed`: the first probe of the ray by which the piece could capture there. */
  readonly rayTo: Int32Array;
  /** By `king * placements + placed`: 1 if the piece has a ray to the king's square, or to one that it could go to. */
  readonly bearsOn: Uint8Array;
  readonly placements: number;
  /** Some piece hops, or has two ways to one square. Then rays and pins say too little, and every move is tried. */
  readonly isIntricate: boolean;
  readonly maxMoves: number;
}

const compiled = new WeakMap<Variant, Tables>();

export function tablesOf(variant: Variant): Tables {
  const tables = compiled.get(variant) ?? compile(variant);
  compiled.set(variant, tables);
  return tables;
}

function compile(variant: Variant): Tables {
  const squares = variant.rows * variant.columns;
  const placements = placedAt(pieceOf(variant.pieces.length + 1, 0), 0);
  const firstProbe = new Int32Array(placements + 1);
  const rayTo = new Int32Array(squares * placements);
  const bearsOn = new Uint8Array(squares * placements);
  const kingsNear = Array.from({ length: squares }, (_, square) => kingSquaresNear(variant, square));
  const probes = [NO_RAY];
  let isIntricate = variant.pieces.some(({ rule }) => rule.some(hops));
  let mostMoves = 0;

  for (let placed = placedAt(pieceOf(1, 0), 0); placed <= placements; placed++) {
    firstProbe[placed] = probes.length;
    if (placed === placements || squareOf(placed) >= squares) continue;
    const moves: number[] = [];
    for (const each of raysOf(variant, placed)) {
      const first = probes.length;
      for (const probe of each) {
        probes.push(probe);
        if (probe & (MAY_MOVE | MAY_CAPTURE)) moves.push(probe & MOVE_BITS);
        if (!(probe & MAY_CAPTURE)) continue;
        rayTo[toOf(probe) * placements + placed] = first;
        for (const king of kingsNear[toOf(probe)] ?? []) bearsOn[king * placements + placed] = 1;
      }
    }
    isIntricate ||= new Set(moves).size < moves.length;
    mostMoves = Math.max(mostMoves, moves.length);
  }
  return {
    probes: Int32Array.from(probes),
    firstProbe,
    rayTo,
    bearsOn,
    placements,
    isIntricate,
    maxMoves: mostMoves * squares,
  };
}

/** Where a king could stand to have a square beside it, or on its way when it castles. */
function kingSquaresNear(variant: Variant, square: number): number[] {
  const row = variant.rowOf(square);
  const column = variant.columnOf(square);
  const landings = row === variant.homeRow(0) || row === variant.homeRow(1) ? variant.castlingColumns : [];
  return [...Array(variant.rows * variant.columns).keys()].filter((king) => {
    const [up, across] = [variant.rowOf(king) - row, variant.columnOf(king) - column];
    return (
      Math.max(Math.abs(up), Math.abs(across)) <= 1 || (up === 0 && landings.some((to) => (to - column) * across <= 0))
    );
  });
}

function hops({ blocking }: Stride): boolean {
  return blocking === 'hop' || blocking === 'grasshop';
}

/** A quiet step is folded into a lame leap that passes its square, so that a pawn looks ahead only once. */
function raysOf(variant: Variant, placed: number): number[][] {
  const strides = stridesOf(variant, placed);
  const rays = strides.map((stride) => (hops(stride) ? hoppingRay : ray)(variant, placed, stride));
  const leaps = rays.filter((_, index) => strides[index]?.blocking === 'lame');
  return rays.filter(([step = 0, ...rest]) => {
    const isQuietStep = rest.length === 0 && (step & (MAY_MOVE | MAY_CAPTURE)) === MAY_MOVE;
    const leap = isQuietStep && leaps.find(({ 0: pass, length }) => pass === withSkip(step & MOVE_BITS, length));
    if (leap) (leap[0] as number) |= MAY_MOVE;
    return !leap;
  });
}

function stridesOf(variant: Variant, placed: number): Stride[] {
  const piece = pieceIn(placed);
  const isUnmoved = variant.isUnmoved(kindOf(piece), sideOf(piece), squareOf(placed));
  return variant.piece(kindOf(piece)).rule.filter(({ firstMove }) => isUnmoved || !firstMove);
}

/** A square on a stride's way. A lame leap passes some without being able to land. */
interface Stop {
  readonly square: number;
  readonly lands: boolean;
}

/** A piece in the way skips the rest of the ray, and `beyond` probes more. */
function ray(
  variant: Variant,
  placed: number,
  stride: Stride,
  stops = stopsOf(variant, placed, stride),
  beyond = 0,
): number[] {
  const flags = (stride.moves ? MAY_MOVE : 0) | (stride.captures ? MAY_CAPTURE : 0);
  const probes = stops.flatMap(({ square, lands }) =>
    lands ? movesTo(variant, placed, square).map((move) => move | flags) : moveOf(squareOf(placed), square, 0),
  );
  // A square has a probe for each promotion, and all of them must be reached.
  const isFollowedByTwin = (index: number): boolean =>
    index + 1 < probes.length && toOf(probes[index + 1] as number) === toOf(probes[index] as number);
  return probes.map((probe, index) => withSkip(probe, isFollowedByTwin(index) ? 1 : probes.length - index + beyond));
}

/** For each square in turn: if it holds a screen, slide on from behind it and stop. */
function hoppingRay(variant: Variant, placed: number, stride: Stride): number[] {
  const from = squareOf(placed);
  // The piece's own square is never empty, so a probe of it always skips.
  const jump = (over: number): number => withSkip(moveOf(from, from, 0), over + 1);
  const stops = stopsOf(variant, placed, stride);
  const probes: number[] = [];
  // From the far end, so that each skip knows how many probes follow it.
  for (const [index, { square }] of [...stops.entries()].reverse()) {
    const behind = stops.slice(index + 1, stride.blocking === 'grasshop' ? index + 2 : undefined);
    const slide = [...ray(variant, placed, stride, behind, probes.length + 1), jump(probes.length)];
    probes.unshift(withSkip(moveOf(from, square, 0), 2), jump(slide.length), ...slide);
  }
  return probes;
}

function movesTo(variant: Variant, placed: number, to: number): number[] {
  const from = squareOf(placed);
  const piece = pieceIn(placed);
  if (kindOf(piece) !== PAWN) return [moveOf(from, to, 0)];
  if (variant.rowOf(to) === variant.homeRow(sideOf(piece) ^ 1))
    return variant.promotions.map((kind) => moveOf(from, to, kind));
  return [moveOf(from, to, 0) | (Math.abs(to - from) === 2 * variant.columns ? DOUBLE_STEP : 0)];
}

function stopsOf(variant: Variant, placed: number, { step, range, blocking }: Stride): Stop[] {
  const from = squareOf(placed);
  const facing = sideOf(pieceIn(placed)) === 0 ? 1 : -1;
  const leg = step ? [...(blocking === 'lame' ? stepsPassed(step) : []), step] : [];
  const stops: Stop[] = [];
  for (let done = 0; step && done < range; done++) {
    for (const part of leg) {
      const row = variant.rowOf(from) + (done * step.forward + part.forward) * facing;
      const square = variant.squareAt(row, variant.columnOf(from) + (done * step.right + part.right) * facing);
      if (square === undefined) return stops;
      stops.push({ square, lands: part === step });
    }
  }
  return stops;
}
