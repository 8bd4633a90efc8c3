import { fail, ok, type Result } from '../../core/result.ts';
import { webMessage } from '../../i18n/en/web.ts';

const PREFIX = 'twoply:';

/** A browser may refuse storage at any call: in a private window, by policy, or when it is full. */
function withStorage<Value>(action: (storage: Storage) => Value): Result<Value> {
  try {
    return ok(action(localStorage));
  } catch (error) {
    const isFull = error instanceof DOMException && error.name === 'QuotaExceededError';
    return fail('no-storage', webMessage(isFull ? 'web.storage-full' : 'web.storage-unavailable'));
  }
}

export function readStored(key: string): Result<string | null> {
  return withStorage((storage) => storage.getItem(PREFIX + key));
}

/** It is `null` for a key that is missing, and for one that holds no JSON. */
export function readStoredJson(key: string): unknown {
  const stored = readStored(key);
  try {
    return JSON.parse((stored.ok && stored.value) || 'null');
  } catch {
    return null;
  }
}

/** `null` removes the key. */
export function writeStored(key: string, text: string | null): Result<void> {
  return withStorage((storage) =>
    text === null ? storage.removeItem(PREFIX + key) : storage.setItem(PREFIX + key, text),
  );
}

/**
 * Calls `onChange` when another tab may have changed a key. That includes a return from the back/forward cache, where
 * a page gets no storage events. Returns a function that stops watching.
 */
export function watchStored(key: string, onChange: () => void): () => void {
  return watchKeys((changed) => changed === PREFIX + key, onChange);
}

/** As `watchStored`, for every key that starts with a prefix. */
export function watchStoredPrefix(prefix: string, onChange: () => void): () => void {
  return watchKeys((changed) => changed.startsWith(PREFIX + prefix), onChange);
}

function watchKeys(isWatched: (key: string) => boolean, onChange: () => void): () => void {
  const watching = new AbortController();
  const { signal } = watching;
  addEventListener('storage', (event) => event.key !== null && isWatched(event.key) && onChange(), { signal });
  addEventListener('pageshow', (event) => event.persisted && onChange(), { signal });
  return () => watching.abort();
}

/** The keys that start with a prefix, or none if storage is unavailable. */
export function storedKeys(prefix: string): string[] {
  const keys = withStorage((storage) => Object.keys(storage).filter((key) => key.startsWith(PREFIX + prefix)));
  return keys.ok ? keys.value.map((key) => key.slice(PREFIX.length)) : [];
}
