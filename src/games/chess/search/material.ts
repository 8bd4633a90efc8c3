import type { Position } from '../position/position.ts';
import type { Knowledge } from './knowledge.ts';
import { OPENING } from './phased.ts';
import { PAWN_VALUE, type Profile } from './profiles.ts';

/** A piece worth less is a minor one. Being that much ahead does not win without pawns. */
const MINOR = 4 * PAWN_VALUE;
/** The phase below which it is an ending. */
const ENDING = 80;
/** How much of a lead counts is given in sixteenths. */
const WHOLE = 16;

class Forces {
  /** The value of the pieces, without the pawns. */
  army = 0;
  pawns = 0;
  /** A bit for each kind in the army. */
  kinds = 0;
  /** A bit for each colour that one of its pieces keeps to. */
  colours = 0;
}

/** What each side has, and what that says of the phase and of the chances to win. */
export class Material {
  private readonly position: Position;
  private readonly knowledge: Knowledge;
  private readonly white = new Forces();
  private readonly black = new Forces();

  constructor(position: Position, knowledge: Knowledge) {
    this.position = position;
    this.knowledge = knowledge;
  }

  record(side: number, army: number, pawns: number, kinds: number, colours: number): void {
    const forces = this.forcesOf(side);
    forces.army = army;
    forces.pawns = pawns;
    forces.kinds = kinds;
    forces.colours = colours;
  }

  kindsOf(side: number): number {
    return this.forcesOf(side).kinds;
  }

  /** For White. */
  lead(): number {
    const { white, black } = this;
    return white.army - black.army + PAWN_VALUE * (white.pawns - black.pawns);
  }

  /** The first trade leaves it at `OPENING`, and it is 0 before the last. */
  phase(): number {
    const stretched = (((this.white.army + this.black.army) * 320) / this.knowledge.fullArmies) | 0;
    return Math.max(0, Math.min(OPENING, stretched - 48));
  }

  /** White's lead, lessened where the ending tends to a draw, and with the way to mate where it does not. */
  winnable(lead: number): number {
    const leader = lead > 0 ? 0 : 1;
    const ahead = this.forcesOf(leader);
    const behind = this.forcesOf(leader ^ 1);
    const surplus = ahead.army - behind.army;
    let share = WHOLE;
    if (ahead.pawns === 0 && (surplus < MINOR || (behind.pawns === 0 && this.hasTwoMinorLeapers(ahead)))) share = 2;
    else if (this.hasOppositeColours()) share = 6 + ahead.pawns;
    else if (this.phase() < ENDING) {
      if (surplus < MINOR / 2) share = 10 + 2 * ahead.pawns;
      else if (surplus >= MINOR && behind.pawns === 0) return lead + (leader === 0 ? 1 : -1) * this.huntKing(leader);
    }
    return ((lead * Math.min(WHOLE, share)) / WHOLE) | 0;
  }

  private forcesOf(side: number): Forces {
    return side === 0 ? this.white : this.black;
  }

  /** Two knights cannot force a mate. */
  private hasTwoMinorLeapers({ army, kinds }: Forces): boolean {
    const kind = 31 - Math.clz32(kinds);
    const { value, isLeaper } = this.knowledge.profiles[kind] as Profile;
    return kinds === 1 << kind && isLeaper && value < MINOR && army === 2 * value;
  }

  /** Each side has one bishop, and they can never meet. */
  private hasOppositeColours(): boolean {
    const { white, black } = this;
    return white.army < MINOR && black.army < MINOR && white.colours * black.colours === 2;
  }

  /** A mate needs the enemy king at the edge, and one's own close to it. */
  private huntKing(leader: number): number {
    const { geometry } = this.knowledge;
    const hunted = this.position.kingSquare(leader ^ 1);
    const gap = geometry.distance(this.position.kingSquare(leader), hunted);
    return 20 * (6 - geometry.centrality(hunted)) + 15 * (geometry.columns - gap);
  }
}
