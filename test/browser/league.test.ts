import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { botThat, FIRST_MOVE } from '../command/programs.ts';
import { run, temporaryFolder } from '../command/run.ts';
import {
  button,
  chooseAction,
  expectAccessible,
  expectNoSidewaysScroll,
  expectPieces,
  expectStatus,
  expectText,
  PHONE,
  useBrowser,
} from './harness.ts';

const open = useBrowser();

/** Plays a league, and returns the file address of its page. */
function pageOf(...args) {
  const out = temporaryFolder();
  expect(run('twoply', ['league', ...args, '--seed', '1', '--out', out]).status).toBe(0);
  return pathToFileURL(join(out, 'index.html')).href;
}

test('on a phone, a student goes from the crosstable to a forfeit, and steps through it', async () => {
  const name = '</script><b>Ann';
  const bot = botThat(`if (told.history.length < 2) { ${FIRST_MOVE} } else throw new Error('out of ideas');`);
  const page = await open(pageOf('connect4', 'easy', `${name}=${bot}`, '--time', '10000'), PHONE);
  await expectText(page.getByRole('rowheader')).toBe(`easy | ${name}`);
  await expectNoSidewaysScroll(page);
  await expectAccessible(page);
  await page.getByRole('link', { name: `Games that ${name} lost: 2` }).click();
  await page.getByRole('link', { name: 'Game 2' }).click();
  await expectText(page.locator('.notice')).toBe(`${name} forfeited: it exited with status 1.`);
  await expectPieces(page).toHaveLength(2);
  await expectAccessible(page);

  await page.keyboard.press('Home');
  await expectPieces(page).toEqual([]);
  await button(page, 'Forward').click();
  await expectPieces(page).toEqual([expect.stringMatching(/^A1, /)]);
  await page.keyboard.press('ArrowRight');
  await expectStatus(page).toContain('easy wins: forfeit.');
  await chooseAction(page, 'Previous game');
  await expectText(page.getByRole('heading', { level: 1 })).toBe(`Game 1: easy – ${name}`);
  await page.getByRole('link', { name: `Error output of ${name}` }).click();
  await expectText(page.locator('body')).toContain('out of ideas');
});

test('a game file with chance, secrets and no board is shown as either bot saw it, from a long list', async () => {
  const page = await open(`${pageOf('examples/goofspiel.ts', 'A=random', 'B=random', '--games', '130')}#bot=2`);
  const games = page.getByRole('list', { name: 'Games' }).getByRole('link');
  await expect.poll(() => games.count()).toBe(100);
  await button(page, 'Show more (30 left)').click();
  await games.nth(128).click();
  await expectText(page.getByRole('heading', { level: 1 })).toBe('Game 129: A – B');
  const moves = page.getByRole('list', { name: 'Moves' });
  await expectText(moves).toContain('a sealed bid');
  await chooseAction(page, 'See the other side');
  await expectText(moves).not.toContain('a sealed bid');
});

test('in Arabic a rating keeps its order, and the picker keeps the focus', async () => {
  const page = await open(pageOf('tictactoe', 'A=random', 'B=random'));
  await page.getByLabel('Language').focus();
  await page.getByLabel('Language').selectOption('ar');
  await page.locator('html[dir=rtl]').waitFor();
  await expect.poll(() => page.title()).not.toContain('league');
  expect.soft(await page.evaluate(() => document.activeElement.tagName)).toBe('SELECT');
  await expectText(page.getByRole('cell', { name: '±' }).first()).toMatch(/^\u2066.*\u2069$/);
});
