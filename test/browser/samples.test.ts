import fs from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { startServer } from '../../dist/server/index.js';
import { temporaryFolder } from '../command/run.ts';
import { parseSample, readSample, samplePath } from '../samples/samples.ts';
import {
  button,
  chooseAction,
  clickCells,
  expectPieces,
  expectScore,
  expectStatus,
  expectText,
  useBrowser,
} from './harness.ts';

// The online matches of an imported library are not on this server, and a browser reports each failed request.
const open = useBrowser({ expectedErrors: /status of 404/ });

const go = (page, path) => page.goto(new URL(path, page.url()).href);
const expectTree = (page) => expectText(page.locator('.tree button, .tree .comment'));

/** A page at a server with the sample's database, in a browser that has the sample's storage. */
async function openWithStorage(version) {
  const database = join(temporaryFolder(), 'games.db');
  fs.copyFileSync(samplePath(version, 'sqlite.db'), database);
  const server = await startServer({ database });
  onTestFinished(() => server.close());
  const page = await open(server.url);
  // The app does not run at this address, so it finds the storage complete when it first looks.
  await go(page, '/icon.svg');
  await page.evaluate((items) => void Object.assign(localStorage, items), parseSample(version, 'browser.json'));
  if (fs.existsSync(samplePath(version, 'indexeddb.json'))) {
    await page.evaluate(restoreLibrary, parseSample(version, 'indexeddb.json'));
  }
  return page;
}

function restoreLibrary({ version, stores }) {
  indexedDB.deleteDatabase('twoply');
  const request = indexedDB.open('twoply', version);
  request.onupgradeneeded = () => {
    for (const [name, rows] of Object.entries(stores)) {
      const store = request.result.createObjectStore(name, { keyPath: 'id' });
      for (const row of rows) store.add(row);
    }
  };
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result.close());
    request.onerror = () => reject(request.error);
  });
}

async function expectWholeTables(page, version) {
  const stored = parseSample(version, 'browser.json');
  for (const [id, { names, history, status }] of Object.entries(parseSample(version, 'saved.json'))) {
    await go(page, `/play/${id}`);
    await expectStatus(page).toContain(names[status.seat]);
    expect(await page.locator('.notice').count()).toBe(0);
    await chooseAction(page, 'Players');
    await button(page, 'Save').click();
    const kept = await page.evaluate((key) => localStorage.getItem(key), `twoply:table:${id}`);
    expect(JSON.parse(kept).matches.map(({ events }) => events)).toEqual(
      JSON.parse(stored[`twoply:table:${id}`]).matches.map(({ events }) => events),
    );
    expect(await page.locator('.moves li').count()).toBeGreaterThanOrEqual(history.length / 2);
  }
}

async function expectDraft(page, version) {
  const [, text] = Object.entries(parseSample(version, 'browser.json')).find(([key]) => key.includes('setup'));
  const flag = JSON.parse(text).move.army.indexOf('F');
  await page.getByLabel(`${'ABCDEFGHIJ'[flag % 10]}${4 - Math.floor(flag / 10)}, red flag`).waitFor();
}

/** The games of the list, as "Save all" writes them. */
async function exportedGames(page) {
  await button(page, 'Export').click();
  const saveAll = page.getByRole('button', { name: 'Save all' });
  const [download] = await Promise.all([page.waitForEvent('download'), saveAll.click()]);
  return JSON.parse(fs.readFileSync(await download.path(), 'utf8')).games;
}

/** An online match is fetched again, and may gain fields, so only its seat and its moves are compared. */
function byId(games) {
  const gist = (game) => (game.kind === 'online' ? [game.token, game.invite, game.moves] : game);
  return Object.fromEntries(games.map((game) => [game.id, gist(game)]));
}

test("a browser's storage of format 1 opens whole", async () => {
  const page = await openWithStorage(1);
  await expectWholeTables(page, 1);
  await go(page, '/');
  await expect.poll(() => page.getByRole('button', { pressed: true }).count()).toBe(2);
  await expectText(page.locator('.my-games b')).toContain('Chess with 李');
  await page
    .locator('.my-games')
    .getByRole('link', { name: /Stratego/ })
    .click();
  await expectStatus(page).toContain('Zoë, set up');
  await expectDraft(page, 1);
});

test("a browser's storage of format 2 opens whole", async () => {
  const page = await openWithStorage(2);
  await go(page, '/games');
  // The export was made before a game of tic-tac-toe was left, which is still in localStorage.
  const { games } = parseSample(2, 'library-export.json');
  await expectText(page.locator('.library-summary p')).toBe(`${games.length + 1} games`);
  expect(byId(await exportedGames(page))).toMatchObject(byId(games));
  await expectWholeTables(page, 2);

  await go(page, '/play/gomoku');
  await expectScore(page).toBe('李 | 0 won | Zoë "Z" | 1 won');
  await expectText(page.locator('.clock')).toMatch(/^[45]:\d\d \| [45]:\d\d$/);
  await button(page, 'Resume').click();
  await clickCells(page, ['a1']);
  await expectPieces(page).toHaveLength(4);

  await go(page, '/play/stratego');
  await button(page, 'Show my side').click();
  await expectDraft(page, 2);

  await go(page, '/play/connect4');
  await expectText(page.locator('main')).toContain('Computer (even, level 2)');

  await go(page, '/analysis/chess?position=e2e4+c7c5');
  await expectTree(page).toBe('Start | e4 | c5!? | Sharp | e5');
  expect(await page.locator('.shapes g').count()).toBe(1);

  await go(page, '/puzzles/connect4');
  await expectText(page.locator('.standing')).toMatch(/Your rating 667.*1 solved/);
  await go(page, '/puzzles/connect4?set=7&difficulty=easy&count=5');
  await expectText(page.locator('.standing')).toContain('2 of 5');
  await go(page, '/puzzles/chess?mistakes');
  await expectStatus(page).toBe('Black played Nf6 here. Find a better move.');

  const [hex] = Object.keys(parseSample(2, 'sqlite.json'));
  await go(page, `/match/${hex}`);
  const lastMove = async () => (await (await fetch(new URL(`/api/matches/${hex}`, page.url()))).json()).history.at(-1);
  await expect.poll(lastMove).toBe('a5');

  const [organised, joined] = Object.keys(parseSample(2, 'sqlite-tournaments.json'));
  await go(page, `/tournament/${organised}`);
  await button(page, 'Pause play').waitFor();
  await go(page, `/tournament/${joined}?view=player`);
  await expectStatus(page).toContain('bye');

  // It is text, since Vitest would rewrite the import in a function.
  await page.evaluate(`(async () => {
    const { mountTable } = await import('/table/index.js');
    const host = document.createElement('main');
    document.body.replaceChildren(host);
    for (const settings of [{ options: { size: 4 } }, { storageKey: 'lesson' }]) {
      await mountTable(host, 'tictactoe', settings);
    }
  })()`);
  await expectPieces(page).toEqual(['B2, X, last move', 'D4, X, last move']);
});

test('an exported library and an annotated game of format 2 are imported whole', async () => {
  const page = await open('/games');
  await page.locator('input[type=file]').setInputFiles(samplePath(2, 'library-export.json'));
  await button(page, 'Close').click();
  expect(byId(await exportedGames(page))).toMatchObject(byId(parseSample(2, 'library-export.json').games));

  await page.evaluate(() => localStorage.setItem('twoply:engine', 'off'));
  await go(page, '/analysis/connect4');
  await chooseAction(page, 'Import');
  await page.getByLabel('Paste').fill(readSample(2, 'annotated.txt'));
  await button(page, 'Load').click();
  await expectTree(page).toBe('Start | D1 | E1!? | Sharp | D2');
});
