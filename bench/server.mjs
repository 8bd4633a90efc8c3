import { fork } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { ratio } from './measure.mjs';
import { GAME, SEAT_TWO } from './server/clients.mjs';

const CONCURRENT = 100;
const [WARM_ROUNDS, ROUNDS] = [2, 5];
const PAUSE = 2000;
const PACED_MOVES = 17;
/** The first moves of each match are not timed, since the server is still compiling its code. */
const WARM_MOVES = 2;

/**
 * @typedef {{ cpu: number, bytes: number, peakMemory: number }} Usage
 * @typedef {{ seat(count: number): Promise<import('./server/clients.mjs').Pair[]>, usage(): Promise<Usage> }} Host
 */

/**
 * @template Value
 * @param {string} kind
 * @param {(host: Host) => Promise<Value>} use
 * @returns {Promise<Value>}
 */
async function withServer(kind, use) {
  const folder = mkdtempSync(join(tmpdir(), 'twoply-'));
  const env = { ...process.env, NODE_ENV: 'production' };
  const child = fork(new URL('server/host.mjs', import.meta.url), [kind, join(folder, 'games.db')], { env });
  const [url] = await once(child, 'message');
  const pairs = [];
  try {
    return await use({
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
  delays.sort((a, b) => a - b);
  const [p50, p99] = [0.5, 0.99].map((share) => delays[Math.floor(share * delays.length)].toFixed(1));
  return `p50 ${p50} ms, p99 ${p99} ms, peak memory ${((await usage()).peakMemory / 1e6).toFixed(0)} MB`;
}

/** @returns {Promise<void>} */
export async function measure() {
  const [ours, theirs] = [await withServer('twoply', costOfAMove), await withServer('boardgame.io', costOfAMove)];
  const describe = ({ cpu, bytes, rate }) =>
    `${cpu.toFixed(0)} µs of CPU, ${bytes.toFixed(0)} bytes down, ${rate.toFixed(0)} moves a second`;
  console.log(`A move, in ${CONCURRENT} Connect Four matches at once`);
  console.log(`  twoply, on disk: ${describe(ours)}`);
  console.log(`  boardgame.io, in memory: ${describe(theirs)}`);
  console.log(`  ours takes ${ratio(ours.cpu / theirs.cpu)} the CPU and ${ratio(ours.bytes / theirs.bytes)} the bytes`);
  for (const matches of [500, 5000]) {
    console.log(
      `${matches} live matches, each moving every ${PAUSE / 1000} s: ${await withServer('twoply', (host) => pacedPlay(host, matches))}`,
    );
  }
}
