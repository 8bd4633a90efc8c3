import { expect, test } from 'vitest';
import {
  button,
  cell,
  chooseAction,
  clickCells,
  dropDiscs,
  enterNames,
  expectAlert,
  expectPieces,
  expectScore,
  expectStatus,
  expectText,
  setOptions,
  useBrowser,
} from './harness.ts';

const open = useBrowser();

async function started() {
  const page = await open('/play/connect4');
  await enterNames(page);
  return page;
}

test('1. shows an empty grid of 6 rows and 7 columns, and offers a new game', async () => {
  const page = await open('/');
  await page.getByRole('link', { name: 'Connect Four' }).click();
  await button(page, 'New game').waitFor();
  expect(await page.getByRole('grid').getByRole('row').count()).toBe(6);
  expect(await page.getByRole('gridcell').count()).toBe(42);
  await expectPieces(page).toEqual([]);
});

test("2. asks for each player's name, with Enter after each", async () => {
  const page = await open('/play/connect4');
  await button(page, 'New game').click();
  await expectStatus(page).toBe('Player 1, what is your name?');
  await page.keyboard.type('Ann\n');
  await expectStatus(page).toBe('Player 2, what is your name?');
  await page.keyboard.type('Bo\n');
  await expectStatus(page).toBe("Ann's turn");
});

test('3. red starts, any cell drops a disc in its column, and control passes', async () => {
  const page = await started();
  await cell(page, 'c5').click();
  await expectStatus(page).toBe("Ann played C1. Bo's turn");
  await cell(page, 'c1').click();
  await expectPieces(page).toEqual(['C1, red disc', 'C2, black disc, last move']);
});

test('3. with gravity off, the chosen cell itself is filled', async () => {
  const page = await started();
  await page.getByRole('switch', { name: 'Gravity' }).click();
  await cell(page, 'c5').click();
  await expectPieces(page).toEqual(['C5, red disc, last move']);
});

test.each([
  ['across', 'aabbccd', 'Ann'],
  ['down', 'gabababa', 'Bo'],
  ['rising', 'abbccdcddfd', 'Ann'],
  ['falling', 'gdccbbabaafa', 'Bo'],
])('4. four %s ends the game, marks the line and names the winner', async (_, moves, winner) => {
  const page = await started();
  await dropDiscs(page, moves);
  await expectStatus(page).toContain(`Game over. ${winner} wins: 4 in a row. Play again?`);
  expect(await page.getByRole('button', { name: 'winning line' }).count()).toBe(4);
  await cell(page, 'e1').click({ force: true });
  await expectPieces(page).toHaveLength(moves.length);
});

test('4. a full board is a draw', async () => {
  const page = await started();
  await dropDiscs(page, 'dafcfebabeabfedbafegfbgagcdgafbcegcgedcdcd');
  await expectStatus(page).toContain("Game over. It's a draw: the board is full. Play again?");
});

test('5. Yes gives an empty grid with the same names and colours, and No says goodbye', async () => {
  const page = await started();
  await dropDiscs(page, 'gabababa');
  await button(page, 'Yes').click();
  await expectPieces(page).toEqual([]);
  await expectStatus(page).toBe("New game. Ann's turn");
  await expectScore(page).toBe('Ann | 0 won | Bo | 1 won');

  await dropDiscs(page, 'abababa');
  await expectPieces(page).toContain('A1, red disc, winning line');
  await button(page, 'No').click();
  await button(page, 'Leave the table').click();
  await expectText(page.getByRole('main')).toMatch(/Goodbye.*Final score: Ann 1, Bo 1, drawn 0/);
  expect(await page.getByRole('grid').count()).toBe(0);
});

test('a full column is refused, and the turn stays', async () => {
  const page = await started();
  await dropDiscs(page, 'aaaaaaa');
  await expectAlert(page).toBe('Column A is full. Choose another.');
  await expectStatus(page).toContain("Ann's turn");
});

test('undo takes back a move, and a win with its point', async () => {
  const page = await started();
  await dropDiscs(page, 'abababa');
  await button(page, 'Undo').click();
  await expectStatus(page).toBe("A move was taken back. Ann's turn");
  await expectScore(page).toBe('Ann | Bo');
  await expectText(page.locator('.moves li')).toBe('Ann: A1 | Bo: B1 | Ann: A2 | Bo: B2 | Ann: A3 | Bo: B3');
});

test('a game in progress is not ended without asking, and renaming keeps it', async () => {
  const page = await started();
  await dropDiscs(page, 'a');
  await page.getByRole('switch', { name: 'Gravity' }).click();
  await button(page, 'Keep playing').click();
  await chooseAction(page, 'Players');
  await page.getByLabel("Player 2's name").fill('Cy');
  await page.keyboard.press('Enter');
  await expectStatus(page).toContain("Cy's turn");
  await clickCells(page, ['b6']);
  await expectPieces(page).toEqual(['A1, red disc', 'B1, black disc, last move']);
});

test('options that make no game are explained', async () => {
  const page = await started();
  await setOptions(page, { Columns: '27' });
  await expectAlert(page).toContain('Columns must be a whole number from 1 to 26, not 27.');
  await button(page, 'Cancel').click();
  await setOptions(page, { 'Win length': '8' });
  await expectAlert(page).toContain('Nobody could get 8 in a row on a 6x7 board');
});

test('a restart is announced, and returns the focus to the board', async () => {
  const page = await started();
  await dropDiscs(page, 'a');
  await chooseAction(page, 'Restart');
  await button(page, 'Start game').click();
  await expectStatus(page).toBe("New game. Ann's turn");
  expect(await page.locator('[role=grid] :focus').count()).toBe(1);
});

test('leaving asks before it clears a score, and reaches other tabs', async () => {
  const page = await started();
  await dropDiscs(page, 'abababa');
  await button(page, 'Yes').click();
  const other = await open('/play/connect4', { context: page.context() });
  await chooseAction(page, 'Leave');
  await button(page, 'Leave the table').click();
  await expectText(other.getByRole('main')).toContain('Goodbye');
});

test('a phone on its side shows the whole board and the banner at once', async () => {
  const page = await open('/play/connect4', { viewport: { width: 740, height: 360 } });
  await enterNames(page);
  for (const part of [page.getByRole('grid'), page.getByRole('status')]) {
    const { y, height } = await part.boundingBox();
    expect([y >= 0, y + height <= 360]).toEqual([true, true]);
  }
});

test('imports a link as the history, keeping the players, and exports the digits', async () => {
  const page = await open('/play/connect4');
  await enterNames(page);
  await chooseAction(page, 'Import');
  await page.getByLabel('Paste moves').fill('448');
  await expectAlert(page).toContain('Move 3: there is no column 8.');
  await page.getByLabel('Paste moves').fill('https://a.example/?pos=445');
  await button(page, 'Load').click();
  await expectStatus(page).toContain("Bo's turn");
  await dropDiscs(page, 'a');
  await chooseAction(page, 'Export');
  expect(await page.getByRole('dialog').getByLabel('Moves').inputValue()).toBe('4451');
  const [saved] = await Promise.all([page.waitForEvent('download'), button(page, 'Save moves').click()]);
  expect(saved.suggestedFilename()).toBe('connect4.txt');
});
