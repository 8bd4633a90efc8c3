// What is wrong with a form that starts a game, and which of its fields to mark.
import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { createRules, type Game } from '../../core/game.ts';
import { type OptionValues, resolveOptions } from '../../core/options.ts';
import { fail, messageOf, ok, type Result } from '../../core/result.ts';
import type { TimeControl } from '../../core/time-control.ts';
import { onlineMessage } from '../../i18n/en/online.ts';
import type { Message } from '../../i18n/message.ts';
import { whyBadClock } from '../../match/clock.ts';
import { cleanName } from '../../match/names.ts';
import { guarded } from '../../match/replay.ts';

/** With none of `name`, `option` and `isClock`, it concerns the whole form. */
export interface FormProblem {
  readonly message: Message | string;
  /** The index of the name that is wrong. */
  readonly name?: number;
  /** The key of the option that is wrong. */
  readonly option?: string;
  /** `ClockField` shows its own problems, so the form need not. */
  readonly isClock?: true;
}

interface FormValues {
  readonly names: readonly string[];
  readonly clock: TimeControl | null;
  readonly options: OptionValues;
}

/** The first thing that keeps a game from starting, which may be that its starting position is already over. */
export function findFormProblem(game: Game, { names, clock, options }: FormValues): FormProblem | undefined {
  for (const [name, typed] of names.entries()) {
    const cleaned = cleanName(typed);
    if (!cleaned.ok) return { name, message: messageOf(cleaned.error) };
  }
  const badClock = whyBadClock(clock, true);
  if (badClock) return { isClock: true, message: messageOf(badClock.error) };
  return findOptionProblem(game, options);
}

/** Gives the ref for a form. At each new problem, the focus goes to the form's first invalid control. */
export function useFocusOnProblem(problem: FormProblem | undefined): RefObject<HTMLFormElement | null> {
  const form = useRef<HTMLFormElement>(null);
  useLayoutEffect(() => {
    if (problem) form.current?.querySelector<HTMLElement>('[aria-invalid="true"]')?.focus();
  }, [problem]);
  return form;
}

function findOptionProblem(game: Game, options: OptionValues): FormProblem | undefined {
  const given = Object.keys(game.options).filter((option) => options[option] !== undefined);
  for (const option of given) {
    const alone = guarded(() => resolveOptions(game.options, { [option]: options[option] }));
    if (!alone.ok) return { option, message: messageOf(alone.error) };
  }
  const started = tryToStart(game, options);
  if (started.ok) return undefined;
  // A game's refusal names no option, so blame the last one whose default would do, or else the last that was changed.
  const changed = given.filter((option) => options[option] !== game.options[option]?.default);
  const startsWithout = (option: string): boolean => tryToStart(game, { ...options, [option]: undefined }).ok;
  const option = changed.findLast(startsWithout) ?? changed.at(-1);
  return { message: messageOf(started.error), ...(option !== undefined && { option }) };
}

function tryToStart(game: Game, options: Partial<OptionValues>): Result<unknown> {
  return guarded(() => {
    const rules = createRules(game, options);
    if (!rules.ok) return rules;
    const isOver = rules.value.status(rules.value.initial).kind === 'over';
    return isOver ? fail('bad-options', onlineMessage('web.already-over')) : ok(undefined);
  });
}
