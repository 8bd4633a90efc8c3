import { AxeBuilder } from '@axe-core/playwright';
import { type Browser, chromium } from 'playwright-core';
import { afterAll, afterEach, beforeAll, expect } from 'vitest';
import { type RunningServer, startServer } from '../../dist/server/index.js';

const QUIET_FLAGS = [
  '--disable-gpu',
  '--disable-quic',
  '--disable-background-networking',
  '--disable-component-update',
  // A name that is not localhost, so that a page gets only what plain HTTP allows.
  '--host-resolver-rules=MAP twoply.test 127.0.0.1',
  '--no-proxy-server',
];

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true };

/**
 * The table ignores a press that follows another at once, at the same place. A test presses faster than a person, so
 * this makes the page believe that seconds pass between presses. Open a page with `isHasty` to test that guard.
 */
function takeTimeBetweenPresses() {
  const now = performance.now.bind(performance);
  let pauses = 0;
  performance.now = () => now() + 2000 * pauses;
  addEventListener('click', () => pauses++, { capture: true });
}

/** Gives a test file a server and a browser. Any error in a page fails the test that caused it. */
export function useBrowser({ expectedErrors = /(?!)/, games = [] } = {}) {
  let server: RunningServer;
  let browser: Browser;
  let errors = [];

  beforeAll(async () => {
    server = await startServer({ database: ':memory:', games });
    browser = await chromium.launch({ executablePath: process.env.CHROMIUM_PATH, args: QUIET_FLAGS });
  });
  afterEach(async () => {
    await Promise.all(browser.contexts().map((context) => context.close()));
    const seen = errors;
    errors = [];
    expect(seen.filter((message) => !expectedErrors.test(message))).toEqual([]);
  });
  afterAll(() => Promise.all([browser?.close(), server?.close()]));

  return async function open(path, { before, isHasty, routes = {}, context: shared, ...settings } = {}) {
    const context =
      shared ?? (await browser.newContext({ reducedMotion: 'reduce', serviceWorkers: 'block', ...settings }));
    const page = await context.newPage();
    page.setDefaultTimeout(15_000);
    page.on('pageerror', (error) => errors.push(error.message));
    page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
    if (!isHasty) await page.addInitScript(takeTimeBetweenPresses);
    if (before) await page.addInitScript(before);
    for (const [url, response] of Object.entries(routes)) await page.route(url, (route) => route.fulfill(response));
    await page.goto(new URL(path, server.url).href);
    await page.getByRole('main').waitFor();
    return page;
  };
}

export const button = (page, name) => page.getByRole('button', { name, exact: true });
export const cell = (page, name) => page.locator(`[data-cell="${name}"]`);

export const expectText = (locator) => expect.poll(async () => (await locator.allTextContents()).join(' | '));
export const expectStatus = (page) => expectText(page.getByRole('status'));
export const expectAlert = (page) => expectText(page.getByRole('alert'));

/** What a screen reader finds on the board, without the empty cells. */
export function expectPieces(page) {
  const labels = (buttons) => buttons.map((each) => each.ariaLabel).filter((label) => !label.includes('empty'));
  return expect.poll(async () => (await page.locator('[role=gridcell] button').evaluateAll(labels)).sort());
}

export async function clickCells(page, names) {
  for (const name of names) await cell(page, name).click();
}

export const dropDiscs = (page, columns) =>
  clickCells(
    page,
    [...columns].map((column) => `${column}1`),
  );

export async function enterNames(page, names = ['Ann', 'Bo']) {
  await button(page, 'New game').click();
  for (const [index, name] of names.entries()) {
    const field = page.getByLabel(`Player ${index + 1}'s name`);
    await field.fill(name);
    await field.press('Enter');
  }
}

/** Presses one of the table's actions, such as Import or Resign, whether it is in view or in the menu. */
export async function chooseAction(page, name) {
  await button(page, 'Menu').waitFor();
  const isInView = (await button(page.getByRole('region', { name: 'Controls' }), name).count()) > 0;
  if (!isInView) await button(page, 'Menu').click();
  await button(page.getByRole('region', { name: 'Controls' }), name).click();
}

/** Fills in the dialog for a new game, and submits it. */
export async function setOptions(page, fields) {
  await page
    .locator('.actions')
    .getByRole('button', { name: /^(New game|Options)$/ })
    .click();
  for (const [label, value] of Object.entries(fields)) await page.getByRole('dialog').getByLabel(label).fill(value);
  await button(page, 'Start game').click();
}

/** Gives a seat of the game on the table to the computer, or without a level back to a friend. */
export async function setOpponent(page, level, side) {
  await chooseAction(page, 'Players');
  await page.getByRole('radio', { name: level ? 'The computer' : 'A friend here' }).check();
  if (level) await page.getByLabel('Level').selectOption(level);
  if (side) await page.getByLabel('You play').selectOption(side);
  await button(page, 'Save').click();
}

/** Each player's name and score, as their bars show them. */
export const expectScore = (page) => expectText(page.locator('.who bdi, .who .score'));

/** Runs axe. Its legacy mode is faster, since it opens no extra page, and it skips only frames, which no page has. */
export async function expectAccessible(page) {
  const { violations } = await new AxeBuilder({ page })
    .setLegacyMode()
    .options({ resultTypes: ['violations'] })
    .analyze();
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html).join(' ')}`)).toEqual([]);
}

export async function expectNoSidewaysScroll(page) {
  expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBeLessThanOrEqual(0);
}

/** The address of one seat of a match that `freshServer().seatTwo` made. */
export const seatAddress = (url, { id, tokens }, seat) => `${url}/match/${id}#seat=${tokens[seat]}`;
