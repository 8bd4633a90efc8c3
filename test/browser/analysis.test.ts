import { expect, test } from 'vitest';
import {
  button,
  cell,
  chooseAction,
  clickCells,
  dropDiscs,
  enterNames,
  expectAccessible,
  expectAlert,
  expectNoSidewaysScroll,
  expectPieces,
  expectStatus,
  expectText,
  PHONE,
  useBrowser,
} from './harness.ts';

const open = useBrowser({ games: ['examples/nim.ts', 'examples/pig.ts'], expectedErrors: /404/ });

const link = (page, name) => page.getByRole('link', { name, exact: true });
const expectTree = (page) => expectText(page.locator('.tree button, .tree .comment'));
const expectPosition = (page) => expect.poll(() => new URL(page.url()).searchParams.get('position'));
/** A search that runs on would slow the rest of a test. */
const withoutComputer = () => localStorage.setItem('twoply:engine', 'off');

async function exported(page, format) {
  await chooseAction(page, 'Export');
  const text = await page.getByLabel(format, { exact: true }).inputValue();
  await button(page, 'Close').click();
  return text.replace(/\s+/g, ' ');
}

test.each(['light', 'dark'])('every column of Connect Four shows its exact result (%s)', async (colorScheme) => {
  const page = await open('/analysis/connect4?position=4455', { ...PHONE, colorScheme });
  await expectText(page.locator('.note')).toBe('W18 | W18 | L16 | L17 | W2 | W2 | L17');
  await expectText(page.locator('.engine-lines .value')).toBe('Red wins in 2 | Red wins in 2 | Red wins in 18');
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);
  await page.locator('.engine-lines button').nth(2).click();
  await expectStatus(page).toContain('Red wins');
});

test('chess gets three lines with arrows, and a mate is named', async () => {
  const page = await open(`/analysis/chess?position=${encodeURIComponent('e4 e5 Nf3 d6 Bc4 Bg4 Nc3 g6 Nxe5 Bxd1')}`);
  await expectText(page.locator('.engine-lines li').first()).toBe('White mate in 2Bxf7+Ke7Nd5#');
  expect(await page.locator('.shapes g').count()).toBe(3);
  expect(await page.getByRole('meter').getAttribute('aria-valuenow')).toBe('100');
  await button(page, 'Menu').click();
  await page.getByRole('switch', { name: 'Computer analysis' }).click();
  await expect.poll(() => page.locator('.shapes g, .engine').count()).toBe(0);
});

test('variations are made, commented on, promoted and deleted, and survive a reload', async () => {
  const page = await open('/analysis/chess', { before: withoutComputer });
  await clickCells(page, ['e2', 'e4', 'e7', 'e5']);
  await page.keyboard.press('ArrowLeft');
  await page.getByLabel('Type a move').fill('c5');
  await page.keyboard.press('Enter');
  await button(page, 'Edit move').click();
  await page.getByLabel('Comment').fill('<b>Sharp</b>');
  await page.getByLabel('Verdict').selectOption('5');
  await button(page, 'Promote variation').click();
  await cell(page, 'g1').hover();
  await page.mouse.down({ button: 'right' });
  await cell(page, 'f3').hover();
  await page.mouse.up({ button: 'right' });
  await button(page, 'Arrows').click();
  await button(page, 'Red').click();
  await clickCells(page, ['d4', 'd4']);
  await button(page, 'Done').click();
  await expectPosition(page).toBe('e2e4 c7c5');

  await page.reload();
  await expectTree(page).toBe('Start | e4 | c5!? | <b>Sharp</b> | e5');
  const pgn = await exported(page, 'PGN');
  expect(pgn).toContain('1. e4 c5 $5 {[%csl Rd4] [%cal Gg1f3] <b>Sharp</b>} (1... e5) *');
  await button(page, 'Edit move').click();
  await button(page, 'Delete from here').click();
  await expectTree(page).toBe('Start | e4 | e5');
  await button(page, 'Undo').click();

  await chooseAction(page, 'New analysis');
  await button(page.getByRole('dialog'), 'Start').click();
  await expectPosition(page).toBeNull();
  await page.reload();
  await expectTree(page).toBe('Start');
  await chooseAction(page, 'Saved analyses');
  await page.getByRole('button', { name: /^1\. e4 c5/ }).click();
  await expectTree(page).toContain('Sharp');

  const other = await open('/analysis/chess', { before: withoutComputer });
  await chooseAction(other, 'Import');
  await other.getByLabel('Paste').fill(pgn);
  await button(other, 'Load').click();
  expect(await exported(other, 'PGN')).toBe(pgn);
});

test('two tabs that edit one analysis lose nothing', async () => {
  const first = await open('/analysis/tictactoe');
  await clickCells(first, ['b2']);
  const second = await open('/analysis/tictactoe', { context: first.context() });
  await clickCells(second, ['a1']);
  await clickCells(first, ['c3']);
  await chooseAction(first, 'Saved analyses');
  await expectText(first.locator('.saved-analyses bdi')).toBe('B2 C3 | B2 A1');
});

test('a finished game leads to its analysis, whose link opens elsewhere and starts a game', async () => {
  const page = await open('/play/connect4', PHONE);
  await enterNames(page);
  await dropDiscs(page, 'ddeecab');
  await link(page, 'Analyse').click();
  await expectStatus(page).toContain('Ann wins');
  await page.locator('.tree').getByRole('button', { name: 'E1' }).click();
  await dropDiscs(page, 'f');
  await button(page, 'Share').click();
  const friend = await open(await page.getByRole('textbox', { name: 'Link to this position' }).inputValue());
  await expectTree(friend).toBe('Start | D1 | D2 | E1 | F1');

  await chooseAction(friend, 'Play from here');
  await friend.getByLabel('You play').selectOption('Black');
  await button(friend, 'Play the computer').click();
  await expect.poll(() => friend.locator('.moves li').count()).toBe(5);

  // The same game opens with the work that was done on it.
  await page.goBack();
  await link(page, 'Analyse').click();
  await expectTree(page).toContain('E2 | F1 | C1');
});

test('an imported game brings its comments from the library', async () => {
  const page = await open('/games', { before: withoutComputer });
  const buffer = Buffer.from('[Black "Ann"] [White "Bo"] [GameType "21"] 1. 11-15 {Usual} 22-18 (1... 23-19) *');
  await page.locator('input[type=file]').setInputFiles({ name: 'club.pdn', mimeType: 'text/plain', buffer });
  await button(page, 'Close').click();
  await page.locator('.game-card a').click();
  await link(page, 'Analyse').click();
  await expectTree(page).toBe('Start | 11-15 | Usual | 22-18 | 23-19');
  await page.reload();
  await expectTree(page).toBe('Start | 11-15 | Usual | 22-18 | 23-19');
  expect(await exported(page, 'PDN')).toContain('[Black "Ann"]');
});

test('the editor sets up a position, says what is wrong with one, and a game starts from it', async () => {
  const page = await open('/analysis/chess', { ...PHONE, before: withoutComputer });
  await chooseAction(page, 'Edit position');
  await button(page, 'Clear').click();
  await clickCells(page, ['e1']);
  await expectStatus(page).toContain('Black has no king');
  for (const [piece, square] of [
    ['black king', 'e8'],
    ['white rook', 'h1'],
  ]) {
    await button(page, piece).click();
    await clickCells(page, [square]);
  }
  await page.getByRole('radio', { name: 'Black to move' }).check();
  await expectAccessible(page);
  await button(page, 'Done').click();
  await expectPosition(page).toBe('4k3/8/8/8/8/8/8/4K2R b K - 0 1');

  await chooseAction(page, 'Play from here');
  await link(page, 'Invite a friend').click();
  await expect.poll(() => page.getByLabel('Start position').inputValue()).toBe('4k3/8/8/8/8/8/8/4K2R b K - 0 1');
});

test('a game file has a board, where the user chooses the dice, and a game goes on from there', async () => {
  const page = await open('/analysis', PHONE);
  expect(await link(page, 'Stratego').count()).toBe(0);
  await link(page, 'Pig').click();
  await expect.poll(() => page.locator('.engine-lines li').count()).toBeGreaterThan(0);
  await page.locator('.choices button').first().click();
  await expectStatus(page).toContain('Choose how the dice fall.');
  await page.locator('.choices button').last().click();
  await expectPosition(page).toBe('roll 6');
  await chooseAction(page, 'Play from here');
  await button(page, 'Play a friend here').click();
  await expectText(page.locator('.moves li')).toMatch(/Roll \(.*6\)$/);
});

test('a bad link, a game with secrets and a full storage each say so', async () => {
  const page = await open('/analysis/connect4?position=4449');
  await expectAlert(page).toContain('The position in this link could not be opened. move 4');
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException('', 'QuotaExceededError');
    };
  });
  await dropDiscs(page, 'd');
  await expectAlert(page).toContain('This analysis is not saved');
  await expectPieces(page).toHaveLength(1);
  await expectAlert(await open('/analysis/stratego')).toContain('Stratego has secrets');
  await expectAlert(await open('/analysis/unknown')).toBe('There is no such game.');
});
