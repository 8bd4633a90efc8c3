import { expect, test } from 'vitest';
import {
  button,
  cell,
  chooseAction,
  clickCells,
  dropDiscs,
  enterNames,
  expectAccessible,
  expectPieces,
  expectStatus,
  expectText,
  PHONE,
  setOpponent,
  useBrowser,
} from './harness.ts';

const open = useBrowser();

const expectMoveCount = (page) => expect.poll(() => page.locator('.moves li').count());

test('the computer replies, undo takes back both moves, and a reload keeps the opponent', async () => {
  const page = await open('/play/connect4');
  await button(page, 'Play the computer').click();
  await page.getByLabel('Level').selectOption('max');
  await button(page, 'Start game').click();
  await dropDiscs(page, 'a');
  await expectStatus(page).toBe("Computer (max) played D1. Player 1's turn");
  await button(page, 'Undo').click();
  await expectPieces(page).toEqual([]);
  await page.reload();
  await button(page, 'New game').click();
  await page.getByLabel('You play').selectOption('Black');
  await button(page, 'Start game').click();
  await expectPieces(page).toEqual(['D1, red disc, last move']);
  await expectAccessible(page);
});

test('an even match steps down after a loss, takes the step back with the loss, and is remembered', async () => {
  const page = await open('/play/connect4');
  const startEvenMatch = async (from) => {
    await button(page, from).click();
    await page.getByLabel('Level').selectOption('Even match');
    await expectText(page.getByRole('dialog')).toContain('the level goes up when you win');
    await button(page, 'Start game').click();
  };
  const expectLevel = (level) => expectText(page.locator('main')).toContain(`Computer (even, level ${level})`);
  const resign = async () => {
    await dropDiscs(page, 'a');
    await expectMoveCount(page).toBe(2);
    await chooseAction(page, 'Resign');
    await button(page, 'I resign').click();
  };
  await startEvenMatch('Play the computer');
  await expectLevel(3);
  await resign();
  await button(page, 'Yes').click();
  await expectLevel(2);
  await resign();
  await button(page, 'Undo').click();
  await setOpponent(page, '8');
  await expectText(page.locator('main')).toContain('Computer (level 8)');
  await page.reload();
  await startEvenMatch('New game');
  await expectLevel(2);

  // The level has risen in another match meanwhile, and opening this one again must not lower it.
  await page.evaluate(() => {
    const key = Object.keys(localStorage).find((name) => name.includes('even-match'));
    localStorage.setItem(key, 'even-8');
  });
  await page.reload();
  await expectLevel(2);
  await startEvenMatch('New game');
  await expectLevel(8);
});

test('only a game of chess against the computer loads the network', async () => {
  const loadedFor = async (game, cells) => {
    const page = await open(`/play/${game}`);
    const loaded = [];
    page.context().on('request', (request) => loaded.push(/chess-network|connect-solver/.exec(request.url())?.[0]));
    await setOpponent(page, '2');
    await clickCells(page, cells);
    await expectMoveCount(page).toBe(2);
    return loaded.filter(Boolean);
  };
  expect(await loadedFor('tictactoe', ['b2'])).toEqual([]);
  expect(await loadedFor('chess', ['e2', 'e4'])).toEqual(['chess-network']);
});

test('a slow device says once that the computer may play below its level', async () => {
  const page = await open('/play/connect4', PHONE);
  await setOpponent(page, '10');
  // In the worker, every look at the clock takes a second.
  await page.route('**/worker-*.js', async (route) => {
    const response = await route.fetch();
    const slowClock = '{ let now = 0; performance.now = () => (now += 1000); }';
    await route.fulfill({ response, body: slowClock + (await response.text()) });
  });
  const notice = page.getByText('may play below its level');
  await dropDiscs(page, 'a');
  await expect.poll(() => notice.count()).toBe(1);
  await dropDiscs(page, 'b');
  await expectMoveCount(page).toBe(4);
  expect(await notice.count()).toBe(0);
});

test('a search runs in a worker, takes no move meanwhile, and is cancelled by undo', async () => {
  const page = await open('/play/chess');
  await setOpponent(page, 'max');
  // A worker that is held back stands for a long search.
  await page.route('**/worker-*.js', () => undefined);
  await clickCells(page, ['e2', 'e4']);
  await expectStatus(page).toContain('Computer (max) is thinking…');
  await cell(page, 'e7').getByRole('button').dispatchEvent('click');
  expect(await page.getByRole('button', { name: 'legal move' }).count()).toBe(0);
  await button(page, 'Undo').click();
  await page.unroute('**/worker-*.js');
  await setOpponent(page, 'medium', 'Black');
  await expectMoveCount(page).toBe(1);
  expect(await page.getByRole('gridcell').first().getAttribute('data-cell')).toBe('h1');
});

test('a computer that cannot be loaded says so, and can be tried again', async () => {
  const page = await open('/play/tictactoe');
  await page.route('**/worker-*.js', (route) => route.fulfill({ contentType: 'text/javascript', body: 'throw 1' }), {
    times: 1,
  });
  await setOpponent(page, 'easy');
  await clickCells(page, ['b2']);
  await expectStatus(page).toContain('The computer could not be loaded.');
  await button(page, 'Try again').click();
  await expectMoveCount(page).toBe(2);
});

test('a duel with the computer needs no OK', async () => {
  const page = await open('/play/battle');
  await page.getByRole('radio', { name: 'The computer' }).check();
  await page.getByLabel('Level').selectOption('hard');
  await page.getByLabel('Your name').fill('Ann');
  await button(page, 'Start game').click();
  await button(page, 'Attack').click();
  await expectStatus(page).toContain("Computer (hard) attacked Ann. Ann's turn");
  await button(page, 'Hint').click();
  await expectStatus(page).toBe('Hint: Attack wins in 5.');
});

test('a hint names a move and marks it, until a move is made', async () => {
  const page = await open('/play/connect4');
  await enterNames(page);
  await dropDiscs(page, 'ddee');
  await button(page, 'Hint').click();
  await expectStatus(page).toBe('Hint: C1 wins in 2.');
  expect(await page.getByRole('button', { name: 'best move' }).getAttribute('aria-label')).toBe('C1, empty, best move');
  await dropDiscs(page, 'c');
  await expectStatus(page).toContain("Bo's turn");
  expect(await page.locator('.note').count()).toBe(0);
});
