import type { Game } from '../../core/game.ts';
import { plainText, quote } from '../../core/text.ts';
import { cleanName } from '../../match/names.ts';
import { CommandError, orExit, USAGE_ERROR } from '../exit.ts';
import { parseBot } from '../players/open.ts';

export interface Entrant {
  /** Its place on the command line, counted from 1. */
  readonly id: number;
  /** Plain text, and different from every other entrant's. */
  readonly name: string;
  readonly bot: string;
}

/** A command may hold an `=` of its own, so an argument that starts like one has no name before it. */
const NAMED_BOT = /^(?!uci:|run:)([^=]*)=(.*)$/s;

/** Reads arguments of the form `BOT` or `NAME=BOT`. A bot that is entered twice with no name gets a number. */
export function parseEntrants(game: Game, texts: readonly string[]): Entrant[] {
  const entries = texts.map((text) => {
    const [, name, bot = text] = NAMED_BOT.exec(text) ?? [];
    parseBot(game, bot);
    return { name: name === undefined ? undefined : parseName(name, text), bot };
  });
  if (entries.length < 2) throw new CommandError('A league needs at least two bots.', USAGE_ERROR);

  const taken = new Set<string>();
  for (const { name } of entries) {
    if (name === undefined) continue;
    if (taken.has(name)) throw new CommandError(`Two bots have the name ${quote(name)}.`, USAGE_ERROR);
    taken.add(name);
  }
  function takeFreeName(wanted: string): string {
    let name = wanted;
    for (let count = 2; taken.has(name); count++) name = `${wanted} (${count})`;
    taken.add(name);
    return name;
  }
  return entries.map(({ name, bot }, index) => ({ id: index + 1, name: name ?? takeFreeName(plainText(bot)), bot }));
}

function parseName(typed: string, argument: string): string {
  const name = orExit(cleanName(typed), USAGE_ERROR);
  if (name === '') throw new CommandError(`${quote(argument)} has no name before its "=".`, USAGE_ERROR);
  return name;
}
