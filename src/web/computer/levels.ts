// The computer's levels, as the forms offer them.

import { useEffect, useRef } from 'preact/hooks';
import { isLevel, LEVELS, NUMBERED_LEVELS, numberOfLevel } from '../../bots/levels.ts';
import type { Game } from '../../core/game.ts';
import { SEATS } from '../../core/seat.ts';
import { botAfterGame, EVEN_MATCH, evenMatchBot, evenMatchLevel } from '../../match/even-match.ts';
import type { SessionView } from '../../session/session.ts';
import { readStored, writeStored } from '../device/storage.ts';
import { t } from '../translate.ts';

export const DEFAULT_LEVEL = 'medium';

/** Whether a text is the value of one of `levelChoices`. */
export function isLevelChoice(text: unknown): text is string {
  return typeof text === 'string' && (text === EVEN_MATCH || isLevel(text));
}

/** The values and texts of a menu of levels. A level that has a name has that as its value. */
export function levelChoices(game: Game | undefined): (readonly [string, string])[] {
  const numbered = NUMBERED_LEVELS.map((number) => {
    const name = LEVELS.find((level) => numberOfLevel(level) === number);
    const level = name ? t('level.named', { number, name: t(`level.${name}`) }) : String(number);
    const rating = game?.levelRatings?.[number - 1];
    return [name ?? String(number), rating ? t('level.rated', { level, rating: String(rating) }) : level] as const;
  });
  return [[EVEN_MATCH, t('level.even')], ...numbered, ['max', t('level.max')]];
}

/** What a form says under its menu of levels, if the choice needs explaining. */
export function levelHelp(game: Game | undefined, choice: string): string | undefined {
  if (choice === EVEN_MATCH) return t('level.even-help');
  return game?.levelRatings && choice !== 'max' ? t('level.rating-help') : undefined;
}

/** The value in the menu that stands for a bot. */
export function choiceOfBot(bot: string): string {
  if (evenMatchLevel(bot) !== undefined) return EVEN_MATCH;
  return LEVELS.find((level) => String(numberOfLevel(level)) === bot) ?? bot;
}

/** The bot for a value of the menu. An even match goes on from where this browser's last one of the game left off. */
export function botOfChoice(gameId: string, choice: string): string {
  if (choice !== EVEN_MATCH) return choice;
  const stored = readStored(keyOf(gameId));
  return evenMatchBot(evenMatchLevel(stored.ok ? stored.value : null));
}

/** Remembers the level that the person's even match has reached. Taking a result back takes its step back too. */
export function useEvenMatchLevel({ game, computers, ownSeats, status }: SessionView): void {
  const seat = SEATS.find((each) => evenMatchLevel(computers[each]) !== undefined);
  const bot = seat === undefined || ownSeats.length === 0 ? null : computers[seat];
  const winner = status.kind === 'over' ? status.winner : null;
  const next = bot && winner !== null ? botAfterGame(bot, winner !== seat) : bot;
  const shownWinner = useRef(winner);
  useEffect(() => {
    // Only a result that changes on this page counts, so that looking at an old match does not bring its level back.
    if (next && winner !== shownWinner.current) writeStored(keyOf(game.id), next);
    shownWinner.current = winner;
  }, [winner]);
}

function keyOf(gameId: string): string {
  return `even-match:${gameId}`;
}
