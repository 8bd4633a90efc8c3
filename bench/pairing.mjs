// Runs Swiss tournaments on a server. Before each round, bbpPairings reads our TRF and pairs the same history.
import { execFile } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { monitorEventLoopDelay } from 'node:perf_hooks';
import { promisify } from 'node:util';
import { choose, seededRandom } from '../dist/index.js';
import { startServer } from '../dist/server/index.js';
import { sum } from './measure.mjs';
import { createTournament } from './server/tournament.mjs';

const FIELDS = [
  { players: 12, rounds: 5, tournaments: 20 },
  { players: 23, rounds: 6, tournaments: 20 },
  { players: 100, rounds: 7, tournaments: 5 },
  { players: 500, rounds: 9, tournaments: 1 },
];
const RESULTS = ['1-0', '0-1', '1-0', '0-1', 'draw'];

/**
 * @param {{ bbp?: string }} settings
 * @returns {Promise<void>}
 */
export async function measure({ bbp }) {
  const folder = mkdtempSync(join(tmpdir(), 'twoply-'));
  const server = await startServer({ database: join(folder, 'games.db'), rateLimit: false });
  const peer = bbp && ((trf) => pairWithBbp(bbp, join(folder, 'event.trf'), trf));
  try {
    for (const field of FIELDS) {
      const rounds = [];
      for (let seed = 1; seed <= field.tournaments; seed++) rounds.push(...(await play(server.url, field, seed, peer)));
      report(field, rounds);
    }
  } finally {
    await server.close();
    rmSync(folder, { recursive: true });
  }
}

async function play(url, { players, rounds }, seed, peer) {
  const random = seededRandom(seed);
  const { call, download } = await createTournament(url, players, { rounds });
  const measured = [];
  for (let round = 1; round <= rounds; round++) {
    const points = new Map((await call('')).standings.map((line) => [line.player, line.points]));
    const theirs = await peer?.(await download('trf'));
    // The server is in this process, so the delay of its event loop is how long a move could have been kept waiting.
    const delay = monitorEventLoopDelay({ resolution: 1 });
    delay.enable();
    const startedAt = performance.now();
    const boards = (await call('/rounds', { round })).rounds[round - 1];
    const time = performance.now() - startedAt;
    delay.disable();
    const ours = {
      time,
      stall: delay.max / 1e6,
      ...gapsOf(
        boards.map((board) => board.players),
        points,
      ),
    };
    measured.push({ ours, theirs: theirs && { time: theirs.time, ...gapsOf(theirs.pairings, points) } });
    for (const [index, { match }] of boards.entries()) {
      if (match) await call('/results', { round, board: index + 1, result: choose(RESULTS, random) });
    }
  }
  return measured;
}

/** It returns nothing if the Dutch system has no legal round, and throws if the file cannot be read. */
async function pairWithBbp(program, file, trf) {
  writeFileSync(file, trf);
  const startedAt = performance.now();
  const {
    code = 0,
    stdout,
    stderr,
  } = await promisify(execFile)(program, ['--dutch', file, '-p']).catch((error) => error);
  const time = performance.now() - startedAt;
  if (code === 1) return undefined;
  if (code !== 0) throw new Error(`bbpPairings failed: ${stderr}`);
  const [, ...lines] = stdout.trim().split(/\r?\n/);
  return { time, pairings: lines.map((line) => line.split(' ').map((id) => Number(id) || null)) };
}

function gapsOf(pairings, points) {
  const games = pairings.filter(([, second]) => second !== null);
  const gaps = games.map(([first, second]) => Math.abs(points.get(first) - points.get(second)));
  return { games: games.length, total: sum(gaps), squares: sum(gaps.map((gap) => gap ** 2)) };
}

function report({ players, rounds: count, tournaments }, rounds) {
  const compared = rounds.filter(({ theirs }) => theirs);
  const describe = (sides) => {
    const mean = sum(sides.map(({ total }) => total)) / sum(sides.map(({ games }) => games));
    return `mean score difference ${mean.toFixed(3)}, slowest round ${Math.max(...sides.map(({ time }) => time)).toFixed(0)} ms`;
  };
  const stall = Math.max(...rounds.map(({ ours }) => ours.stall)).toFixed(0);
  console.log(`${players} players, ${count} rounds, ${tournaments} times`);
  console.log(
    `  twoply: ${describe((compared.length > 0 ? compared : rounds).map(({ ours }) => ours))}, longest stall ${stall} ms`,
  );
  if (compared.length === 0) return;
  const countWhere = (sign) =>
    compared.filter(({ ours, theirs }) => Math.sign(ours.squares - theirs.squares) === sign).length;
  console.log(
    `  bbpPairings: ${describe(compared.map(({ theirs }) => theirs))}, no legal round ${rounds.length - compared.length} times`,
  );
  console.log(
    `  rounds in which ours are closer, level, wider (sum of squares): ${[-1, 0, 1].map(countWhere).join(', ')}`,
  );
}
