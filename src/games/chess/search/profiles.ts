import type { Rule } from '../../../movement/stride.ts';
import { keepsColour } from '../endings.ts';
import { KING, PAWN, pieceOf, placedAt, squareOf, toOf } from '../position/encoding.ts';
import { MAY_CAPTURE, MAY_MOVE, skipOf, type Tables, tablesOf } from '../position/tables.ts';
import type { Variant } from '../variant.ts';
import { COLOURBOUND, LEAPER, type PieceWeights, QUEEN_LIKE, SLIDER } from './piece-weights.ts';

export const PAWN_VALUE = 100;
/** A piece that is worth more than this is evaluated like a queen. */
export const QUEEN_LIKE_VALUE = 700;
/** The chance that a square is empty, in a middle game. */
const EMPTY_PROBABILITY = 0.7;

/** The value and weights of one kind of piece. They are derived from how it moves, so any variant gets them. */
export interface PieceProfile {
  readonly value: number;
  readonly keepsColour: boolean;
  readonly isLeaper: boolean;
  /**
   * Indexed by how many squares the piece can safely go to. A square that it reaches in two ways counts twice, so
   * callers clamp the index.
   */
  readonly mobility: Int32Array;
  readonly weights: PieceWeights;
}

/** The profile of each kind, by its number. The king's value is 0, since it is never traded. */
export function profilesOf(variant: Variant): PieceProfile[] {
  return [[], ...variant.pieces.map(({ rule }) => rule)].map((rule, kind) => {
    const reach = kind === 0 ? 0 : averageReach(variant, kind);
    const value = valueOfKind(kind, rule, reach);
    const weights = weightsOf(rule, value);
    const mobility = mobilityOf(weights, kind === 0 ? 0 : maxReach(variant, kind));
    return { value, keepsColour: keepsColour(rule), isLeaper: weights === LEAPER, mobility, weights };
  });
}

const valuesByVariant = new WeakMap<Variant, readonly number[]>();

/** What a kind of piece is worth in a variant. */
export function pieceValue(variant: Variant, kind: number): number {
  const values = valuesByVariant.get(variant) ?? profilesOf(variant).map(({ value }) => value);
  valuesByVariant.set(variant, values);
  return values[kind] ?? 0;
}

function valueOfKind(kind: number, rule: Rule, reach: number): number {
  if (kind <= KING) return 0;
  return kind === PAWN ? PAWN_VALUE : valueFromReach(rule, reach);
}

function weightsOf(rule: Rule, value: number): PieceWeights {
  if (value > QUEEN_LIKE_VALUE) return QUEEN_LIKE;
  if (rule.every(({ range }) => range === 1)) return LEAPER;
  return keepsColour(rule) ? COLOURBOUND : SLIDER;
}

/** Scales a class's mobility weights to the largest number of squares that this piece can reach. */
function mobilityOf({ mobility }: PieceWeights, most: number): Int32Array {
  const scale = (mobility.length - 1) / Math.max(1, most);
  return Int32Array.from({ length: most + 1 }, (_, free) => mobility[Math.round(free * scale)] as number);
}

function maxReach(variant: Variant, kind: number): number {
  const { probes, firstProbe } = tablesOf(variant);
  let most = 0;
  for (let square = 0; square < variant.rows * variant.columns; square++) {
    const placed = placedAt(pieceOf(kind, 0), square);
    const own = probes.subarray(firstProbe[placed], firstProbe[placed + 1]);
    most = Math.max(most, new Set(own.filter((probe) => probe & MAY_CAPTURE).map(toOf)).size);
  }
  return most;
}

/**
 * Estimates a piece's value from its average reach. The constants put the pieces of chess near 3, 3, 5 and 9 pawns. The
 * squared term makes a compound piece worth more than its parts.
 */
function valueFromReach(rule: Rule, reach: number): number {
  return Math.round((57 * reach + 0.95 * reach ** 2) * (keepsColour(rule) ? 0.9 : 1));
}

/** How many squares a piece reaches, on average. */
function averageReach(variant: Variant, kind: number): number {
  const tables = tablesOf(variant);
  const squares = variant.rows * variant.columns;
  let sum = 0;
  for (let square = 0; square < squares; square++) sum += expectedReach(tables, placedAt(pieceOf(kind, 0), square));
  return sum / squares;
}

/** How many squares a piece is expected to reach from one square, if each other square is empty at random. */
function expectedReach({ probes, firstProbe }: Tables, placed: number): number {
  const own = probes.subarray(firstProbe[placed], firstProbe[placed + 1]);
  const arrival = new Float64Array(own.length + 256).fill(1, 0, 1);
  let reach = 0;
  for (const [index, probe] of own.entries()) {
    const chance = arrival[index] as number;
    const vacancy = toOf(probe) === squareOf(placed) ? 0 : EMPTY_PROBABILITY;
    const forMoving = probe & MAY_MOVE ? 0.4 : 0;
    const forCapturing = probe & MAY_CAPTURE ? 0.6 : 0;
    reach += chance * (forMoving + forCapturing);
    (arrival[index + 1] as number) += chance * vacancy;
    (arrival[index + skipOf(probe)] as number) += chance * (1 - vacancy);
  }
  return reach;
}
