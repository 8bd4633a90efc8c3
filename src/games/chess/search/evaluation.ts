import { EMPTY, kindOf, PAWN, pieceIn, sideOf, squareOf, toOf } from '../position/encoding.ts';
import { type Position, SIDE_OFFSET } from '../position/position.ts';
import { MAY_CAPTURE, skipOf } from '../position/tables.ts';
import { Geometry } from './geometry.ts';
import { Pawns } from './pawns.ts';
import { GREAT_VALUE, PAWN_VALUE, type Profile, profilesOf } from './profiles.ts';
import * as weight from './weights.ts';

const MOST_KING_DANGER = 500;
/** A piece worth less is a minor one. Being that much ahead does not win without pawns. */
const MINOR = 4 * PAWN_VALUE;

/** Judges a position that changes in place, in hundredths of a pawn. */
export class Evaluation {
  readonly profiles: readonly Profile[];
  private readonly position: Position;
  private readonly geometry: Geometry;
  private readonly pawns: Pawns;
  /** Both sides' pieces at the variant's start, without the pawns. */
  private readonly fullArmies: number;
  private readonly armies = [0, 0];
  private readonly pawnCounts = [0, 0];
  /** How many squares beside the enemy king the last piece that was judged attacks. */
  private kingAttacks = 0;

  constructor(position: Position) {
    const { variant } = position;
    this.position = position;
    this.profiles = profilesOf(variant);
    this.geometry = new Geometry(variant);
    this.pawns = new Pawns(position, this.geometry);
    const kinds = [...variant.startRows.join('').toLowerCase()].map((letter) => variant.kindOfLetter(letter));
    this.fullArmies = kinds.reduce((sum, kind) => sum + (kind === PAWN ? 0 : this.pieceValue(kind)), 1);
  }

  pieceValue(kind: number): number {
    return (this.profiles[kind] as Profile).value;
  }

  /** For White. */
  evaluate(): number {
    const { armies, pawnCounts } = this;
    this.countMaterial(0);
    this.countMaterial(1);
    this.pawns.survey();
    const share = ((armies[0] as number) + (armies[1] as number)) / this.fullArmies;
    const middle = Math.max(0, Math.min(1, 1.35 * share - 0.25));
    const lead =
      this.judgeSide(0, middle) - this.judgeSide(1, middle) + weight.TEMPO * (this.position.turn === 0 ? 1 : -1);

    const leader = lead > 0 ? 0 : 1;
    const surplus = (armies[leader] as number) - (armies[leader ^ 1] as number);
    if (pawnCounts[leader] === 0 && surplus < MINOR) return Math.round(lead / 8);
    const hunt = surplus >= MINOR && middle < 0.3 ? this.huntKing(leader) : 0;
    // A lead that makes no progress fades toward the draw by fifty moves.
    return Math.round((lead + (leader === 0 ? hunt : -hunt)) * (1 - Math.min(this.position.quietPlies, 100) / 400));
  }

  private countMaterial(side: number): void {
    const { placed, placedEnd } = this.position;
    let army = 0;
    let pawns = 0;
    for (let slot = side * SIDE_OFFSET + 1; slot < (placedEnd[side] as number); slot++) {
      const kind = kindOf(pieceIn(placed[slot] as number));
      if (kind === PAWN) pawns++;
      else army += this.pieceValue(kind);
    }
    this.armies[side] = army;
    this.pawnCounts[side] = pawns;
  }

  private judgeSide(side: number, middle: number): number {
    const { placed, placedEnd } = this.position;
    const facesPieces = this.armies[side ^ 1] !== 0;
    let score = this.judgeKing(side, middle);
    let colours = 0;
    let attackers = 0;
    let attacks = 0;
    let hasGreatPiece = false;
    for (let slot = side * SIDE_OFFSET + 1; slot < (placedEnd[side] as number); slot++) {
      const piece = placed[slot] as number;
      const square = squareOf(piece);
      const kind = kindOf(pieceIn(piece));
      if (kind === PAWN) {
        score += this.pawns.judge(side, square, middle, facesPieces);
        continue;
      }
      const profile = this.profiles[kind] as Profile;
      score += this.judgePlace(side, square, profile, middle) + this.judgeActivity(side, piece, profile, middle);
      if (profile.keepsColour) {
        const colour = this.geometry.colourOf(square);
        colours |= 1 << colour;
        score += weight.PAWN_ON_OWN_COLOUR * (this.pawns.onColour[2 * side + colour] as number);
      }
      hasGreatPiece ||= profile.value > GREAT_VALUE;
      if (this.kingAttacks > 0) attackers++;
      attacks += this.kingAttacks;
    }
    // The danger grows with each piece that joins an attack.
    if (hasGreatPiece) score += Math.min(MOST_KING_DANGER, weight.JOINT_ATTACK * attacks * attackers * attackers);
    return colours === 3 ? score + weight.BOTH_COLOURS : score;
  }

  private judgePlace(side: number, square: number, { value, weights }: Profile, middle: number): number {
    const { geometry, pawns, position } = this;
    const column = geometry.columnOf[square] as number;
    const rowsOut = Math.abs((geometry.rowOf[square] as number) - position.variant.homeRow(side));
    const inCentre = (geometry.centrality[square] as number) - 0.5;
    const early =
      (value * weights.worthEarly) / 100 +
      inCentre * weights.centreEarly +
      (rowsOut === 0 ? weights.onHomeRowEarly : 0);
    const late = (value * weights.worthLate) / 100 + inCentre * weights.centreLate;
    let score = middle * early + (1 - middle) * late;
    score += weights.nearKing * (4 - geometry.distance(square, position.kingSquare(side ^ 1)));
    if (rowsOut === position.variant.rows - 2) score += weights.onPawnRow;
    if (pawns.isOutpost(side, square)) score += weights.outpost;
    if (pawns.onFile(side, column) === 0)
      score += pawns.onFile(side ^ 1, column) === 0 ? weights.openFile : weights.halfOpenFile;
    return pawns.guard(side ^ 1, square) ? score + weights.harriedByPawn : score;
  }

  /** For the squares that a piece attacks and no enemy pawn guards. It also sets `kingAttacks`. */
  private judgeActivity(side: number, piece: number, { reach, value, weights }: Profile, middle: number): number {
    const { board, tables } = this.position;
    const { probes, firstProbe } = tables;
    const { distances, squares } = this.geometry;
    const { guardedAt, surveys } = this.pawns;
    const fromKing = this.position.kingSquare(side ^ 1) * squares;
    let free = 0;
    let threats = 0;
    let kingAttacks = 0;
    for (let at = firstProbe[piece] as number, stop = firstProbe[piece + 1] as number; at < stop; ) {
      const probe = probes[at] as number;
      const to = toOf(probe);
      const occupant = board[to] as number;
      at += occupant === EMPTY ? 1 : skipOf(probe);
      if (!(probe & MAY_CAPTURE)) continue;
      if ((distances[fromKing + to] as number) <= 1) kingAttacks++;
      if (occupant !== EMPTY && sideOf(occupant) === side) continue;
      const isFree = guardedAt[2 * to + (side ^ 1)] !== surveys;
      if (isFree) free++;
      if (occupant === EMPTY) continue;
      if (this.pieceValue(kindOf(occupant)) > value + PAWN_VALUE) threats += weight.ATTACKS_GREATER_PIECE;
      else if (isFree) threats += weight.ATTACKS_LOOSE_PIECE;
    }
    this.kingAttacks = kingAttacks;
    const mobility = middle * weights.mobilityEarly + (1 - middle) * weights.mobilityLate;
    // The first few squares matter most.
    return (
      threats + middle * weights.kingAttack * kingAttacks + 2.4 * mobility * (Math.sqrt((free + 1) / (reach + 1)) - 0.9)
    );
  }

  /** A king hides while there are pieces to attack it, and then comes out. */
  private judgeKing(side: number, middle: number): number {
    const { position, geometry } = this;
    const king = position.kingSquare(side);
    const centrality = geometry.centrality[king] as number;
    const rowsOut = Math.abs((geometry.rowOf[king] as number) - position.variant.homeRow(side));
    const exposure = weight.KING_IN_CENTRE_EARLY * Math.max(0, centrality - 0.25) + weight.KING_ROW_OUT_EARLY * rowsOut;
    const safety = exposure + this.pawns.shelter(side);
    return middle * safety + (1 - middle) * weight.KING_IN_CENTRE_LATE * centrality;
  }

  /** A mate needs the enemy king at the edge, and one's own close to it. */
  private huntKing(leader: number): number {
    const hunted = this.position.kingSquare(leader ^ 1);
    const gap = this.geometry.distance(this.position.kingSquare(leader), hunted);
    return 150 * (1 - (this.geometry.centrality[hunted] as number)) + 20 * (this.position.variant.columns - gap);
  }
}
