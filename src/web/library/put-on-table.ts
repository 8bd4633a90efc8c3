import type { Transcript } from '../../core/exchange.ts';
import type { Game } from '../../core/game.ts';
import { ok, type Result } from '../../core/result.ts';
import type { BySeat } from '../../core/seat.ts';
import { type MatchRecord, recordedPlayers } from '../../match/record.ts';
import { Series } from '../../match/series.ts';
import { serializeSeries } from '../../match/series-format.ts';
import { readStored, writeStored } from '../device/storage.ts';
import { markAsCopy } from './database.ts';
import { forgetSetups, readSeries, retireSeries, tableKey } from './local-storage.ts';
import { hasBegun, isSameMatch } from './stored-game.ts';

/** Makes an unfinished match the one on its table. The match that was there stays in the library. */
export function resumeOnTable(record: MatchRecord): Result<void> {
  const key = tableKey(record.game);
  const onTable = readSeries(key)?.records ?? [];
  const current = onTable.at(-1);
  const same = onTable.find((each) => isSameMatch(each, record));
  const latest = same && same.events.length >= record.events.length ? same : record;
  if (latest === current) return ok(undefined);

  // Other people's match starts a series of its own, or it would show this one's score.
  const keepsSeries = same !== undefined || (current !== undefined && sortedNames(current) === sortedNames(record));
  const cleared = keepsSeries ? ok(undefined) : retireSeries(record.game);
  if (!cleared.ok) return cleared;
  // A match with no moves is needed only before an imported one, whose successor takes its players from it.
  const earlier = onTable.filter((each) => keepsSeries && each !== same && (hasBegun(each) || record.imported));
  forgetSetups(record.game);
  return writeStored(key, serializeSeries([...earlier, latest]));
}

function sortedNames({ events }: MatchRecord): string {
  return JSON.stringify(recordedPlayers(events).names.toSorted());
}

/** Loads an imported game on its table, as the table's own Import does. */
export async function loadOnTable(game: Game, transcript: Transcript, importedId: string): Promise<Result<void>> {
  const record = startOnTable(game, transcript);
  if (record.ok) await markAsCopy(record.value, importedId);
  return record.ok ? ok(undefined) : record;
}

/** Makes some moves the match on their game's table. The match that was there stays in the library. */
export function startOnTable(
  game: Game,
  transcript: Transcript,
  computers?: BySeat<string | null>,
): Result<MatchRecord> {
  const key = tableKey(game.id);
  const stored = readStored(key);
  if (!stored.ok) return stored;
  const series = stored.value === null ? Series.create(game) : Series.open(game, stored.value);
  if (!series.ok) return series;
  const match = series.value.import(transcript);
  if (!match.ok) return match;
  if (computers) series.value.setComputers(computers);
  const saved = writeStored(key, series.value.serialize());
  return saved.ok ? ok(match.value.record) : saved;
}
