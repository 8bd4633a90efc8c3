import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { giveUp } from './project.mjs';

const TEXT = /** @type {const} */ ({ type: 'string' });
const { values } = parseArgs({ options: { seed: TEXT, kills: TEXT, moves: TEXT, disk: TEXT } });
const { seed = '1', kills = '200', moves = '100000', disk } = values;
if (![seed, kills, moves].every((text) => /^[1-9]\d{0,7}$/.test(text)))
  giveUp('--seed, --kills and --moves take a whole number.');

const folder = disk && resolve(process.env.INIT_CWD ?? '.', disk);
process.env.FAULTS = JSON.stringify({ seed: Number(seed), kills: Number(kills), moves: Number(moves), disk: folder });
process.argv.splice(2, Infinity, 'test/faults', '--reporter', 'verbose');
await import('./test.mjs');
