// The choices of the form for a new online match, which this browser remembers for each game.
import type { Game } from '../../core/game.ts';
import { type OptionValues, optionsForNextMatch } from '../../core/options.ts';
import type { TimeControl } from '../../core/time-control.ts';
import { whyBadClock } from '../../match/clock.ts';
import { isObject } from '../../match/record.ts';
import { isLevelChoice } from '../computer/levels.ts';
import { readStoredJson, writeStored } from '../device/storage.ts';

export const FRIEND = '';
export const EITHER_SIDE = 'either';

export interface MatchChoices {
  /** A level, or `FRIEND`. */
  readonly computer: string;
  /** A seat's number, or `EITHER_SIDE`. */
  readonly side: string;
  readonly clock: TimeControl | null;
  readonly options: OptionValues;
}

export const FIRST_CHOICES: MatchChoices = { computer: FRIEND, side: '0', clock: null, options: {} };

function keyOf({ id }: Game): string {
  return `new-match:${id}`;
}

export function rememberChoices(game: Game, choices: MatchChoices): void {
  writeStored(keyOf(game), JSON.stringify(choices));
}

/** The choices of the last match of a game, if there was one. Any that no longer fits the game is left out. */
export function lastChoices(game: Game): MatchChoices | undefined {
  const stored = readStoredJson(keyOf(game));
  if (!isObject(stored)) return undefined;
  const { computer, side, clock, options } = stored;
  return {
    computer: isLevelChoice(computer) ? computer : FRIEND,
    side: side === '1' || side === EITHER_SIDE ? side : '0',
    clock: isObject(clock) && !whyBadClock(clock as TimeControl, true) ? (clock as TimeControl) : null,
    options: isObject(options) ? (optionsForNextMatch(game.options, options as OptionValues) as OptionValues) : {},
  };
}
