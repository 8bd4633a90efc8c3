import { constants, setPriority } from 'node:os';
import { parentPort } from 'node:worker_threads';
import { type Errand, runErrand } from '../../bots/errand.ts';

// On Linux this lowers only the calling thread, so that a search gives way to the server. Elsewhere it would lower both.
if (process.platform === 'linux') {
  try {
    setPriority(constants.priority.PRIORITY_LOW);
  } catch {
    // A sandbox may forbid it, and the search runs as well without.
  }
}

parentPort?.on('message', async (errand: Errand) => parentPort?.postMessage(await runErrand(errand)));
