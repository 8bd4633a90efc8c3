import { readStored, writeStored } from '../device/storage.ts';

const ASKED_AT = 'persist-asked';
const ASK_AGAIN_MS = 7 * 24 * 60 * 60 * 1000;

/**
 * Asks the browser not to evict this site's storage. Firefox puts the question to the user, so call it only when there
 * is something to keep and no move to make. It asks at most once a week.
 */
export function askToPersist(): void {
  const askedAt = readStored(ASKED_AT);
  if (!askedAt.ok || Date.now() - Number(askedAt.value) < ASK_AGAIN_MS) return;
  writeStored(ASKED_AT, String(Date.now()));
  // A page over plain HTTP has no `navigator.storage`.
  navigator.storage?.persist?.().catch(() => undefined);
}
