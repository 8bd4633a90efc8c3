import { expect, test } from 'vitest';
import { button, expectStatus, expectText, useBrowser } from './harness.ts';

const open = useBrowser();

async function started(prepare = async () => {}) {
  const page = await open('/play/battle');
  await page.getByLabel("Player 1's name").fill('A');
  await page.getByLabel("Player 2's name").fill('B');
  await prepare(page);
  await button(page, 'Start game').click();
  return page;
}

const expectHitPoints = (page) => expectText(page.locator('.meter strong'));

test('an attack is confirmed, and OK is not a move', async () => {
  const page = await started();
  await page.getByRole('heading', { name: 'A vs. B' }).waitFor();
  await expectHitPoints(page).toBe('60HP | 60HP');
  await expectStatus(page).toBe("A's turn");
  await button(page, 'Attack').click();
  await expectStatus(page).toBe('B has 50HP. A attacked B');
  expect(await button(page, 'Attack').count()).toBe(0);
  await button(page, 'OK').click();
  await expectStatus(page).toContain("B's turn");
  await expectText(page.locator('.moves li')).toBe('A: Attack');
});

test('the last attack shows the loser at once, at 0HP, by keyboard alone', async () => {
  const page = await started((form) => form.getByLabel('Damage').fill('35'));
  for (const status of ["A's turn", 'A attacked B', "B's turn", 'B attacked A', "A's turn"]) {
    await expectStatus(page).toContain(status);
    await page.keyboard.press('Enter');
  }
  await expectStatus(page).toContain('B loses!');
  await expectHitPoints(page).toBe('25HP | 0HP');
  expect(await button(page, 'OK').count()).toBe(0);
});

test("a duel's roll is shown, survives a reload and cannot be undone", async () => {
  const page = await started((form) => form.getByLabel('Rules').selectOption('duel'));
  await button(page, 'Heavy blow').click();
  await expectStatus(page).toMatch(/A rolled a \d and (hit|missed) B/);
  const played = await page.locator('.moves li').textContent();
  await page.reload();
  await expectText(page.locator('.moves li')).toBe(played);
  expect(await button(page, 'Undo').isDisabled()).toBe(true);
});

test('a number is edited as typed', async () => {
  const page = await started(async (form) => {
    await form.getByLabel('Hit points').fill('100');
    for (const key of ['Home', 'Delete', '2']) await form.keyboard.press(key);
  });
  await expectHitPoints(page).toBe('200HP | 200HP');
});
