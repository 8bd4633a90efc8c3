// The table on each kind of screen, and the ways of entering and looking at moves that depend on the screen.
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
  expectPieces,
  expectStatus,
  expectText,
  PHONE,
  seatAddress,
  setOptions,
  useBrowser,
} from './harness.ts';

const open = useBrowser();

/** Width, height, and the least width of a chess board. */
const SCREENS = [
  [360, 640, 340],
  [844, 390, 330],
  [768, 1024, 680],
  [1366, 768, 620],
  [1920, 1080, 880],
];

const boardBox = (page) => page.getByRole('grid').boundingBox();

async function expectAllInView(page, ...parts) {
  const { width, height } = page.viewportSize();
  const size = await page.evaluate(() => [document.documentElement.scrollWidth, document.documentElement.scrollHeight]);
  expect(size).toEqual([width, height]);
  for (const part of parts) {
    const box = await part.boundingBox();
    const margins = [box.x, box.y, width - box.x - box.width, height - box.y - box.height];
    expect(Math.min(...margins), `${part} at ${width}x${height}`).toBeGreaterThanOrEqual(0);
  }
}

test.each(SCREENS)('at %ix%i the board takes the room, and no message moves it', async (width, height, least) => {
  const page = await open('/play/chess', { viewport: { width, height } });
  const box = await boardBox(page);
  expect(box.width).toBeGreaterThanOrEqual(least);
  await clickCells(page, ['c1', 'e3']);
  await expectAllInView(page, page.getByRole('grid'), button(page, 'Undo'), page.getByText('is blocked'));
  expect(await boardBox(page)).toEqual(box);
  await clickCells(page, 'f2 f3 e7 e5 g2 g4 d8 h4'.split(' '));
  await expectAllInView(page, button(page, 'Yes'), button(page, 'Undo'));
  expect(await boardBox(page)).toEqual(box);
  await button(page, 'Review').click();
  await expectAllInView(
    page,
    page.getByRole('grid'),
    page.locator('.graph'),
    button(page, 'Back'),
    button(page, 'Menu'),
  );
});

test.each(['connect4', 'gomoku', 'tictactoe', 'capablanca', 'checkers', 'stratego', 'battle'])(
  'online, %s with a clock fits every screen',
  async (game) => {
    const { url, seatTwo } = await freshServer();
    const match = await seatTwo({ game, name: 'W'.repeat(60), clock: { minutes: 5 } });
    const page = await open(seatAddress(url, match, 0));
    const clocks = page.getByRole('timer');
    await clocks.first().waitFor();
    for (const [width, height] of SCREENS) {
      await page.setViewportSize({ width, height });
      const play = game === 'battle' ? button(page, 'Attack') : page.getByRole('grid');
      await expectAllInView(page, play, clocks.first(), clocks.last(), page.getByRole('status'), button(page, 'Menu'));
    }
  },
);

test("the choices of Battle's duel are all in view on a small phone, either way up", async () => {
  const page = await open('/play/battle');
  await page.getByLabel('Rules').selectOption('duel');
  for (const name of ['Start game', 'Attack', 'OK']) await button(page, name).click();
  await button(page, 'Heal').waitFor();
  for (const [width, height] of [[320, 568], [667, 375], [750, 340], ...SCREENS]) {
    await page.setViewportSize({ width, height });
    const hidden = await page.locator('.choices-area').evaluate((area) => area.scrollHeight - area.clientHeight);
    expect(hidden, `${width}x${height}`).toBe(0);
  }
});

test('long names push no button out of view', async () => {
  const page = await open('/play/connect4', PHONE);
  await setOptions(page, { "Player 1's name": 'W'.repeat(100), "Player 2's name": 'Bo '.repeat(33) });
  await dropDiscs(page, 'a');
  await chooseAction(page, 'Resign');
  await expectAllInView(page, page.getByRole('button', { name: /resigns/ }).locator('bdi'));
  await button(page, 'I resign').click();
  await button(page, 'Yes').waitFor();
  expect(await page.locator('.messages').evaluate((area) => area.scrollHeight - area.clientHeight)).toBe(0);
});

test("each player's bar is on their side, with the turn and what they have captured", async () => {
  const page = await open('/play/chess', PHONE);
  const isBelowBoard = async (seat) =>
    (await page.locator(`.player[data-seat="${seat}"]`).boundingBox()).y > (await boardBox(page)).y;
  await clickCells(page, 'e2 e4 d7 d5 e4 d5'.split(' '));
  await expectText(page.locator('.player[data-seat="0"] .tray')).toBe('black pawn');
  await expectText(page.locator('.player[aria-current] bdi')).toBe('Player 2');
  expect([await isBelowBoard(0), await isBelowBoard(1)]).toEqual([true, false]);
  await chooseAction(page, 'Flip the board');
  expect([await isBelowBoard(0), await isBelowBoard(1)]).toEqual([false, true]);
});

test('the strip of moves and the arrow keys step through the game, and the focus is never lost', async () => {
  const page = await open('/play/connect4', PHONE);
  await dropDiscs(page, 'abcdefg');
  await page.keyboard.press('ArrowLeft');
  await expectStatus(page).toBe('After F1');
  await page.locator('.moves li button').nth(1).tap();
  await expectPieces(page).toHaveLength(2);
  await expectAllInView(page, page.getByRole('grid'));
  await page.keyboard.press('ArrowRight');
  await expectStatus(page).toBe('After C1');
  await button(page, 'Back to the game').press('Enter');
  await expect.poll(() => page.locator('[role=grid] :focus').count()).toBe(1);
  await page.keyboard.press('ArrowLeft');
  await expectPieces(page).toHaveLength(7);
  expect(await cell(page, 'f1').locator(':focus').count()).toBe(1);
});

test('on a cell that is too small for a finger, a tap selects and a second one confirms', async () => {
  const page = await open('/play/gomoku', PHONE);
  await cell(page, 'h8').tap();
  await button(page, 'Play H8').waitFor();
  await cell(page, 'h9').tap();
  await expectPieces(page).toEqual([]);
  await expectAccessible(page);
  await cell(page, 'h9').tap();
  await cell(page, 'c3').tap();
  await button(page, 'Play C3').tap();
  await cell(page, 'e5').click();
  await expectPieces(page).toEqual(['C3, white stone', 'E5, black stone, last move', 'H9, black stone']);
});

test('a checker lands on each hop, and is dragged on from there', async () => {
  const page = await open('/play/checkers');
  await setOptions(page, { 'Start position': 'B:W6,15,24,32:B1,4' });
  const expectMan = () =>
    expect.poll(() =>
      page.locator('.cell:has([data-draggable])').evaluateAll((all) => all.map((each) => each.dataset.cell)),
    );
  await cell(page, 'g1').dragTo(cell(page, 'e3'));
  await expectMan().toEqual(['e3', 'a1']);
  await cell(page, 'e3').dragTo(cell(page, 'c5'));
  await expectMan().toEqual(['c5', 'a1']);
  await page.keyboard.press('Escape');
  await expectMan().toEqual(['a1', 'g1']);
  await clickCells(page, ['g1', 'e3', 'e3', 'c5']);
  await cell(page, 'c5').dragTo(cell(page, 'a7'));
  await expectText(page.locator('.moves li')).toBe('Player 1: 1x10x19x28');
});

test("the opponent's move slides, even after one's own was dragged", async () => {
  const page = await open('/play/chess');
  await cell(page, 'e2').dragTo(cell(page, 'e4'));
  await expectStatus(page).toContain("Player 2's turn");
  expect(await page.locator('[data-motion]').count()).toBe(0);
  await page.getByLabel('Type a move').fill('e5');
  await page.keyboard.press('Enter');
  await cell(page, 'e5').locator('[data-motion="moved"]').waitFor();
});

test('a recapture can be tapped as a premove, a tap elsewhere cancels it, and nonsense is refused', async () => {
  const { url, seatTwo } = await freshServer();
  const match = await seatTwo({ game: 'chess' });
  await match.play('e4 d5');
  const bo = await open(seatAddress(url, match, 1));
  await bo.getByLabel('Type a move').fill('hello');
  await bo.keyboard.press('Enter');
  await expectAlert(bo).toContain('hello');
  await clickCells(bo, ['d8', 'd5', 'a4']);
  await expectStatus(bo).toBe("Ann's turn");
  await clickCells(bo, ['d8', 'd5', 'd5']);
  await expectStatus(bo).toContain('Your next move is set.');
  await match.move(2, 'exd5');
  await expectPieces(bo).toContain('D5, black queen, last move');
});
