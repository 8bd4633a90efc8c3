import { once } from 'node:events';
import { createServer } from 'node:http';
import { expect, onTestFinished, test } from 'vitest';
import { mountServer } from '../../dist/server/index.js';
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
  setOpponent,
  setOptions,
  useBrowser,
} from './harness.ts';

const open = useBrowser({ games: ['examples/reversi.ts', 'examples/pig.ts'], expectedErrors: /404/ });

const labelOf = (page, name) => cell(page, name).getByRole('button').getAttribute('aria-label');
const expectNoRank = async (page, colour) =>
  expect(await page.content()).not.toMatch(new RegExp(`${colour} (marshal|flag|bomb)`));

async function inviteFriend(game, fields = {}) {
  const host = await open(`/match/new?game=${game}`);
  await host.getByLabel('Your name').fill('Ann');
  for (const [label, value] of Object.entries(fields)) await host.getByLabel(label).fill(value);
  await button(host, 'Create match').click();
  const guest = await open(await host.getByLabel('Invite link', { exact: true }).inputValue(), PHONE);
  await guest.getByRole('textbox', { name: 'Your name' }).fill('Bo');
  await button(guest, 'Join').click();
  return [host, guest];
}

test('a checkers jump is forced, and picked square by square', async () => {
  const page = await open('/play/checkers', PHONE);
  await setOptions(page, { 'Start position': 'B:W18,26:B15,1' });
  await clickCells(page, ['g1', 'h2']);
  await expectAlert(page).toContain('You must jump');
  await clickCells(page, ['d4', 'f6']);
  await expectAccessible(page);
  await clickCells(page, ['d8']);
  await expectStatus(page).toContain('Player 1 wins: every piece taken');
  await expectNoSidewaysScroll(page);
});

test('checkers imports one game of some PDN, and exports it', async () => {
  const page = await open('/play/checkers', PHONE);
  await chooseAction(page, 'Import');
  const pdn = '[GameType "20"] 1. 32-28 *\n[Black "Ann <b>"][White "Bo"] 1. 9-14 {quiet} 23-18 2. 14x23 1-0';
  await page.getByLabel('Paste position or PDN').fill(pdn);
  await expectAlert(page).toContain('international draughts');
  await page.getByLabel('Which of the 2 games?').selectOption('1');
  await button(page, 'Load').click();
  await expectStatus(page).toContain('Ann <b> wins');
  await chooseAction(page, 'Export');
  await expectAccessible(page);
  expect(await page.getByLabel('PDN').inputValue()).toBe(pdn.split('\n')[1]);
  await expectNoSidewaysScroll(page);
});

test('in gomoku with the exact length, six in a row play on', async () => {
  const page = await open('/play/gomoku');
  await button(page, 'Options').click();
  await page.getByRole('switch', { name: 'Exact length' }).click();
  await button(page, 'Start game').click();
  await clickCells(page, 'a1 a9 b1 b9 c1 c9 e1 d9 f1 m12 d1 e9'.split(' '));
  await expectStatus(page).toContain('Player 2');
  await expectPieces(page).toContainEqual(expect.stringMatching(/^E9, white stone.*winning/));
});

test('Stratego at one screen hides the board between turns, and keeps a setup through a reload', async () => {
  const page = await open('/play/stratego', PHONE);
  await button(page, 'Show my side').click();
  const [front, back] = [await labelOf(page, 'c4'), await labelOf(page, 'a2')];
  await clickCells(page, ['c4', 'a2']);
  await expect.poll(() => page.evaluate(() => Object.keys(localStorage).join())).toContain('setup');
  await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done, 50))));
  await page.reload();
  await expectNoRank(page, 'red');
  await button(page, 'Show my side').click();
  expect([await labelOf(page, 'a2'), await labelOf(page, 'c4')]).toEqual([
    front.replace('C4', 'A2'),
    back.replace('A2', 'C4'),
  ]);
  await expectAccessible(page);
  await button(page, 'Ready').click();
  await expectStatus(page).toContain('Hand over to Player 2');
  await button(page, 'Undo').click();
  await expectStatus(page).toContain('Hand over to Player 1');
  await button(page, 'Show my side').click();
  expect(await labelOf(page, 'a2')).toBe(front.replace('C4', 'A2'));
  await button(page, 'Ready').click();
  await expectStatus(page).toContain('Hand over to Player 2');
  await expectNoRank(page, 'red');
  await button(page, 'Show my side').click();
  await button(page, 'Ready').click();
  await expectStatus(page).toContain('Hand over to Player 1');
  await expectNoRank(page, '(red|blue)');
  await button(page, 'Show my side').click();
  await expectPieces(page).toContainEqual(expect.stringContaining('red marshal'));
  await expectNoRank(page, 'blue');
  await expectNoSidewaysScroll(page);
});

test('online, both set up at once, fight, and play to the end', async () => {
  const [red, blue] = await inviteFriend('stratego', { 'Draw limit': '5' });
  await button(blue, 'Ready').click();
  await expectStatus(blue).toContain('Waiting for Ann');
  await button(red, 'Offer draw').click();
  await expectStatus(red).toContain('You have offered');
  await button(red, 'Ready').click();
  const moves = 'e4e5 e7e6 e5e6 a7a6 a4a5 a6b6 a5b5 b6a6 b5a5 a6a7 a5a4 a7a6 j4j5'.split(' ');
  for (const [ply, move] of moves.entries()) {
    const page = ply % 2 === 0 ? red : blue;
    await expectStatus(page).toContain(ply % 2 === 0 ? "Ann's turn" : "Bo's turn");
    await clickCells(page, [move.slice(0, 2), move.slice(2)]);
    await expectText(page.locator('.moves li')).toContain(move.slice(2));
    if (ply === 3) await blue.reload();
  }
  await expectStatus(blue).toContain('5 moves each with no attack');
  expect(await red.locator('.tray li').count()).toBeGreaterThan(0);
  await button(red, 'Review').click();
  await expectText(red.locator('.scorecard')).toMatch(/Ann\d+% accuracy.*Bo– accuracy/);
  await expectAccessible(red);
});

test('a game file has a place on the home page, a board, the computer and online play', async () => {
  const page = await open('/', PHONE);
  await page.getByRole('link', { name: 'Reversi' }).click();
  await setOpponent(page, 'easy');
  expect(await labelOf(page, 'e3')).toBe('E3, empty, legal move');
  await clickCells(page, ['e3']);
  await expectPieces(page).toContainEqual(expect.stringMatching(/O, last move/));
  await expectAccessible(page);

  const [host, guest] = await inviteFriend('reversi');
  await expectStatus(host).toContain("Ann's turn");
  await clickCells(host, ['e3']);
  await expectPieces(guest).toContain('E3, X, last move');
});

test('a game with no board works too', async () => {
  const page = await open('/play/pig');
  await button(page, 'Roll').click();
  await expectStatus(page).toMatch(/Player 1 rolled a \d/);
  await expectAccessible(page);
});

test('a match in the browser can be read after its game has gone', async () => {
  const page = await open('/play/reversi');
  await clickCells(page, ['e3']);
  await page.evaluate(() =>
    localStorage.setItem('twoply:table:gone', localStorage.getItem('twoply:table:reversi').replace('reversi', 'gone')),
  );
  await page.goto(new URL('/play/gone', page.url()).href);
  await expectAlert(page).toContain('is missing');
  expect(await page.getByLabel('The saved match').inputValue()).toContain('1. e3');
});

test.each([
  ["'tictactoe'", 'b2', 'display: flex'],
  ["'/games/rules/reversi.js'", 'e3', 'display: grid; place-items: center'],
  ["(await import('/games/rules/reversi.js')).default", 'e3', ''],
])("an app's own page holds a table of %s, with the computer", async (game, move, layout) => {
  const html = `<!doctype html><html lang="en"><title>App</title><link rel="icon" href="data:,"><style>button { display: none }</style>
    <main style="${layout}"><h1>App</h1><div id="here"></div></main><script type="module">
    import { mountTable } from '/games/table/index.js';
    window.table = await mountTable(document.getElementById('here'), ${game});</script>`;
  const app = createServer((_, response) => response.setHeader('Content-Type', 'text/html').end(html));
  const mounted = await mountServer(app, { path: '/games', database: ':memory:', games: ['examples/reversi.ts'] });
  await once(app.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => mounted.close().then(() => app.close().closeAllConnections()));
  const page = await open(`http://127.0.0.1:${app.address().port}/`);
  await setOpponent(page, 'hard');
  await clickCells(page, [move]);
  await expectPieces(page).toContainEqual(expect.stringMatching(/O, last move/));
  expect(await page.evaluate(() => [getComputedStyle(document.body).margin, document.title])).toEqual(['8px', 'App']);
  expect((await page.getByRole('grid').boundingBox()).width).toBeGreaterThan(450);
  await page.setViewportSize({ width: 420, height: 800 });
  await expectNoSidewaysScroll(page);
  expect((await page.getByRole('grid').boundingBox()).width).toBeGreaterThan(280);
  await page.evaluate(() => window.table.unmount());
  expect(await page.getByRole('grid').count()).toBe(0);
});
