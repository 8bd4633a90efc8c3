// The options of a game: how they are declared, and how values from flags, forms and requests are validated.
import { coreMessage } from '../i18n/en/core.ts';
import type { Message } from '../i18n/message.ts';
import type { Random } from './random.ts';
import { fail, messageOf, ok, type Result } from './result.ts';
import { quote } from './text.ts';

/** What an option can be set to. */
export type OptionValue = number | boolean | string;
/** Options by their names. */
export type OptionValues = Readonly<Record<string, OptionValue>>;

interface OptionBase<Value> {
  readonly label: string;
  readonly default: Value;
  /** One sentence, for the setup form and `twoply games`. */
  readonly help?: string;
  /** Shows the option beside the board as well as in the setup form. */
  readonly prominent?: boolean;
}

export interface IntegerOption extends OptionBase<number> {
  readonly kind: 'integer';
  readonly min: number;
  readonly max: number;
  /** If no value is given, the match picks one at random and records it, as for a Chess960 start. */
  readonly drawn?: boolean;
}

export interface BooleanOption extends OptionBase<boolean> {
  readonly kind: 'boolean';
}

export interface ChoiceOption<Choice extends string = string> extends OptionBase<Choice> {
  readonly kind: 'choice';
  readonly choices: readonly Choice[];
}

export interface TextOption extends OptionBase<string> {
  readonly kind: 'text';
  /**
   * Turns what a person typed into the canonical form, which the rules get and a match stores. Applying it twice must
   * change nothing.
   */
  normalize?(text: string): Result<string>;
}

/** The declaration of one option. */
export type OptionSpec = IntegerOption | BooleanOption | ChoiceOption | TextOption;

const MAX_TEXT_LENGTH = 1000;

type SpecFor<Value> = [Value] extends [number]
  ? IntegerOption
  : [Value] extends [boolean]
    ? BooleanOption
    : [Value] extends [string]
      ? ChoiceOption<Value> | (string extends Value ? TextOption : never)
      : OptionSpec;

/** One declaration for each option. It gives the command's flags, the web form and validation. */
export type OptionSpecs<Options = OptionValues> = { readonly [Name in keyof Options]-?: SpecFor<Options[Name]> };

/** Says that a value does not fit an option, and which values would. */
function explainBadValue(spec: OptionSpec, given: unknown): Message {
  const [label, value] = [spec.label, showValue(given)];
  if (spec.kind === 'integer') return coreMessage('core.needs-integer', { label, min: spec.min, max: spec.max, value });
  if (spec.kind === 'text') return coreMessage('core.needs-text', { label, max: MAX_TEXT_LENGTH, value });
  if (spec.kind === 'boolean') return coreMessage('core.needs-boolean', { label, value });
  return coreMessage('core.needs-choice', { label, choices: spec.choices, value });
}

function explainUnknownOption(given: string, names: readonly string[]): Message {
  const name = quote(given);
  if (names.length === 0) return coreMessage('core.no-options', { name });
  return coreMessage('core.unknown-option', { name, names });
}

function accepts(spec: OptionSpec, value: unknown): boolean {
  if (spec.kind === 'boolean') return typeof value === 'boolean';
  if (spec.kind === 'text') return typeof value === 'string' && value.length <= MAX_TEXT_LENGTH;
  if (spec.kind === 'choice') return spec.choices.some((choice) => choice === value);
  return typeof value === 'number' && Number.isInteger(value) && value >= spec.min && value <= spec.max;
}

/** The value of an option that was not given. */
function initialValueOf(spec: OptionSpec, random: Random | undefined): OptionValue {
  if (!random || !isDrawn(spec)) return spec.default;
  return spec.min + Math.floor(random() * (spec.max - spec.min + 1));
}

/** Whether an option gets a random value when none is given. */
export function isDrawn(spec: OptionSpec): spec is IntegerOption & { drawn: true } {
  return spec.kind === 'integer' && spec.drawn === true;
}

/**
 * The options to carry into the next match. Those picked at random are left out, and so are any that no longer fit the
 * game.
 */
export function optionsForNextMatch<Options>(specs: OptionSpecs<Options>, options: Options): Partial<Options> {
  const lasting = Object.entries(options as OptionValues).filter(([name, value]) => {
    const spec = Object.hasOwn(specs, name) ? (specs as OptionSpecs)[name] : undefined;
    return spec && !isDrawn(spec) && accepts(spec, value);
  });
  return Object.fromEntries(lasting) as Partial<Options>;
}

/** The options that do not have their default values. */
export function changedOptions(specs: OptionSpecs, options: OptionValues): OptionValues {
  return Object.fromEntries(Object.entries(options).filter(([name, value]) => value !== specs[name]?.default));
}

function showValue(value: unknown): Message | string {
  if (typeof value === 'string') return quote(value);
  return value !== null && typeof value === 'object' ? coreMessage('core.list-or-object') : String(value);
}

/** A value in its canonical form. Only a text option can be written in more than one way. */
export function normalizeOption<Value>(spec: OptionSpec, value: Value): Result<Value | string> {
  return spec.kind === 'text' && spec.normalize && typeof value === 'string' ? spec.normalize(value) : ok(value);
}

/**
 * Checks options from any source against their declarations, and fills in the defaults. If `random` is given, a missing
 * option that is declared as `drawn` gets a random value.
 */
export function resolveOptions<Options>(
  specs: OptionSpecs<Options>,
  given: unknown = {},
  random?: Random,
): Result<Options> {
  if (typeof given !== 'object' || given === null || Array.isArray(given)) {
    return fail('bad-options', coreMessage('core.options-not-object'));
  }
  const declared = new Map(Object.entries(specs as OptionSpecs));
  const values = new Map<string, unknown>([...declared].map(([name, spec]) => [name, initialValueOf(spec, random)]));
  for (const [name, value] of Object.entries(given)) {
    const spec = declared.get(name);
    if (!spec) return fail('bad-options', explainUnknownOption(name, [...declared.keys()]));
    if (value === undefined) continue;
    const normal = normalizeOption(spec, value);
    if (!normal.ok) return fail('bad-options', messageOf(normal.error));
    if (!accepts(spec, normal.value)) return fail('bad-options', explainBadValue(spec, value));
    values.set(name, normal.value);
  }
  return ok(Object.fromEntries(values) as Options);
}
