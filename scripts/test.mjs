// `npm test`: builds if need be, finds or installs the browsers and PostgreSQL, and runs the tests that are named, or
// all.

import { ensureChromium } from './chromium.mjs';
import { ensureFirefox } from './firefox.mjs';
import { ensurePostgres } from './postgres.mjs';
import { ensureBuilt, IS_CI, runTool } from './project.mjs';

ensureBuilt();
const [chromium, firefox, postgres] = [await ensureChromium(), ensureFirefox(), ensurePostgres()];
const hasBrowser = 'path' in chromium;
const hasFirefox = 'path' in firefox;
const hasPostgres = 'path' in postgres;

const env = {
  ...process.env,
  CHROMIUM_PATH: hasBrowser ? chromium.path : '',
  FIREFOX_PATH: hasFirefox ? firefox.path : '',
  POSTGRES_BIN: hasPostgres ? postgres.path : '',
};
/** @param {string[]} flags */
const vitest = (flags) => runTool('vitest', ['vitest', 'run', ...flags], { stdio: 'inherit', env });
/** @param {string[]} names */
const projects = (names) => names.flatMap((name) => ['--project', name]);
const BUILT_PROJECTS = ['package', 'command', 'server', ...(hasBrowser ? ['browser'] : [])];

// Only the unit tests run the source itself, and measuring coverage would slow the others for nothing.
const chosen = process.argv.slice(2);
const runs =
  chosen.length > 0
    ? [[...projects(['unit*', ...BUILT_PROJECTS]), ...chosen]]
    : [['--project', 'unit*', '--coverage'], projects(BUILT_PROJECTS)];
const passed = runs.map(vitest).every(Boolean);

if (!hasBrowser) console.error(`The browser suite did not run: ${chromium.reason}`);
if (!hasFirefox) console.error(`The Firefox tests did not run: ${firefox.reason}`);
if (!hasPostgres) console.error(`The PostgreSQL tests did not run: ${postgres.reason}`);
process.exitCode = passed && ((hasBrowser && hasFirefox && hasPostgres) || !IS_CI) ? 0 : 1;
