import { cpus } from 'node:os';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { ensureBuilt, ensureInstalled, giveUp, ROOT } from './project.mjs';

const BENCHMARKS = ['startup', 'perft', 'pgn', 'size'];

const { values, positionals } = parseArgs({ allowPositionals: true, options: { stockfish: { type: 'string' } } });
const files = positionals.filter((word) => /\.pgn$/i.test(word));
const chosen = positionals.filter((word) => !files.includes(word));
const unknown = chosen.find((name) => !BENCHMARKS.includes(name));
if (unknown) giveUp(`There is no benchmark "${unknown}". Choose from ${BENCHMARKS.join(', ')}.`);

ensureBuilt();
ensureInstalled(join(ROOT, 'bench'));
const settings = { ...values, files: files.map((file) => resolve(process.env.INIT_CWD ?? '.', file)) };
console.log(`Node ${process.versions.node}, ${cpus().length} x ${cpus()[0]?.model}`);
for (const name of chosen.length > 0 ? chosen : BENCHMARKS) {
  const { measure } = await import(new URL(`../bench/${name}.mjs`, import.meta.url).href);
  console.log(`\n${name}`);
  await measure(settings);
}
