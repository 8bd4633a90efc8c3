import { expect, test } from 'vitest';
import {
  button,
  clickCells,
  dropDiscs,
  enterNames,
  expectAlert,
  expectPieces,
  expectScore,
  expectStatus,
  useBrowser,
} from './harness.ts';

const open = useBrowser();
const KEY = 'twoply:table:tictactoe';

async function reloadedWith(change) {
  const page = await open('/play/tictactoe');
  await clickCells(page, ['a1', 'b2']);
  const text = change(await page.evaluate((key) => localStorage.getItem(key), KEY));
  await page.evaluate(([key, value]) => localStorage.setItem(key, value), [KEY, text]);
  await page.reload();
  return { page, text };
}

const storedValues = (page) => page.evaluate(() => Object.values(localStorage));

test('a reload resumes the game, the names, the score and the settings', async () => {
  const page = await open('/play/connect4');
  await enterNames(page);
  await dropDiscs(page, 'abababa');
  await button(page, 'Yes').click();
  await dropDiscs(page, 'd');
  await button(page, 'Mute').click();
  await button(page, 'Dark theme').click();
  await page.reload();
  await expectStatus(page).toBe("Bo's turn");
  await expectPieces(page).toEqual(['D1, red disc, last move']);
  await expectScore(page).toBe('Ann | 1 won | Bo | 0 won');
  expect(await page.getByRole('button', { pressed: true }).count()).toBe(2);
});

test.each([
  ['cut short', (text) => text.slice(0, 90), 'It was set aside'],
  ['of another shape', () => '[1]', 'It is not a twoply game.'],
  ['from a newer release', (text) => text.replace('"version":1', '"version":7'), 'newer twoply'],
])('a saved game %s gives a message, and is kept', async (_, change, message) => {
  const { page, text } = await reloadedWith(change);
  await expectAlert(page).toContain(message);
  await clickCells(page, ['c3']);
  await expectPieces(page).toEqual(['C3, X, last move']);
  expect(await storedValues(page)).toContain(text);
});

test('a saved move that is not legal leaves the game read-only', async () => {
  const { page } = await reloadedWith((text) => text.replace('"b2"', '"a1"'));
  await expectAlert(page).toContain('read-only from move 2');
  await expectPieces(page).toEqual(['A1, X, last move']);
  await button(page, 'Yes').click();
  await expectAlert(page).toBe('');
});

test.each([
  ['unavailable', `Object.defineProperty(window, 'localStorage', { get() { throw new Error('denied'); } })`],
  ['full', `Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError'); }`],
])('storage that is %s gives a message, and play goes on', async (state, before) => {
  const page = await open('/play/tictactoe', { before });
  await clickCells(page, ['a1', 'a2']);
  await expectAlert(page).toContain(`storage is ${state}`);
  await expectPieces(page).toHaveLength(2);
});

test('once localStorage is full, a game goes on from Your games, and a reload loses no move', async () => {
  const before = `const { setItem } = Storage.prototype;
    Storage.prototype.setItem = function (key, text) {
      if (localStorage.getItem('full')) throw new DOMException('', 'QuotaExceededError');
      setItem.call(this, key, text);
    }`;
  const page = await open('/play/tictactoe', { before });
  const games = await open('/games', { context: page.context(), before });
  await clickCells(page, ['a1']);
  await page.evaluate(() => localStorage.setItem('full', 'yes'));
  await clickCells(page, ['b2', 'c3']);
  await expect.poll(() => games.locator('.game-list .piece').count()).toBe(3);
  await page.reload();
  await expectPieces(page).toHaveLength(3);
  await expectAlert(page).toContain('storage is full');

  await games.locator('.game-list a').click();
  await clickCells(games, ['a2']);
  await expectPieces(games).toEqual(['A1, X', 'A2, O, last move', 'B2, O', 'C3, X']);
});

test('two tabs show one game', async () => {
  const first = await open('/play/tictactoe');
  const second = await open('/play/tictactoe', { context: first.context() });
  await clickCells(first, ['a1']);
  await expectPieces(second).toHaveLength(1);
  await clickCells(second, ['b2']);
  await expectPieces(first).toEqual(['A1, X', 'B2, O, last move']);
});
