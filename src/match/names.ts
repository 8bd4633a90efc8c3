import { fail, ok, type Result } from '../core/result.ts';
import { type BySeat, opponent, type Seat } from '../core/seat.ts';
import { plainText } from '../core/text.ts';
import { matchMessage } from '../i18n/en/match.ts';
import { evenMatchLevel } from './even-match.ts';
import type { Players } from './record.ts';

/** In code points. */
export const MAX_NAME_LENGTH = 100;

const INVISIBLE = /[\s\p{Default_Ignorable_Code_Point}\u2800]/gu;

/** A name as it is stored: plain text on one line, and empty if nothing of it would show. */
export function cleanName(typed: string): Result<string> {
  const name = tidy(typed);
  const { length } = [...name];
  if (length <= MAX_NAME_LENGTH) return ok(name);
  return fail('bad-name', matchMessage('match.name-too-long', { max: MAX_NAME_LENGTH, length }));
}

/** Cuts a name to the limit. It is for imported names, where nobody can be asked for a shorter one. */
export function shortenName(name: string): string {
  return [...name].slice(0, MAX_NAME_LENGTH).join('');
}

/** A saved file may have been edited, so a name from one is made to fit what `cleanName` would have let through. */
export function cleanStoredName(stored: string): string {
  return shortenName(tidy(stored));
}

/** 1 for the person who had the first seat when the series began, and 2 for the other. It stays with the person. */
function playerNumber(seat: Seat, isSwapped: boolean): number {
  return (isSwapped ? opponent(seat) : seat) + 1;
}

/** The name of a player who gave none. */
export function defaultName(seat: Seat, isSwapped = false): string {
  return matchMessage('name.player', { number: playerNumber(seat, isSwapped) }).text;
}

/** Both names as they are shown: never blank, and never the same. */
export function displayNames({ names, computers, isSwapped }: Players): BySeat<string> {
  function nameOf(seat: Seat): string {
    const bot = computers[seat];
    const name = bot === null ? names[seat] : nameOfComputer(bot);
    return tidy(name) || defaultName(seat, isSwapped);
  }
  const [first, second] = [nameOf(0), nameOf(1)];
  if (appearance(first) !== appearance(second)) return [first, second];
  return [`${first} (${playerNumber(0, isSwapped)})`, `${second} (${playerNumber(1, isSwapped)})`];
}

function nameOfComputer(bot: string): string {
  const level = evenMatchLevel(bot);
  if (level !== undefined) return matchMessage('name.even-match', { level }).text;
  if (/^\d\d?$/.test(bot)) return matchMessage('name.level', { level: bot }).text;
  return matchMessage('name.computer', { bot }).text;
}

function tidy(typed: string): string {
  const name = plainText(typed).replace(/ {2,}/g, ' ').trim();
  return appearance(name) === '' ? '' : name;
}

/**
 * A form in which names that look or sound alike are equal. Case is ignored, since a screen reader does not speak it.
 */
export function appearance(name: string): string {
  return name.replace(INVISIBLE, '').normalize('NFKC').toLowerCase();
}
