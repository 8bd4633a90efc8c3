import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { installWithApt, runTool } from './project.mjs';

/** The headless shell comes first. It builds no window for each test, and so opens a page in less than half the time. */
const NAMES = [
  'chromium-headless-shell',
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'chrome.exe',
];

/**
 * Whether a browser runs. A file that exists may not: Ubuntu's package is a stub, and a download may lack libraries.
 * @param {string} path
 * @returns {boolean}
 */
function works(path) {
  if (!existsSync(path)) return false;
  // On Windows, --version opens a window instead of answering.
  return process.platform === 'win32' || spawnSync(path, ['--version'], { timeout: 30_000 }).status === 0;
}

/** @returns {Promise<string | undefined>} */
async function findInstalled() {
  const folders = (process.env.PATH ?? '').split(delimiter).filter(Boolean);
  const onPath = NAMES.flatMap((name) => folders.map((folder) => join(folder, name))).find(works);
  if (onPath) return onPath;
  const downloaded = (await import('playwright-core')).chromium.executablePath();
  return works(downloaded) ? downloaded : undefined;
}

/** @returns {Promise<string | undefined>} */
async function download() {
  console.error("Downloading Playwright's Chromium...");
  runTool('playwright-core', ['playwright-core', 'install', '--no-shell', 'chromium'], { timeout: 300_000 });
  return findInstalled();
}

/**
 * Finds Chromium, or installs it.
 * @returns {Promise<{ path: string } | { reason: string }>}
 */
export async function ensureChromium() {
  const chosen = process.env.CHROMIUM_PATH;
  if (chosen)
    return works(chosen) ? { path: chosen } : { reason: `CHROMIUM_PATH names ${chosen}, which does not run.` };

  const install = () =>
    installWithApt('Chromium', ['chromium-headless-shell', 'fonts-dejavu-core']) ? findInstalled() : undefined;
  const path = (await findInstalled()) ?? (await install()) ?? (await download());
  return path ? { path } : { reason: 'Chromium is not on PATH and could not be installed. Set CHROMIUM_PATH to it.' };
}
