import { expect, test } from 'vitest';
import { button, chooseAction, expectAccessible, expectText, PHONE, useBrowser } from './harness.ts';

const open = useBrowser({ games: ['examples/nim.ts'] });

async function openGuide(path, settings) {
  const page = await open(path, settings);
  await chooseAction(page, 'How to play');
  const dialog = page.getByRole('dialog', { name: /^How to play/ });
  await dialog.waitFor();
  return { page, dialog };
}

test('on a phone the guide opens at its top, scrolls by keyboard, and keeps Close in view', async () => {
  const { page, dialog } = await openGuide('/play/capablanca', PHONE);
  await expectText(dialog.getByRole('listitem')).toContain('The archbishop moves as a bishop or as a knight.');
  expect(await dialog.getByRole('listitem').filter({ hasText: 'leaps' }).locator('.target').count()).toBe(8);
  const rules = dialog.getByRole('region', { name: 'Rules' });
  expect(await rules.evaluate((it) => [it.scrollTop, it.scrollWidth - it.clientWidth])).toEqual([0, 0]);
  const close = await button(dialog, 'Close').boundingBox();
  expect(close.y + close.height).toBeLessThan(PHONE.viewport.height);
  await expectAccessible(page);
  await page.keyboard.press('End');
  await expect.poll(() => rules.evaluate((it) => it.scrollTop)).toBeGreaterThan(0);
  await page.keyboard.press('Escape');
  await dialog.waitFor({ state: 'detached' });
});

test("Stratego's guide lists the ranks, with their counts and special rules", async () => {
  const { page, dialog } = await openGuide('/play/stratego', { colorScheme: 'dark' });
  const ranks = dialog.getByRole('list', { name: 'Pieces' }).getByRole('listitem');
  expect(await ranks.count()).toBe(12);
  await expectText(ranks.nth(7)).toMatch(/Miner.*5 each.*Clears bombs/);
  await expectAccessible(page);
});

test('a game file gives its own text, with pictures from its rules', async () => {
  const { dialog } = await openGuide('/play/nim');
  await expectText(dialog.getByRole('listitem')).toContain('Each row is a heap of stones.');
  const stones = (step) => dialog.getByRole('listitem').nth(step).locator('.piece').count();
  expect([await stones(0), await stones(1)]).toEqual([12, 9]);
});

test("on Battle's plain forms, the next page's button is never where the last one was", async () => {
  const page = await open('/battle/', PHONE);
  await page.getByLabel("Player 1's name").fill('Ann');
  await button(page, 'Submit').click();
  const boxes = [];
  for (const name of ['Attack', 'OK', 'Attack']) {
    boxes.push(await button(page, name).boundingBox());
    await button(page, name).click();
  }
  const [first, ok, second] = boxes;
  expect([first.x + first.width <= ok.x + 0.1, ok.x + ok.width <= second.x + 0.1]).toEqual([true, true]);
  await button(page, 'OK').waitFor();
  await page.goto(new URL('./', page.url()).href);
  await page.getByText('Start a new fight instead').click();
  expect(await page.getByLabel("Player 1's name").inputValue()).toBe('Ann');
  await expectAccessible(page);
  await page.getByRole('link', { name: 'Back to the fight' }).click();
  await expectText(page.getByRole('status')).toBe('Player 2 attacked Ann');
});
