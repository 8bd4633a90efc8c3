import { readFile, stat } from 'node:fs/promises';
import { buffer } from 'node:stream/consumers';
import { type Opened, startAnalysis } from '../../analysis/analysis.ts';
import { findGames } from '../../analysis/notation.ts';
import { decodeText } from '../../core/decoding.ts';
import type { Game } from '../../core/game.ts';
import type { OptionValues } from '../../core/options.ts';
import { fail, messageOf, ok, type Result } from '../../core/result.ts';
import { Match } from '../../match/match.ts';
import { type MatchRecord, recordedMoves } from '../../match/record.ts';
import { MAX_SERIES_SIZE, parseSeries } from '../../match/series-format.ts';
import { CommandError, INVALID_INPUT } from '../exit.ts';
import { errorCode, explainError } from '../system-error.ts';

/** Opens one game of a file. */
type OpenGame = () => Result<Opened>;

/** The games of a saved series or of a text in the game's notation. A file that has none ends the command. */
export async function readGames(game: Game, file: string, options: OptionValues): Promise<OpenGame[]> {
  const text = decodeText(await readBytes(file));
  // A PGN file may start with a comment in braces, but not with a quoted name and a colon.
  const games = /^\s*\{\s*"\w+"\s*:/.test(text)
    ? savedGames(game, file, text)
    : findGames(game, text, options).flatMap(({ isOtherReading, open }) => (isOtherReading ? [] : open));
  if (games.length === 0) throw new CommandError(`${file}: It holds no game.`, INVALID_INPUT);
  return games;
}

async function readBytes(file: string): Promise<Uint8Array> {
  try {
    if (file === '-') return await buffer(process.stdin);
    if ((await stat(file)).size <= MAX_SERIES_SIZE) return await readFile(file);
  } catch (error) {
    if (errorCode(error) === undefined) throw error;
    throw new CommandError(`${file}: It cannot be read: ${explainError(error)}.`, INVALID_INPUT);
  }
  throw new CommandError(`${file}: It is larger than ${MAX_SERIES_SIZE / 1e6} MB. Split it first.`, INVALID_INPUT);
}

function savedGames(game: Game, file: string, text: string): OpenGame[] {
  const records = parseSeries(text);
  if (!records.ok) throw new CommandError(`${file}: ${records.error.message}`, INVALID_INPUT);
  // A series ends with the match that is on the table, in which nobody may have moved yet.
  const played = records.value.filter(({ events }) => recordedMoves(events).some(({ type }) => type === 'move'));
  return played.map((record) => () => openRecord(game, record));
}

function openRecord(game: Game, record: MatchRecord): Result<Opened> {
  const opened = Match.open(game, record);
  if (!opened.ok) return opened;
  const { options, names, status, damage, hasSecrets, transcript } = opened.value;
  if (damage) return fail(damage.code, messageOf(damage));
  if (hasSecrets && status.kind !== 'over') {
    return fail('has-secrets', 'A review would give secrets away. Finish the game first.');
  }
  // The record has the secret moves too, which a transcript hides.
  const moves = recordedMoves(record.events).map(({ move }) => move);
  const analysis = startAnalysis(game, { options, names, outcome: transcript.outcome, played: moves });
  if (!analysis.ok) return analysis;
  const played = analysis.value.root.playAll(moves);
  return played.ok ? ok({ analysis: analysis.value, warnings: [] }) : played;
}
