// Measures the server: the cost of a move beside boardgame.io's, latency with many live matches, and a slow disk.
import { fork, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { percentile, ratio } from './measure.mjs';
import { GAME, SEAT_TWO } from './server/clients.mjs';

const CONCURRENT = 100;
const [WARM_ROUNDS, ROUNDS] = [2, 5];
/** In milliseconds: the time between two moves of one match in paced play. */
const PAUSE = 2000;
const PACED_MOVES = 17;
/** The first moves of each match are not timed, since the server is still compiling its code. */
const WARM_MOVES = 2;
/** twoply and boardgame.io are measured alternately this many times, because a shared machine's speed drifts. */
const TURNS = 3;
/** In milliseconds. */
const SLOW_SYNC = 300;
/** Enough to keep a slow disk syncing all the time. */
const BUSY_MATCHES = 10;
const [WARM_READS, READS] = [1000, 500];
/** On Linux, a file system in memory: a disk that never stalls. */
const MEMORY_DISK = '/dev/shm';

/**
 * @typedef {{ cpu: number, bytes: number, peakMemory: number }} Usage
 * @typedef {{
 *   url: string,
 *   seat(count: number): Promise<import('./server/clients.mjs').Pair[]>,
 *   usage(): Promise<Usage>,
 * }} Host
 */

/**
 * @template Value
 * @param {string} kind
 * @param {(host: Host) => Promise<Value>} use
 * @param {{ disk?: string, variables?: Record<string, string> }} [settings]
 * @returns {Promise<Value>}
 */
async function withServer(kind, use, { disk = tmpdir(), variables = {} } = {}) {
  const folder = mkdtempSync(join(disk, 'twoply-'));
  const env = { ...process.env, NODE_ENV: 'production', ...variables };
  const child = fork(new URL('server/host.mjs', import.meta.url), [kind, join(folder, 'games.db')], { env });
  const [url] = await once(child, 'message');
  const pairs = [];
  try {
    return await use({
      url,
      async seat(count) {
        for (let seated = 0; seated < count; seated += 50) {
          pairs.push(...(await Promise.all(Array.from({ length: 50 }, () => SEAT_TWO[kind](url)))));
        }
        return pairs.slice(-count);
      },
      usage: async () => child.send('usage') && (await once(child, 'message'))[0],
    });
  } finally {
    for (const pair of pairs) pair.close();
    child.kill();
    await once(child, 'exit');
    rmSync(folder, { recursive: true });
  }
}

/**
 * Whole games, each move sent as soon as the last is heard.
 * @param {Host} host
 * @returns {Promise<{ cpu: number, bytes: number, rate: number }>}
 */
async function costOfAMove({ seat, usage }) {
  const total = { cpu: 0, bytes: 0, time: 0 };
  for (let round = -WARM_ROUNDS; round < ROUNDS; round++) {
    const pairs = await seat(CONCURRENT);
    const [before, start] = [await usage(), performance.now()];
    await Promise.all(
      pairs.map(async (pair) => {
        for (const ply of GAME.keys()) await pair.move(ply);
      }),
    );
    const after = await usage();
    if (round < 0) continue;
    total.time += performance.now() - start;
    total.cpu += after.cpu - before.cpu;
    total.bytes += after.bytes - before.bytes;
  }
  const moves = ROUNDS * CONCURRENT * GAME.length;
  return { cpu: total.cpu / moves, bytes: total.bytes / moves, rate: (1000 * moves) / total.time };
}

/**
 * Each move is timed from when it was due, so that a stall counts against every move that it holds up.
 * @param {Host} host
 * @param {number} matches
 * @returns {Promise<string>}
 */
async function pacedPlay({ seat, usage }, matches) {
  const pairs = await seat(matches);
  const start = performance.now() + 500;
  const delays = [];
  await Promise.all(
    pairs.map(async (pair, index) => {
      for (let ply = 0; ply < PACED_MOVES; ply++) {
        const due = start + PAUSE * (ply + index / matches);
        await sleep(Math.max(0, due - performance.now()));
        const sentAt = Math.min(due, performance.now());
        await pair.move(ply);
        if (ply >= WARM_MOVES) delays.push(performance.now() - sentAt);
      }
    }),
  );
  return `${describeLatency(delays)}, peak memory ${((await usage()).peakMemory / 1e6).toFixed(0)} MB`;
}

/**
 * Reads matches that nobody is playing, and that are not in memory, while others keep the disk syncing.
 * @param {Host} host
 * @returns {Promise<string>}
 */
async function readsBesideWrites({ url, seat }) {
  const create = () => fetch(`${url}/api/matches`, { method: 'POST', body: '{"game":"connect4","name":""}' });
  const quiet = await Promise.all(
    Array.from({ length: WARM_READS + READS }, async () => (await (await create()).json()).id),
  );
  const read = async (id) => (await fetch(`${url}/api/matches/${id}`)).json();
  for (const id of quiet.splice(0, WARM_READS)) await read(id);
  const [reads, moves] = [[], []];
  const playing = (await seat(50)).slice(0, BUSY_MATCHES).map(async (pair) => {
    for (let ply = 0; ply < 2 * PACED_MOVES; ply++) moves.push(await timeOf(() => pair.move(ply)));
  });
  for (const id of quiet) {
    reads.push(await timeOf(() => read(id)));
    await sleep(10);
  }
  await Promise.all(playing);
  return `reads of other matches ${describeLatency(reads)}; moves ${describeLatency(moves)}`;
}

/** @returns {Promise<string>} */
async function withSlowSyncs() {
  const folder = mkdtempSync(join(tmpdir(), 'twoply-'));
  const [source, library] = [
    fileURLToPath(new URL('server/slow-sync.c', import.meta.url)),
    join(folder, 'slow-sync.so'),
  ];
  try {
    const isBuilt =
      process.platform === 'linux' && spawnSync('cc', ['-shared', '-fPIC', '-o', library, source]).status === 0;
    const variables = { LD_PRELOAD: library, SYNC_DELAY_MS: String(SLOW_SYNC) };
    return isBuilt ? await withServer('twoply', readsBesideWrites, { variables }) : 'this needs Linux and a C compiler';
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/**
 * @param {() => Promise<unknown>} task
 * @returns {Promise<number>}
 */
async function timeOf(task) {
  const start = performance.now();
  await task();
  return performance.now() - start;
}

/**
 * @param {number[]} times
 * @returns {string}
 */
function describeLatency(times) {
  const [p50, p99] = [0.5, 0.99].map((share) => percentile(times, share).toFixed(1));
  return `p50 ${p50} ms, p99 ${p99} ms`;
}

/** @returns {Promise<void>} */
export async function measure() {
  const describe = ({ cpu, bytes, rate }) =>
    `${cpu.toFixed(0)} µs of CPU, ${bytes.toFixed(0)} bytes down, ${rate.toFixed(0)} moves a second`;
  console.log(`A move, in ${CONCURRENT} Connect Four matches at once, with every thread's CPU counted`);
  for (let turn = 0; turn < TURNS; turn++) {
    const [ours, theirs] = [await withServer('twoply', costOfAMove), await withServer('boardgame.io', costOfAMove)];
    console.log(`  twoply, on disk: ${describe(ours)}`);
    console.log(`  boardgame.io, in memory: ${describe(theirs)}`);
    console.log(
      `  ours takes ${ratio(ours.cpu / theirs.cpu)} the CPU and ${ratio(ours.bytes / theirs.bytes)} the bytes`,
    );
  }
  const runs = [[500, tmpdir()], [5000, tmpdir()], ...(existsSync(MEMORY_DISK) ? [[5000, MEMORY_DISK]] : [])];
  for (const [matches, disk] of runs) {
    const result = await withServer('twoply', (host) => pacedPlay(host, matches), { disk });
    console.log(`${matches} live matches in ${disk}, each moving every ${PAUSE / 1000} s: ${result}`);
  }
  console.log(`With each sync slowed by ${SLOW_SYNC} ms: ${await withSlowSyncs()}`);
}
