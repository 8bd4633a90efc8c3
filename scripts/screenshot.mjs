// `npm run screenshot`: renews the README's picture, from two online matches on a server of its own. The picture is
// meant to be in the Inter typeface, which Debian has as `fonts-inter`.
import { join } from 'node:path';
import { ensureChromium } from './chromium.mjs';
import { ensureBuilt, exitWithError, ROOT } from './project.mjs';

const HEIGHT = 700;
const WIDE = 1000;
const NARROW = 380;

ensureBuilt();
const found = await ensureChromium();
if ('reason' in found) exitWithError(found.reason);
const { chromium } = await import('playwright-core');
const { startServer } = await import(new URL('../dist/server/index.js', import.meta.url).href);
const server = await startServer({ database: ':memory:' });
const browser = await chromium.launch({ executablePath: found.path });

/**
 * @param {string} path
 * @param {object} body
 * @param {string} [token]
 * @returns {Promise<{ id: string, token: string, invite: string }>}
 */
async function post(path, body, token) {
  const response = await fetch(`${server.url}/api/matches${path}`, {
    method: 'POST',
    headers: token ? { authorization: `Bearer ${token}` } : {},
    body: JSON.stringify(body),
  });
  if (!response.ok) throw new Error(await response.text());
  return /** @type {{ id: string, token: string, invite: string }} */ (await response.json());
}

/**
 * Plays the moves of a new match, and gives the first player's page. The second has one too, so as to be shown present.
 * @param {string} game
 * @param {string} moves
 * @param {import('playwright-core').BrowserContextOptions} screen
 * @returns {Promise<import('playwright-core').Page>}
 */
async function openMatch(game, moves, screen) {
  const { id, token, invite } = await post('', { game, name: 'Ann', clock: { minutes: 5, increment: 3 } });
  const guest = await post(`/${id}/join`, { invite, name: 'Bo' });
  await (await browser.newPage()).goto(`${server.url}/match/${id}#seat=${guest.token}`);
  for (const [ply, move] of moves.split(' ').entries())
    await post(`/${id}/moves`, { ply, move }, ply % 2 === 0 ? token : guest.token);
  const page = await browser.newPage({ reducedMotion: 'reduce', ...screen });
  await page.goto(`${server.url}/match/${id}#seat=${token}`);
  await page.getByRole('grid').waitFor();
  return page;
}

try {
  const chess = await openMatch(
    'chess',
    'e4 e5 Nf3 Nc6 Bb5 a6 Ba4 Nf6 O-O Be7 Re1 b5 Bb3 O-O c3 d5 exd5 Nxd5 Nxe5 Nxe5 Rxe5 c6',
    { viewport: { width: WIDE, height: HEIGHT } },
  );
  await chess.locator('[data-cell="b3"]').click();
  const connect4 = await openMatch('connect4', 'd d e c f g d e c e e c', {
    viewport: { width: NARROW, height: HEIGHT },
    colorScheme: 'dark',
  });
  const pictures = [await chess.screenshot(), await connect4.screenshot()];

  const sheet = await browser.newPage({ viewport: { width: WIDE + NARROW, height: HEIGHT } });
  const images = pictures.map((png) => `<img src="data:image/png;base64,${png.toString('base64')}">`);
  await sheet.setContent(`<body style="display: flex; margin: 0">${images.join('')}`);
  await sheet.screenshot({ path: join(ROOT, 'docs', 'table.png') });
} finally {
  await browser.close();
  await server.close();
}
