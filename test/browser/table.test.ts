import { once } from 'node:events';
import { serve } from '@hono/node-server';
import { serveStatic } from '@hono/node-server/serve-static';
import { Hono } from 'hono';
import { expect, onTestFinished, test } from 'vitest';
import {
  button,
  cell,
  clickCells,
  dropDiscs,
  enterNames,
  expectAccessible,
  expectNoSidewaysScroll,
  expectPieces,
  expectStatus,
  expectText,
  PHONE,
  setOpponent,
  setOptions,
  useBrowser,
} from './harness.ts';

const open = useBrowser();

/** One game for each skin that the next test does not show. */
const PAGES = ['/', ...['tictactoe', 'gomoku', 'gardner', 'checkers', 'stratego'].map((id) => `/play/${id}`)];

test.each(['light', 'dark'])(
  'axe finds nothing on a new page in the %s theme',
  { timeout: 180_000 },
  async (colorScheme) => {
    const page = await open('/', { colorScheme });
    for (const path of PAGES) {
      await page.goto(new URL(path, page.url()).href);
      await page.getByRole('main').waitFor();
      await expectAccessible(page);
    }
  },
);

test.each(['light', 'dark'])('axe finds nothing during play in the %s theme', async (colorScheme) => {
  const connect4 = await open('/play/connect4', { colorScheme });
  await button(connect4, 'New game').click();
  await expectAccessible(connect4);
  await connect4.keyboard.type('Ann\nBo\n');
  await dropDiscs(connect4, 'abababa');
  await expectAccessible(connect4);
  await setOptions(connect4, { Rows: '0' });
  await expectAccessible(connect4);
  await button(connect4, 'Cancel').click();
  await button(connect4, 'No').click();
  await button(connect4, 'Leave the table').click();
  await expectAccessible(connect4);

  const duel = await open('/play/battle', { colorScheme });
  await duel.getByLabel('Rules').selectOption('duel');
  await button(duel, 'Start game').click();
  for (const name of ['Guard', 'OK']) await button(duel, name).click();
  await expectAccessible(duel);
});

test('a whole game is played by keyboard', async () => {
  const page = await open('/play/connect4');
  await page.keyboard.type('\nAnn\nBo\n');
  for (const key of 'Home Enter ArrowRight Space '.repeat(3).concat('ArrowLeft ArrowUp Enter').split(' ')) {
    await page.keyboard.press(key);
  }
  await expectStatus(page).toContain('Ann played A4. Game over. Ann wins');
  await page.keyboard.press('Enter');
  await expectPieces(page).toEqual([]);
  expect(await page.locator('[role=grid] [tabindex="0"]:focus').count()).toBe(1);
});

test.each(['16', '26'])('a board of side %s fits a 360 px phone, with long names', async (side) => {
  const page = await open('/play/connect4', PHONE);
  await setOptions(page, { Rows: side, Columns: side, "Player 1's name": 'W'.repeat(100) });
  await cell(page, 'p9').tap();
  await cell(page, 'p9').tap();
  await expectPieces(page).toEqual(['P1, red disc, last move']);
  const { x, width } = await page.getByRole('grid').boundingBox();
  expect([x >= 0, x + width <= 360, width > 300]).toEqual([true, true, true]);
  await expectNoSidewaysScroll(page);
});

test('names are text, and equal ones are told apart', async () => {
  const page = await open('/play/connect4');
  const name = '<img src=x onerror=alert(1)>李{1}';
  await enterNames(page, [name, name]);
  await expectStatus(page).toBe(`${name} (1)'s turn`);
  await expectText(page.locator('.who bdi')).toBe(`${name} (1) | ${name} (2)`);
  expect(await page.locator('img[src=x]').count()).toBe(0);
});

test.each([
  ['no-preference', 'fall'],
  ['reduce', 'none'],
])('with motion set to %s, the animation of a disc is %s', async (reducedMotion, animation) => {
  const page = await open('/play/connect4', { reducedMotion });
  await enterNames(page);
  await dropDiscs(page, 'a');
  expect(await page.locator('.piece').evaluate((piece) => getComputedStyle(piece).animationName)).toBe(animation);
});

test('moves make a sound unless muted', async () => {
  const before =
    'window.notes = 0; OscillatorNode.prototype.start = () => window.notes++; OscillatorNode.prototype.stop = () => {}';
  const page = await open('/play/tictactoe', { before });
  await clickCells(page, ['a1']);
  await expect.poll(() => page.evaluate('window.notes')).toBe(1);
  await button(page, 'Mute').click();
  await clickCells(page, ['a1', 'a2']);
  await expectPieces(page).toHaveLength(2);
  expect(await page.evaluate('window.notes')).toBe(1);
});

test('plays from a folder of a static host', async () => {
  const host = new Hono();
  host.get('/club/*', serveStatic({ root: 'dist/web', rewriteRequestPath: (path) => path.slice('/club'.length) }));
  const server = serve({ fetch: host.fetch, hostname: '127.0.0.1', port: 0 });
  onTestFinished(() => void server.close());
  await once(server, 'listening');

  const page = await open(`http://127.0.0.1:${server.address().port}/club/`);
  await page.getByRole('link', { name: 'Tic-tac-toe' }).click();
  await clickCells(page, ['a1']);
  await page.reload();
  await expectPieces(page).toEqual(['A1, X, last move']);
});

test('the focus stays at the table when a side is given to the computer', async () => {
  const page = await open('/play/connect4');
  await dropDiscs(page, 'a');
  await setOpponent(page, 'easy');
  await expectPieces(page).toHaveLength(2);
  await expect.poll(() => page.locator('.table :focus').count()).toBe(1);
});
