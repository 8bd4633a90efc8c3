import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import {
  button,
  cell,
  chooseAction,
  clickCells,
  expectAccessible,
  expectAlert,
  expectNoSidewaysScroll,
  expectPieces,
  expectStatus,
  expectText,
  PHONE,
  setOptions,
  useBrowser,
} from './harness.ts';

const open = useBrowser();

const expectMoves = (page) =>
  expect.poll(async () =>
    (await page.locator('.moves li').allTextContents()).map((text) => text.split(': ')[1]).join(' '),
  );

async function type(page, moves) {
  for (const move of moves.split(' ')) {
    await page.getByLabel('Type a move').fill(move);
    await page.keyboard.press('Enter');
  }
}

const drag = (page, from, to) => cell(page, from).dragTo(cell(page, to));

async function load(page, text) {
  await chooseAction(page, 'Import');
  await page.getByLabel('Paste FEN or PGN').fill(text);
  await button(page, 'Load').click();
}

test('a game with en passant, castling and promotion, by click, drag and typing', async () => {
  const page = await open('/play/chess');
  await clickCells(page, ['e2']);
  expect(await page.getByRole('button', { name: 'legal move' }).count()).toBe(2);
  await expectStatus(page).toContain('The white pawn on e2 can go to e3, e4.');
  await clickCells(page, ['e4']);
  await drag(page, 'g8', 'f6');
  await type(page, 'e5 d7d5');
  await drag(page, 'e5', 'd6');
  await expectStatus(page).toContain('Player 1 played pawn e5 to d6, taking a pawn en passant.');
  await type(page, 'Bg4 Nf3 Nc6 Bb5 e6');
  await drag(page, 'e1', 'h1');
  await type(page, 'Qd7 dxc7 Bd6');

  await clickCells(page, ['c7', 'c8']);
  await expectAccessible(page);
  await button(page, 'Cancel').click();
  await drag(page, 'c7', 'c8');
  await button(page, 'rook').click();
  await expectMoves(page).toBe('e4 Nf6 e5 d5 exd6 Bg4 Nf3 Nc6 Bb5 e6 O-O Qd7 dxc7 Bd6 c8=R+');
  await expectPieces(page).toEqual(expect.arrayContaining(['E8, black king, in check', 'F1, white rook']));
  await page.reload();
  await expectStatus(page).toBe("Check! Player 2's turn");
});

test('an illegal move says why, and a click on an empty square plays nothing', async () => {
  const page = await open('/play/chess');
  await clickCells(page, ['e4']);
  await expectAlert(page).toBe('Choose one of your own pieces first.');
  await clickCells(page, ['c1', 'e3']);
  await expectAlert(page).toContain('the bishop is blocked on d2');
  await type(page, 'O-O');
  await expectAlert(page).toContain('castling is blocked on f1');
  await expectMoves(page).toBe('');
});

test('a flipped board is played by keyboard, as it is seen', async () => {
  const page = await open('/play/chess');
  await chooseAction(page, 'Flip the board');
  expect(await page.getByRole('gridcell').first().getAttribute('data-cell')).toBe('h1');
  await cell(page, 'e5').getByRole('button').focus();
  for (const key of 'Control+Home ArrowRight Enter ArrowDown ArrowDown ArrowRight Enter'.split(' '))
    await page.keyboard.press(key);
  await expectMoves(page).toBe('Nf3');
});

test('stepping through the moves changes nothing, and exports the position that is shown', async () => {
  const page = await open('/play/chess');
  await type(page, 'e4 e5 Nf3');
  await button(page, 'First position').click();
  await button(page, 'Next move').click();
  await expectStatus(page).toBe('After 1. e4');
  await type(page, 'Nc6');
  await chooseAction(page, 'Export');
  await expectAccessible(page);
  expect(await page.getByLabel('FEN').inputValue()).toBe('rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1');
  const [saved] = await Promise.all([page.waitForEvent('download'), button(page, 'Save PGN').click()]);
  expect(readFileSync(await saved.path(), 'utf8')).toContain('\n1. e4 e5 2. Nf3 *\n');
  await button(page, 'Close').click();
  await button(page, 'Back to the game').click();
  await expectStatus(page).toContain("Player 2's turn");
});

test('imports a position, and names what is wrong with a bad one', async () => {
  const page = await open('/play/chess');
  await load(page, '8/8/8/8/8/8/8/K7 w - -');
  await expectAlert(page).toContain('Black has no king.');
  await button(page, 'Cancel').click();
  await load(page, '7k/8/6K1/8/8/8/8/R7 w - - 0 40');
  await type(page, 'Ra8');
  await expectStatus(page).toContain('Player 1 wins: checkmate.');
});

test('a position in a link starts a game, and the moves after a FEN become its history', async () => {
  const page = await open('/play/chess');
  await setOptions(page, { 'Start position': 'https://a.example/analysis/7k/8/6K1/8/8/8/8/R7_b_-_-_0_1' });
  await expectPieces(page).toEqual(['A1, white rook', 'G6, white king', 'H8, black king']);
  await load(page, 'position fen 7k/8/5K2/8/8/8/8/R7 w - - 0 1 moves f6g6 h8g8');
  await expectMoves(page).toBe('Kg6 Kg8');
  await button(page, 'Undo').click();
  await expectMoves(page).toBe('Kg6');
});

test('imports one game of a Windows-1252 file, with its players and result', async () => {
  const page = await open('/play/chess');
  const pgn = '[White "A"]\n\n1. e4 *\n\n[White "Zoë <b>"]\n[Black "Bo"]\n\n1. d4 {hm} d5 (1... f5) 0-1\n';
  await chooseAction(page, 'Import');
  await page
    .getByLabel('Or open a file')
    .setInputFiles({ name: 'a.pgn', mimeType: 'text/plain', buffer: Buffer.from(pgn, 'latin1') });
  await page.getByLabel('Which of the 2 games?').selectOption('1');
  await expectAccessible(page);
  await button(page, 'Load').click();
  await expectText(page.locator('.who bdi')).toBe('Zoë <b> | Bo');
  await expectStatus(page).toContain('Bo wins');
  await expectMoves(page).toBe('d4 d5');
});

test('an import says when the encoding or the language is uncertain, and offers the others', async () => {
  const page = await open('/play/chess', PHONE);
  await chooseAction(page, 'Import');
  const buffer = Buffer.from('[White "Erdõs"]\n[Black "Bo"]\n\n1. e4 e5 2. Hf3 *', 'latin1');
  await page.getByLabel('Or open a file').setInputFiles({ name: 'a.pgn', mimeType: 'text/plain', buffer });
  await expectAlert(page).toMatch(/The encoding is uncertain.*The language is uncertain/);
  await expectAccessible(page);
  await page.getByLabel('Encoding').selectOption('windows-1252');
  await page.getByLabel('Which of the 2 games?').selectOption('1');
  await button(page, 'Load').click();
  await expectText(page.locator('.who bdi')).toBe('Erdõs | Bo');
  await expectMoves(page).toBe('e4 e5 Nf3');
});

test('a repetition can be claimed, and a player can resign', async () => {
  const page = await open('/play/chess');
  await type(page, 'Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8');
  await button(page, 'Claim draw').click();
  await expectStatus(page).toContain("It's a draw: threefold repetition.");
  await button(page, 'Yes').click();
  await chooseAction(page, 'Resign');
  await button(page, 'I resign').click();
  await expectStatus(page).toContain('Player 2 wins: resignation.');
});

test('the widest variant is played by touch on a phone', async () => {
  const page = await open('/play/capablanca', PHONE);
  for (const name of ['h1', 'i3']) await cell(page, name).tap();
  await expectMoves(page).toBe('Ci3');
  await expectNoSidewaysScroll(page);
});
