import type { Exchange } from './exchange.ts';
import type { Game, GameInfo, Rules } from './game.ts';
import type { Guide } from './guide.ts';
import type { OptionSpec, OptionSpecs } from './options.ts';
import type { Puzzle } from './puzzle.ts';
import { type Failure, ok } from './result.ts';

/** The type of an option's value: a union of its choices, or else the type that its `kind` names. */
type ValueOf<Spec> = Spec extends { readonly choices: readonly (infer Choice)[] }
  ? Choice
  : Spec extends { readonly kind: 'integer' }
    ? number
    : Spec extends { readonly kind: 'boolean' }
      ? boolean
      : string;

/** The type of a game's options, inferred from their declarations. */
export type OptionsOf<Specs> = { readonly [Name in keyof Specs]: ValueOf<Specs[Name]> };

/** What `defineGame` takes. */
export interface GameSpec<Specs, State, Move> extends GameInfo {
  /** One declaration for each option. It gives the command's flags, the web form and validation. */
  readonly options?: Specs;
  /** Makes the rules from validated options. It may return `fail(...)` for a combination that cannot be played. */
  rules(options: OptionsOf<Specs>): Rules<State, Move> | Failure;
  readonly exchange?: Exchange;
  /** What `twoply puzzles` has found. */
  readonly puzzles?: readonly Puzzle[];
  /** How to play. Give a function if the text depends on the options. */
  readonly guide?: Guide | ((options: OptionsOf<Specs>) => Guide);
}

/** Makes a game. The types of its options follow from their declarations. */
export function defineGame<State, Move, const Specs extends Record<string, OptionSpec> = Record<never, never>>(
  spec: GameSpec<Specs, State, Move>,
): Game<OptionsOf<Specs>, State, Move> {
  const { rules, options = {}, guide, ...info } = spec;
  if (typeof rules !== 'function') throw new TypeError('A game needs rules: a function from its options to its rules.');
  return {
    ...info,
    ...(guide !== undefined && { guide: typeof guide === 'function' ? guide : () => guide }),
    options: options as OptionSpecs<OptionsOf<Specs>>,
    create(chosen) {
      const made = rules(chosen);
      return made && 'error' in made ? made : ok(made);
    },
  };
}
