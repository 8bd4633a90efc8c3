import { findOnPath, works } from './find-program.mjs';
import { installWithApt } from './project.mjs';

const NAMES = ['firefox-esr', 'firefox', 'firefox.exe'];
const MACOS_PATH = '/Applications/Firefox.app/Contents/MacOS/firefox';

/** @returns {string | undefined} */
function findInstalled() {
  return findOnPath(NAMES) ?? [MACOS_PATH].find(works);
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
