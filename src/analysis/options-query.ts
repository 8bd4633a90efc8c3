// A game's options as the parameters of an address: `rows=8&columns=9`.

import type { Game } from '../core/game.ts';
import { changedOptions, type OptionSpec, type OptionValue, type OptionValues } from '../core/options.ts';

/** The parameters that the pages use themselves. An option of such a name gets a prefix, as its flag may. */
const RESERVED = /^(position|moves|ply|first|second|open|game)$/;

function parameterOf(option: string): string {
  return RESERVED.test(option) ? `game-${option}` : option;
}

/** It leaves out the options that have their default values. */
export function makeOptionsQuery(game: Game, options: OptionValues): URLSearchParams {
  const changed = Object.entries(changedOptions(game.options, options));
  return new URLSearchParams(changed.map(([name, value]): [string, string] => [parameterOf(name), String(value)]));
}

/** A value that does not fit its option is passed on as text, for the check of the options to name. */
export function parseOptionsQuery(game: Game, query: URLSearchParams): OptionValues {
  const given = Object.entries(game.options).flatMap(([name, spec]) => {
    const text = query.get(parameterOf(name));
    return text === null ? [] : [[name, parseValue(spec, text)]];
  });
  return Object.fromEntries(given);
}

function parseValue({ kind }: OptionSpec, text: string): OptionValue {
  if (kind === 'integer' && /^-?\d+$/.test(text)) return Number(text);
  return kind === 'boolean' && /^(true|false)$/.test(text) ? text === 'true' : text;
}
