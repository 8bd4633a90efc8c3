// What an author uses: art, `twoply dev`, `twoply build` and `mountTable`.
import { once } from 'node:events';
import fs from 'node:fs';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { run, start, temporaryFolder } from '../command/run.ts';
import { freshServer } from '../server/client.ts';
import {
  button,
  chooseAction,
  clickCells,
  expectAccessible,
  expectPieces,
  expectText,
  setOpponent,
  useBrowser,
} from './harness.ts';

const open = useBrowser({ expectedErrors: /ERR_CONNECTION_REFUSED/ });
const TYPES = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css', '.svg': 'image/svg+xml' };
/** Reading fails while the page reloads, and is then tried again. */
const expectProblems = (page) => expect.poll(() => page.locator('.problems').textContent(), { timeout: 15_000 });

function starterGame() {
  const cwd = temporaryFolder();
  run('twoply', ['new', 'spots'], '', { cwd });
  const source = fs.readFileSync(join(cwd, 'spots.ts'), 'utf8');
  const edit = (from, to, head = '') => fs.writeFileSync(join(cwd, 'spots.ts'), head + source.replace(from, to));
  return { cwd, edit };
}

/** A static host with no Content-Security-Policy, which serves a folder under `/club/`. */
async function host(folder) {
  const server = createServer(({ url }, response) => {
    const path = join(folder, url.replace('/club/', '').replace(/(^|\/)$/, '$1index.html'));
    if (!fs.existsSync(path)) return response.writeHead(404).end();
    response.setHeader('Content-Type', TYPES[extname(path)] ?? 'application/octet-stream').end(fs.readFileSync(path));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const stop = () => server.close().closeAllConnections();
  onTestFinished(stop);
  return { stop, url: `http://127.0.0.1:${server.address().port}/club/` };
}

test('dev replays the game after a save, steps back, and shows errors with their lines', async () => {
  const { cwd, edit } = starterGame();
  const dev = start('twoply', ['dev', 'spots.ts', '--port', '0'], { cwd });
  await dev.waitFor('is at');
  const page = await open(/http:\S+/.exec(dev.output())[0]);
  await clickCells(page, ['b2', 'e5']);
  await expectText(page.locator('.inspector')).toMatch(/"square":28.*Legal moves \(18\)/s);
  await expectAccessible(page);

  edit('label: symbol', "label: 'mark'");
  await expect
    .poll(() => page.locator('[data-cell="e5"] button').getAttribute('aria-label'), { timeout: 15_000 })
    .toBe('E5, mark');
  await button(page, 'Step back').click();
  await expectPieces(page).toEqual(['B2, mark']);
  await button(page, 'Step forward').click();

  edit('new Grid(6, 6)', 'new Grid(4, 4)');
  await expectProblems(page).toContain('stopped at move 2, "e5"');
  edit('const symbol =', 'if (marks.length > 1) null.oops;\nconst symbol =');
  await expectProblems(page).toMatch(/spots\.ts:\d+:\d+: TypeError/);
  edit('rules: ()', 'rules: (');
  await expectProblems(page).toMatch(/spots\.ts:\d+:\d+: .*last version that loaded/);
  edit('', '');
  await expectProblems(page).toBe('');
  await expectPieces(page).toEqual(['B2, X', 'E5, O']);
  await button(page, 'Play to the end').click();
  await expectText(page.getByRole('status')).toContain('no free square left');
  await page.close();
});

test("a built site has the game's title and art, runs none of the art's script, and plays the computer offline", async () => {
  const { cwd, edit } = starterGame();
  const script = 'top.wasRun = true';
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9" onload="${script}"><script>${script}</script><rect width="9" height="9"/></svg>`;
  fs.writeFileSync(join(cwd, 'mark.svg'), svg);
  fs.copyFileSync('src/web/public/icon-192.png', join(cwd, 'mark.png'));
  const text = `{ kind: 'text', x: 1, y: 1, text: '<img src=x onerror="${script}">' }`;
  edit(
    /label: symbol \};([\s\S]*)return \{ board: \{/,
    `label: symbol, kind: symbol };$1return { art: { figures: { X, O } }, board: { shapes: [${text}],`,
    "import X from './mark.svg';\nimport O from './mark.png';\n",
  );
  expect(run('twoply', ['build', 'spots.ts', '--out', 'site'], '', { cwd })).toMatchObject({ status: 0, stderr: '' });
  const site = await host(join(cwd, 'site'));
  const page = await open(site.url, { serviceWorkers: 'allow' });
  await expect
    .poll(() => page.evaluate(() => navigator.serviceWorker.controller !== null), { timeout: 30_000 })
    .toBe(true);
  site.stop();

  await page.reload();
  await setOpponent(page, 'hard');
  await clickCells(page, ['b2']);
  await expectPieces(page).toHaveLength(2);
  const sources = await page
    .locator('.piece image')
    .evaluateAll((images) => images.map(({ href }) => href.baseVal.slice(0, 14)));
  expect(sources.sort()).toEqual(['data:image/png', 'data:image/svg']);
  expect([await page.title(), await page.evaluate(() => window.wasRun), page.workers().length]).toEqual([
    'Spots',
    undefined,
    1,
  ]);
  await chooseAction(page, 'Review');
  await page.getByRole('heading', { name: /review/i }).waitFor();
});

test('a server with only some games lists only those', async () => {
  const { url } = await freshServer({ only: true, games: ['hex', 'examples/nim.ts'] });
  const page = await open(url);
  await expectText(page.locator('.gallery h2')).toBe('Nim | Hex');
  await page.goto(`${url}/match/new`);
  await expectText(page.getByLabel('Game', { exact: true }).locator('option')).toBe('Nim | Hex');
});

test('mountTable speaks the language of the page around it', async () => {
  const folder = temporaryFolder();
  fs.symlinkSync(join(process.cwd(), 'dist/table'), join(folder, 'table'));
  fs.writeFileSync(
    join(folder, 'index.html'),
    `<!doctype html><html lang="fr-CA"><title>App</title><link rel="icon" href="data:,"><main>App</main>
    <script type="module">(await import('./table/index.js')).mountTable(document.querySelector('main'), 'chess');</script>`,
  );
  const page = await open((await host(folder)).url, { locale: 'ru' });
  await page.getByRole('button', { name: 'G1, cavalier blanc' }).waitFor();
  expect(await page.locator('main > div').getAttribute('lang')).toBe('fr');
});

test('mountTable starts where it is told, keeps tables apart, and reports moves and the result', async () => {
  const folder = temporaryFolder();
  fs.symlinkSync(join(process.cwd(), 'dist/table'), join(folder, 'table'));
  fs.writeFileSync(
    join(folder, 'index.html'),
    `<!doctype html><html lang="en"><title>App</title><link rel="icon" href="data:,"><main><p>App<div id="a"></div><div id="b"></div></main>
    <script type="module">
      import { mountTable } from './table/index.js';
      const heard = (window.heard = []);
      await mountTable(a, 'tictactoe', { position: 'a1 b1 a2 b2', opponent: 'max', storageKey: 'lesson',
        onMove: ({ id, history }) => heard.push(id + history.length), onResult: ({ winner }) => heard.push(winner) });
      await mountTable(b, 'tictactoe', { options: { size: 4 } });
      await mountTable(document.querySelector('main'), 'stratego', { opponent: 1, storageKey: null });
      const wrong = [{ opponent: 'strong' }, { position: 'z9' }, { options: { size: 99 } }, { onmove: 1 }];
      window.refusals = await Promise.all(wrong.map((settings) => mountTable(b, 'tictactoe', settings).catch(String)));
    </script>`,
  );
  const page = await open((await host(folder)).url);
  const [first, second] = [page.locator('#a'), page.locator('#b')];
  await clickCells(second, ['d4']);
  await clickCells(first, ['a3']);
  await expect.poll(() => page.evaluate(() => window.heard)).toEqual(['a35', 0]);
  expect(await page.evaluate(() => window.refusals)).toEqual(
    ['"strong"', 'Z9', '99', '"onmove"'].map((cause) => expect.stringContaining(cause)),
  );
  expect(await page.evaluate(() => Object.keys(localStorage).join())).not.toContain('stratego');
  await page.reload();
  await expect.poll(() => first.locator('.piece').count()).toBe(5);
  await expect.poll(() => second.locator('.piece').count()).toBe(1);
  await first.getByRole('dialog').getByRole('button').first().click();
  await expect.poll(() => first.locator('.piece').count()).toBe(4);
});

test('a piece is picked from a tray, a hand or the dice, but never from the twin in the other hand', async () => {
  const { cwd } = starterGame();
  fs.writeFileSync(
    join(cwd, 'picks.ts'),
    `import { defineGame, playingCard } from 'twoply';
    const each = (label, pieces) => [0, 1].map((seat) => ({ seat, label, pieces: pieces(seat) }));
    export default defineGame({ id: 'picks', title: 'Picks', rules: () => ({
      initial: 0,
      status: (made) => (made ? { kind: 'over', winner: 0, reason: 'all three' } : { kind: 'turn', seat: 0 }),
      moves: (made) => (made ? [] : [1]),
      apply: () => 1,
      describe: () => ({ id: 'all', label: 'all', picks: ['pawn', 'As', 'die'] }),
      scene: () => ({
        trays: each('tray', (seat) => [{ seat, symbol: 'P', label: 'pawn', pick: 'pawn' }]),
        hands: each('hand', () => [playingCard('As')]),
        dice: [{ value: 3, pick: 'die' }],
      }),
    }) });`,
  );
  const { url } = await freshServer({ games: [join(cwd, 'picks.ts')] });
  const page = await open(`${url}/play/picks`);
  // A locator that matched both players' pieces would refuse to click.
  for (const name of ['pawn', 'ace of spades', 'die showing 3']) await button(page, name).click();
  await expectText(page.getByRole('status')).toContain('all three');
});
