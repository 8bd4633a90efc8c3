import { expect, test } from 'vitest';
import {
  button,
  cell,
  chooseAction,
  dropDiscs,
  expectAccessible,
  expectPieces,
  expectStatus,
  expectText,
  PHONE,
  useBrowser,
} from './harness.ts';

const open = useBrowser();

const field = (page, label) => page.getByLabel(label, { exact: true });
const linkIn = (page, name) => page.getByRole('textbox', { name }).inputValue();
const expectPage = (page) => expectText(page.getByRole('main'));

async function create(choices = {}, settings = {}) {
  const page = await open('/match/new?game=connect4', settings);
  await field(page, 'Rows').waitFor();
  await field(page, 'Your name').fill('Ann');
  for (const [label, choice] of Object.entries(choices)) await field(page, label).selectOption(choice);
  await button(page, 'Create match').click();
  await cell(page, 'a1').waitFor();
  return page;
}

/** Submits the form, and expects the focus on the only invalid field, which a message describes. */
async function expectRefusal(page, label, message) {
  await button(page, 'Create match').click();
  const invalid = page.locator('[aria-invalid=true]');
  await invalid.and(field(page, label)).and(page.locator(':focus')).waitFor();
  const [problemId] = (await invalid.getAttribute('aria-describedby')).split(' ');
  expect(await page.locator(`[id="${problemId}"]`).textContent()).toMatch(message);
}

test("the host's address says what it is, and the private link brings the invite to another device", async () => {
  const ann = await create({}, PHONE);
  const invite = await linkIn(ann, 'Invite link');
  const friend = await open(ann.url());
  await expectPage(friend).toContain('This link is only for watching. To play, ask Ann for the invite link.');
  await expectAccessible(friend);

  await chooseAction(ann, 'Links');
  await ann.getByText('Play on another device').click();
  const laptop = await open(await linkIn(ann, 'Your private link'));
  expect([await linkIn(laptop, 'Invite link'), laptop.url()]).toEqual([invite, ann.url()]);
});

test('with storage full, the page warns that its address holds the seat', async () => {
  function before() {
    Storage.prototype.setItem = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
  }
  const ann = await create({}, { before });
  await expectPage(ann).toContain('the address of this page holds it');
  expect([ann.url().includes('#seat='), (await linkIn(ann, 'Invite link')).includes('seat=')]).toEqual([true, false]);
  const place = await cell(ann, 'a1').boundingBox();
  await button(ann, 'OK').click();
  await expectPage(ann).not.toContain('the address of this page');
  expect(await cell(ann, 'a1').boundingBox()).toEqual(place);
});

test('a game with a clock in days offers the private link once', async () => {
  const ann = await create({ Opponent: 'easy', Clock: '3 days a move' }, PHONE);
  await expectPage(ann).toContain('Save your private link');
  await expectAccessible(ann);
  await button(ann, 'Show the link').click();
  expect(await linkIn(ann, 'Your private link')).toContain('#seat=');
  await button(ann, 'Close').click();
  await ann.reload();
  await cell(ann, 'a1').waitFor();
  await expectPage(ann).not.toContain('Save your private link');
});

test('a game without a clock offers it once it has lasted a while', async () => {
  const ann = await create({ Opponent: 'easy' });
  await expectPage(ann).not.toContain('Save your private link');
  await ann.clock.setFixedTime(Date.now() + 2 * 60 * 60 * 1000);
  await ann.reload();
  await expectPage(ann).toContain('Save your private link');
});

test('a reload that cannot reach the server says that the move is kept', async () => {
  const ann = await create({ Opponent: 'easy' });
  let isCut = false;
  await ann.routeWebSocket(/socket/, (page) => {
    const server = page.connectToServer();
    page.onMessage((text) => isCut || server.send(text));
  });
  await ann.reload();
  await cell(ann, 'a1').waitFor();
  isCut = true;
  await dropDiscs(ann, 'a');
  await expectPieces(ann).toHaveLength(1);
  await ann.reload();
  await expectStatus(ann).toContain('Your move is kept on this device');
  isCut = false;
  await ann.reload();
  await expectPieces(ann).toHaveLength(2);
});

test('the form marks the wrong field, forgets the error at a change, and refuses a finished position', async () => {
  const page = await open('/match/new?game=connect4', PHONE);
  await field(page, 'Rows').fill('99');
  await expectRefusal(page, 'Rows', /99/);
  await expectAccessible(page);
  await field(page, 'Rows').fill('6');
  await expectText(page.getByRole('alert')).toBe('');

  await field(page, 'Your name').fill('x'.repeat(101));
  await expectRefusal(page, 'Your name', /at most 100/);
  await field(page, 'Your name').fill('Ann');
  await field(page, 'Clock').selectOption('Another…');
  await field(page, 'Minutes').fill('');
  await expectRefusal(page, 'Minutes', /from 0.01 to 600/);
  await field(page, 'Minutes').fill('0.5');

  await field(page, 'Game').selectOption('chess');
  const position = page.locator('[data-kind=text] input');
  await position.fill('R6k/8/6K1/8/8/8/8/8 b - - 0 1');
  await expectRefusal(page, await page.locator('[data-kind=text] label').textContent(), /already over/);
});

test('the form remembers the choices for each game', async () => {
  const page = await open('/match/new?game=connect4');
  await field(page, 'Rows').fill('8');
  const choices = { Opponent: 'hard', 'You play': 'either', Clock: 'other' };
  for (const [label, choice] of Object.entries(choices)) await field(page, label).selectOption(choice);
  await field(page, 'Minutes').fill('7');
  await button(page, 'Create match').click();
  await cell(page, 'a8').waitFor();

  const valuesOf = (labels) => Promise.all(labels.map((label) => field(page, label).inputValue()));
  await page.goto(new URL('/match/new?game=gomoku', page.url()).href);
  expect(await valuesOf(['Rows', 'Opponent'])).toEqual(['15', '']);
  await field(page, 'Game').selectOption('connect4');
  await expect
    .poll(() => valuesOf(['Rows', 'Minutes', ...Object.keys(choices)]))
    .toEqual(['8', '7', ...Object.values(choices)]);
});
