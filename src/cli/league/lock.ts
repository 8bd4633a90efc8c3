import { CommandError, USAGE_ERROR } from '../exit.ts';
import type { OutFolder } from '../out-folder.ts';
import { errorCode } from '../system-error.ts';

/** Holds the id of the process that is playing a folder's league. A process that is killed leaves it behind. */
export const LOCK_FILE = 'league.lock';

/** Ends the command if another one is using the folder, since both would play the same games. */
export function lockFolder(folder: OutFolder): void {
  while (!folder.create(LOCK_FILE, `${process.pid}\n`)) {
    const owner = Number(String(folder.read(LOCK_FILE)));
    if (isAnotherProcess(owner)) {
      const advice = `If that is no league, delete "${folder.pathOf(LOCK_FILE)}".`;
      throw new CommandError(`"${folder.path}" is in use by process ${owner}. ${advice}`, USAGE_ERROR);
    }
    unlockFolder(folder);
  }
}

export function unlockFolder(folder: OutFolder): void {
  folder.remove(LOCK_FILE);
}

function isAnotherProcess(pid: number): boolean {
  // In a container, each run may get the same id.
  if (!Number.isInteger(pid) || pid <= 0 || pid === process.pid) return false;
  try {
    // Signal 0 only asks whether the process exists.
    return process.kill(pid, 0);
  } catch (error) {
    return errorCode(error) === 'EPERM';
  }
}
