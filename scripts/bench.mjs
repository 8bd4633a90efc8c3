import { cpus } from 'node:os';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { ensureBuilt, ensureInstalled, giveUp, ROOT } from './project.mjs';

const USUAL = ['startup', 'perft', 'pgn', 'size', 'solver', 'tree', 'tactics', 'server', 'postgres'];
/** These play whole matches, for many minutes, so they run only when they are named. */
const LONG = ['strength', 'levels', 'perfect'];

const PEER = /** @type {const} */ ({ type: 'string' });
const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { stockfish: PEER, pons: PEER, steininger: PEER },
});
const files = positionals.filter((word) => /\.(pgn|epd|txt(:\d+)?)$/i.test(word));
const chosen = positionals.filter((word) => !files.includes(word));
const unknown = chosen.find((name) => ![...USUAL, ...LONG].includes(name));
if (unknown) giveUp(`There is no benchmark "${unknown}". Choose from ${[...USUAL, ...LONG].join(', ')}.`);

ensureBuilt();
ensureInstalled(join(ROOT, 'bench'));
// Paths are given from where npm was called.
process.chdir(process.env.INIT_CWD ?? '.');
/** @param {string} extension */
const filesOf = (extension) => files.filter((file) => new RegExp(`\\.${extension}(:\\d+)?$`, 'i').test(file));
const peers = Object.fromEntries(Object.entries(values).map(([name, path]) => [name, resolve(path)]));
console.log(`Node ${process.versions.node}, ${cpus().length} x ${cpus()[0]?.model}`);
for (const name of chosen.length > 0 ? chosen : USUAL) {
  const { measure } = await import(new URL(`../bench/${name}.mjs`, import.meta.url).href);
  console.log(`\n${name}`);
  await measure({ ...peers, filesOf });
}
