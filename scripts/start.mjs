import { ensureBuilt } from './project.mjs';

ensureBuilt();
// The server runs in this process, so that a signal reaches it.
process.argv.splice(2, 0, 'serve');
await import(new URL('../dist/cli/twoply.js', import.meta.url).href);
