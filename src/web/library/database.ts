// The library's IndexedDB database. Pages and the import worker share it, and hear of each other's changes.
import { type DBSchema, type IDBPDatabase, type IDBPTransaction, openDB } from 'idb';
import { fail, ok, type Result } from '../../core/result.ts';
import { libraryStorageMessage } from '../../i18n/en/library.ts';
import type { MatchRecord } from '../../match/record.ts';
import {
  branchId,
  type Entry,
  entryOf,
  hasBegun,
  isSameMatch,
  type LocalGame,
  localGameOf,
  type OnlineGame,
  type StoredGame,
} from './stored-game.ts';

const NAME = 'twoply';
const VERSION = 1;
/** How many rows one request reads or deletes. Each batch is a task of its own, so the page stays responsive. */
const BATCH_SIZE = 500;

/** Says that a match on a table was loaded from an imported game. Until it changes, it is not listed a second time. */
interface TableCopy {
  readonly id: string;
  readonly importedId: string;
  readonly record: MatchRecord;
}

interface Schema extends DBSchema {
  games: { key: string; value: StoredGame };
  entries: { key: string; value: Entry };
  copies: { key: string; value: TableCopy };
}

const STORES = ['games', 'entries', 'copies'] as const;
type Transaction = IDBPTransaction<Schema, typeof STORES, 'readwrite'>;

/** The ids of the games that were added, changed or deleted. Without them, any game may have. */
type ChangeListener = (ids: readonly string[] | undefined) => void;

let connection: Promise<IDBPDatabase<Schema>> | undefined;

function connect(): Promise<IDBPDatabase<Schema>> {
  connection ??= openDB<Schema>(NAME, VERSION, {
    upgrade(database): void {
      for (const name of STORES) database.createObjectStore(name, { keyPath: 'id' });
    },
    // A newer release, in another tab, cannot upgrade the database while this one has it open.
    blocking: disconnect,
    terminated: disconnect,
  });
  return connection;
}

function disconnect(): void {
  connection?.then((database) => database.close()).catch(() => undefined);
  connection = undefined;
}

/** A browser may refuse at any call: in a private window, by policy, or when the disk is full. */
async function withDatabase<Value>(action: (database: IDBPDatabase<Schema>) => Promise<Value>): Promise<Result<Value>> {
  try {
    return ok(await action(await connect()));
  } catch (error) {
    // The next call connects afresh, since Safari drops the connections of a page in the background.
    disconnect();
    const name = error instanceof DOMException ? error.name : '';
    if (name === 'QuotaExceededError') return fail('no-storage', libraryStorageMessage('library.full'));
    if (name === 'VersionError') return fail('newer-version', libraryStorageMessage('library.newer'));
    return fail('no-storage', libraryStorageMessage('library.unavailable'));
  }
}

/** Runs one transaction, and announces the ids that `action` returns once they are stored. */
function change(action: (transaction: Transaction) => Promise<(string | undefined)[]>): Promise<Result<string[]>> {
  return withDatabase(async (database) => {
    const transaction = database.transaction(STORES, 'readwrite');
    const [results] = await Promise.all([action(transaction), transaction.done]);
    const ids = results.filter((id) => id !== undefined);
    if (ids.length > 0) announce(ids);
    return ids;
  });
}

/** A channel does not hear itself, so one that is made for the message reaches this page's listeners too. */
function announce(ids: readonly string[]): void {
  const channel = new BroadcastChannel(NAME);
  channel.postMessage(ids);
  channel.close();
}

/** Listens for changes by any page, this one included. Returns the function that stops listening. */
export function watchLibrary(listener: ChangeListener): () => void {
  const channel = new BroadcastChannel(NAME);
  channel.addEventListener('message', ({ data }) => listener(data));
  // A page in the back/forward cache gets no messages.
  const onShow = (event: PageTransitionEvent): void => void (event.persisted && listener(undefined));
  addEventListener('pageshow', onShow);
  return () => {
    channel.close();
    removeEventListener('pageshow', onShow);
  };
}

function startingWith(prefix: string): IDBKeyRange {
  return IDBKeyRange.bound(prefix, `${prefix}\uffff`);
}

async function put(transaction: Transaction, game: StoredGame): Promise<string> {
  await Promise.all([
    transaction.objectStore('games').put(game),
    transaction.objectStore('entries').put(entryOf(game)),
  ]);
  return game.id;
}

async function remove(transaction: Transaction, id: string): Promise<string> {
  await Promise.all([transaction.objectStore('games').delete(id), transaction.objectStore('entries').delete(id)]);
  return id;
}

/** Adds games, and updates those of which the library has an earlier state. Gives the ids that have changed. */
export function addGames(games: readonly StoredGame[]): Promise<Result<string[]>> {
  return change(async (transaction) => {
    const others = games.filter((game) => game.kind !== 'local');
    const ids = await Promise.all(others.map((game) => addIfNewer(transaction, game)));
    // One at a time, because each may take an id that the next would have chosen.
    for (const game of games) if (game.kind === 'local') ids.push(await addLocal(transaction, game.record));
    return ids;
  });
}

async function addIfNewer(transaction: Transaction, game: StoredGame): Promise<string | undefined> {
  const known = await transaction.objectStore('entries').get(game.id);
  const isNewer =
    game.kind === 'online' && known?.kind === 'online' && game.status && (!known.status || game.at > known.at);
  return !known || isNewer ? put(transaction, game) : undefined;
}

async function addLocal(transaction: Transaction, record: MatchRecord): Promise<string | undefined> {
  const game = localGameOf(record);
  const copy = await transaction.objectStore('copies').get(game.id);
  if (copy?.record.events.length === record.events.length) return undefined;
  // One match can go on in two ways, as when it is exported and then played on two devices. Both are kept.
  const branches = (await transaction.objectStore('games').getAll(startingWith(game.id))) as LocalGame[];
  const known = branches.find((branch) => isSameMatch(branch.record, record));
  if (known && known.record.events.length >= record.events.length) return undefined;
  if (!hasBegun(record)) return known && remove(transaction, known.id);
  let number = 1;
  while (branches.some(({ id }) => id === branchId(game, number))) number++;
  return put(transaction, { ...game, id: known?.id ?? branchId(game, number) });
}

/** A later state of a match. The library has one if localStorage was full, or if it was played on elsewhere. */
export function readLaterState(record: MatchRecord): Promise<Result<MatchRecord | undefined>> {
  return withDatabase(async (database) => {
    const branches = (await database.getAll('games', startingWith(localGameOf(record).id))) as LocalGame[];
    const same = branches.map((branch) => branch.record).filter((each) => isSameMatch(each, record));
    // If one of them ends where the record does, the longer ones are another way in which the match went on.
    return same.some(({ events }) => events.length <= record.events.length) ? undefined : same[0];
  });
}

/** Stores what `update` makes of an online match, unless that is nothing. */
export function updateOnlineGame(
  id: string,
  update: (known: OnlineGame | undefined) => OnlineGame | undefined,
): Promise<Result<unknown>> {
  return change(async (transaction) => {
    const updated = update((await transaction.objectStore('games').get(id)) as OnlineGame | undefined);
    return [updated && (await put(transaction, updated))];
  });
}

/** Notes that a match on a table is an imported game, and drops the entry that the table may have made for it. */
export function markAsCopy(record: MatchRecord, importedId: string): Promise<Result<unknown>> {
  return change(async (transaction) => {
    const { id } = localGameOf(record);
    await transaction.objectStore('copies').put({ id, importedId, record });
    const listed = (await transaction.objectStore('games').getAll(startingWith(id))) as LocalGame[];
    const unchanged = listed.find((game) => game.record.events.length === record.events.length);
    return [unchanged && (await remove(transaction, unchanged.id))];
  });
}

export function readCopies(): Promise<Result<TableCopy[]>> {
  return withDatabase((database) => database.getAll('copies'));
}

export async function removeGames(ids: readonly string[]): Promise<Result<unknown>> {
  for (const batch of inBatches(ids)) {
    const removed = await change(async (transaction) => {
      const copies = transaction.objectStore('copies');
      for (const copy of await copies.getAll()) if (batch.includes(copy.importedId)) await copies.delete(copy.id);
      return Promise.all(batch.map((id) => remove(transaction, id)));
    });
    if (!removed.ok) return removed;
  }
  return ok(undefined);
}

/** The games or the entries that have these ids, in their order. */
export function readByIds<Store extends 'games' | 'entries'>(
  store: Store,
  ids: readonly string[],
): Promise<Result<Schema[Store]['value'][]>> {
  return withDatabase(async (database) => {
    const rows = database.transaction(store).store;
    const found = await Promise.all(ids.map((id) => rows.get(id)));
    return found.filter((row) => row !== undefined);
  });
}

/** Passes every entry to `onBatch`, some hundreds at a time. */
export function readEntries(onBatch: (entries: readonly Entry[]) => void): Promise<Result<void>> {
  return withDatabase(async (database) => {
    for (let last: string | undefined = ''; last !== undefined; ) {
      const batch: Entry[] = await database.getAll('entries', IDBKeyRange.lowerBound(last, true), BATCH_SIZE);
      onBatch(batch);
      last = batch.at(-1)?.id;
    }
  });
}

export function* inBatches<Item>(items: readonly Item[]): Generator<readonly Item[]> {
  for (let start = 0; start < items.length; start += BATCH_SIZE) yield items.slice(start, start + BATCH_SIZE);
}
