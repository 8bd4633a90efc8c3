import { join } from 'node:path';
import { expect, test } from 'vitest';
import { serve, temporaryFolder } from '../command/run.ts';
import {
  button,
  cell,
  chooseAction,
  clickCells,
  dropDiscs,
  expectAccessible,
  expectAlert,
  expectNoSidewaysScroll,
  expectPieces,
  expectScore,
  expectStatus,
  expectText,
  PHONE,
  useBrowser,
} from './harness.ts';

// A browser reports each failed connection, and these tests cause some.
const open = useBrowser({ expectedErrors: /WebSocket connection|Failed to load resource/ });

async function create(choices = {}, origin = '', settings = {}) {
  const page = await open(`${origin}/match/new`, settings);
  await page.getByLabel('Your name').fill('Ann');
  for (const [label, choice] of Object.entries(choices))
    await page.getByLabel(label, { exact: true }).selectOption(choice);
  await button(page, 'Create match').click();
  await page.getByRole('list', { name: 'Players' }).waitFor();
  return page;
}

const linkIn = (page, name) => page.getByRole('textbox', { name }).inputValue();

async function accept(link, settings = {}) {
  const page = await open(link, settings);
  await page.getByRole('textbox', { name: 'Your name' }).fill('Bo');
  await button(page, 'Join').click();
  return page;
}

async function seatTwo(choices, origin, guestSettings) {
  const ann = await create(choices, origin);
  const invite = await linkIn(ann, 'Invite link');
  const bo = await accept(invite, guestSettings);
  for (const page of [ann, bo]) await expectStatus(page).toContain("Ann's turn");
  await expectText(bo.locator('.badge')).toContain('You');
  return { ann, bo, invite, watchLink: invite.split('#')[0] };
}

/** Each move is made once its player has seen the one before. */
async function alternate(pages, columns) {
  for (const [index, column] of [...columns].entries()) {
    await expect.poll(() => pages[index % 2].title()).toContain('Your turn');
    await dropDiscs(pages[index % 2], column);
    await expect.poll(() => pages[index % 2].title()).not.toContain('Your turn');
  }
}

test('two players and a spectator finish a clocked game over plain HTTP, across a crash of the server', async () => {
  const database = join(temporaryFolder(), 'games.db');
  const server = await serve(database);
  const { port } = new URL(server.url);
  const { ann, bo, watchLink } = await seatTwo({ Clock: '5 min + 3 s' }, `http://twoply.test:${port}`, PHONE);
  const watcher = await open(watchLink, { colorScheme: 'dark' });
  expect(await ann.evaluate(() => isSecureContext)).toBe(false);
  await alternate([ann, bo], 'abab');
  await expectPieces(watcher).toHaveLength(4);
  await expectText(bo.locator('.clock[data-running]')).toMatch(/^[45]:\d\d$/);
  await expectNoSidewaysScroll(bo);

  server.child.kill('SIGKILL');
  await expectAlert(ann).toContain('Reconnecting…');
  await dropDiscs(ann, 'a');
  await expectPieces(ann).toContain('A3, red disc, last move');
  await serve(database, ['--port', port]);
  await alternate([bo, ann], 'ba');
  for (const page of [ann, bo, watcher]) {
    await expectStatus(page).toContain('Ann wins: 4 in a row.');
    await expectPieces(page).toHaveLength(7);
  }
  await expectAccessible(watcher);

  await button(bo, 'Rematch').click();
  await button(ann, 'Accept the rematch').click();
  await expectText(watcher.locator('.who bdi')).toBe('Bo | Ann');
  await expect.poll(() => ann.locator('[role=grid] :focus').count()).toBe(1);
  await alternate([bo, ann], 'dd');
  await expectPieces(watcher).toHaveLength(2);
  await expectScore(watcher).toBe('Bo | 0 won | Ann | 1 won');
});

test('opening an invite takes no seat, and a latecomer watches', async () => {
  const ann = await create({}, '', PHONE);
  const invite = await linkIn(ann, 'Invite link');
  await expectAccessible(ann);
  await expectNoSidewaysScroll(ann);
  const preview = await open(invite);
  await expectStatus(preview).toContain('Ann invites you to play.');
  await expectAccessible(preview);
  await ann.reload();
  expect(await linkIn(ann, 'Invite link')).toBe(invite);

  const bo = await accept(invite);
  await expectText(ann.locator('.presence')).toBe('Connected');
  await expectText(preview.getByRole('main')).toContain('Someone has taken the seat, so you are watching.');
  expect(bo.url()).not.toContain('#');
  await bo.close();
  await expectText(ann.locator('.presence')).toBe('Away');
  await chooseAction(ann, 'Abort');
  await button(ann, 'Abort it').click();
  await expectStatus(preview).toContain('The game was aborted.');
});

test('a join whose answer is lost still ends in the seat, and a rematch agreed meanwhile is listed', async () => {
  const ann = await create();
  const bo = await open(await linkIn(ann, 'Invite link'));
  await bo.route('**/join', (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await button(bo, 'Join').click();
  await expectText(bo.locator('.badge')).toContain('You');

  await chooseAction(bo, 'Links');
  await bo.getByText('Play on another device').click();
  const borrowed = await open(await linkIn(bo, 'Your private link'), { context: ann.context() });
  await expectText(borrowed.locator('.badge')).toBe('Connected | You');
  await ann.reload();
  await alternate([ann], 'a');

  await chooseAction(ann, 'Abort');
  await button(ann, 'Abort it').click();
  await button(bo, 'Close').click();
  await button(bo, 'Rematch').click();
  await expectStatus(ann).toContain('asks for a rematch');
  await bo.goto('about:blank');
  await button(ann, 'Accept the rematch').click();
  await expectStatus(ann).toContain("Player 2's turn");
  await bo.goto(new URL('/', ann.url()).href);
  await expectText(bo.locator('.my-games small')).toBe('Your turn | Aborted');
});

test('a move that was not delivered, or not confirmed, survives a reload and is made once', async () => {
  const { ann, bo } = await seatTwo();
  let drops = 'nothing';
  await ann.routeWebSocket(/socket/, (page) => {
    const server = page.connectToServer();
    page.onMessage((text) => drops !== 'requests' && server.send(text));
    server.onMessage((text) => drops !== 'answers' && page.send(text));
  });
  await ann.reload();
  for (const [round, lost] of ['requests', 'answers'].entries()) {
    await expectStatus(ann).toContain("Ann's turn");
    drops = lost;
    await dropDiscs(ann, 'a');
    await expectPieces(ann).toHaveLength(2 * round + 1);
    drops = 'nothing';
    await ann.reload();
    await alternate([bo], 'b');
    await expectPieces(ann).toHaveLength(2 * round + 2);
  }
});

test('chess takes a premove, a take-back and a draw, with no hint, and is then reviewed and exported', async () => {
  const { ann, bo } = await seatTwo({ Game: 'chess' });
  await clickCells(bo, ['e7', 'e5']);
  await expectStatus(bo).toContain('Your next move is set.');
  await clickCells(ann, ['e2', 'e4']);
  await expectPieces(ann).toContain('E5, black pawn, last move');
  await clickCells(bo, ['e5', 'd4']);
  await clickCells(ann, ['d1', 'h5']);
  await expectStatus(bo).toBe("Ann played queen d1 to h5. Bo's turn");
  expect(await button(bo, 'Hint').count()).toBe(0);

  await clickCells(ann, ['g1', 'f3']);
  await button(ann, 'Take back').click();
  await expectStatus(bo).toContain('Ann asks to take a move back.');
  await expectAccessible(bo);
  await button(bo, 'Accept').click();
  await expectPieces(ann).toEqual(expect.arrayContaining(['D1, white queen', 'G1, white knight']));
  await button(ann, 'Offer draw').click();
  await button(bo, 'Accept').click();
  await expectStatus(ann).toContain("It's a draw: agreement.");

  await ann.getByRole('link', { name: 'all games' }).click();
  await ann.getByRole('link', { name: 'Chess with Bo Drawn: agreement' }).click();
  await button(ann, 'Review').click();
  await expectText(ann.locator('.scorecard')).toMatch(/Ann\d+% accuracy/);
  await button(bo, 'Rematch').click();
  await expectText(ann.locator('.notice')).toBe('Bo asks for a rematch.');
  await button(ann, 'Close the review').click();
  await chooseAction(ann, 'Export');
  expect(await ann.getByLabel('PGN').inputValue()).toContain('1. e4 e5 1/2-1/2');
});

test('a private link carries a seat to another device, even one that stores nothing', async () => {
  const ann = await create({ Opponent: 'easy' });
  await chooseAction(ann, 'Links');
  await ann.getByText('Play on another device').click();
  await expectAccessible(ann);
  const link = await linkIn(ann, 'Your private link');
  const noStorage = () =>
    Object.defineProperty(window, 'localStorage', {
      get: () => {
        throw new Error('denied');
      },
    });
  const phone = await open(link, { ...PHONE, before: noStorage });
  await cell(phone, 'd1').tap();
  await expectPieces(ann).toHaveLength(2);
  await phone.reload();
  await expect.poll(() => phone.title()).toContain('Your turn');

  await expectAlert(await open(link.slice(0, -1))).toContain('This link holds no seat');
  await expectStatus(await open(link.slice(0, -1), { context: ann.context() })).toContain("Ann's turn");
  await expectAlert(await open('/match/AAAAAAAAAAAA')).toBe('There is no such match.');
});

test('Battle is played as plain forms with no JavaScript, and Back attacks nobody', async () => {
  const page = await open('/battle/', { javaScriptEnabled: false });
  await page.getByLabel("Player 1's name").fill('Ann');
  await button(page, 'Submit').click();
  await button(page, 'Attack').dblclick();
  await expectStatus(page).toBe('Ann attacked Player 2');
  await page.reload();
  await button(page, 'OK').click();
  await page.waitForURL('**/play');
  await page.goBack();
  await expectText(page.getByRole('listitem')).toBe('Ann: 60HP | Player 2: 50HP');
  await expectAccessible(await open('/battle/'));
});
