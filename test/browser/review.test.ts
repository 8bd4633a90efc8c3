import { expect, test } from 'vitest';
import {
  button,
  cell,
  chooseAction,
  clickCells,
  dropDiscs,
  enterNames,
  expectAccessible,
  expectNoSidewaysScroll,
  expectPieces,
  expectStatus,
  expectText,
  PHONE,
  setOpponent,
  useBrowser,
} from './harness.ts';

const open = useBrowser();

const finishReview = (page) => page.getByRole('progressbar').waitFor({ state: 'detached', timeout: 40_000 });
async function startReview(page) {
  await button(page, 'Review').click();
  await page.getByRole('img', { name: 'Graph of who stood better' }).waitFor();
  await finishReview(page);
}

test.each(['light', 'dark'])('a review shows where Connect Four was lost (%s)', async (colorScheme) => {
  const page = await open('/play/connect4', { ...PHONE, colorScheme });
  await enterNames(page);
  await dropDiscs(page, 'ddeecab');
  await startReview(page);
  await expectStatus(page).toBe('Bo lost the game with 4. E2.');
  await expectText(page.locator('.side-lines')).toContain('?! inaccuracy, ? mistake, ?? blunder');
  await button(page, 'Show').click();
  await expectStatus(page).toMatch(/^Blunder\. Bo played E2, which loses in 2\. [CF]1 wins in 19\.$/);
  await expectPieces(page).toHaveLength(4);
  await expectText(page.locator('.cell:is([data-cell=e2], [data-cell=c1]) .note')).toBe('L2 | W19');
  await expectText(page.locator('.moves li')).toContain('Ann: E1? | Bo: E2?? | Ann: C1 |');
  await expectText(page.locator('.scorecard li')).toMatch(
    /^Ann\d+% accuracy0\?!1\?0\?\? \| Bo\d+% accuracy0\?!0\?1\?\?$/,
  );
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);

  await page.locator('[data-kind=better] button').first().click();
  await expectPieces(page).not.toContainEqual(expect.stringContaining('E2'));
  await page.keyboard.press('ArrowLeft');
  await expectPieces(page).toContainEqual(expect.stringContaining('E2'));
  await button(page, 'Close the review').click();
  await expectStatus(page).toContain('Play again?');
});

test('Back and a reload keep the place in a review, and Analyse opens the position before an error', async () => {
  const page = await open('/play/connect4', PHONE);
  await enterNames(page);
  await dropDiscs(page, 'adaegcbf');
  await startReview(page);
  await expectStatus(page).toBe('Ann lost the game with 5. G1, after an error at 1. A1.');
  await button(page, 'Show').click();
  await page.getByRole('link', { name: 'Analyse' }).click();
  await expectStatus(page).toBe('E1. Red to move');
  await expectPieces(page).toHaveLength(4);
  await page.goBack();
  await expectStatus(page).toContain('Ann played G1');
  await page.reload();
  await expectStatus(page).toContain('Ann played G1');
  await button(page, 'Retry my mistakes').click();
  await expectStatus(page).toBe('Whose mistakes?');
  await page.goBack();
  await expectStatus(page).toContain('Ann played G1');
  await page.goBack();
  await expectStatus(page).toContain('Play again?');

  await startReview(page);
  await expectStatus(page).toContain('Ann lost the game');
  await button(page, 'Close the review').evaluate((close) => [close.click(), close.click()]);
  await expectStatus(page).toContain('Play again?');
});

test("tic-tac-toe's dialog leads to its review, and comes back", async () => {
  const page = await open('/play/tictactoe');
  await clickCells(page, ['a1', 'b2', 'a2', 'b1', 'a3']);
  await startReview(page);
  await button(page, '1 blunder').click();
  await expectStatus(page).toBe('Blunder. Player 2 played B1, which loses in 1. A3 draws.');
  await button(page, 'Close the review').click();
  await button(page, 'Close').click();
  await expectPieces(page).toEqual([]);
});

test('an unfinished game of chess is reviewed, and its mistake is retried and comes back as a puzzle', async () => {
  const page = await open('/play/chess', PHONE);
  await clickCells(page, 'e2 e4 e7 e5 f1 c4 b8 c6 d1 h5 g8 f6'.split(' '));
  await chooseAction(page, 'Review');
  await button(page, 'Show').waitFor();
  await finishReview(page);
  await button(page, 'Show').click();
  await expectStatus(page).toContain('Blunder. Player 2 played Nf6, which allows mate in 1.');
  await expectText(page.locator('.side-lines [data-kind=punishment]')).toBe('Punished byQxf7#');
  expect(await page.locator('.shapes [data-kind=threat]').getAttribute('data-cells')).toBe('h5 f7');
  const better = await page.locator('.shapes [data-kind=best]').getAttribute('data-cells');

  await button(page, 'Retry my mistakes').click();
  await button(page, 'Player 2').click();
  await expectStatus(page).toBe('Black played Nf6 here. Find a better move.');
  expect(await page.locator('.shapes [data-kind=best]').count()).toBe(0);
  await clickCells(page, ['a7', 'a6']);
  await expectStatus(page).toContain('Not that one. a6 allows mate in 1.');
  await expectPieces(page).toContain('F7, white queen, last move');
  await button(page, 'Try again').click();
  await clickCells(page, better.split(' '));
  await expectStatus(page).toContain('Right.');
  await button(page, 'Next').click();
  await expectStatus(page).toBe('You corrected 0 of 1 at the first try.');
  await button(page, 'Back to the review').click();
  await button(page, 'Close the review').click();
  await expectStatus(page).toContain("Player 1's turn");

  await page.goto(new URL('/puzzles/chess?mistakes', page.url()).href);
  await expectStatus(page).toBe('Black played Nf6 here. Find a better move.');
  await clickCells(page, better.split(' '));
  await expectText(page.getByRole('navigation')).toContain('Mistakes (0)');
});

test("a retry takes any move that is as good, and only the person's own mistakes", async () => {
  const page = await open('/play/tictactoe');
  await clickCells(page, ['b2', 'a2']);
  await setOpponent(page, 'max', 'O');
  await expect.poll(() => page.locator('.moves li').count()).toBe(3);
  await chooseAction(page, 'Review');
  await finishReview(page);
  await button(page, 'Retry my mistakes').click();
  await expectStatus(page).toBe('O played A2 here. Find a better move.');
  await cell(page, 'c3').click();
  await expectStatus(page).toContain('That is as good. C3 draws.');
});
