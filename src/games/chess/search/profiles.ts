import type { Rule } from '../../../movement/stride.ts';
import { keepsColour } from '../endings.ts';
import { KING, PAWN, pieceOf, placedAt, squareOf, toOf } from '../position/encoding.ts';
import { MAY_CAPTURE, MAY_MOVE, skipOf, type Tables, tablesOf } from '../position/tables.ts';
import type { Variant } from '../variant.ts';
import { GREAT, LEAPER, ONE_COLOUR, type PieceWeights, SLIDER } from './piece-weights.ts';

export const PAWN_VALUE = 100;
/** A piece that is worth more than this leads an attack, as a queen does. */
export const GREAT_VALUE = 700;
/** The chance that a square is empty, in a middle game. */
const VACANCY = 0.7;

/** What the evaluation knows of a kind of piece. It all follows from how the piece moves, so it fits any variant. */
export interface Profile {
  readonly value: number;
  readonly keepsColour: boolean;
  readonly isLeaper: boolean;
  /** By how many squares it can safely go to. A piece with two ways to a square may count more than it lists. */
  readonly mobility: Int32Array;
  readonly weights: PieceWeights;
}

/** By kind. The king has no value, since it is never traded. */
export function profilesOf(variant: Variant): Profile[] {
  return [[], ...variant.pieces.map(({ rule }) => rule)].map((rule, kind) => {
    const reach = kind === 0 ? 0 : averageReach(variant, kind);
    const value = kind <= KING ? 0 : kind === PAWN ? PAWN_VALUE : worthOf(rule, reach);
    const weights = weightsOf(rule, value);
    const mobility = mobilityOf(weights, kind === 0 ? 0 : mostReach(variant, kind));
    return { value, keepsColour: keepsColour(rule), isLeaper: weights === LEAPER, mobility, weights };
  });
}

function weightsOf(rule: Rule, value: number): PieceWeights {
  if (value > GREAT_VALUE) return GREAT;
  if (rule.every(({ range }) => range === 1)) return LEAPER;
  return keepsColour(rule) ? ONE_COLOUR : SLIDER;
}

/** The weights are stretched to fit the most squares that a piece ever reaches. */
function mobilityOf({ mobility }: PieceWeights, most: number): Int32Array {
  const scale = (mobility.length - 1) / Math.max(1, most);
  return Int32Array.from({ length: most + 1 }, (_, free) => mobility[Math.round(free * scale)] as number);
}

function mostReach(variant: Variant, kind: number): number {
  const { probes, firstProbe } = tablesOf(variant);
  let most = 0;
  for (let square = 0; square < variant.rows * variant.columns; square++) {
    const placed = placedAt(pieceOf(kind, 0), square);
    const own = probes.subarray(firstProbe[placed], firstProbe[placed + 1]);
    most = Math.max(most, new Set(own.filter((probe) => probe & MAY_CAPTURE).map(toOf)).size);
  }
  return most;
}

/** Fitted so that the pieces of chess come out near 3, 3, 5 and 9 pawns. A piece's ways to move help each other. */
function worthOf(rule: Rule, reach: number): number {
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

/** Runs a piece's probes on a board where each square is empty by chance. */
function expectedReach({ probes, firstProbe }: Tables, placed: number): number {
  const own = probes.subarray(firstProbe[placed], firstProbe[placed + 1]);
  const arrival = new Float64Array(own.length + 256).fill(1, 0, 1);
  let reach = 0;
  for (const [index, probe] of own.entries()) {
    const chance = arrival[index] as number;
    const vacancy = toOf(probe) === squareOf(placed) ? 0 : VACANCY;
    reach += chance * ((probe & MAY_MOVE ? 0.4 : 0) + (probe & MAY_CAPTURE ? 0.6 : 0));
    (arrival[index + 1] as number) += chance * vacancy;
    (arrival[index + skipOf(probe)] as number) += chance * (1 - vacancy);
  }
  return reach;
}
