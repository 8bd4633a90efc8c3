import fs from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { startServer } from '../../dist/server/index.js';
import { temporaryFolder } from '../command/run.ts';
import { FORMAT_VERSIONS, parseSample, samplePath } from '../samples/samples.ts';
import { button, chooseAction, expectStatus, expectText, useBrowser } from './harness.ts';

const open = useBrowser();

test.each(FORMAT_VERSIONS)("a browser's storage of format %s opens whole", async (version) => {
  const database = join(temporaryFolder(), 'games.db');
  fs.copyFileSync(samplePath(version, 'sqlite.db'), database);
  const server = await startServer({ database });
  onTestFinished(() => server.close());
  const stored = parseSample(version, 'browser.json');
  const page = await open(server.url);
  await page.evaluate(
    (items) => Object.entries(items).forEach(([key, text]) => void localStorage.setItem(key, text)),
    stored,
  );

  for (const [id, { names, history, status }] of Object.entries(parseSample(version, 'saved.json'))) {
    await page.goto(`${server.url}/play/${id}`);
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

  await page.goto(server.url);
  await expect.poll(() => page.getByRole('button', { pressed: true }).count()).toBe(2);
  await expectText(page.locator('.my-games b')).toContain('Chess with 李');
  await page
    .locator('.my-games')
    .getByRole('link', { name: /Stratego/ })
    .click();
  await expectStatus(page).toContain('Zoë, set up');
  const { move } = JSON.parse(Object.entries(stored).find(([key]) => key.includes('setup'))[1]);
  const flag = move.army.indexOf('F');
  await page.getByLabel(`${'ABCDEFGHIJ'[flag % 10]}${4 - Math.floor(flag / 10)}, red flag`).waitFor();
});
