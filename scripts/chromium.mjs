import { findOnPath, works } from './find-program.mjs';
import { IS_CI, installWithApt, runTool } from './project.mjs';

/** It builds no window for each test, and so opens a page in less than half the time of the full browser. */
const HEADLESS_SHELL = 'chromium-headless-shell';
const NAMES = [HEADLESS_SHELL, 'chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome.exe'];

/** @returns {Promise<string | undefined>} */
async function findInstalled() {
  const onPath = findOnPath(NAMES);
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

/** @returns {string | undefined} */
function installHeadlessShell() {
  return installWithApt('Chromium', [HEADLESS_SHELL, 'fonts-dejavu-core']) ? findOnPath([HEADLESS_SHELL]) : undefined;
}

/**
 * Finds Chromium, or installs it. CI has a time limit, so it installs the headless shell even beside a full browser.
 * @returns {Promise<{ path: string } | { reason: string }>}
 */
export async function ensureChromium() {
  const chosen = process.env.CHROMIUM_PATH;
  if (chosen)
    return works(chosen) ? { path: chosen } : { reason: `CHROMIUM_PATH names ${chosen}, which does not run.` };

  const found = IS_CI ? findOnPath([HEADLESS_SHELL]) : await findInstalled();
  const path = found ?? installHeadlessShell() ?? (await findInstalled()) ?? (await download());
  return path ? { path } : { reason: 'Chromium is not on PATH and could not be installed. Set CHROMIUM_PATH to it.' };
}
