import type { Seat } from '../../index.ts';

type RankName =
  | 'marshal'
  | 'general'
  | 'colonel'
  | 'major'
  | 'captain'
  | 'lieutenant'
  | 'sergeant'
  | 'miner'
  | 'scout'
  | 'spy'
  | 'bomb'
  | 'flag';

export interface Rank {
  readonly name: RankName;
  /** What is written on the piece. */
  readonly sign: string;
  readonly count: number;
  /** The stronger wins a fight. */
  readonly strength: number;
  /** How it moves, in Betza's notation: `W` is one square straight, and `R` any distance. Empty if it cannot move. */
  readonly moves: string;
}

// Each rank is written as one character, in states and in the id of a setup.
export const FLAG = 'F';
export const SPY = 'S';
export const SCOUT = '2';
export const MINER = '3';
export const MARSHAL = 'M';
export const BOMB = 'B';
/** What a masked state has in place of a rank. */
export const UNKNOWN = '?';

/** From the highest down. */
export const RANKS: ReadonlyMap<string, Rank> = new Map([
  [MARSHAL, { name: 'marshal', sign: '10', count: 1, strength: 10, moves: 'W' }],
  ['9', { name: 'general', sign: '9', count: 1, strength: 9, moves: 'W' }],
  ['8', { name: 'colonel', sign: '8', count: 2, strength: 8, moves: 'W' }],
  ['7', { name: 'major', sign: '7', count: 3, strength: 7, moves: 'W' }],
  ['6', { name: 'captain', sign: '6', count: 4, strength: 6, moves: 'W' }],
  ['5', { name: 'lieutenant', sign: '5', count: 4, strength: 5, moves: 'W' }],
  ['4', { name: 'sergeant', sign: '4', count: 4, strength: 4, moves: 'W' }],
  [MINER, { name: 'miner', sign: '3', count: 5, strength: 3, moves: 'W' }],
  [SCOUT, { name: 'scout', sign: '2', count: 8, strength: 2, moves: 'R' }],
  [SPY, { name: 'spy', sign: 'S', count: 1, strength: 1, moves: 'W' }],
  [BOMB, { name: 'bomb', sign: 'B', count: 6, strength: 11, moves: '' }],
  [FLAG, { name: 'flag', sign: 'F', count: 1, strength: 0, moves: '' }],
]);

/** The ranks of one side's 40 pieces. */
export const ARMY: readonly string[] = [...RANKS].flatMap(([rank, { count }]) => [...rank.repeat(count)]);

export const SIDE_NAMES: readonly [string, string] = ['Red', 'Blue'];

export function colourOf(seat: Seat): string {
  return SIDE_NAMES[seat].toLowerCase();
}

export function rankOf(rank: string): Rank {
  return RANKS.get(rank) as Rank;
}

export function canMove(rank: string): boolean {
  return rank !== BOMB && rank !== FLAG;
}

/** 1 if the attacker wins, -1 if the defender does, and 0 if both fall. */
export function fight(attacker: string, defender: string): number {
  const isSpecial = (attacker === SPY && defender === MARSHAL) || (attacker === MINER && defender === BOMB);
  return isSpecial ? 1 : Math.sign(rankOf(attacker).strength - rankOf(defender).strength);
}
