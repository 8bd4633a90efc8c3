import { expect, test } from 'vitest';
import { freshServer } from '../server/client.ts';
import {
  clickCells,
  expectAccessible,
  expectNoSidewaysScroll,
  expectPieces,
  expectText,
  PHONE,
  seatAddress,
  useBrowser,
} from './harness.ts';

const open = useBrowser({ expectedErrors: /Failed to load resource/ });
const expectStates = (page) => expectText(page.locator('.game-card small'));

test('the home page groups the chess variants, links to Battle, and follows a table in another tab', async () => {
  const home = await open('/', PHONE);
  expect(await home.getByRole('list', { name: 'Variants of Chess' }).getByRole('link').count()).toBe(4);
  expect(await home.getByRole('link', { name: 'Battle without' }).getAttribute('href')).toBe('/battle/');
  const table = await open('/play/tictactoe', { context: home.context() });
  await clickCells(table, ['a1']);
  await expectStates(home).toBe("Player 2's turn");
  await clickCells(table, ['b1']);
  await expectStates(home).toBe("Player 1's turn");
  await expectAccessible(home);
  await expectNoSidewaysScroll(home);
  await clickCells(table, ['a2', 'b2', 'a3']);
  await expectStates(home).toBe('');
});

test('an online match is live on the home page, and still opens after the server has lost it', async () => {
  const server = await freshServer();
  const match = await server.seatTwo();
  await match.play('a b a');
  const page = await open(seatAddress(server.url, match, 0));
  await expectPieces(page).toHaveLength(3);
  await page.goto(server.url);
  await expectStates(page).toBe('Their turn');
  await match.move(3, 'b');
  await match.act(1, 'draw');
  await expectStates(page).toBe('Your turn · Bo offers a draw');
  await expect.poll(() => page.locator('.thumbnail .piece').count()).toBe(4);

  await page.route('**/api/**', (route) => route.abort());
  await page.goto(`${server.url}/games`);
  await expectStates(page).toBe('Your turn · Bo offers a draw');
  await page.route('**/api/**', (route) =>
    route.fulfill({ status: 404, json: { error: { code: 'not-found', message: '' } } }),
  );
  await page.getByRole('link', { name: 'Connect Four with Bo No longer on the server' }).click();
  await expectPieces(page).toHaveLength(4);
});
