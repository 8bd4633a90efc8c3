import fs from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { startServer } from '../../dist/server/index.js';
import { parseSample } from '../samples/samples.ts';
import {
  button,
  chooseAction,
  clickCells,
  expectAccessible,
  expectAlert,
  expectNoSidewaysScroll,
  expectPieces,
  expectStatus,
  expectText,
  PHONE,
  setOpponent,
  useBrowser,
} from './harness.ts';

// The sample's online matches are not on this server, and a browser reports each failed request.
const open = useBrowser({ expectedErrors: /status of 404|ERR_CONNECTION_REFUSED/ });

const ANNOTATED = `[Event "Club night"]
[Date "1997.05.11"]
[White "Zoë <b>"]
[Black "Bo"]
[Result "0-1"]
[Opening "Own tag"]

1. d4 {a comment} 1... d5 $1 (1... f5 2. g3) 2. c4 0-1
`;
const ILLEGAL = '[White "Cy"]\n[Date "2021.03.??"]\n\n1. e4 e5 2. Ke3 {kept} Nc6 1-0\n';
const UNFINISHED = '[White "Di"]\n[Black "Ed"]\n\n1. e4 c5 *\n';
const PGN = [ANNOTATED, ILLEGAL, UNFINISHED].join('\n');

const go = (page, path) => page.goto(new URL(path, page.url()).href);
const expectGames = (page) => expectText(page.locator('.game-card b'));
const expectCount = (page) => expectText(page.locator('.library-summary p'));
const fileOf = (name, text) => ({ name, mimeType: 'text/plain', buffer: Buffer.from(text) });
const storedKeys = (page) => page.evaluate(() => Object.keys(localStorage).join());

/** Imports a file at the list of games, and returns the dialog's text. */
async function importFile(page, name, text) {
  await page.locator('input[type=file]').setInputFiles(fileOf(name, text));
  await button(page, 'Close').waitFor();
  const report = await page.getByRole('dialog').innerText();
  await button(page, 'Close').click();
  return report;
}

async function saved(page, name) {
  const [download] = await Promise.all([page.waitForEvent('download'), page.getByRole('button', { name }).click()]);
  return fs.readFileSync(await download.path(), 'utf8');
}

async function exported(page, name) {
  await button(page, 'Export').click();
  const text = await saved(page, name);
  await button(page, 'Close').click();
  return text;
}

async function leaveAfter(page, cells) {
  await clickCells(page, cells);
  await chooseAction(page, 'Leave');
  await page.getByRole('dialog').getByRole('button').last().click();
}

test('a game that was left is listed, and goes back on its table without costing the game that was there', async () => {
  const page = await open('/play/tictactoe', PHONE);
  await leaveAfter(page, ['a1', 'b2']);
  await page.reload();
  await clickCells(page, ['c3']);
  await go(page, '/games');
  await expectText(page.locator('.game-card small')).toBe("Player 2's turn | Player 1's turn");
  expect(await storedKeys(page)).not.toContain('retired');
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);

  await page.getByRole('link', { name: "Player 1's turn" }).click();
  await expectPieces(page).toEqual(['A1, X', 'B2, O, last move']);
  await clickCells(page, ['a2', 'c1', 'a3']);
  await go(page, '/games');
  await expectText(page.locator('.game-card small')).toMatch(/^Player 1 wins.* \| Player 2's turn$/);
});

test('without IndexedDB the table says so, and localStorage keeps a game that was left until it is back', async () => {
  const before = `IDBFactory.prototype.open = () => { throw new DOMException('', 'SecurityError'); }`;
  const page = await open('/play/tictactoe', { before });
  await clickCells(page, ['a1']);
  await expectAlert(page).toContain('database of games is unavailable');
  await leaveAfter(page, ['b2']);
  await go(page, '/games');
  await expectAlert(page).toContain('Some games may be missing');
  await expectCount(page).toBe('1 game');

  const later = await open('/games', { context: page.context() });
  await expectCount(later).toBe('1 game');
  expect(await storedKeys(later)).not.toContain('retired');
});

test('with localStorage full, a game still reaches the library', async () => {
  const before = `Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError'); }`;
  const page = await open('/play/tictactoe', { before });
  const list = await open('/games', { context: page.context() });
  await clickCells(page, ['a1']);
  await expectText(list.locator('.game-card small')).toBe("Player 2's turn");
});

test('a deleted game leaves its table, and does not come back', async () => {
  const table = await open('/play/tictactoe');
  await clickCells(table, ['a1']);
  const page = await open('/games', { context: table.context() });
  await button(page, 'Delete Player 1 vs. Player 2').click();
  await expectAccessible(page);
  await button(page, 'Delete').click();
  await expectCount(page).toBe('0 games');
  await expectPieces(table).toEqual([]);
  await page.reload();
  await expectCount(page).toBe('0 games');
});

test("the first release's storage comes along whole, hides its secrets, and survives an export and an import", async () => {
  const stored = { ...parseSample(1, 'browser.json'), 'twoply:damaged:chess:5': '{"format":"twoply-ser' };
  const matches = Object.entries(stored)
    .filter(([key]) => key.includes(':table:'))
    .flatMap(([, text]) => JSON.parse(text).matches);
  const count = `${matches.length + 3} games`;
  const page = await open('/');
  await page.evaluate((items) => Object.assign(localStorage, items) && undefined, stored);
  await go(page, '/games');
  await expectCount(page).toBe(count);
  await button(page, 'Export').click();
  await page.getByText('keys to your online seats').waitFor();
  const file = await saved(page, 'Save all');
  await button(page, 'Close').click();

  await page.getByLabel('Search').fill('stratego');
  const pieces = page.locator('.game-card').first().locator('.piece');
  await expect.poll(() => pieces.count()).toBeGreaterThan(60);
  expect((await pieces.allTextContents()).filter((rank) => /\d/.test(rank)).length).toBeLessThan(10);
  await page.getByLabel('Search').fill('damaged');
  await page.getByRole('link', { name: 'A damaged saved game' }).click();
  expect(await saved(page, 'Download')).toBe('{"format":"twoply-ser');

  const other = await open('/games');
  expect(await importFile(other, 'all.json', file)).toContain(`Added ${count}.`);
  expect(await importFile(other, 'all.json', file)).toContain(`You already had ${count}.`);
  await expectCount(other).toBe(count);
  expect(await other.evaluate(() => localStorage.getItem('twoply:match:ERj7ABh05EkY'))).toContain('RqbyEQ4P0Z');
});

test('an exported match that went on differently elsewhere is kept both ways, and damage is named', async () => {
  const page = await open('/play/tictactoe');
  await clickCells(page, ['a1', 'b2']);
  await go(page, '/games');
  await expectCount(page).toBe('1 game');
  const file = await exported(page, 'Save all');
  const sorted = JSON.stringify(JSON.parse(file), (_, value) =>
    value?.type ? Object.fromEntries(Object.entries(value).sort()) : value,
  );
  expect(await importFile(page, 'a.json', sorted)).toContain('You already had 1 game.');
  const edited = file.replace('"b2"', '"c3"').replace('[\n', '[{"kind":"imported"},');
  expect(await importFile(page, 'a.json', edited)).toMatch(/Added 1 game.*Game 1: Its field "id" is missing/s);
  await expectCount(page).toBe('2 games');
  expect(await importFile(page, 'a.json', file.slice(0, 90))).toContain('line 2');
  expect(await importFile(page, 'a.json', file.replace('"version":1', '"version":9'))).toContain('newer twoply');
  expect(await importFile(page, 'a.txt', 'Dear Ann,\nsee you soon.')).toContain('holds no game');
  await expectCount(page).toBe('2 games');
});

test('a PGN file is searched, viewed, exported with its annotations and its bad game, and deleted', async () => {
  const page = await open('/games');
  expect(await importFile(page, 'club.pgn', PGN)).toMatch(/Added 3 games.*Game 2: Line 13.*"Ke3" is illegal/s);
  await expectGames(page).toBe('Cy vs. ? | Zoë <b> vs. Bo | Di vs. Ed');
  expect(await exported(page, 'Save PGN')).toBe(PGN);
  for (const query of ['zoe chess', 'club night', '1997.05', 'may 1997', '0-1']) {
    await page.getByLabel('Search').fill('nobody');
    await expectGames(page).toBe('');
    await page.getByLabel('Search').fill(query);
    await expectGames(page).toBe('Zoë <b> vs. Bo');
  }
  expect(await exported(page, 'Save PGN')).toBe(ANNOTATED);

  await page.getByRole('link', { name: 'Zoë' }).click();
  await expectStatus(page).toContain('Bo wins');
  await expectAccessible(page);
  await chooseAction(page, 'Export');
  expect(await saved(page, 'Save PGN')).toBe(ANNOTATED);
  expect(await storedKeys(page)).not.toContain('table');

  await go(page, '/games?from=file:club.pgn');
  await page.getByRole('link', { name: 'Di vs. Ed' }).click();
  await chooseAction(page, 'Play on');
  await page.waitForURL('**/play/chess');
  await clickCells(page, ['g1', 'f3']);
  await go(page, '/games?from=file:club.pgn');
  await button(page, 'Delete this file').click();
  await button(page, 'Delete').click();
  await expectText(page.locator('.game-card small')).toBe("Ed's turn");
});

test('PDN keeps its comments too', async () => {
  const pdn =
    '[Black "Ann"]\n[White "Bo"]\n1. 9-14 {quiet} 23-18 (22-18) 1-0\n\n1. 11-15 {no tags} *\n\n[GameType "20"] 1. 32-28 *\n';
  const page = await open('/games');
  expect(await importFile(page, 'a.txt', pdn)).toMatch(/Added 3 games.*Game 3: .*international draughts/s);
  await expectText(page.locator('.game-card small')).toBe('Ann won, 1-0 | Unfinished | Has an error');
  expect(await exported(page, 'Save PDN')).toBe(pdn);
});

test('a game that is imported at a table is listed once, with its text', async () => {
  const table = await open('/play/chess');
  const page = await open('/games', { context: table.context() });
  await clickCells(table, ['e2', 'e4']);
  await chooseAction(table, 'Import');
  await table.getByLabel('Paste FEN or PGN').fill(ANNOTATED);
  await button(table, 'Load').click();
  await expectText(page.locator('.game-card .facts')).toMatch(/^[^|]* \| [^|]*Club night$/);
  await page.reload();
  await expectCount(page).toBe('2 games');
  expect(await exported(page, 'Save PGN')).toMatch(/1\. e4 \*.*a comment/s);
});

test('a large file is read in the background from a table, can be stopped, and goes on without duplicates', async () => {
  const pgn = Array.from({ length: 2000 }, (_, index) => ANNOTATED.replace('Bo', `Bo ${index}`)).join('\n');
  const page = await open('/play/chess');
  await chooseAction(page, 'Import');
  // The page itself presses Stop after the first batch, since the import could end before a press from here arrived.
  await page.evaluate(() => {
    const observer = new MutationObserver(() => {
      const dialog = document.querySelector('dialog');
      if (!/[1-9]\d* games so far/.test(dialog?.textContent)) return;
      observer.disconnect();
      dialog.querySelector('.buttons button').click();
    });
    observer.observe(document.body, { subtree: true, characterData: true, childList: true });
  });
  await page.getByLabel('Or open a file').setInputFiles(fileOf('big.pgn', pgn));
  await expectAlert(page).toContain('The import was stopped');
  await expectAccessible(page);
  await page.getByRole('link', { name: 'Choose a game' }).click();
  expect(await importFile(page, 'big.pgn', pgn)).toMatch(/Added .* You already had/);
  await expectCount(page).toBe('2,000 games');
  await button(page, 'Next page').click();
  await expectGames(page).toMatch(/^Zoë <b> vs. Bo 24 \|/);
});

test('the list has a page for a static host, and imports with the server gone', async () => {
  expect(fs.readFileSync('dist/web/games/index.html', 'utf8')).toContain('src="../assets/');
  const server = await startServer({ database: ':memory:' });
  onTestFinished(() => server.close());
  const page = await open(server.url, { serviceWorkers: 'allow' });
  await page.waitForFunction(() => navigator.serviceWorker.controller !== null);
  await server.close();
  await go(page, '/games');
  expect(await importFile(page, 'a.pgn', ANNOTATED)).toContain('Added 1 game.');
});

test('of two tabs, one moves for the computer, and the other takes over if that one is closed', async () => {
  // The first tab never gets its computer's answer.
  const page = await open('/play/chess', { before: 'Worker.prototype.postMessage = () => {}' });
  await setOpponent(page, 'easy');
  const other = await open('/play/chess', { context: page.context() });
  await other.clock.install();
  await other.clock.pauseAt(Date.now() + 60_000);
  await clickCells(page, ['e2', 'e4']);
  const movesAfter = async (milliseconds) => {
    await other.clock.runFor(milliseconds);
    return other.locator('.moves li').count();
  };
  await expect.poll(() => movesAfter(20)).toBe(1);
  for (let step = 0; step < 20; step++) {
    expect(await movesAfter(100)).toBe(1);
    await other.waitForTimeout(100);
  }
  await page.close();
  await expect.poll(() => movesAfter(1000)).toBe(2);
});

test('the clock of a game that was left does not run on', async () => {
  const page = await open('/play/tictactoe');
  await page.clock.install();
  await button(page, 'New game').click();
  await page.getByLabel('Clock').selectOption('1 min');
  await button(page, 'Start game').click();
  await leaveAfter(page, ['a1', 'b2']);
  await page.clock.runFor(40_000);
  await go(page, '/games');
  await page.locator('.game-card a').click();
  await expectText(page.locator('.clock')).toMatch(/^0:[45]\d \| 1:00$/);
});

test("a newer release's series is neither listed as damaged nor taken off its table", async () => {
  const page = await open('/play/tictactoe');
  await leaveAfter(page, ['a1']);
  await go(page, '/games');
  const newer = JSON.stringify({ format: 'twoply-series', version: 2, matches: [] });
  await page.evaluate((text) => localStorage.setItem('twoply:table:tictactoe', text), newer);
  await page.reload();
  await expectCount(page).toBe('1 game');
  await page.locator('.game-card a').click();
  await expectAlert(page).toContain('newer');
  expect(await page.evaluate(() => localStorage.getItem('twoply:table:tictactoe'))).toBe(newer);
});
