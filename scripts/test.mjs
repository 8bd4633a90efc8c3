import { ensureChromium } from './chromium.mjs';
import { ensurePostgres } from './postgres.mjs';
import { ensureBuilt, runTool } from './project.mjs';

ensureBuilt();
const [chromium, postgres] = [await ensureChromium(), ensurePostgres()];
const hasBrowser = 'path' in chromium;
const hasPostgres = 'path' in postgres;

const env = {
  ...process.env,
  CHROMIUM_PATH: hasBrowser ? chromium.path : '',
  POSTGRES_BIN: hasPostgres ? postgres.path : '',
};
// Coverage means something only when all of the tests run.
const chosen = process.argv.length > 2 ? process.argv.slice(2) : ['--coverage'];
const flags = [...(hasBrowser ? [] : ['--project', '!browser']), ...chosen];
const passed = runTool('vitest', ['vitest', 'run', ...flags], { stdio: 'inherit', env });

if (!hasBrowser) console.error(`The browser suite did not run: ${chromium.reason}`);
if (!hasPostgres) console.error(`The PostgreSQL tests did not run: ${postgres.reason}`);
const isCi = ['true', '1'].includes(process.env.CI ?? '');
process.exitCode = passed && ((hasBrowser && hasPostgres) || !isCi) ? 0 : 1;
