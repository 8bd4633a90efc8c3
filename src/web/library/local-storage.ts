// The games that are in localStorage. A table writes there first, because that is synchronous and so survives a tab
// that closes at once. It serves the library as a write-ahead log: nothing leaves it before IndexedDB has it.
import { type Failure, ok, type Result } from '../../core/result.ts';
import type { MatchRecord } from '../../match/record.ts';
import { parseSeries, serializeSeries } from '../../match/series-format.ts';
import { readStored, storedKeys, writeStored } from '../device/storage.ts';
import { ownMatches, readCredentials } from '../online/credentials.ts';
import { addGames } from './database.ts';
import { hashText } from './hash.ts';
import { type DamagedSeries, hasBegun, localGameOf, type StoredGame, unseenMatch } from './stored-game.ts';

/** The prefix of a series that has left its table, and waits to be copied to IndexedDB. */
const RETIRED = 'retired:';

interface StoredSeries {
  readonly key: string;
  readonly text: string;
  /** `undefined` if the text cannot be read. */
  readonly records: readonly MatchRecord[] | undefined;
  /** Given if a newer release saved it. It is then left where it is, for that release to find. */
  readonly tooNew: Failure | undefined;
}

export function tableKey(gameId: string): string {
  return `table:${gameId}`;
}

export function readSeries(key: string): StoredSeries | undefined {
  const stored = readStored(key);
  if (!stored.ok || stored.value === null) return undefined;
  const records = parseSeries(stored.value);
  const tooNew = !records.ok && records.error.code === 'newer-version' ? records : undefined;
  return { key, text: stored.value, records: records.ok ? records.value : undefined, tooNew };
}

function readAllSeries(gameId?: string): StoredSeries[] {
  const keys = ['table:', RETIRED, 'damaged:'].flatMap(storedKeys);
  return keys
    .filter((key) => gameId === undefined || key.split(':')[1] === gameId)
    .flatMap((key) => readSeries(key) ?? [])
    .filter(({ tooNew }) => !tooNew);
}

function asDamaged({ key, text }: StoredSeries): DamagedSeries {
  const [, game = '', time] = key.split(':');
  return { kind: 'damaged', id: `damaged:${hashText(text)}`, game, at: Number(time) || 0, text };
}

function gamesOf(series: StoredSeries): StoredGame[] {
  return series.records?.map(localGameOf) ?? [asDamaged(series)];
}

function onlineSeats(): StoredGame[] {
  return ownMatches().map((id) => unseenMatch(id, readCredentials(id).at ?? 0));
}

/** Everything in localStorage, as the library would list it. It stands in for the library when IndexedDB fails. */
export function gamesInLocalStorage(): StoredGame[] {
  const played = readAllSeries().flatMap(gamesOf);
  return [...played.filter((game) => game.kind !== 'local' || hasBegun(game.record)), ...onlineSeats()];
}

/** Copies localStorage into the library, or only the series of one game, and then frees the retired series. */
export async function copyToLibrary(gameId?: string): Promise<Result<unknown>> {
  const all = readAllSeries(gameId);
  const added = await addGames([...all.flatMap(gamesOf), ...(gameId === undefined ? onlineSeats() : [])]);
  if (added.ok) for (const { key } of all) if (key.startsWith(RETIRED)) writeStored(key, null);
  return added;
}

/** Clears a table, and keeps its series for `copyToLibrary`. If that cannot be stored, the table stays as it is. */
export function retireSeries(gameId: string): Result<void> {
  const series = readSeries(tableKey(gameId));
  if (!series) return ok(undefined);
  if (series.tooNew) return series.tooNew;
  // The table is cleared first, since there may be no room for two copies.
  const cleared = writeStored(series.key, null);
  if (!cleared.ok || series.records?.some(hasBegun) === false) return cleared;
  const kept = writeStored(`${RETIRED}${gameId}:${Date.now()}-${hashText(series.text).slice(0, 6)}`, series.text);
  if (!kept.ok) writeStored(series.key, series.text);
  return kept;
}

/** Removes matches and damaged series from localStorage, from where they would come back into the library. */
export function removeFromLocalStorage(
  isDeleted: (record: MatchRecord) => boolean,
  damagedIds: ReadonlySet<string>,
): Result<void> {
  for (const series of readAllSeries()) {
    const text = textWithout(series, isDeleted, damagedIds);
    const written = text === series.text ? undefined : writeStored(series.key, text);
    if (written?.ok === false) return written;
  }
  return ok(undefined);
}

function textWithout(
  series: StoredSeries,
  isDeleted: (record: MatchRecord) => boolean,
  damagedIds: ReadonlySet<string>,
): string | null {
  const { key, text, records } = series;
  if (!records) return damagedIds.has(asDamaged(series).id) ? null : text;
  const kept = records.filter((record) => !isDeleted(record));
  if (kept.length === records.length) return text;
  const current = records.at(-1) as MatchRecord;
  if (key === tableKey(current.game) && isDeleted(current) && !current.imported) {
    kept.push(freshMatch(current));
    forgetSetups(current.game);
  }
  return kept.length > 0 ? serializeSeries(kept) : null;
}

/** A match with the same players, options and clock, and no moves. */
function freshMatch(record: MatchRecord): MatchRecord {
  const seating = record.events.filter(({ type }) => type === 'join' || type === 'computer' || type === 'control');
  return { ...record, events: seating.map((event) => ({ ...event, at: Date.now() })) };
}

/** A draft of a secret setup must not be offered in another match, where someone else may sit in that seat. */
export function forgetSetups(gameOrMatchId: string): void {
  for (const key of storedKeys(`setup:${gameOrMatchId}:`)) writeStored(key, null);
}
