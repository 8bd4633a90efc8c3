// Which puzzle comes next: for practice, for the day, and in a set that a whole class gets from one link.

import type { Puzzle } from '../core/puzzle.ts';
import { scramble, seededRandom, shuffle } from '../core/random.ts';

/** A player's record in one game's puzzles. */
export interface Progress {
  /** On the same Elo scale as the puzzles. */
  readonly rating: number;
  readonly played: number;
  readonly solved: number;
  /** The ids of the latest puzzles, so that none comes twice. */
  readonly seen: readonly number[];
}

export const NEW_PLAYER: Progress = { rating: 600, played: 0, solved: 0, seen: [] };

export const DIFFICULTIES = ['mixed', 'easy', 'medium', 'hard'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

/** A set of puzzles. Everyone who has these three gets the same ones. */
export interface PuzzleSet {
  readonly seed: number;
  readonly difficulty: Difficulty;
  readonly count: number;
}

export const MAX_SET_SIZE = 30;

/** Elo's K-factor starts high, so that a strong player soon leaves the easy puzzles, and then settles. */
const FIRST_K = 200;
const K_STEP = 12;
const LAST_K = 50;
const MAX_SEEN = 1000;
/** A puzzle's rating is shifted by up to this much when one is chosen, so that the lengths vary. */
const VARIETY = 150;

/** A hash of a puzzle's position. */
export function idOf({ options, moves }: Pick<Puzzle, 'options' | 'moves'>): number {
  const text = JSON.stringify([options, moves]);
  return [...text].reduce((hash, character) => scramble(hash ^ character.charCodeAt(0)), 0) >>> 0;
}

/** The Elo update for one puzzle. A puzzle that has been seen before changes nothing. */
export function recordResult(progress: Progress, puzzle: Puzzle, isSolved: boolean): Progress {
  const { rating, played, solved, seen } = progress;
  if (seen.includes(idOf(puzzle))) return progress;
  const expected = 1 / (1 + 10 ** ((puzzle.rating - rating) / 400));
  const k = Math.max(LAST_K, FIRST_K - K_STEP * played);
  return {
    rating: Math.round(rating + k * (Number(isSolved) - expected)),
    played: played + 1,
    solved: solved + Number(isSolved),
    seen: [...seen, idOf(puzzle)].slice(-MAX_SEEN),
  };
}

/** The new puzzle that is nearest to the player's rating, if one is left. */
export function nextPuzzle(puzzles: readonly Puzzle[], { rating, seen }: Progress): Puzzle | undefined {
  const distance = (puzzle: Puzzle): number =>
    Math.abs(puzzle.rating + (idOf(puzzle) % (2 * VARIETY)) - VARIETY - rating);
  const unseen = puzzles.filter((puzzle) => !seen.includes(idOf(puzzle)));
  return unseen.map((puzzle) => ({ puzzle, by: distance(puzzle) })).sort((a, b) => a.by - b.by)[0]?.puzzle;
}

/** A set's puzzles, the easiest first. Each difficulty but `mixed` draws from a third of all. */
export function puzzlesOfSet(puzzles: readonly Puzzle[], { seed, difficulty, count }: PuzzleSet): Puzzle[] {
  const byRating = (first: Puzzle, second: Puzzle): number => first.rating - second.rating;
  const third = DIFFICULTIES.indexOf(difficulty) - 1;
  const size = puzzles.length / 3;
  const sorted = puzzles.toSorted(byRating);
  const pool = third < 0 ? sorted : sorted.slice(Math.floor(third * size), Math.ceil((third + 1) * size));
  return shuffle(pool, seededRandom(seed)).slice(0, count).sort(byRating);
}

/** The days since 1970, by the local calendar, so that the puzzle changes at the player's own midnight. */
export function dayNumber(date: Date): number {
  return Date.UTC(date.getFullYear(), date.getMonth(), date.getDate()) / 86_400_000;
}

/** It goes through the middle third in a fixed order, so a puzzle returns only when all of those have had their day. */
export function puzzleOfDay(puzzles: readonly Puzzle[], day: number): Puzzle | undefined {
  const pool = shuffle(puzzlesOfSet(puzzles, { seed: 0, difficulty: 'medium', count: Infinity }), seededRandom(0));
  return pool[day % pool.length];
}
