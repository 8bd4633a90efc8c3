import { fail, ok, type Result } from '../../core/result.ts';

const PREFIX = 'twoply:';

/** A browser may refuse storage at any call: in a private window, by policy, or when it is full. */
function attempt<Value>(action: (storage: Storage) => Value): Result<Value> {
  try {
    return ok(action(localStorage));
  } catch (error) {
    const isFull = error instanceof DOMException && error.name === 'QuotaExceededError';
    return fail('no-storage', `This browser's storage is ${isFull ? 'full' : 'unavailable'}.`);
  }
}

export function readStored(key: string): Result<string | null> {
  return attempt((storage) => storage.getItem(PREFIX + key));
}

/** `null` removes the key. */
export function writeStored(key: string, text: string | null): Result<void> {
  return attempt((storage) => (text === null ? storage.removeItem(PREFIX + key) : storage.setItem(PREFIX + key, text)));
}

/** Calls back when another tab may have changed a key, also while this page slept in the history. The value ends that. */
export function watchStored(key: string, changed: () => void): () => void {
  const watching = new AbortController();
  const { signal } = watching;
  addEventListener('storage', (event) => event.key === PREFIX + key && changed(), { signal });
  addEventListener('pageshow', (event) => event.persisted && changed(), { signal });
  return () => watching.abort();
}

/** The keys that start with a prefix, or none if storage is unavailable. */
export function storedKeys(prefix: string): string[] {
  const keys = attempt((storage) => Object.keys(storage).filter((key) => key.startsWith(PREFIX + prefix)));
  return keys.ok ? keys.value.map((key) => key.slice(PREFIX.length)) : [];
}
