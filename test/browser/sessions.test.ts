// What a page shows of its session: scores, commands, offers, unconfirmed moves and sealed ones.
import fs from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { temporaryFolder } from '../command/run.ts';
import { relayTo } from '../relay.ts';
import { freshServer } from '../server/client.ts';
import {
  button,
  chooseAction,
  clickCells,
  dropDiscs,
  enterNames,
  expectAccessible,
  expectAlert,
  expectPieces,
  expectScore,
  expectStatus,
  expectText,
  PHONE,
  seatAddress,
  setOpponent,
  useBrowser,
} from './harness.ts';

// A browser reports each failed connection, and these tests cause some.
const open = useBrowser({
  games: ['examples/reversi.ts'],
  expectedErrors: /WebSocket connection|Failed to load resource/,
});

const openSeat = (url, match, seat, settings) => open(seatAddress(url, match, seat), settings);

async function load(page, text) {
  await chooseAction(page, 'Import');
  await page.getByRole('dialog').getByRole('textbox').fill(text);
  await button(page, 'Load').click();
}

/** Blocks the WebSocket of one page, and nothing else, so that the page can still be reloaded. */
async function withSwitch(page) {
  const sockets = [];
  const network = {
    isOn: true,
    async cut() {
      network.isOn = false;
      await Promise.all(sockets.map((socket) => socket.close()));
      await expectAlert(page).toContain('Reconnecting');
    },
  };
  await page.routeWebSocket(/socket/, (socket) => {
    sockets.push(socket);
    if (network.isOn) socket.connectToServer();
    else socket.close();
  });
  await page.reload();
  await page.getByRole('list', { name: 'Players' }).waitFor();
  return network;
}

test('the score stays with Ann through the computer, a change of sides and a friend again', async () => {
  const page = await open('/play/connect4');
  await enterNames(page);
  await dropDiscs(page, 'abababa');
  await setOpponent(page, 'easy');
  await chooseAction(page, 'Resign');
  await button(page, 'I resign').click();
  await setOpponent(page, 'easy', 'Black');
  await expectScore(page).toBe('Computer (easy) | 1 won | Ann | 0 won');
  await setOpponent(page);
  await expectScore(page).toBe('Bo | 0 won | Ann | 1 won');
  await setOpponent(page, 'easy');
  await expectScore(page).toBe('Computer (easy) | 1 won | Ann | 0 won');
});

test('a game file starts at once whatever its theme, and either player can resign or agree a draw', async () => {
  const page = await open('/play/reversi', PHONE);
  await expectStatus(page).toBe("Player 1's turn");
  await chooseAction(page, 'Resign');
  await expectAccessible(page);
  await button(page, 'Player 2 resigns').click();
  await expectStatus(page).toContain('Player 1 wins: resignation.');
  await button(page, 'Yes').click();
  await chooseAction(page, 'Draw');
  await page.keyboard.press('Escape');
  await chooseAction(page, 'Draw');
  await button(page, 'Agree').click();
  await expectStatus(page).toContain("It's a draw: agreement.");
});

test('a draw offer at one screen shows no army', async () => {
  const page = await open('/play/stratego');
  await button(page, 'Show my side').click();
  await expectPieces(page).toContainEqual(expect.stringContaining('red marshal'));
  await chooseAction(page, 'Draw');
  await expectPieces(page).toEqual(expect.not.arrayContaining([expect.stringContaining('marshal')]));
  await button(page, 'Keep playing').click();
  await expectStatus(page).toContain('Hand over to Player 1');
});

test('an import lasts for one game, and not past Leave', async () => {
  const page = await open('/play/chess');
  await load(page, '[White "Cy"]\n[Black "Di"]\n[FEN "7k/8/6K1/8/8/8/8/R7 w - - 0 1"]\n\n1. Ra8# 1-0');
  await expectStatus(page).toContain('Cy wins');
  await button(page, 'Yes').click();
  await expectPieces(page).toHaveLength(32);
  await expectScore(page).toBe('Player 1 | Player 2');
  await load(page, '7k/8/6K1/8/8/8/8/R7 w - - 0 1');
  await expectPieces(page).toHaveLength(3);
  await chooseAction(page, 'Leave');
  await button(page, 'Leave the table').click();
  await button(page, 'Back to the table').click();
  await expectPieces(page).toHaveLength(32);
});

test('with the network cut, a mating move is shown as unsent, and the clock runs on', async () => {
  const { url, seatTwo } = await freshServer();
  const match = await seatTwo({ game: 'chess', clock: { minutes: 5 } });
  await match.play('f3 e5 g4');
  const relay = await relayTo(url);
  const bo = await openSeat(relay.url.slice(0, -1), match, 1);
  await expectStatus(bo).toContain("Bo's turn");
  const resume = relay.stall();
  await clickCells(bo, ['d8', 'h4']);
  await expectStatus(bo).toContain('Sending your move…');
  const clock = bo.locator('[data-seat="1"] .clock[data-running]');
  await expectText(clock).not.toBe(await clock.textContent());
  expect(await bo.getByRole('main').textContent()).not.toMatch(/wins|Game over/);
  await expectScore(bo).toBe('Ann | Bo');
  resume();
  await expectStatus(bo).toContain('Bo wins: checkmate.');
});

test('a resignation made offline outlasts a reload, and meanwhile the clock runs', async () => {
  const { url, seatTwo } = await freshServer();
  const match = await seatTwo({ clock: { minutes: 5 } });
  await match.play('a b');
  const ann = await openSeat(url, match, 0);
  const network = await withSwitch(ann);
  await network.cut();
  await chooseAction(ann, 'Resign');
  await button(ann, 'I resign').click();
  await expectStatus(ann).toContain('Sending your resignation…');
  const clock = ann.locator('.clock[data-running]');
  await expectText(clock).not.toBe(await clock.textContent());
  await ann.reload();
  expect((await match.view()).status.kind).toBe('turn');
  network.isOn = true;
  await expectStatus(ann).toContain('Bo wins: resignation.');
});

test("one seat's unsent resignation is not sent for the other seat, in the same browser", async () => {
  const { url, seatTwo } = await freshServer();
  const match = await seatTwo();
  await match.play('a b c');
  const ann = await openSeat(url, match, 0);
  const network = await withSwitch(ann);
  await network.cut();
  await chooseAction(ann, 'Resign');
  await button(ann, 'I resign').click();
  const bo = await openSeat(url, match, 1, { context: ann.context() });
  await expectStatus(bo).toContain("Bo's turn");
  await dropDiscs(bo, 'd');
  await expect.poll(async () => (await match.view()).ply).toBe(4);
  await ann.reload();
  network.isOn = true;
  await expectStatus(bo).toContain('Bo wins: resignation.');
});

test('a resignation that a closed tab could not send is sent by another tab of that seat', async () => {
  const { url, seatTwo } = await freshServer();
  const match = await seatTwo();
  await match.play('a b');
  const first = await openSeat(url, match, 0);
  const second = await openSeat(url, match, 0, { context: first.context() });
  const networks = [await withSwitch(first), await withSwitch(second)];
  for (const network of networks) await network.cut();
  await dropDiscs(first, 'c');
  await chooseAction(second, 'Resign');
  await button(second, 'I resign').click();
  await expectStatus(second).toContain('Sending your resignation…');
  await second.close();
  networks[0].isOn = true;
  await expectStatus(first).toContain('Bo wins: resignation.');
  expect((await match.view()).history).toEqual(['a', 'b', 'c']);
});

test('a position that a game file cannot draw is not saved', async () => {
  const file = join(temporaryFolder(), 'nim.ts');
  const brokenScene = 'scene: ({ heaps, turn }) => ({ note: turn === 0 ? undefined : noPicture(),';
  fs.writeFileSync(file, fs.readFileSync('examples/nim.ts', 'utf8').replace('scene: ({ heaps }) => ({', brokenScene));
  const { url } = await freshServer({ games: [file] });
  const page = await open(`${url}/play/nim`);
  await clickCells(page, ['b1']);
  await expectAlert(page).toContain('noPicture');
  await page.reload();
  await expectStatus(page).toBe("Player 1's turn");
});

test('only the winner of tic-tac-toe is congratulated, and declined offers are announced', async () => {
  const { url, seatTwo } = await freshServer();
  const match = await seatTwo({ game: 'tictactoe' });
  const [ann, bo] = [await openSeat(url, match, 0), await openSeat(url, match, 1)];
  const spectator = await open(`${url}/match/${match.id}`);
  await button(bo, 'Offer draw').click();
  await expectStatus(ann).toContain('Bo offers a draw.');
  await button(bo, 'Withdraw').click();
  await expectStatus(ann).toBe("Ann's turn");
  await button(ann, 'Offer draw').click();
  await button(bo, 'Decline').click();
  for (const page of [ann, spectator]) await expectStatus(page).toBe("Bo declined the draw. Ann's turn");
  await match.play('a1 b1 a2 b2 a3');
  await expectStatus(ann).toContain('Congratulations, Ann! You win.');
  for (const page of [bo, spectator]) await expectStatus(page).toContain('Game over. Ann wins: 3 in a row.');
  await button(bo, 'Rematch').click();
  await button(ann, 'Decline').click();
  await expectStatus(bo).toContain('Ann declined the rematch.');
});

test("Blue's second device shows the same army, and the game starts with Blue gone", async () => {
  const { url, seatTwo } = await freshServer();
  const match = await seatTwo({ game: 'stratego' });
  const armyOn = (page) =>
    page
      .locator('[role=gridcell] button')
      .evaluateAll((all) => all.map((each) => each.ariaLabel).filter((label) => label.includes('blue')));
  const blue = await openSeat(url, match, 1);
  await button(blue, 'Ready').click();
  await expect.poll(async () => (await match.view(1)).sealedMove).toMatch(/^setup:/);
  const army = await armyOn(blue);
  await blue.close();

  const phone = await openSeat(url, match, 1, PHONE);
  await button(phone, 'Change my setup').click();
  await expectStatus(phone).toContain('Bo, set up.');
  expect([army.length, await armyOn(phone)]).toEqual([40, army]);
  await button(phone, 'Shuffle').click();
  await button(phone, 'Ready').click();
  await expect.poll(async () => (await match.view(1)).sealedMove).toMatch(/^setup:/);
  const { sealedMove } = await match.view(1);
  await phone.close();

  const red = await openSeat(url, match, 0);
  await button(red, 'Ready').click();
  await expectStatus(red).toContain("Ann's turn");
  expect((await match.view(1)).history).toEqual(['hidden', sealedMove]);
});

test('in Goofspiel the second player can bid first, and change the bid', async () => {
  const { url, seatTwo } = await freshServer({ games: ['examples/goofspiel.ts'] });
  const match = await seatTwo({ game: 'goofspiel' });
  const bo = await openSeat(url, match, 1, PHONE);
  await expectStatus(bo).toContain('You both choose now.');
  await button(bo, 'Bid 2').click();
  await button(bo, 'Bid 5').click();
  await expectStatus(bo).toContain('Your choice: Bid 5.');
  await expectAccessible(bo);
  const ann = await openSeat(url, match, 0);
  await button(ann, 'Bid 3').click();
  await expectText(ann.locator('.moves li')).toContain('5 against 3');
});
