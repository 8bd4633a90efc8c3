import { expect, test } from 'vitest';
import {
  button,
  cell,
  clickCells,
  expectAlert,
  expectPieces,
  expectScore,
  expectStatus,
  expectText,
  setOptions,
  useBrowser,
} from './harness.ts';

const open = useBrowser();

test('a taken square alerts the player and keeps the turn', async () => {
  const page = await open('/play/tictactoe');
  expect(await page.getByRole('grid').getByRole('button').count()).toBe(9);
  await clickCells(page, ['b2', 'b2']);
  await expectAlert(page).toBe('B2 is already taken. Choose another.');
  await expectStatus(page).toContain("Player 2's turn");
  await clickCells(page, ['a1']);
  await expectAlert(page).toBe('');
});

test('a win opens a dialog, and closing it resets the board', async () => {
  const page = await open('/play/tictactoe');
  await setOptions(page, { "Player 1's name": 'Ann', Size: '4' });
  await clickCells(page, 'a1 a2 b1 b2 c1 c2 d1'.split(' '));
  await expectText(page.getByRole('dialog')).toContain('Congratulations, Ann! You win.');
  await button(page, 'Close').click();
  await expectPieces(page).toEqual([]);
  expect(await page.getByRole('gridcell').count()).toBe(16);
});

test('a stalemate says that no one won, and Escape closes it too', async () => {
  const page = await open('/play/tictactoe');
  await clickCells(page, 'a1 b2 c3 b1 b3 a3 c1 c2 a2'.split(' '));
  await expectText(page.getByRole('dialog')).toContain('No one won.');
  await page.keyboard.press('Escape');
  await expectPieces(page).toEqual([]);
  await expectScore(page).toBe('Player 1 | 0 won, 1 drawn | Player 2 | 0 won, 1 drawn');
  for (const key of ['ArrowUp', 'Enter']) await page.keyboard.press(key);
  await expectPieces(page).toHaveLength(1);
});

test('a held Enter does not close the result, and the winning move can be taken back', async () => {
  const page = await open('/play/tictactoe');
  await clickCells(page, 'a1 a2 b1 b2'.split(' '));
  await cell(page, 'b2').getByRole('button').blur();
  await cell(page, 'b2').getByRole('button').focus();
  for (const key of ['ArrowDown', 'ArrowRight']) await page.keyboard.press(key);
  for (let repeat = 0; repeat < 3; repeat++) await page.keyboard.down('Enter');
  await button(page, 'Take back the move').click();
  await expectPieces(page).toHaveLength(4);
});
