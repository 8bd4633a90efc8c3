// Finds puzzles in one game of self-play. All of the work is limited by nodes and driven by one seed, so it repeats.

import type { BuiltIns } from '../bots/built-ins.ts';
import { chooseMoveWith } from '../bots/choose.ts';
import type { NumberedLevel } from '../bots/levels.ts';
import type { Situation } from '../bots/situation.ts';
import type { Rules } from '../core/game.ts';
import { applyId } from '../core/moves.ts';
import type { OptionValues } from '../core/options.ts';
import type { Puzzle } from '../core/puzzle.ts';
import { drawSeed, type Random, seededRandom, shuffle } from '../core/random.ts';
import { unwrap } from '../core/result.ts';
import { type Blunder, selfPlay, type Turn } from './self-play.ts';
import { type Solution, SolutionFinder, type SolutionSettings } from './solution.ts';

export interface PuzzleSettings {
  readonly seed: number;
  /** The lengths to look for, in moves of the winner's. */
  readonly lengths: readonly number[];
  /** See `SolutionSettings`. */
  readonly winningLead: number;
  /** Gives up sooner on a puzzle that is hard to prove, for a player who is waiting. */
  readonly isHurried?: boolean;
}

/** How much work a puzzle may take, which depends on how fast the game can be searched. */
interface SearchEffort extends Omit<SolutionSettings, 'winningLead'> {
  /** The levels that try each puzzle, to grade it. */
  readonly levels: readonly NumberedLevel[];
}

const WITH_CURSOR: SearchEffort = { levels: [1, 2, 3, 4, 5, 6, 7], searchNodes: 300_000, proofNodes: 12_000_000 };
/** A search through plain rules can be a hundred times slower than one with a cursor. */
const WITH_EVALUATION: SearchEffort = { levels: [1, 2, 3, 4], searchNodes: 20_000, proofNodes: 300_000 };
/** A node of such a game's search is a whole random game. */
const WITHOUT_EVALUATION: SearchEffort = { levels: [1, 2, 3], searchNodes: 3000, proofNodes: 300_000 };
const HURRY_FACTOR = 10;

/** The blunders of one position lead to much the same wins, so only this many are tried. */
const TRIED_BLUNDERS = 2;
/** Puzzles from positions that are nearer than this would look alike. */
const MIN_PLIES_BETWEEN = 14;

const BASE_RATING = 400;
const RATING_PER_DOUBLED_LENGTH = 350;
const RATING_PER_DOUBLED_CHOICE = 50;
/** For a first move that none of the levels finds. */
const RATING_IF_MISSED = 600;

/** `options` are those of the rules, and go into each puzzle. */
export function findPuzzles(
  builtIns: BuiltIns,
  rules: Rules,
  options: OptionValues,
  settings: PuzzleSettings,
): Puzzle[] {
  const { seed, lengths, winningLead, isHurried } = settings;
  const effort = effortFor(rules);
  const divisor = isHurried ? HURRY_FACTOR : 1;
  const limits = { winningLead, proofNodes: effort.proofNodes / divisor, searchNodes: effort.searchNodes / divisor };
  const random = seededRandom(seed);

  function puzzleAfter(turn: Turn, { move, winsIn, key }: Blunder): Puzzle | undefined {
    const state = applyId(rules, turn.state, move);
    const status = rules.status(state);
    if (status.kind !== 'turn' || rules.setup?.isDue(state, status.seat)) return undefined;
    const solution = new SolutionFinder(builtIns, rules, status.seat, limits).find(state, winsIn, key);
    if (!solution || !lengths.includes(solution.winsIn)) return undefined;
    return {
      ...startOf(turn, move, options),
      solution: solution.line.join(' '),
      winsIn: solution.winsIn,
      ...(solution.alsoWins.length > 0 && { alsoWins: solution.alsoWins.join(' ') }),
      rating: grade(builtIns, { rules, state }, solution, effort.levels, random),
    };
  }

  const puzzles: Puzzle[] = [];
  let nextPly = 0;
  for (const turn of selfPlay(builtIns, rules, Math.max(...lengths), random)) {
    // Long wins are the rarest, so they are tried first.
    const blunders = shuffle(turn.blunders, random)
      .filter(({ winsIn }) => lengths.includes(winsIn))
      .sort((a, b) => b.winsIn - a.winsIn);
    for (const blunder of blunders.slice(0, TRIED_BLUNDERS)) {
      const puzzle = turn.moves.length >= nextPly ? puzzleAfter(turn, blunder) : undefined;
      if (!puzzle) continue;
      puzzles.push(puzzle);
      nextPly = turn.moves.length + MIN_PLIES_BETWEEN;
    }
  }
  return puzzles;
}

function effortFor({ searchCursor, evaluate }: Rules): SearchEffort {
  if (searchCursor) return WITH_CURSOR;
  return evaluate ? WITH_EVALUATION : WITHOUT_EVALUATION;
}

/** A game that can start from any position needs only the last move, which the board marks. */
function startOf(
  { rules: { editor }, state, moves }: Turn,
  last: string,
  options: OptionValues,
): Pick<Puzzle, 'options' | 'moves'> {
  if (editor) return { options: { ...options, [editor.option]: editor.describe(state).text }, moves: last };
  return { ...(Object.keys(options).length > 0 && { options }), moves: [...moves, last].join(' ') };
}

/** A puzzle is harder the longer it is, the more wrong first moves it has, and the more levels miss the right one. */
function grade(
  builtIns: BuiltIns,
  situation: Situation,
  { keys, winsIn }: Solution,
  levels: readonly NumberedLevel[],
  random: Random,
): number {
  const trials = [...levels, ...levels];
  const missed = trials.filter((level) => {
    const seed = drawSeed(random);
    return !keys.includes(unwrap(chooseMoveWith(builtIns, situation, { level, seed })).move);
  });
  const choices = situation.rules.moves(situation.state).length / keys.length;
  const rating =
    BASE_RATING +
    RATING_PER_DOUBLED_LENGTH * Math.log2(winsIn) +
    RATING_PER_DOUBLED_CHOICE * Math.log2(choices) +
    (RATING_IF_MISSED * missed.length) / trials.length;
  return 10 * Math.round(rating / 10);
}
