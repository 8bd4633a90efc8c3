import { InvalidArgumentError } from 'commander';

/** A day, in milliseconds. Much more would overflow a timer. */
export const MAX_MOVE_TIME = 86_400_000;

/** The most games to play at once. Each takes a thread. */
export const MAX_CONCURRENCY = 256;

export const BOT_ARGUMENT = 'a level, random, uci:COMMAND or run:COMMAND';

/** A parser for an argument that must be a whole number in a range. */
export function wholeNumber(min: number, max: number = Number.MAX_SAFE_INTEGER): (text: string) => number {
  return (text) => {
    const value = Number(text);
    if (/^\d+$/.test(text) && value >= min && value <= max) return value;
    const range = max === Number.MAX_SAFE_INTEGER ? `${min} up` : `${min} to ${max}`;
    throw new InvalidArgumentError(`Give a whole number from ${range}.`);
  };
}

/** A parser for a flag's value. Without it, a forgotten value would swallow the next flag. */
export function notAFlag(text: string): string {
  if (text.startsWith('--')) throw new InvalidArgumentError('Its value seems to be missing.');
  return text;
}
