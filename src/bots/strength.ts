import type { Rules } from '../core/game.ts';
import { type LevelText, type NumberedLevel, numberOfLevel } from './levels.ts';

/** The search settings of a level. Below `max` they limit work and not time, so every machine plays equally well. */
export interface Strength {
  /** For alpha-beta: no new iteration starts after this many nodes. */
  readonly softNodeLimit: number;
  /** For alpha-beta: a move that scores this much less than another is chosen less often by a factor of e. */
  readonly noise: number;
  /** For alpha-beta: the probability that a quiet move is overlooked. */
  readonly oversight: number;
  /** For Monte Carlo tree search: how many random games are played out. */
  readonly playouts: number;
}

export const FULL_STRENGTH: Strength = { softNodeLimit: Infinity, noise: 0, oversight: 0, playouts: Infinity };

// These two are by level, from 1.
const DEFAULT_SKILLS = [0.5, 1.3, 2, 2.7, 3.4, 4.2, 5.1, 6, 7, 8.5];
const PLAYOUTS = [8, 18, 40, 90, 200, 450, 1000, 2200, 5000, 15_000];
const MAX_OVERSIGHT = 0.7;
/** Up to this many moves, a level has its full noise. */
const USUAL_MOVES = 12;

/**
 * A level's settings for alpha-beta follow from one number, its skill. A step of skill is worth more in one game than
 * in another, so a game may list its own skills.
 */
export function strengthOf(rules: Rules, level: LevelText | NumberedLevel): Strength {
  const number = numberOfLevel(level);
  if (number === undefined) return FULL_STRENGTH;
  const skill = (rules.levelSkills ?? DEFAULT_SKILLS)[number - 1] as number;
  return { ...strengthAtSkill(skill), playouts: PLAYOUTS[number - 1] as number };
}

/** The settings of alpha-beta. A skill may be any number, and a higher one is stronger. */
export function strengthAtSkill(skill: number): Omit<Strength, 'playouts'> {
  const steps = skill - 1;
  // Engines may differ in the last digit of a power, so the results are rounded to keep a seed's moves the same.
  const scaled = (first: number, factor: number): number => Number((first * factor ** steps).toPrecision(3));
  return {
    softNodeLimit: scaled(12, 2.8),
    noise: scaled(60, 0.72),
    oversight: Math.min(MAX_OVERSIGHT, scaled(0.4, 0.55)),
  };
}

/**
 * A level's noise in a position with some number of moves. The luckiest of n moves gains about the noise times ln n, so
 * without this a hundred pointless moves would outweigh the one good one.
 */
export function noiseAmong({ noise }: Strength, moves: number): number {
  return noise * Math.min(1, Math.log(USUAL_MOVES) / Math.log(moves));
}
