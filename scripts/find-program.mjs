import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/**
 * Whether a program runs. A file that exists may not: Ubuntu's package is a stub, and a download may lack libraries.
 * @param {string} path
 * @returns {boolean}
 */
export function works(path) {
  if (!existsSync(path)) return false;
  // On Windows, --version opens a window instead of answering.
  return process.platform === 'win32' || spawnSync(path, ['--version'], { timeout: 30_000 }).status === 0;
}

/**
 * The first of these programs that is on PATH and runs.
 * @param {string[]} names
 * @returns {string | undefined}
 */
export function findOnPath(names) {
  const folders = (process.env.PATH ?? '').split(delimiter).filter(Boolean);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(works);
}
