import { once } from 'node:events';
import fs from 'node:fs';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect, onTestFinished, test } from 'vitest';
import { startServer } from '../../dist/server/index.js';
import { button, clickCells, expectPieces, setOpponent, useBrowser } from './harness.ts';

const open = useBrowser({ expectedErrors: /ERR_CONNECTION_REFUSED/ });
const WITH_WORKER = { serviceWorkers: 'allow' };

const waitForServiceWorker = (page) =>
  expect.poll(() => page.evaluate(() => navigator.serviceWorker.controller !== null), { timeout: 30_000 }).toBe(true);

/** Once for each version that has it. */
async function cachedLanguages(page) {
  const urls = await page.evaluate(async () => {
    const requests = await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()));
    return requests.flat().map(({ url }) => url);
  });
  return urls.flatMap((url) => /catalogue\.(\w+)/.exec(url)?.[1] ?? []).sort();
}

test('the first page loads at most 60 kB of gzipped script, and no game, bot or solver', async () => {
  const page = await open('/');
  const loaded = await page.evaluate(() =>
    performance.getEntriesByType('resource').map(({ name }) => new URL(name).pathname),
  );
  const scripts = loaded.filter((path) => path.endsWith('.js')).map((path) => fs.readFileSync(join('dist/web', path)));
  const size = scripts.reduce((sum, script) => sum + gzipSync(script).length, 0);
  expect([size > 5000, size <= 60_000, /WebAssembly|checkmate'|threefold/.test(scripts.join())]).toEqual([
    true,
    true,
    false,
  ]);
});

test('once loaded, it can be installed, and plays games that it has never shown with the server gone', async () => {
  const server = await startServer({ database: ':memory:', games: ['examples/reversi.ts'] });
  onTestFinished(() => server.close());
  const page = await open(server.url, WITH_WORKER);
  await waitForServiceWorker(page);
  const { installabilityErrors } = await (await page.context().newCDPSession(page)).send(
    'Page.getInstallabilityErrors',
  );
  expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);
  await server.close();

  for (const [game, move] of [
    ['Tic-tac-toe', 'b2'],
    ['Reversi', 'e3'],
  ]) {
    await page.goto(server.url);
    await page.getByRole('link', { name: game }).click();
    await setOpponent(page, 'hard');
    await clickCells(page, [move]);
    await expectPieces(page).toContainEqual(expect.stringMatching(/O, last move/));
  }
  await page.goto(new URL('/analysis/connect4?position=4455', server.url).href);
  await page.getByRole('button', { name: 'C1, empty, wins in 2' }).waitFor();
  await page.goto(new URL('/puzzles', server.url).href);
  await page.getByRole('link', { name: 'Checkers' }).click();
  await page.getByText('to move and win in').waitFor();
});

test('the languages that were used are cached, and no others', async () => {
  const server = await startServer({ database: ':memory:' });
  onTestFinished(() => server.close());
  const page = await open(server.url, { ...WITH_WORKER, locale: 'es' });
  await waitForServiceWorker(page);
  await page.getByLabel('Idioma').selectOption('de');
  await expect.poll(() => cachedLanguages(page)).toEqual(['de', 'es']);
  await server.close();

  await page.goto(new URL('/play/chess', server.url).href);
  await page.getByRole('heading', { name: 'Schach' }).waitFor();
  await page.getByLabel('Sprache').selectOption('browser');
  await page.getByRole('heading', { name: 'Ajedrez' }).waitFor();
});

/** A static host with the app in a folder. Each version has other names for its assets, and the old ones are gone. */
async function hostVersions() {
  const TYPES = { '.js': 'text/javascript', '.css': 'text/css', '.svg': 'image/svg+xml', '.html': 'text/html' };
  const host = { version: 'one' };
  const server = createServer(({ url }, response) => {
    const path = url.replace('/club/', 'dist/web/').replace(`.${host.version}.js`, '.js').replace(/\/$/, '/index.html');
    if (!fs.existsSync(path)) return response.writeHead(404).end();
    response.setHeader('Content-Type', TYPES[extname(path)] ?? 'application/octet-stream');
    if (!/\.(js|html)$/.test(path)) return response.end(fs.readFileSync(path));
    const renamed = fs.readFileSync(path, 'utf8').replace(/(?<!service)(-[\w-]{8})\.js/g, `$1.${host.version}.js`);
    response.end(renamed.replace(/"version":"/, `$&${host.version}`));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const stop = () => server.close().closeAllConnections();
  onTestFinished(stop);
  return Object.assign(host, { stop, url: `http://127.0.0.1:${server.address().port}/club/play/tictactoe/` });
}

test('a new version is picked up, and neither an open page nor its game suffers', async () => {
  const host = await hostVersions();
  const versionOf = (page) => page.evaluate(() => /(\w+)\.js$/.exec(document.scripts[0].src)[1]);
  const old = await open(host.url, WITH_WORKER);
  await waitForServiceWorker(old);
  await clickCells(old, ['b2']);

  await old.getByLabel('Language').selectOption('fr');
  await expect.poll(() => cachedLanguages(old)).toEqual(['fr']);
  await old.getByLabel('Langue').selectOption('en');

  host.version = 'two';
  const context = old.context();
  const fresh = await open(host.url, { context });
  await expect
    .poll(() => fresh.evaluate(async () => (await navigator.serviceWorker.ready).waiting !== null), { timeout: 30_000 })
    .toBe(true);
  expect(await cachedLanguages(fresh)).toEqual(['fr', 'fr']);
  await button(old, 'Hint').click();
  await old.getByText(/^Hint: /).waitFor();
  expect([await versionOf(old), await versionOf(fresh)]).toEqual(['one', 'two']);

  host.stop();
  await Promise.all([old.close(), fresh.close()]);
  const visit = async () => {
    const page = await open(host.url, { context });
    await expectPieces(page).toEqual(['B2, X, last move']);
    return versionOf(page).finally(() => page.close());
  };
  await expect.poll(visit, { timeout: 30_000, interval: 1000 }).toBe('two');
});
