// `npm run test:unit`: the unit tests, except those that are tagged as slow. They need no browser or database server.

import { ensureBuilt, runTool } from './project.mjs';

// A few of them start the built workers.
ensureBuilt();
const flags = ['--project', 'unit*', '--tagsFilter', '!slow', ...process.argv.slice(2)];
process.exitCode = runTool('vitest', ['vitest', 'run', ...flags], { stdio: 'inherit' }) ? 0 : 1;
