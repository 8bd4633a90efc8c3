import type { BuiltIns } from '../bots/built-ins.ts';
import { createRules, type Game } from '../core/game.ts';
import { changedOptions, type OptionValues, resolveOptions } from '../core/options.ts';
import type { Puzzle } from '../core/puzzle.ts';
import { drawSeed, seededRandom } from '../core/random.ts';
import { fail, ok, type Result } from '../core/result.ts';
import { botMessage } from '../i18n/en/bots.ts';
import { positionKey } from './exercise.ts';
import { findPuzzles, type PuzzleSettings } from './generate.ts';

interface CollectSettings {
  readonly count: number;
  readonly seed: number;
  /** The longest win to look for, in moves of the winner's. */
  readonly maxMoves: number;
  /** Another move counts as winning too if it keeps this lead, in the evaluation's units. */
  readonly lead: number;
  /** The most games to play. */
  readonly games: number;
  readonly onGame?: (games: number, found: number) => void;
}

/** Short puzzles are the easiest to find. No length gets more than this many times an even share of the set. */
const MAX_SHARE_FACTOR = 1.4;

/**
 * The puzzles in one game of self-play. An option that is drawn at random, such as a Chess960 start, follows the seed.
 */
export function puzzlesOfGame(
  builtIns: BuiltIns,
  game: Game,
  given: OptionValues,
  settings: PuzzleSettings,
): Result<Puzzle[]> {
  const options = resolveOptions(game.options, given, seededRandom(settings.seed));
  if (!options.ok) return options;
  const rules = createRules(game, options.value);
  if (!rules.ok) return rules;
  if (rules.value.secrets) return fail('has-secrets', botMessage('bots.no-puzzles-with-secrets', { game: game.title }));
  return ok(findPuzzles(builtIns, rules.value, changedOptions(game.options, options.value), settings));
}

/** A set of different puzzles of several lengths, the easiest first. It is short if the games run out. */
export function collectPuzzles(
  builtIns: BuiltIns,
  game: Game,
  options: OptionValues,
  { count, seed, maxMoves, lead, games, onGame }: CollectSettings,
): Result<Puzzle[]> {
  const random = seededRandom(seed);
  const found = new Map<string, Puzzle>();
  const quota = Math.ceil((MAX_SHARE_FACTOR * count) / maxMoves);
  const allLengths = Array.from({ length: maxMoves }, (_, index) => index + 1);
  for (let played = 0; played < games && found.size < count; played++) {
    // If the longer puzzles turn out to be too rare, the last games fill the set with any length.
    const isFilling = played >= 0.75 * games;
    const lengths = allLengths.filter(
      (length) => isFilling || [...found.values()].filter(({ winsIn }) => winsIn === length).length < quota,
    );
    const puzzles = puzzlesOfGame(builtIns, game, options, {
      seed: drawSeed(random),
      lengths,
      winningLead: lead,
    });
    if (!puzzles.ok) return puzzles;
    for (const puzzle of puzzles.value) if (found.size < count) found.set(positionKey(game, puzzle), puzzle);
    onGame?.(played + 1, found.size);
  }
  return ok([...found.values()].sort((a, b) => a.rating - b.rating));
}
