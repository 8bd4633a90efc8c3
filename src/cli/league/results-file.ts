// The record of a league's games: a line of JSON for each, in the order in which they ended. It only ever grows, and a
// game counts once its line is complete. The standings, the CSV files, the PGN and the page are all made from it.

import * as v from 'valibot';
import { CommandError, INVALID_INPUT } from '../exit.ts';
import type { OutFolder } from '../out-folder.ts';
import type { SavedGame } from './league-game.ts';
import type { LeagueFixture } from './schedule.ts';
import { parseJson } from './settings-file.ts';

const RESULTS_FILE = 'results.jsonl';

function bySeat<Schema extends v.GenericSchema>(schema: Schema): v.StrictTupleSchema<[Schema, Schema], undefined> {
  return v.strictTuple([schema, schema]);
}

const SAVED_GAME = v.object({
  number: v.number(),
  players: bySeat(v.number()),
  points: bySeat(v.picklist([0, 0.5, 1])),
  outcome: v.object({ winner: v.nullable(v.picklist([0, 1])), reason: v.string() }),
  forfeits: bySeat(v.nullable(v.string())),
  hasErrorOutput: bySeat(v.boolean()),
  options: v.record(v.string(), v.union([v.string(), v.number(), v.boolean()])),
  moves: v.array(v.string()),
  pgn: v.string(),
});

export function appendResult(folder: OutFolder, game: SavedGame): void {
  folder.append(RESULTS_FILE, `${JSON.stringify(game)}\n`);
}

/** The games that have been played, each once. A last line that was only partly written is cut off the file. */
export function recoverResults(folder: OutFolder, fixtures: readonly LeagueFixture[]): SavedGame[] {
  const bytes = folder.read(RESULTS_FILE) ?? Buffer.alloc(0);
  const completeLength = bytes.lastIndexOf('\n') + 1;
  const games = new Map<number, SavedGame>();
  for (const [index, line] of String(bytes.subarray(0, completeLength)).split('\n').entries()) {
    if (line.trim() === '') continue;
    const game = parseJson(line);
    if (!v.is(SAVED_GAME, game) || String(fixtures[game.number - 1]?.players) !== String(game.players)) {
      const problem = `Line ${index + 1} of "${folder.pathOf(RESULTS_FILE)}" is damaged. Nothing was changed.`;
      throw new CommandError(`${problem} Delete that line to have its game played again.`, INVALID_INPUT);
    }
    if (!games.has(game.number)) games.set(game.number, game);
  }
  if (completeLength < bytes.length) folder.truncate(RESULTS_FILE, completeLength);
  return [...games.values()];
}
