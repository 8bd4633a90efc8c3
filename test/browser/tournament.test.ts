import { expect, test } from 'vitest';
import { freshServer } from '../server/client.ts';
import { createTournament, namesOf } from '../server/tournament-client.ts';
import {
  button,
  cell,
  expectAccessible,
  expectAlert,
  expectNoSidewaysScroll,
  expectStatus,
  expectText,
  PHONE,
  useBrowser,
} from './harness.ts';

const open = useBrowser({ expectedErrors: /status of 40[13]/ });
const boardRow = (page, board) =>
  page
    .locator('.board-list > li')
    .nth(board - 1)
    .getByRole('button');
// A cell's button is disabled until the player's turn has arrived, and a click waits for that.
const drop = (page, column) => cell(page, `${column}1`).getByRole('button').click();

async function giveResult(page, board, name) {
  await boardRow(page, board).click();
  await page.getByRole('radio', { name }).check();
  await button(page, 'Save the result').click();
  await page.getByRole('dialog').waitFor({ state: 'detached' });
}

test('a club night, from a spreadsheet to the printed standings', async () => {
  const organiser = await open('/tournament/new');
  await button(organiser, 'Create tournament').click();
  await expectAlert(organiser).toContain('at least two players');
  const buffer = Buffer.from(
    'Surname;First name;Class\r\nLee;Sam;5b\r\n;;\r\nLee;Sam;5a\r\n<b>Müller;Zoë;5a\r\n',
    'latin1',
  );
  await organiser.getByLabel('Upload a file').setInputFiles({ name: 'class.csv', mimeType: 'text/csv', buffer });
  await expectText(organiser.locator('.name-preview li')).toBe('Sam Lee | Sam Lee (2) | Zoë <b>Müller');
  await expectAccessible(organiser);
  await button(organiser, 'Create tournament').click();
  const code = await organiser.locator('p.code').textContent();
  const wall = await open(`${organiser.url()}?view=wall`);

  const sam = await open('/join', PHONE);
  for (const typed of ['BBBB BBBB', code.toLowerCase()]) {
    await sam.getByRole('textbox', { name: 'Code' }).fill(typed);
    await button(sam, 'Next').click();
    if (typed.startsWith('BBBB')) await expectAlert(sam).toContain('That code is not right.');
  }
  await button(sam, 'Sam Lee').click();
  const zoe = await open(`/join#code=${code}`, PHONE);
  await button(zoe, 'Sam Lee taken').waitFor();
  await expectAccessible(zoe);
  await button(zoe, 'Zoë <b>Müller').click();
  await expectStatus(organiser).toBe('2 of 3 have joined.');

  await button(organiser, 'Pair round 1').click();
  for (const name of ['Sam Lee (2)', 'Zoë <b>Müller']) await button(organiser, name).click();
  await expectAccessible(organiser);
  // The swap outlasts a reload.
  await organiser.reload();
  await button(organiser, 'Start round 1').click();
  await drop(sam, 'a');
  await drop(zoe, 'b');
  await expect.poll(() => wall.locator('.tile .piece').count()).toBe(2);
  await button(organiser, 'Pause play').click();
  await expectStatus(sam).toContain('The organiser has paused play.');
  await button(organiser, 'Resume play').click();
  for (const [player, column] of [
    [sam, 'a'],
    [zoe, 'b'],
    [sam, 'a'],
    [zoe, 'b'],
    [sam, 'a'],
  ])
    await drop(player, column);
  await expectStatus(zoe).toContain('Sam Lee wins');

  await giveResult(organiser, 1, 'Draw');
  await zoe.getByText('This corrects the result 1–0.').waitFor();
  await button(zoe, 'Standings').first().click();
  await expectStatus(zoe).toContain('You are in place 2 of 3, with 0.5 points.');
  await expectText(wall.locator('.wall-standings li')).toBe('1 Sam Lee (2) 1 | 2 Sam Lee ½ | 2 Zoë <b>Müller ½');
  expect(await wall.content()).not.toContain(code.slice(0, 4));
  await Promise.all([expectAccessible(zoe), expectNoSidewaysScroll(zoe), expectAccessible(wall)]);

  // The next board opens by itself, from the standings, and a player with a bye is told so.
  await button(organiser, 'Pair round 2').click();
  await button(organiser, /^Sam Lee ½/).click();
  await button(organiser, 'Give Sam Lee a bye').click();
  await button(organiser, 'Start round 2').click();
  await zoe.getByText('Round 2, board 1').waitFor();
  await expectStatus(sam).toContain('You have a bye in this round');
  await giveResult(organiser, 1, 'Sam Lee (2) did not come');
  await button(organiser, 'Finish').click();
  await button(organiser.getByRole('dialog'), 'Finish').click();
  await expectStatus(sam).toContain('You finished in place');

  await zoe.getByText('You finished in place').waitFor();
  await organiser.getByRole('heading', { name: 'Final standings' }).first().waitFor();
  await organiser.emulateMedia({ media: 'print' });
  expect(await organiser.locator('body').innerText()).toMatch(/^Club night\s+Final standings.*Zoë <b>Müller\s+1½/s);
});

test('a private link carries a role to another device, and the old device is told', async () => {
  const { url } = await freshServer();
  const club = await createTournament(url, { players: namesOf(2) });
  const { token } = await club.join(1);
  await club.startRound(1);
  const address = `${url}/tournament/${club.id}`;
  const old = await open(`${address}#player=${token}`, PHONE);
  const organiser = await open(`${address}#organiser=${club.token}`, PHONE);
  await expectText(boardRow(organiser, 1)).toMatch(/Player 2 Not joined/);
  expect(organiser.url()).toBe(address);
  // A link that holds another token does not cost this browser its role.
  await organiser.goto(`${address}#organiser=${token}`);
  await expect.poll(() => organiser.url()).toBe(address);
  await expectNoSidewaysScroll(organiser);

  await button(organiser, 'Players').click();
  await button(organiser, 'Player 1 Joined').click();
  await button(organiser, 'Move to another device').click();
  const spare = await open(await organiser.getByRole('textbox', { name: 'Link for Player 1' }).inputValue(), PHONE);
  await drop(spare, 'd');
  await expect.poll(async () => (await (await club.matchOn(1)).view(1)).history).toEqual(['d']);
  await old.getByText('moved it to another device').waitFor();

  // A player who has wandered off finds the way back, from the home page or from the game's own address.
  await spare.goto(url);
  await spare.getByRole('link', { name: 'Go on as Player 1 in Club' }).waitFor();
  await spare.goto(`${url}/match/${(await club.matchOn(1)).id}`);
  await spare.waitForURL(`${address}?view=player`);

  await button(organiser, 'Close').click();
  await button(organiser, 'More').click();
  await button(organiser, 'Delete the tournament').click();
  await button(organiser, 'Delete').click();
  await expectAlert(spare).toContain('There is no such tournament.');
});

test("the form keeps the chosen game's options when the rules of an earlier choice arrive late", async () => {
  const page = await open('/tournament/new');
  await page.getByLabel('Rows').waitFor();
  let release = () => {};
  const released = new Promise((resolve) => {
    release = resolve;
  });
  await page.route('**/assets/*', (route) => released.then(() => route.continue()));
  const gameField = page.getByLabel('Game', { exact: true });
  await Promise.all([page.waitForRequest('**/assets/*'), gameField.selectOption('hex')]);
  await gameField.selectOption('connect4');
  await page.getByLabel('Rows').waitFor();
  release();
  await page.waitForTimeout(1000);
  expect(await page.getByLabel('Rows').count()).toBe(1);
});
