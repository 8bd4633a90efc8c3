import { KING, kindOf, PAWN, pieceIn, sideOf, squareOf } from '../position/encoding.ts';
import { tablesOf } from '../position/tables.ts';
import type { Variant } from '../variant.ts';
import { Geometry } from './geometry.ts';
import { PawnCache } from './pawns.ts';
import { phased } from './phased.ts';
import { GREAT_VALUE, PAWN_VALUE, type Profile, profilesOf } from './profiles.ts';
import * as weight from './weights.ts';

/** What the bot works out once for a variant. A set of kinds is an integer with a bit for each. */
export class Knowledge {
  readonly geometry: Geometry;
  /** By kind. */
  readonly profiles: readonly Profile[];
  readonly values: Int32Array;
  /** By kind: the kinds that are worth clearly less. */
  readonly lesserKinds: Int32Array;
  readonly greatKinds: number;
  /** By placed piece: what it is worth there, beyond its value. */
  readonly placement: Int32Array;
  /** By the set of kinds that attack a square near a king. */
  readonly zoneDanger: Int16Array;
  /** Both sides' pieces at the start, without the pawns. */
  readonly fullArmies: number;
  readonly pawnCache: PawnCache;

  constructor(variant: Variant) {
    this.geometry = new Geometry(variant);
    this.profiles = profilesOf(variant);
    this.values = Int32Array.from(this.profiles, ({ value }) => value);
    this.lesserKinds = this.values.map((own) => this.kindsWorth((value) => value < own - PAWN_VALUE));
    this.greatKinds = this.kindsWorth((value) => value > GREAT_VALUE);
    this.placement = new Int32Array(tablesOf(variant).placements).map((_, placed) => this.worthOfPlace(placed));
    this.zoneDanger = new Int16Array(1 << this.profiles.length).map((_, kinds) =>
      this.profiles.reduce(
        (sum, { weights }, kind) => sum + (kind > PAWN && kinds & (1 << kind) ? weights.zoneDanger : 0),
        0,
      ),
    );
    const kinds = [...variant.startRows.join('').toLowerCase()].map((letter) => variant.kindOfLetter(letter));
    this.fullArmies = kinds.reduce((sum, kind) => sum + (kind > PAWN ? this.pieceValue(kind) : 0), 0) || 1;
    this.pawnCache = new PawnCache(this.geometry, this.placement);
  }

  pieceValue(kind: number): number {
    return this.values[kind] as number;
  }

  private kindsWorth(test: (value: number) => boolean): number {
    return this.values.reduce((kinds, value, kind) => (kind > PAWN && test(value) ? kinds | (1 << kind) : kinds), 0);
  }

  private worthOfPlace(placed: number): number {
    const kind = kindOf(pieceIn(placed));
    if (kind === 0 || squareOf(placed) >= this.geometry.squares) return 0;
    const index = this.geometry.placementIndex(sideOf(pieceIn(placed)), squareOf(placed));
    if (kind === KING) return weight.KING_PLACEMENT[index] as number;
    if (kind === PAWN) return weight.PAWN_PLACEMENT[index] as number;
    const { value, weights } = this.profiles[kind] as Profile;
    const beyondValue = (percent: number): number => Math.round((value * (percent - 100)) / 100);
    return (
      (weights.placement[index] as number) + phased(beyondValue(weights.worthEarly), beyondValue(weights.worthLate))
    );
  }
}

const known = new WeakMap<Variant, Knowledge>();

export function knowledgeOf(variant: Variant): Knowledge {
  const knowledge = known.get(variant) ?? new Knowledge(variant);
  known.set(variant, knowledge);
  return knowledge;
}
