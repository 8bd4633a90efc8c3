// Where a game's puzzles come from: a set that was made beforehand, or else self-play in the worker.

import type { Game } from '../../core/game.ts';
import type { Puzzle } from '../../core/puzzle.ts';
import { drawSeed, seededRandom } from '../../core/random.ts';
import { ok, type Result } from '../../core/result.ts';
import { openPuzzle, positionKey } from '../../puzzles/exercise.ts';
import {
  type Difficulty,
  idOf,
  nextPuzzle,
  type Progress,
  type PuzzleSet,
  puzzleOfDay,
  puzzlesOfSet,
} from '../../puzzles/selection.ts';
import { askComputer } from '../computer/ask.ts';
import { moduleOf } from '../games.ts';

/** Each method gives `undefined` if there is no such puzzle. */
export interface PuzzleSource {
  forPractice(progress: Progress): Promise<Result<Puzzle | undefined>>;
  ofDay(day: number): Promise<Result<Puzzle | undefined>>;
  ofSet(set: PuzzleSet, index: number): Promise<Result<Puzzle | undefined>>;
  /** How many puzzles a set has, which may be fewer than it asks for. */
  sizeOf(set: PuzzleSet): number;
}

const SHIPPED = import.meta.glob<Puzzle[]>('../../puzzles/sets/*.json', { import: 'default' });

const LENGTHS: Readonly<Record<Difficulty, readonly number[]>> = {
  mixed: [1, 2, 3],
  easy: [1],
  medium: [2],
  hard: [3, 4],
};
const WINNING_LEAD = 400;
/** The search gives up after this many games in a row without a new puzzle. */
const MAX_FRUITLESS_GAMES = 25;
/** While one puzzle is being solved, the worker finds up to this many for the next one to be chosen from. */
const PRACTICE_POOL = 6;

export async function puzzleSourceOf(game: Game): Promise<PuzzleSource> {
  // A game file may have the id of a built-in game, and other rules.
  const load = moduleOf(game) === undefined ? SHIPPED[`../../puzzles/sets/${game.id}.json`] : undefined;
  if (load) return listSource(await load());
  const own = Array.isArray(game.puzzles) ? game.puzzles.filter((puzzle) => openPuzzle(game, puzzle).ok) : [];
  return own.length > 0 ? listSource(own) : selfPlaySource(game);
}

function listSource(puzzles: readonly Puzzle[]): PuzzleSource {
  return {
    // Once all have been seen, they come again in any order.
    forPractice: async (progress) =>
      ok(nextPuzzle(puzzles, progress) ?? puzzles[Math.floor(Math.random() * puzzles.length)]),
    ofDay: async (day) => ok(puzzleOfDay(puzzles, day)),
    ofSet: async (set, index) => ok(puzzlesOfSet(puzzles, set)[index]),
    sizeOf: (set) => puzzlesOfSet(puzzles, set).length,
  };
}

function selfPlaySource(game: Game): PuzzleSource {
  const practice = new PuzzleSearch(game, drawSeed(Math.random), 'mixed');
  let setSearch: PuzzleSearch | undefined;
  return {
    async forPractice(progress) {
      const unseen = (): number => practice.found.filter((puzzle) => !progress.seen.includes(idOf(puzzle))).length;
      const searched = unseen() > 0 ? ok(undefined) : await practice.until(() => unseen() > 0);
      if (!searched.ok) return searched;
      void practice.until(() => unseen() > PRACTICE_POOL);
      const { found } = practice;
      return ok(nextPuzzle(found, progress) ?? found[Math.floor(Math.random() * found.length)]);
    },
    ofDay: (day) => new PuzzleSearch(game, day, 'mixed').at(0),
    async ofSet({ seed, difficulty, count }, index) {
      setSearch ??= new PuzzleSearch(game, seed, difficulty);
      const puzzle = await setSearch.at(index);
      if (index + 1 < count) void setSearch.at(index + 1);
      return puzzle;
    },
    sizeOf: ({ count }) => count,
  };
}

/** Plays one game after another in the worker. A seed finds the same puzzles, in the same order, on any device. */
class PuzzleSearch {
  readonly found: Puzzle[] = [];
  private readonly game: Game;
  private readonly lengths: readonly number[];
  private readonly random: () => number;
  private readonly positions = new Set<string>();
  private fruitlessGames = 0;
  private running: Promise<Result<void>> | undefined;

  constructor(game: Game, seed: number, difficulty: Difficulty) {
    this.game = game;
    this.lengths = LENGTHS[difficulty];
    this.random = seededRandom(seed);
  }

  async at(index: number): Promise<Result<Puzzle | undefined>> {
    const searched = await this.until(() => this.found.length > index);
    return searched.ok ? ok(this.found[index]) : searched;
  }

  async until(isEnough: () => boolean): Promise<Result<void>> {
    while (!isEnough() && this.fruitlessGames < MAX_FRUITLESS_GAMES) {
      this.running ??= this.playGame();
      const played = await this.running;
      if (!played.ok) return played;
    }
    return ok(undefined);
  }

  private async playGame(): Promise<Result<void>> {
    const { game, lengths } = this;
    const settings = { seed: drawSeed(this.random), lengths, winningLead: WINNING_LEAD, isHurried: true };
    const request = { game, options: {}, state: null, task: 'puzzles', settings } as const;
    const answer = await askComputer(request, new AbortController().signal);
    // After a failure the same promise keeps answering, since going on would skip a game that others have.
    if (!answer.ok) return answer;
    this.running = undefined;
    this.fruitlessGames++;
    for (const puzzle of answer.value) {
      const position = positionKey(game, puzzle);
      if (this.positions.has(position)) continue;
      this.positions.add(position);
      this.found.push(puzzle);
      this.fruitlessGames = 0;
    }
    return ok(undefined);
  }
}
