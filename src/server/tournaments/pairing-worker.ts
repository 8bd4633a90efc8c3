// A thread that pairs one round, and ends. pairer.ts is the other end.
import { parentPort } from 'node:worker_threads';
import { type PairingTask, pairRound } from '../../tournament/pair-round.ts';

parentPort?.once('message', (task: PairingTask) => parentPort?.postMessage(pairRound(task)));
