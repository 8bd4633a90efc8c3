// What a browser that knows the first release still has, or asks for, after an upgrade.
import { expect, test } from 'vitest';
import { button, cell, useBrowser } from './harness.ts';

const open = useBrowser();

test('an open page of the first release can still start the computer', async () => {
  const page = await open('/');
  const state = { cells: '00.11....', filled: 4, last: 4, line: null };
  const question = { game: 'tictactoe', options: { size: 3 }, state };
  const answers = await page.evaluate(async (question) => {
    const worker = new Worker('/assets/worker-CAPiF4cJ.js', { type: 'module' });
    const ask = (task, settings) =>
      new Promise((resolve) => {
        worker.onmessage = ({ data }) => resolve(data);
        worker.onerror = () => resolve('not loaded');
        worker.postMessage({ ...question, task, settings });
      });
    const move = await ask('move', { level: 'max' });
    return move.ok ? [move, await ask('assess', {})] : [move];
  }, question);
  expect(answers).toMatchObject([
    { ok: true, value: { move: 'c1' } },
    { ok: true, value: { seat: 0, best: { move: 'c1', value: { share: 1, isExact: true } } } },
  ]);
});

// The first release stored no series until the first move, and kept the drafts of people who had left.
test("with no stored series, Red's draft comes back, unless Blue has one too", async () => {
  const page = await open('/play/stratego');
  async function isOffered(seats) {
    const drafts = seats.map((seat) => {
      // No suggested army has its flag in the front row.
      const move = { seat, army: 'F23256222846M6B5827934S65234B4B57733BB2B' };
      const draft = { identity: `[${seat},1,{"drawAfter":100}]`, move, isReady: false };
      return [`twoply:setup:stratego:${seat}`, JSON.stringify(draft)];
    });
    await page.evaluate((items) => {
      localStorage.clear();
      Object.assign(localStorage, items);
    }, Object.fromEntries(drafts));
    await page.reload();
    await button(page, 'Show my side').click();
    await button(page, 'Ready').waitFor();
    return (await cell(page, 'a4').getByRole('button').getAttribute('aria-label')).includes('flag');
  }
  expect([await isOffered([0]), await isOffered([0, 1])]).toEqual([true, false]);
});
