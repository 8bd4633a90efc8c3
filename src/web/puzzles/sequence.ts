// The four ways through a game's puzzles, by the address: practice, `?daily`, `?mistakes` and `?set=SEED`.

import type { Game } from '../../core/game.ts';
import type { Puzzle } from '../../core/puzzle.ts';
import { fail, ok, type Result } from '../../core/result.ts';
import { studyMessage } from '../../i18n/en/study.ts';
import { isObject } from '../../match/record.ts';
import { type Exercise, type Mistake, openPuzzle } from '../../puzzles/exercise.ts';
import {
  DIFFICULTIES,
  dayNumber,
  MAX_SET_SIZE,
  NEW_PLAYER,
  type Progress,
  type PuzzleSet,
  recordResult,
} from '../../puzzles/selection.ts';
import { readStoredJson, writeStored } from '../device/storage.ts';
import { t } from '../translate.ts';
import { forgetMistake, nextMistake, readMistakes } from './mistakes.ts';
import type { PuzzleSource } from './source.ts';

type Mode = { readonly kind: 'practice' | 'daily' | 'mistakes' } | ({ readonly kind: 'set' } & PuzzleSet);

export const DEFAULT_SET_SIZE = 10;
/** In practice, every so many exercises is one of the player's own mistakes, if there are any. */
const MISTAKE_INTERVAL = 3;

export function parseMode(query: URLSearchParams): Result<Mode> {
  const seed = query.get('set');
  if (seed === null)
    return ok({ kind: (['daily', 'mistakes'] as const).find((kind) => query.has(kind)) ?? 'practice' });
  const difficulty = DIFFICULTIES.find((each) => each === (query.get('difficulty') ?? 'mixed'));
  const count = Number(query.get('count') ?? DEFAULT_SET_SIZE);
  const isWhole = /^\d{1,10}$/.test(seed) && Number.isInteger(count) && count >= 1 && count <= MAX_SET_SIZE;
  if (!isWhole || !difficulty) return fail('bad-link', studyMessage('puzzles.bad-set-link'));
  return ok({ kind: 'set', seed: Number(seed), difficulty, count });
}

export function setQuery({ seed, difficulty, count }: PuzzleSet): string {
  return String(new URLSearchParams({ set: String(seed), difficulty, count: String(count) }));
}

/** Hands out exercises in the order of one mode, and keeps the player's record. */
export class PuzzleSequence {
  readonly game: Game;
  readonly mode: Mode;
  /** In a set, whether each puzzle so far was solved at the first try. */
  results: readonly boolean[];
  private readonly source: PuzzleSource;
  /** A copy in memory, for a browser that has no storage. */
  private lastProgress = NEW_PLAYER;
  private handedOut = 0;
  /** A mistake that is missed again comes back on the next visit, and not at once. */
  private readonly passed: Mistake[] = [];

  constructor(game: Game, mode: Mode, source: PuzzleSource) {
    this.game = game;
    this.mode = mode;
    this.source = source;
    const stored = mode.kind === 'set' ? readStoredJson(this.setKey(mode)) : undefined;
    this.results = Array.isArray(stored) ? stored.map(Boolean) : [];
  }

  /** It is read afresh, since another tab may have changed it. */
  get progress(): Progress {
    const stored = readStoredJson(`puzzles:${this.game.id}`);
    const isWhole =
      isObject(stored) &&
      [stored.rating, stored.played, stored.solved].every(Number.isFinite) &&
      Array.isArray(stored.seen);
    return isWhole && Number(stored.played) >= this.lastProgress.played
      ? (stored as unknown as Progress)
      : this.lastProgress;
  }

  get mistakeCount(): number {
    return readMistakes(this.game).length;
  }

  get setSize(): number {
    return this.mode.kind === 'set' ? this.source.sizeOf(this.mode) : 0;
  }

  /** What to say when `next` has no more. */
  get endMessage(): string {
    const { mode, results, handedOut } = this;
    if (mode.kind === 'mistakes') return t(this.passed.length > 0 ? 'puzzles.mistakes-done' : 'puzzles.no-mistakes');
    if (mode.kind === 'daily' && handedOut > 1) return t('puzzles.daily-done');
    if (results.length === 0) return t('puzzles.none-found', { game: this.game.title });
    return t('puzzles.set-done', { solved: results.filter(Boolean).length, count: results.length });
  }

  async next(): Promise<Result<Exercise | undefined>> {
    const { game, mode, passed } = this;
    this.handedOut++;
    const isMistakeDue =
      mode.kind === 'mistakes' || (mode.kind === 'practice' && this.handedOut % MISTAKE_INTERVAL === 0);
    const exercise = isMistakeDue ? nextMistake(game, passed) : undefined;
    if (exercise?.mistake) passed.push(exercise.mistake);
    if (exercise || mode.kind === 'mistakes') return ok(exercise);
    const puzzle = await this.nextPuzzle();
    if (!puzzle.ok) return puzzle;
    return puzzle.value ? openPuzzle(game, puzzle.value) : ok(undefined);
  }

  /** Hands out a puzzle that an earlier visit had from `next`. */
  resume(puzzle: Puzzle): Result<Exercise> {
    this.handedOut++;
    return openPuzzle(this.game, puzzle);
  }

  record({ puzzle, mistake }: Exercise, isSolved: boolean): void {
    const { game, mode } = this;
    if (mistake && isSolved) forgetMistake(game, mistake);
    if (!puzzle) return;
    // A teacher chooses how hard a set is, so it leaves the player's own rating alone.
    if (mode.kind === 'set') {
      this.keepResults(mode, [...this.results, isSolved]);
      return;
    }
    this.lastProgress = recordResult(this.progress, puzzle, isSolved);
    writeStored(`puzzles:${game.id}`, JSON.stringify(this.lastProgress));
  }

  restartSet(): void {
    if (this.mode.kind === 'set') this.keepResults(this.mode, []);
  }

  private async nextPuzzle(): Promise<Result<Puzzle | undefined>> {
    const { mode, source, results } = this;
    if (mode.kind === 'set') return results.length < mode.count ? source.ofSet(mode, results.length) : ok(undefined);
    if (mode.kind === 'daily') return this.handedOut === 1 ? source.ofDay(dayNumber(new Date())) : ok(undefined);
    return source.forPractice(this.progress);
  }

  private keepResults(set: PuzzleSet, results: readonly boolean[]): void {
    this.results = results;
    writeStored(this.setKey(set), results.length > 0 ? JSON.stringify(results) : null);
  }

  private setKey(set: PuzzleSet): string {
    return `puzzle-set:${this.game.id}:${setQuery(set)}`;
  }
}
