import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { installWithApt } from './project.mjs';

const NAMES = ['firefox-esr', 'firefox', 'firefox.exe'];
const MACOS_PATH = '/Applications/Firefox.app/Contents/MacOS/firefox';

/**
 * Whether a file is a Firefox that runs. Ubuntu's package may be a stub.
 * @param {string} path
 * @returns {boolean}
 */
function works(path) {
  return existsSync(path) && spawnSync(path, ['--version'], { timeout: 30_000 }).status === 0;
}

/** @returns {string | undefined} */
function findInstalled() {
  const folders = (process.env.PATH ?? '').split(delimiter).filter(Boolean);
  return [...NAMES.flatMap((name) => folders.map((folder) => join(folder, name))), MACOS_PATH].find(works);
}

/**
 * Finds an ordinary Firefox, or installs Debian's.
 * @returns {{ path: string } | { reason: string }}
 */
export function ensureFirefox() {
  const chosen = process.env.FIREFOX_PATH;
  if (chosen) return works(chosen) ? { path: chosen } : { reason: `FIREFOX_PATH names ${chosen}, which does not run.` };

  const path = findInstalled() ?? (installWithApt('Firefox', ['firefox-esr']) ? findInstalled() : undefined);
  return path ? { path } : { reason: 'Firefox is not on PATH and could not be installed. Set FIREFOX_PATH to it.' };
}
