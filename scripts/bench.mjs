import { cpus } from 'node:os';
import { ensureBuilt, giveUp } from './project.mjs';

const BENCHMARKS = ['startup'];

const chosen = process.argv.slice(2);
const unknown = chosen.find((name) => !BENCHMARKS.includes(name));
if (unknown) giveUp(`There is no benchmark "${unknown}". Choose from ${BENCHMARKS.join(', ')}.`);

ensureBuilt();
console.log(`Node ${process.versions.node}, ${cpus().length} x ${cpus()[0]?.model}`);
for (const name of chosen.length > 0 ? chosen : BENCHMARKS) {
  const { measure } = await import(new URL(`../bench/${name}.mjs`, import.meta.url).href);
  await measure();
}
