import type { Game, Rules } from './game.ts';
import { type OptionSpec, resolveOptions } from './options.ts';
import { quote } from './text.ts';

// A user's game file is run without a type check, so these functions check at run time that it exports a valid game.

const REQUIRED_METHODS = ['status', 'moves', 'apply', 'describe', 'scene'] as const;

/** A game's id is used in URLs and file names, so it is limited to characters that are safe in both. */
export function isGameId(text: unknown): text is string {
  return typeof text === 'string' && /^[a-z\d][\w-]{0,39}$/i.test(text);
}

/** Says why a value is not a valid game, or returns `undefined` if it is one. */
export function whyInvalidGame(value: unknown): string | undefined {
  const {
    id,
    title,
    summary = '',
    sides = ['', ''],
    opening,
    closing,
    options,
    create,
    guide,
  } = (value ?? {}) as Partial<Game>;
  if (typeof create !== 'function' || !options) return 'Make one with defineGame().';
  if (!isGameId(id)) return 'Its id must be 1 to 40 letters, digits, hyphens and underscores.';
  if (typeof title !== 'string' || title.trim() === '') return 'It needs a title.';
  if (typeof summary !== 'string') return 'Its summary must be text.';
  if (!Array.isArray(sides) || sides.length !== 2 || sides.some((side) => typeof side !== 'string')) {
    return 'Its sides must be two names.';
  }
  if (![undefined, 'prompts', 'form'].includes(opening)) return 'Its opening must be prompts or form.';
  if (![undefined, 'dialog'].includes(closing)) return 'Its closing must be dialog.';
  if (guide !== undefined && typeof guide !== 'function') return 'Give its guide to defineGame().';
  const invalid = Object.keys(options).find((name) => !/^[a-z][a-z\d]*$/i.test(name) || !isOptionSpec(options[name]));
  if (invalid !== undefined) {
    return `The option ${quote(invalid)} needs a name of letters and digits, a kind, a label, a default, and its range or choices.`;
  }
  const defaults = resolveOptions(
    options,
    Object.fromEntries(Object.entries(options).map(([name, spec]) => [name, spec.default])),
  );
  return defaults.ok ? undefined : `A default does not fit. ${defaults.error.message}`;
}

function isOptionSpec(spec: OptionSpec | undefined): boolean {
  if (typeof spec?.label !== 'string' || spec.default === undefined) return false;
  if (spec.kind === 'integer') return Number.isInteger(spec.min) && Number.isInteger(spec.max);
  if (spec.kind === 'choice') return Array.isArray(spec.choices);
  return spec.kind === 'boolean' || spec.kind === 'text';
}

/** Says which required member some rules lack, or returns `undefined` if they have them all. */
export function whyInvalidRules(rules: Rules): string | undefined {
  if (typeof rules !== 'object' || rules === null) return 'The game gave no rules.';
  if (rules.initial === undefined) return 'The rules have no initial state.';
  const missing = REQUIRED_METHODS.find((name) => typeof rules[name] !== 'function');
  return missing && `The rules have no ${missing}().`;
}
