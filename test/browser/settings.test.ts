// What is chosen when a game starts, and the settings of the browser.
import { expect, test } from 'vitest';
import { freshServer } from '../server/client.ts';
import {
  button,
  cell,
  chooseAction,
  clickCells,
  dropDiscs,
  expectAccessible,
  expectAlert,
  expectScore,
  expectStatus,
  expectText,
  PHONE,
  seatAddress,
  setOptions,
  useBrowser,
} from './harness.ts';

const open = useBrowser();

const valuesOf = (page, ...labels) =>
  Promise.all(labels.map((label) => page.getByLabel(label, { exact: true }).inputValue()));

test('the opponent, level, side, clock and options are remembered for the next game', async () => {
  const page = await open('/play/tictactoe', PHONE);
  await button(page, 'Play the computer').click();
  await page.getByLabel('Level').selectOption('easy');
  await page.getByLabel('You play').selectOption('O');
  await page.getByLabel('Your name').fill('Ann');
  await page.getByLabel('Clock').selectOption('3 min + 2 s');
  await page.getByLabel('Size').fill('4');
  const chosen = await valuesOf(page, 'Level', 'You play', 'Your name', 'Clock', 'Size');
  await expectAccessible(page);
  await button(page, 'Start game').click();
  await expectStatus(page).toContain("Ann's turn");
  await expectScore(page).toBe('Computer (easy) | Ann');
  await page.reload();
  await button(page, 'New game').click();
  expect(await valuesOf(page, 'Level', 'You play', 'Your name', 'Clock', 'Size')).toEqual(chosen);
});

test('two friends change sides, and a finished position is refused at its field', async () => {
  const page = await open('/play/chess');
  await setOptions(page, { "Player 1's name": 'Ann', "Player 2's name": 'Bo' });
  await setOptions(page, { 'Start position': 'R6k/8/6K1/8/8/8/8/8 b - - 0 1' });
  await expectAlert(page).toContain('already over');
  await page.locator('[aria-invalid]:focus').fill('');
  await expectAlert(page).toBe('');
  await button(page, 'Change sides').click();
  await button(page, 'Start game').click();
  await expectScore(page).toBe('Bo | Ann');
});

test('a clock at one screen warns, pauses, outlasts a reload and ends the game', async () => {
  const page = await open('/play/connect4', { isHasty: true });
  await page.clock.install();
  await button(page, 'Options').click();
  await page.getByLabel('Clock').selectOption('1 min');
  await button(page, 'Start game').click();
  await page.clock.runFor(1000);
  await dropDiscs(page, 'ab');
  await page.clock.runFor(51_000);
  await expectText(page.locator('[aria-live="assertive"]')).toContain('Player 1 is low on time.');
  await page.reload();
  await expectStatus(page).toBe('The clocks are stopped.');
  await expectText(page.locator('.clock[data-low]')).toMatch(/^0:0\d\.\d$/);
  await expectAccessible(page);
  await button(page, 'Resume').click();
  await page.clock.runFor(10_000);
  await expectStatus(page).toContain('Player 2 wins: time');
});

test('a board colour holds for every game', async () => {
  const page = await open('/play/chess');
  const colour = () => cell(page, 'a1').evaluate((square) => getComputedStyle(square).backgroundColor);
  const classic = await colour();
  await button(page, 'Menu').click();
  await expectAccessible(page);
  await button(page, 'Settings').click();
  await page.getByRole('radio', { name: 'Wood' }).check();
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await expect.poll(() => button(page, 'Menu').evaluate((menu) => menu.matches(':focus'))).toBe(true);
  const wood = await colour();
  await page.goto(new URL('/play/gardner', page.url()).href);
  expect([wood === classic, await colour()]).toEqual([false, wood]);
});

function mockNotifications() {
  window.notifications = [];
  document.hasFocus = () => false;
  window.Notification = class extends EventTarget {
    static permission = 'default';
    static requestPermission = async () => Object.assign(Notification, { permission: window.answer }).permission;
    constructor(title, { body }) {
      super();
      this.text = `${title}: ${body}`;
      window.notifications.push(this.text);
    }
    close() {
      window.notifications = window.notifications.filter((text) => text !== this.text);
    }
  };
}

test('a notification of the turn comes only when asked for, and goes when the move is made', async () => {
  const { url, seatTwo } = await freshServer();
  const match = await seatTwo();
  const bo = await open(seatAddress(url, match, 1), { before: mockNotifications });
  const expectShown = () => expect.poll(() => bo.evaluate('window.notifications'));
  await match.move(0, 'a');
  await expectStatus(bo).toContain("Bo's turn");
  await clickCells(bo, ['b1']);
  await expectShown().toEqual([]);

  await chooseAction(bo, 'Settings');
  const wanted = bo.getByRole('switch', { name: 'Notify me of my turn' });
  await bo.evaluate("window.answer = 'denied'");
  await wanted.click();
  await expectAlert(bo).toContain('Notifications are blocked.');
  await bo.evaluate("window.answer = 'granted'");
  await wanted.click();
  await button(bo, 'Close').click();
  await match.move(2, 'a');
  await expectShown().toEqual(['Your turn: Connect Four with Ann']);
  await clickCells(bo, ['c1']);
  await expectShown().toEqual([]);
});
