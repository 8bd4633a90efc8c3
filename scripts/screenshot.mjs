// `npm run screenshot`: renews the manual's pictures, from games on a server of its own. The pictures are
// meant to be in the Inter typeface, which Debian has as `fonts-inter`.
import { join } from 'node:path';
import { ensureChromium } from './chromium.mjs';
import { ensureBuilt, exitWithError, ROOT } from './project.mjs';

/**
 * The fields that this script reads, of any answer of the API.
 * @typedef {{ id: string, token: string, invite: string, code: string, rounds: Board[][] }} Answer
 * @typedef {{ match: string, players: number[] }} Board
 */

const HEIGHT = 700;
const WIDE = 1000;
const NARROW = 380;
const PHONE = { width: 340, height: 600 };

/** The moves and rolls that lead to each game's picture. */
const GAMES = {
  hex: 'a8 f6 h7 g5 e4 d6 e7 e6 c6 d5 c4 h5 i6 j4',
  mancala: 'c1 f1 e2 a2 e1 c2',
  backgammon: '3-1 8/5+6/5 6-4 24/18+13/9 5-5 13/8+13/8+8/3+8/3 4-2 8/4+6/4 6-2',
};
const EXAMPLES = {
  morris: 'd2 f4 b4 d6 d3 d1 c4 a4 e3 f6',
  'dots-and-boxes': 'b2h b2v c2v b3h a1h d3v c4h a4v d1h e2v c1v a3h d5h b4v a4h a5h c3h d2h',
  battleship: 'b2h/g3v/b5v/d7h a1v/d2h/f5v/c7h c7 e5 d7 g4 e4 g5 e2 c3 g7 g6',
  'crazy-eights': '2c 9c 8d Kd 4s 9h Qh Ac 3c 5d 6d 7s Js 2h 9s',
};
const CLASS = 'Ann Bo Cy Dee Eli Fay Gus Hal Ida Jo Kit Lou'.split(' ');
/** The games on the boards of a tournament. */
const OPENINGS = [
  'e4 c5 Nf3 d6 d4 cxd4 Nxd4 Nf6 Nc3 a6',
  'd4 d5 c4 e6 Nc3 Nf6 Bg5 Be7 e3',
  'e4 e5 Nf3 Nc6 Bc4 Bc5 b4 Bxb4 c3 Ba5 d4',
  'e4 e6 d4 d5 e5 c5 c3 Nc6 Nf3 Qb6',
  'd4 Nf6 c4 g6 Nc3 Bg7 e4 d6 Nf3 O-O Be2 e5',
  'e4 c6 d4 d5 Nc3 dxe4 Nxe4 Bf5 Ng3',
];

ensureBuilt();
const found = await ensureChromium();
if ('reason' in found) exitWithError(found.reason);
const { chromium } = await import('playwright-core');
const { startServer } = await import(new URL('../dist/server/index.js', import.meta.url).href);
const { loadGame } = await import(new URL('../dist/games/index.js', import.meta.url).href);
const { Series } = await import(new URL('../dist/index.js', import.meta.url).href);
const examples = Object.keys(EXAMPLES).map((id) => join(ROOT, 'examples', `${id}.ts`));
const server = await startServer({ database: ':memory:', games: examples });
const browser = await chromium.launch({ executablePath: found.path });

/**
 * @param {string} path
 * @param {object} body
 * @param {string} [token]
 * @returns {Promise<Answer>}
 */
async function post(path, body, token) {
  const response = await fetch(`${server.url}/api/${path}`, {
    method: 'POST',
    headers: token ? { authorization: `Bearer ${token}` } : {},
    body: JSON.stringify(body),
  });
  if (!response.ok) throw new Error(await response.text());
  return /** @type {Answer} */ (await response.json());
}

/**
 * Plays the moves of a new match, and gives the first player's page. The second has one too, so as to be shown present.
 * @param {string} game
 * @param {string} moves
 * @param {import('playwright-core').BrowserContextOptions} screen
 * @returns {Promise<import('playwright-core').Page>}
 */
async function openMatch(game, moves, screen) {
  const { id, token, invite } = await post('matches', { game, name: 'Ann', clock: { minutes: 5, increment: 3 } });
  const guest = await post(`matches/${id}/join`, { invite, name: 'Bo' });
  await (await browser.newPage()).goto(`${server.url}/match/${id}#seat=${guest.token}`);
  for (const [ply, move] of moves.split(' ').entries())
    await post(`matches/${id}/moves`, { ply, move }, ply % 2 === 0 ? token : guest.token);
  const page = await browser.newPage({ reducedMotion: 'reduce', ...screen });
  await page.goto(`${server.url}/match/${id}#seat=${token}`);
  await page.getByRole('grid').waitFor();
  return page;
}

/**
 * A table against the computer, on a phone, after some moves.
 * @param {[string, string]} entry The game's id and the moves.
 * @returns {Promise<Buffer>}
 */
async function pictureOfTable([id, moves]) {
  const served = async () =>
    `data:text/javascript,${encodeURIComponent(await (await fetch(`${server.url}/rules/${id}.js`)).text())}`;
  const game = (await loadGame(id)) ?? (await import(await served())).default;
  const series = Series.create(game, { history: moves.split(' '), names: ['Ann', ''], computers: [null, 'hard'] });
  if (!series.ok) throw new Error(`${id}: ${series.error.message}`);
  const page = await browser.newPage({ reducedMotion: 'reduce', viewport: PHONE });
  await page.addInitScript(`localStorage.setItem('twoply:table:${id}', ${JSON.stringify(series.value.serialize())})`);
  await page.goto(`${server.url}/play/${id}`);
  await page.locator('.board-container').waitFor();
  return page.screenshot();
}

/**
 * A projector's view of a tournament, early in its third round.
 * @returns {Promise<Buffer>}
 */
async function pictureOfWall() {
  const settings = { game: 'chess', title: 'Club night', format: 'swiss', clock: { minutes: 10, increment: 5 } };
  const { id, code, token } = await post('tournaments', { ...settings, players: CLASS });
  const seats = await Promise.all(CLASS.map((_, index) => post(`tournaments/${id}/join`, { code, player: index + 1 })));
  for (const round of [1, 2]) {
    await post(`tournaments/${id}/rounds`, { round }, token);
    for (const [index, result] of ['1-0', '0-1', '1-0', 'draw', '0-1', '1-0'].entries())
      await post(`tournaments/${id}/results`, { round, board: index + 1, result }, token);
  }
  const { rounds } = await post(`tournaments/${id}/rounds`, { round: 3 }, token);
  for (const [index, { match, players }] of (rounds.at(-1) ?? []).entries()) {
    for (const [ply, move] of (OPENINGS[index] ?? '').split(' ').entries())
      await post(`matches/${match}/moves`, { ply, move }, seats[(players[ply % 2] ?? 0) - 1]?.token);
  }
  const page = await browser.newPage({ reducedMotion: 'reduce', viewport: { width: WIDE, height: HEIGHT } });
  await page.goto(`${server.url}/tournament/${id}?view=wall`);
  await page.locator('.tile .piece').last().waitFor();
  return page.screenshot();
}

/**
 * The review of a short loss at chess, on a phone, at the move that lost it.
 * @returns {Promise<Buffer>}
 */
async function pictureOfReview() {
  const moves = 'e4 e5 Nf3 Nc6 Bc4 Nd4 Nxe5 Qg5 Nxf7 Qxg2 Rf1 Qxe4+ Be2 Nf3#';
  const page = await openMatch('chess', moves, { viewport: { width: NARROW, height: HEIGHT } });
  await page.getByRole('button', { name: 'Review' }).first().click();
  await page.getByText('lost the game with').waitFor();
  await page.locator('progress').waitFor({ state: 'detached' });
  await page.getByRole('button', { name: 'Show', exact: true }).click();
  return page.screenshot();
}

/**
 * Puts pictures side by side, in a file of the manual.
 * @param {string} name
 * @param {Buffer[]} pictures
 * @returns {Promise<void>}
 */
async function writeRow(name, pictures) {
  const sheet = await browser.newPage();
  const images = pictures.map((png) => `<img src="data:image/png;base64,${png.toString('base64')}">`);
  await sheet.setContent(`<body style="display: flex; gap: 2px; width: max-content; margin: 0">${images.join('')}`);
  await sheet.locator('body').screenshot({ path: join(ROOT, 'docs', name) });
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
    locale: 'es',
  });
  await writeRow('table.png', [await chess.screenshot(), await connect4.screenshot()]);
  await writeRow('club.png', [await pictureOfWall(), await pictureOfReview()]);
  await writeRow('games.png', await Promise.all(Object.entries(GAMES).map(pictureOfTable)));
  await writeRow('examples.png', await Promise.all(Object.entries(EXAMPLES).map(pictureOfTable)));
} finally {
  await browser.close();
  await server.close();
}
