// A double tap, a second Enter or a tap that was meant for something else must do no harm.
import { expect, test } from 'vitest';
import { freshServer } from '../server/client.ts';
import {
  button,
  cell,
  chooseAction,
  clickCells,
  dropDiscs,
  enterNames,
  expectPieces,
  expectScore,
  expectStatus,
  expectText,
  PHONE,
  seatAddress,
  useBrowser,
} from './harness.ts';

const open = useBrowser();

const SHOWS_A_RANK = /(red|blue) (marshal|flag|bomb)/;

/** The page's own clock stands still between two presses, so a slow machine cannot turn a repeat into a new press. */
async function openOnTestClock(path) {
  const page = await open(path, { ...PHONE, isHasty: true });
  // An online table needs timers to connect, so the clock must not stop before it has.
  if (path.includes('/match/')) await page.locator('.who').first().waitFor();
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  return page;
}

/** Presses a button as a person does who has read it. */
async function press(page, name) {
  await page.clock.runFor(2000);
  await button(page, name).click();
  await page.clock.runFor(100);
}

async function tapTwice(page, target, gap = 450) {
  await page.clock.runFor(2000);
  const { x, y, width, height } = await target.boundingBox();
  await page.touchscreen.tap(x + width / 2, y + height / 2);
  await page.clock.runFor(gap);
  await page.touchscreen.tap(x + width / 2 + 3, y + height / 2 - 3);
  await page.clock.runFor(100);
}

test('a double tap on a column plays one disc, and the column is free again soon after', async () => {
  const page = await openOnTestClock('/play/connect4');
  await tapTwice(page, cell(page, 'd5'));
  await expectPieces(page).toEqual(['D1, red disc, last move']);
  await page.clock.runFor(700);
  await dropDiscs(page, 'd');
  await page.keyboard.press('Enter');
  await expectPieces(page).toEqual(['D1, red disc', 'D2, black disc, last move']);
});

test('neither a second tap nor a second Enter on Ready shows the other army', async () => {
  const page = await openOnTestClock('/play/stratego');
  await press(page, 'Show my side');
  await tapTwice(page, button(page, 'Ready'));
  await expectStatus(page).toContain('Hand over to Player 2');
  await press(page, 'Show my side');
  await button(page, 'Ready').focus();
  for (const gap of [0, 450, 5000]) {
    await page.clock.runFor(gap);
    await page.keyboard.press('Enter');
  }
  await expectStatus(page).toContain('Hand over to Player 1');
  expect(await page.content()).not.toMatch(SHOWS_A_RANK);
  await page.clock.runFor(2000);
  await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  await expectPieces(page).toContainEqual(expect.stringContaining('red marshal'));
});

test('after a move, no stray tap presses the "Show my side" that appears over the board', async () => {
  const page = await openOnTestClock('/play/stratego');
  for (const name of ['Show my side', 'Ready', 'Show my side', 'Ready']) await press(page, name);
  const { x, y, width, height } = await button(page, 'Show my side').boundingBox();
  await press(page, 'Show my side');
  await page.clock.runFor(2000);
  await cell(page, 'e4').dragTo(cell(page, 'e5'));
  await page.clock.runFor(900);
  await page.touchscreen.tap(x + width - 5, y + height / 2);
  await expectStatus(page).toContain('Hand over to Player 2');
  expect(await page.content()).not.toMatch(SHOWS_A_RANK);
  await press(page, 'Show my side');
  await expectPieces(page).toContainEqual(expect.stringContaining('blue marshal'));
});

test('a double tap on a link does not play on the page that it opens', async () => {
  // Each page believes that it began to load 300 ms ago, until the test says otherwise.
  const before = 'window.age = 300; performance.now = () => age';
  const page = await open('/', { ...PHONE, isHasty: true, before });
  const card = page.getByRole('link', { name: 'Connect Four' });
  await card.evaluate((link) => link.scrollIntoView({ block: 'center' }));
  const { x, y, width, height } = await card.boundingBox();
  const tap = () => page.touchscreen.tap(x + width / 2, y + height / 2);
  await tap();
  await expectStatus(page).toBe('Ready to play?');
  await tap();
  await expectPieces(page).toEqual([]);
  await page.evaluate('age = 2000');
  await tap();
  await expectPieces(page).toHaveLength(1);
});

test("against the computer, Enter on Battle's Attack never falls to Undo", async () => {
  const page = await open('/play/battle');
  await page.getByRole('radio', { name: 'The computer' }).check();
  await button(page, 'Start game').click();
  await page.evaluate(
    "window.focused = []; addEventListener('focusin', (event) => focused.push(event.target.className))",
  );
  await button(page, 'Attack').press('Enter');
  await expectText(page.locator('.moves li')).toMatch(/Attack.*Attack/);
  await expectText(page.locator('button:focus')).toBe('Attack');
  expect(await page.evaluate('focused')).not.toContain('action');
});

test('after Leave, Red is not offered the setup of the last player', async () => {
  const page = await open('/play/stratego');
  const army = () => page.locator('[role=gridcell] button').evaluateAll((all) => all.map((each) => each.ariaLabel));
  await button(page, 'Show my side').click();
  await expect.poll(() => page.evaluate(() => Object.keys(localStorage).join())).toContain('setup');
  const first = await army();
  await button(page, 'Ready').click();
  await chooseAction(page, 'Players');
  expect(await page.getByRole('radio').count()).toBe(0);
  await button(page, 'Cancel').click();
  await chooseAction(page, 'Leave');
  for (const name of ['Leave the table', 'Back to the table', 'Show my side']) await button(page, name).click();
  await button(page, 'Ready').waitFor();
  expect(await army()).not.toEqual(first);
});

test("Battle's last blow is shown with the result, and no repeated press answers what follows", async () => {
  const page = await openOnTestClock('/play/battle');
  await page.getByLabel('Damage').fill('30');
  await press(page, 'Start game');
  await tapTwice(page, button(page, 'Attack'));
  await expectStatus(page).toContain('Player 1 attacked Player 2');
  await tapTwice(page, button(page, 'OK'));
  await expectText(page.locator('.meter strong')).toBe('60HP | 30HP');
  for (const name of ['Attack', 'OK']) await press(page, name);
  await page.clock.runFor(2000);
  await page.keyboard.press('Enter');
  await page.clock.runFor(300);
  await page.keyboard.press('Enter');
  await expectStatus(page).toMatch(/Player 1 attacked Player 2.*Player 2 loses!/);
  await tapTwice(page, button(page, 'No'));
  await expectText(page.getByRole('dialog')).toContain('Leave, and clear the score?');
  await press(page, 'Keep playing');
  await expectScore(page).toBe('Player 1 | 1 won | Player 2 | 0 won');
});

test('a double tap on a button of a dialog or the menu does not reach the board under it', async () => {
  const page = await openOnTestClock('/play/tictactoe');
  await clickCells(page, ['a1', 'b1', 'a2', 'b2', 'a3']);
  await tapTwice(page, button(page, 'Close'));
  await expectPieces(page).toEqual([]);
  await tapTwice(page, button(page, 'Menu'));
  await tapTwice(page, button(page, 'Players'));
  await button(page, 'Save').waitFor();
  await expectPieces(page).toEqual([]);
});

test('Undo can be pressed twice in quick succession', async () => {
  const page = await openOnTestClock('/play/connect4');
  await dropDiscs(page, 'abc');
  await tapTwice(page, button(page, 'Undo'), 200);
  await expectPieces(page).toHaveLength(1);
});

test('Leave asks first once a game has been played, and a tap on the board starts one', async () => {
  const page = await open('/play/connect4');
  await expectStatus(page).toBe('Ready to play?');
  await dropDiscs(page, 'a');
  await chooseAction(page, 'Leave');
  await button(page, 'Keep playing').click();
  await page.reload();
  await expectStatus(page).toBe("Player 2's turn");
  await chooseAction(page, 'Leave');
  for (const name of ['Leave the table', 'Back to the table']) await button(page, name).click();
  await enterNames(page);
  await expectStatus(page).toContain("Ann's turn");
});

test("online, a draw offer leaves Battle's Attack in its place, and cannot be accepted at once", async () => {
  const { url, seatTwo } = await freshServer();
  const match = await seatTwo({ game: 'battle' });
  const ann = await openOnTestClock(seatAddress(url, match, 0));
  const before = await button(ann, 'Attack').boundingBox();
  await match.act(1, 'draw');
  await expectStatus(ann).toContain('Bo offers a draw.');
  expect(await button(ann, 'Attack').boundingBox()).toEqual(before);
  expect(await button(ann, 'Accept').isDisabled()).toBe(true);
  await press(ann, 'Accept');
  await expectStatus(ann).toContain("It's a draw");
});
