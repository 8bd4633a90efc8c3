import { useEffect, useState } from 'preact/hooks';
import type { Problem } from '../../core/result.ts';
import { isOffered, ONLY_GAME } from '../site.ts';
import { pageLanguage } from '../translate.ts';
import { readByIds, readEntries, watchLibrary } from './database.ts';
import { copyToLibrary, gamesInLocalStorage } from './local-storage.ts';
import { makeSearchable, type Searchable } from './search.ts';
import { branchId, type Entry, entryOf } from './stored-game.ts';

/** During an import or a large deletion, the list is sorted and drawn again only after a pause of this length. */
const REDRAW_MS = 500;
const LARGE_CHANGE = 100;

export interface Listing {
  /** The latest first. */
  readonly all: readonly Searchable[];
  /** Why IndexedDB failed. The list then has at least what is in localStorage. */
  readonly problem: Problem | undefined;
}

function latestFirst({ entry: first }: Searchable, { entry: second }: Searchable): number {
  const place = (entry: Entry): number => (entry.kind === 'imported' ? entry.number : 0);
  return second.at - first.at || place(first) - place(second);
}

/** Every entry of the library, kept up to date. It is `undefined` until they have been read. */
export function useEntries(): Listing | undefined {
  const [listing, setListing] = useState<Listing>();
  // An entry is found by the words that describe it, so another language needs them made again.
  const { code } = pageLanguage();
  useEffect(() => {
    const byId = new Map<string, Searchable>();
    let problem: Problem | undefined;
    let timer: number | undefined;
    const add = (entries: readonly Entry[]): void => {
      // Sites in different folders of one host share a library, and the site of one game has no rules for the others.
      const listed = ONLY_GAME ? entries.filter(({ game }) => isOffered(game)) : entries;
      for (const entry of listed) byId.set(entry.id, makeSearchable(entry));
    };
    function show(): void {
      setListing({ all: [...byId.values()].sort(latestFirst), problem });
    }

    async function readAll(): Promise<void> {
      const copied = await copyToLibrary();
      byId.clear();
      const read = await readEntries(add);
      problem = [copied, read].find((result) => !result.ok)?.error;
      if (problem) {
        const missing = gamesInLocalStorage().filter((game) => !byId.has(game.id) && !byId.has(branchId(game)));
        add(missing.map(entryOf));
      }
      show();
    }

    async function readSome(ids: readonly string[]): Promise<void> {
      const found = await readByIds('entries', ids);
      if (!found.ok) return;
      for (const id of ids) byId.delete(id);
      add(found.value);
      clearTimeout(timer);
      timer = setTimeout(show, ids.length < LARGE_CHANGE ? 0 : REDRAW_MS);
    }

    // The reads run in turn, so that an older one cannot overwrite a newer one.
    let reading = readAll();
    const stop = watchLibrary((ids) => {
      reading = reading.then(() => (ids ? readSome(ids) : readAll()));
    });
    return () => {
      stop();
      clearTimeout(timer);
    };
  }, [code]);
  return listing;
}
