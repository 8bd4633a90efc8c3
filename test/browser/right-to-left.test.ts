// What is written in Latin letters and digits must keep its order on a page in Arabic.
import { expect, test } from 'vitest';
import { LANGUAGES } from '../../src/i18n/languages.ts';
import { freshServer } from '../server/client.ts';
import { createTournament } from '../server/tournament-client.ts';
import { button, cell, clickCells, seatAddress, useBrowser } from './harness.ts';

const open = useBrowser();
const { messages } = (await LANGUAGES.ar.load()).default;
const openInArabic = (path) => open(path, { locale: 'ar' });
const press = (page, code) => button(page, messages[code]).last().click();
const directionOf = (locator) => locator.evaluate((element) => getComputedStyle(element).direction);

/** The visible characters of an element of one line, as they stand on the screen from left to right. */
function fromLeftToRight(locator) {
  return locator.evaluate((element) => {
    const placed = [];
    const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
    while (walker.nextNode()) {
      for (const { 0: character, index } of walker.currentNode.data.matchAll(/[^\s\p{Cf}]/gu)) {
        const range = new Range();
        range.setStart(walker.currentNode, index);
        range.setEnd(walker.currentNode, index + 1);
        placed.push({ character, x: range.getBoundingClientRect().x });
      }
    }
    return placed
      .sort((first, second) => first.x - second.x)
      .map(({ character }) => character)
      .join('');
  });
}

test("a tournament's address, code and half points keep their order, and a win is beside its winner", async () => {
  const { url } = await freshServer();
  const club = await createTournament(url, { players: ['A', 'B', 'C', 'D'] });
  const page = await openInArabic(`${url}/tournament/${club.id}#organiser=${club.token}`);
  expect.soft(await fromLeftToRight(page.locator('.address'))).toBe(`${new URL(url).host}/join`);
  expect.soft(await directionOf(page.locator('p.code'))).toBe('ltr');

  await club.startRound(1);
  await club.giveResult(1, 1, '1-0');
  await club.giveResult(1, 2, '1-0', { isForfeit: true });
  const results = page.locator('.outcome', { hasText: '1–0' });
  // The first player is on the right.
  for (const board of [0, 1]) expect.soft(await fromLeftToRight(results.nth(board))).toContain('0–1');

  await club.startRound(2);
  for (const board of [1, 2]) await club.giveResult(2, board, 'draw');
  await press(page, 'club.standings');
  expect.soft(await fromLeftToRight(page.locator('.tab-body td b', { hasText: '1½' }).first())).toBe('1½');
});

test("the fields for notation run from left to right, and so does a move's glyph", async () => {
  const page = await openInArabic('/analysis/chess');
  await clickCells(page, ['e2', 'e4']);
  await press(page, 'board.edit-move');
  // The text of an <option> cannot be measured.
  expect.soft(await page.getByRole('dialog').locator('option').last().textContent()).toContain('\u2066?!\u2069');
  for (const [action, field] of [
    ['import.heading', 'textarea'],
    ['board.edit-position', '.editor > input'],
  ]) {
    await page.keyboard.press('Escape');
    await press(page, 'play.menu');
    await press(page, action);
    expect.soft(await directionOf(page.locator(field)), action).toBe('ltr');
  }
});

test('a clock with days and hours reads from the right', async () => {
  const server = await freshServer();
  const page = await openInArabic(seatAddress(server.url, await server.seatTwo({ clock: { days: 3 } }), 0));
  const clock = page.getByRole('timer').first();
  expect(await fromLeftToRight(clock)).toMatch(/3$/);
});

test('the dialog at the end of a game lies over the panel, and not over the board', async () => {
  const page = await openInArabic('/play/tictactoe');
  await clickCells(page, ['a1', 'b1', 'a2', 'b2', 'a3']);
  const { x, width } = await page.getByRole('dialog').boundingBox();
  expect(x + width).toBeLessThan((await cell(page, 'a1').boundingBox()).x);
});
