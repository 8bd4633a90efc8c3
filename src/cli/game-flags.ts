import { Command } from 'commander';
import type { Game } from '../core/game.ts';
import { normalizeOption, type OptionSpec, type OptionValue, type OptionValues } from '../core/options.ts';

/**
 * Flags that the commands use themselves, which a game's options therefore cannot have. Adding one would rename an
 * option's flag in every command, so an option that clashes with any other flag is reached by the prefix instead.
 */
const RESERVED_FLAGS =
  /^(player[12]|bot[12]|vs|time|save|seed|level|nodes|position|games|opening|max-plies|help|version)$/;

/** An option's flag: `hitPoints` becomes `hit-points`. A name that is reserved gets a prefix: `game-seed`. */
export function flagName(option: string): string {
  const name = option.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
  return RESERVED_FLAGS.test(name) || name.startsWith('no-') ? `game-${name}` : name;
}

/** An option's flag, and the same with the prefix, for a command that has a flag of that name, as `puzzles --count`. */
function flagNamesOf(game: Game, option: string): string[] {
  const name = flagName(option);
  const isTaken = Object.keys(game.options).some((other) => flagName(other) === `game-${name}`);
  return isTaken || name.startsWith('game-') ? [name] : [name, `game-${name}`];
}

/** How an option is written on the command line. */
export function flagUsage(option: string, spec: OptionSpec): string {
  const name = flagName(option);
  if (spec.kind === 'boolean') return `--${name}, --no-${name}`;
  if (spec.kind === 'text') return `--${name} TEXT`;
  return `--${name} ${spec.kind === 'integer' ? `${spec.min}..${spec.max}` : spec.choices.join('|')}`;
}

/** The options that a game's own flags set. Their values are checked later, with those from any other source. */
export function parseGameFlags(game: Game, flags: readonly string[]): OptionValues {
  return parseWith(new Command(game.id), game, flags);
}

/** For a command that takes any number of arguments, among which the game's flags may stand. */
export function separateGameFlags(game: Game, words: readonly string[]): { options: OptionValues; operands: string[] } {
  const parser = new Command(game.id).allowExcessArguments();
  const options = parseWith(parser, game, words);
  return { options, operands: parser.args };
}

function parseWith(parser: Command, game: Game, flags: readonly string[]): OptionValues {
  parser.exitOverride().helpOption(false);
  parser.showHelpAfterError(`Run "twoply games${game.edition === undefined ? '' : ' FILE'}" to see a game's flags.`);
  const options: Record<string, OptionValue> = {};
  for (const [option, spec] of Object.entries(game.options)) {
    const set = (value: OptionValue): void => {
      options[option] = value;
    };
    for (const name of flagNamesOf(game, option)) {
      if (spec.kind === 'boolean') {
        parser.option(`--${name}`).on(`option:${name}`, () => set(true));
        parser.option(`--no-${name}`).on(`option:no-${name}`, () => set(false));
      } else {
        parser.option(`--${name} <value>`).on(`option:${name}`, (text: string) => set(readValue(spec, text)));
      }
    }
  }
  parser.parse(flags, { from: 'user' });
  return options;
}

/** Reads a flag's value into the canonical form, so that it can be compared with the option of a saved game. */
function readValue(spec: OptionSpec, text: string): OptionValue {
  if (spec.kind === 'integer' && /^-?\d+$/.test(text)) return Number(text);
  const normal = normalizeOption(spec, text);
  return normal.ok ? normal.value : text;
}
