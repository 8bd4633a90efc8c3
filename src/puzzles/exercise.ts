// A position with a move to find: a puzzle, or a mistake from one of the player's own games.

import type { RatedMove } from '../bots/rating.ts';
import { createRules, type Game, type Rules } from '../core/game.ts';
import { type OptionValues, resolveOptions } from '../core/options.ts';
import { playThrough } from '../core/position.ts';
import type { Puzzle } from '../core/puzzle.ts';
import { fail, ok, type Result } from '../core/result.ts';
import type { Seat } from '../core/seat.ts';
import { botMessage } from '../i18n/en/bots.ts';

/** A move that a review has found to be an error, as plain data. */
export interface Mistake {
  readonly options: OptionValues;
  /** The ids of the moves that lead to its position. */
  readonly moves: readonly string[];
  readonly played: RatedMove;
  readonly best: RatedMove;
}

interface Start {
  readonly rules: Rules;
  readonly options: OptionValues;
  /** The ids of the moves that lead to `state`. */
  readonly moves: readonly string[];
  readonly state: unknown;
  /** Who is to find the move. */
  readonly seat: Seat;
}

export type Exercise = Start & {
  /** Both sides' moves. */
  readonly solution: readonly string[];
} & ({ readonly puzzle: Puzzle; readonly mistake?: never } | { readonly mistake: Mistake; readonly puzzle?: never });

const UNPLAYABLE = fail('bad-puzzle', botMessage('bots.bad-puzzle'));

/** It is refused if the puzzle does not fit the rules, which may have changed since it was found. */
export function openPuzzle(game: Game, puzzle: Puzzle): Result<Exercise> {
  const solution = splitMoves(puzzle.solution);
  const start = openStart(game, puzzle.options ?? {}, splitMoves(puzzle.moves));
  if (!start.ok) return start;
  const { rules, state, seat } = start.value;
  const end = playThrough(rules, solution, undefined, state);
  const status = end.ok ? rules.status(end.value) : undefined;
  return status?.kind === 'over' && status.winner === seat ? ok({ ...start.value, solution, puzzle }) : UNPLAYABLE;
}

export function openMistake(game: Game, mistake: Mistake): Result<Exercise> {
  const start = openStart(game, mistake.options, mistake.moves);
  return start.ok ? mistakeAt(start.value, mistake) : start;
}

/** As `openMistake`, for a caller that has the position already. */
export function mistakeAt(start: Start, mistake: Mistake): Result<Exercise> {
  const solution = [mistake.best.move];
  return playThrough(start.rules, solution, undefined, start.state).ok
    ? ok({ ...start, solution, mistake })
    : UNPLAYABLE;
}

/** The same for two puzzles that look the same, by whatever moves they came about. */
export function positionKey(game: Game, puzzle: Puzzle): string {
  const exercise = openPuzzle(game, puzzle);
  if (!exercise.ok) return puzzle.moves;
  const { rules, state, seat } = exercise.value;
  const { board, meters, trays } = rules.scene(state);
  return JSON.stringify(board ? [seat, board.pieces, meters, trays] : state);
}

export function splitMoves(ids: string | undefined): string[] {
  return ids?.match(/\S+/g) ?? [];
}

function openStart(game: Game, given: OptionValues, moves: readonly string[]): Result<Start> {
  const options = resolveOptions(game.options, given);
  if (!options.ok) return options;
  const rules = createRules(game, options.value);
  if (!rules.ok) return rules;
  const state = playThrough(rules.value, moves);
  if (!state.ok) return state;
  const status = rules.value.status(state.value);
  if (status.kind !== 'turn' || rules.value.secrets) return UNPLAYABLE;
  return ok({ rules: rules.value, options: options.value, moves, state: state.value, seat: status.seat });
}
