import { join } from 'node:path';
import { expect, test } from 'vitest';
import { quietGame } from '../armies.ts';
import { serve, temporaryFolder } from '../command/run.ts';
import { brokenNim } from '../server/broken-nim.ts';
import { clientOf, freshServer } from '../server/client.ts';
import {
  button,
  clickCells,
  dropDiscs,
  expectAccessible,
  expectAlert,
  expectPieces,
  expectStatus,
  expectText,
  PHONE,
  seatAddress,
  useBrowser,
} from './harness.ts';

// A browser reports each failed connection, and these tests cause some.
const open = useBrowser({ expectedErrors: /WebSocket connection|Failed to load resource/ });

const openSeat = (url, match, seat, settings) => open(seatAddress(url, match, seat), settings);

test('after a restart the page says that the clock is waiting, and holds it', async () => {
  const database = join(temporaryFolder(), 'games.db');
  const server = await serve(database);
  const match = await clientOf(server.url).seatTwo({ clock: { minutes: 0.15 } });
  const ann = await openSeat(server.url, match, 0, PHONE);
  await expectStatus(ann).toContain("Ann's turn");
  await match.play('a b');
  server.child.kill('SIGKILL');
  await serve(database, ['--port', new URL(server.url).port, '--grace', '60']);

  const [notice, clock] = [ann.getByText('the clock waits'), ann.locator('.clock[data-running]')];
  await expectText(notice).toMatch(/waits \d\d s/);
  const [said, shown] = [await notice.textContent(), await clock.textContent()];
  await expectText(notice).not.toBe(said);
  expect(await clock.textContent()).toBe(shown);
  await clientOf(server.url).connect(match.id, match.tokens[1]);
  await expectText(ann.locator('.presence')).toBe('Connected');
  expect(
    await ann.locator('.badge').evaluateAll((all) => all.filter((each) => each.scrollWidth > each.clientWidth).length),
  ).toBe(0);
  await dropDiscs(ann, 'c');
  await expectStatus(ann).toContain("Bo's turn");
  await match.move(3, 'd');
  await expectText(notice).toBe('');
});

test('a computer that fails is not left thinking, and can be asked again or taken back', async () => {
  const { url, seatTwo } = await freshServer({ games: [brokenNim('throw new Error("no idea");')] });
  const match = await seatTwo({ game: 'nim', computer: 'medium' });
  const ann = await openSeat(url, match, 0);
  await clickCells(ann, ['b1']);
  await expectStatus(ann).toContain('The computer could not find a move.');
  await expectAccessible(ann);
  await button(ann, 'Ask it again').click();
  await expectStatus(ann).toContain('is thinking');
  await expectStatus(ann).toContain('The computer could not find a move.');
  await button(ann, 'Take back').click();
  await expectStatus(ann).toContain("Ann's turn");
});

test('a page fetches the old positions of Stratego only when its viewer looks back', async () => {
  const { url, seatTwo } = await freshServer({ rateLimit: false });
  const match = await seatTwo({ game: 'stratego' });
  await match.play(quietGame(40).join(' '));
  const page = await open(`${url}/match/${match.id}`);
  const fetched = [];
  page.on('request', (request) => request.url().includes('/steps') && fetched.push(request.url()));
  await match.act(1, 'takeback');
  await expectStatus(page).toContain('asks to take a move back');
  await match.act(0, 'grant');
  await expectStatus(page).toContain("Bo's turn");
  await button(page, 'Previous move').click();
  await expectStatus(page).toContain('After');
  expect(fetched).toEqual([]);

  const third = page.locator('.moves button').nth(2);
  await page.route('**/steps?*', (route) => route.abort(), { times: 1 });
  await third.click();
  await expectAlert(page).toContain('The server did not answer.');
  await third.click();
  await expectStatus(page).toMatch(/After .*a5/);
  await expectPieces(page).toContainEqual(expect.stringMatching(/^a5, red/i));
  await expectPieces(page).not.toContainEqual(expect.stringMatching(/^i6/i));
  await button(page, 'Next move').click();
  await expectPieces(page).toContainEqual(expect.stringMatching(/^i6, blue/i));
  expect(fetched.length).toBe(2);
});

test('when the device loses its network, the page tests the connection at once', async () => {
  const { url, seatTwo } = await freshServer();
  const match = await seatTwo();
  const before = `window.sent = [];
    const { send } = WebSocket.prototype;
    WebSocket.prototype.send = function (text) { sent.push(JSON.parse(text).type); send.call(this, text); }`;
  const ann = await openSeat(url, match, 0, { before });
  await expectStatus(ann).toContain("Ann's turn");
  expect(await ann.evaluate("sent.length = 0; dispatchEvent(new Event('offline')); sent")).toEqual(['ping']);
});
