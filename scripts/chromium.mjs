import { findOnPath, works } from './find-program.mjs';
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
