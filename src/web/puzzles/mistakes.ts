// The mistakes from a player's reviewed games, which wait in localStorage until they are solved as puzzles.

import type { Game } from '../../core/game.ts';
import { isObject } from '../../match/record.ts';
import { type Exercise, type Mistake, openMistake } from '../../puzzles/exercise.ts';
import { readStoredJson, writeStored } from '../device/storage.ts';
import { IS_APP } from '../site.ts';

/** The oldest are dropped. A review of their game brings them back. */
const MAX_MISTAKES = 50;

function keyOf({ id }: Game): string {
  return `mistakes:${id}`;
}

function positionOf({ options, moves }: Mistake): string {
  return JSON.stringify([options, moves]);
}

export function readMistakes(game: Game): Mistake[] {
  const stored = readStoredJson(keyOf(game));
  const isRated = (rated: unknown): boolean =>
    isObject(rated) && typeof rated.move === 'string' && isObject(rated.value);
  const isMistake = (each: unknown): each is Mistake =>
    isObject(each) && isObject(each.options) && Array.isArray(each.moves) && [each.played, each.best].every(isRated);
  return Array.isArray(stored) ? stored.filter(isMistake) : [];
}

/** A mistake that is known already moves to the end, where it is the last to be dropped. */
export function keepMistakes(
  { game, position }: { readonly game: Game; readonly position?: string | undefined },
  exercises: readonly Exercise[],
): void {
  // A mistake is stored as moves from the game's own start. An embedded table has no puzzle page to show it on.
  if (position !== undefined || !IS_APP || exercises.length === 0) return;
  const added = exercises.flatMap(({ mistake }) => mistake ?? []);
  writeStored(keyOf(game), JSON.stringify([...without(game, added), ...added].slice(-MAX_MISTAKES)));
}

export function forgetMistake(game: Game, mistake: Mistake): void {
  writeStored(keyOf(game), JSON.stringify(without(game, [mistake])));
}

/** The oldest mistake that is not among `passed`. One that no longer fits the rules is passed over. */
export function nextMistake(game: Game, passed: readonly Mistake[]): Exercise | undefined {
  for (const mistake of without(game, passed)) {
    const exercise = openMistake(game, mistake);
    if (exercise.ok) return exercise.value;
  }
  return undefined;
}

function without(game: Game, mistakes: readonly Mistake[]): Mistake[] {
  const positions = mistakes.map(positionOf);
  return readMistakes(game).filter((mistake) => !positions.includes(positionOf(mistake)));
}
