import { ensureChromium } from './chromium.mjs';
import { ensureBuilt, runTool } from './project.mjs';

ensureBuilt();
const chromium = await ensureChromium();
const hasBrowser = 'path' in chromium;

const passed = runTool(
  'vitest',
  ['vitest', 'run', ...(hasBrowser ? [] : ['--project', '!browser']), ...process.argv.slice(2)],
  { stdio: 'inherit', env: { ...process.env, ...(hasBrowser && { CHROMIUM_PATH: chromium.path }) } },
);

if (!hasBrowser) console.error(`The browser suite did not run: ${chromium.reason}`);
const isCi = ['true', '1'].includes(process.env.CI ?? '');
process.exitCode = passed && (hasBrowser || !isCi) ? 0 : 1;
