// Measures how smoothly a projector's page follows 50 games of chess, each with a move every second.
import { setTimeout as sleep } from 'node:timers/promises';
import { chromium } from 'playwright-core';
import { choose } from '../dist/index.js';
import { startServer } from '../dist/server/index.js';
import { ensureChromium } from '../scripts/chromium.mjs';
import { percentile, sum } from './measure.mjs';
import { callApi, createTournament } from './server/tournament.mjs';

const BOARDS = 50;
const MOVE_INTERVAL_MS = 1000;
const DURATION_MS = 20_000;

/** @returns {Promise<void>} */
export async function measure() {
  const found = await ensureChromium();
  if ('reason' in found) return console.log(found.reason);
  const server = await startServer({ database: ':memory:', rateLimit: false });
  const browser = await chromium.launch({ executablePath: found.path, args: ['--disable-gpu'] });
  try {
    const { id, code, call } = await createTournament(server.url, 2 * BOARDS, { clock: { minutes: 5 } });
    const [boards] = (await call('/rounds', { round: 1 })).rounds;
    const page = await browser.newPage({ viewport: { width: 1920, height: 1080 }, serviceWorkers: 'block' });
    let sockets = 0;
    page.on('websocket', () => sockets++);
    await page.goto(`${server.url}/tournament/${id}?view=wall`);
    await page
      .locator('.board')
      .nth(BOARDS - 1)
      .waitFor();

    const end = Date.now() + DURATION_MS;
    const games = boards.map(async ({ players, match }) => {
      const joined = await Promise.all(players.map((player) => call('/join', { code, player })));
      return playUntil(end, server.url, match, joined);
    });
    const frames = await page.evaluate(timeFrames, DURATION_MS);
    const moves = sum(await Promise.all(games));
    const at = (share) => `${percentile(frames, share).toFixed(0)} ms`;
    console.log(
      `${BOARDS} boards, ${moves} moves, ${sockets} WebSocket: ${((1000 * frames.length) / DURATION_MS).toFixed(0)} frames a second`,
    );
    console.log(`  time between frames: median ${at(0.5)}, 99th percentile ${at(0.99)}, longest ${at(1)}`);
  } finally {
    await browser.close();
    await server.close();
  }
}

async function playUntil(end, url, match, seats) {
  await sleep(MOVE_INTERVAL_MS * Math.random());
  let ply = 0;
  for (; Date.now() < end; ply++) {
    const { token } = seats[ply % 2];
    const { legalMoves } = await callApi(url, `matches/${match}`, undefined, token);
    if (legalMoves.length === 0) break;
    await callApi(url, `matches/${match}/moves`, { ply, move: choose(legalMoves, Math.random) }, token);
    await sleep(MOVE_INTERVAL_MS);
  }
  return ply;
}

/** Runs in the page. */
async function timeFrames(duration) {
  const nextFrame = () => new Promise(requestAnimationFrame);
  const times = [await nextFrame()];
  while (times.at(-1) < times[0] + duration) times.push(await nextFrame());
  return times.slice(1).map((time, index) => time - times[index]);
}
