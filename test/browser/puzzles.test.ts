import fs from 'node:fs';
import { expect, test } from 'vitest';
import { loadGame } from '../../dist/games/index.js';
import { createRules, describeMoves, parseMove, unwrap } from '../../dist/index.js';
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

const open = useBrowser({ games: ['examples/nim.ts'] });

const labelsOn = (page) =>
  page.locator('[role=gridcell] button').evaluateAll((buttons) => buttons.map((each) => each.ariaLabel));
const occupied = (labels) =>
  labels
    .filter((label) => !label.includes('empty'))
    .map((label) => label.split(/[ ,]/)[0].toLowerCase())
    .sort()
    .join();

/**
 * Finds the shipped puzzle that the page shows. It returns the picks of the solver's moves, and of a wrong first one.
 */
async function lookUp(page, id) {
  await expectStatus(page).toMatch(/to move and (win|mate) in/);
  const [game, shown] = [await loadGame(id), occupied(await labelsOn(page))];
  const rating = Number(/Level (\d+) ·/.exec(await page.locator('.standing').textContent())?.[1]);
  for (const puzzle of JSON.parse(fs.readFileSync(`src/puzzles/sets/${id}.json`, 'utf8'))) {
    if (rating && puzzle.rating !== rating) continue;
    const rules = unwrap(createRules(game, puzzle.options));
    const play = (from, move) => rules.apply(from, unwrap(parseMove(rules, from, move)));
    let state = puzzle.moves.split(' ').reduce(play, rules.initial);
    if (
      rules
        .scene(state)
        .board.pieces.map((piece) => piece.cell)
        .sort()
        .join() !== shown
    )
      continue;
    const solution = puzzle.solution.split(' ');
    const wrong = describeMoves(rules, state).find(
      (move) => !`${solution[0]} ${puzzle.alsoWins}`.split(' ').includes(move.id),
    );
    const picks = solution.map((move) => {
      const found = describeMoves(rules, state).find((each) => each.id === move).picks;
      state = play(state, move);
      return found;
    });
    return { puzzle, wrong: wrong.picks, right: picks.filter((_, index) => index % 2 === 0) };
  }
  throw new Error('The page shows no shipped puzzle.');
}

async function pickAll(page, picks) {
  for (const pick of picks) {
    if (pick.length > 3) await page.locator('.chooser').getByRole('button', { name: pick }).click();
    else await cell(page, pick.length === 1 ? `${pick}1` : pick).click();
  }
}

async function solve(page, { right }) {
  for (const [index, picks] of right.entries()) {
    await expectStatus(page).toMatch(new RegExp(` in ${right.length - index}\\.$`));
    await pickAll(page, picks);
  }
  await button(page, 'Next').waitFor();
}

const ratingOn = async (page) => Number(/Your rating (\d+)/.exec(await page.locator('.standing').textContent())[1]);

test.each(['connect4', 'chess', 'checkers', 'gomoku'])(
  'in %s on a phone, ten puzzles are solved, and get harder',
  async (id) => {
    const page = await open(`/puzzles/${id}`, PHONE);
    await expectStatus(page).toContain('to move');
    await expectAccessible(page);
    await expectNoSidewaysScroll(page);
    const ratings = [];
    for (let count = 0; count < 10; count++) {
      const found = await lookUp(page, id);
      ratings.push(found.puzzle.rating);
      await solve(page, found);
      await expectStatus(page).toContain('Solved!');
      await button(page, 'Next').click();
    }
    expect(ratings.at(-1)).toBeGreaterThan(ratings[0] + 300);
    await page.reload();
    await expectText(page.locator('.standing')).toContain('10 solved');
  },
);

test('a wrong move is refuted on the board, and costs rating once', async () => {
  const page = await open('/puzzles/connect4?daily');
  const found = await lookUp(page, 'connect4');
  const before = (await labelsOn(page)).filter((label) => label.includes('disc')).length;
  await pickAll(page, found.wrong);
  await expectStatus(page).toMatch(/(loses to|after) [A-G]\d/);
  expect((await labelsOn(page)).filter((label) => label.includes('disc'))).toHaveLength(before + 2);
  const rating = await ratingOn(page);
  await expect.poll(() => page.evaluate(() => document.activeElement.textContent)).toBe('Try again');
  await page.keyboard.press('Enter');
  await page.reload();
  await solve(page, found);
  await expectStatus(page).toContain('That is the win.');
  await page.getByRole('link', { name: 'Analyse' }).click();
  await page.getByRole('meter').waitFor();
  await page.goBack();
  await button(page, 'Next').waitFor();
  expect([rating < 600, await ratingOn(page)]).toEqual([true, rating]);
  await button(page, 'Next').click();
  await expectStatus(page).toContain('There is another tomorrow.');
});

test('one link gives two people the same set, which goes on after a reload and ends with a score', async () => {
  const teacher = await open('/puzzles/chess');
  await button(teacher, 'Class set').click();
  await teacher.getByLabel('Difficulty').selectOption('easy');
  await teacher.getByLabel('Puzzles', { exact: true }).selectOption('5');
  const link = await teacher.getByRole('textbox', { name: 'Link to the set' }).inputValue();
  const pupils = [await open(link), await open(link)];
  for (let number = 1; number <= 5; number++) {
    const [found, same] = [await lookUp(pupils[0], 'chess'), await lookUp(pupils[1], 'chess')];
    expect(same.puzzle).toEqual(found.puzzle);
    await solve(pupils[0], found);
    await button(pupils[0], 'Next').click();
    await button(pupils[1], 'Solution').click();
    await expectStatus(pupils[1]).toContain('This is the solution.');
    await button(pupils[1], 'Next').click();
    await pupils[1].reload();
  }
  await expectStatus(pupils[0]).toBe('You solved 5 of 5 at the first try.');
  await expectStatus(pupils[1]).toBe('You solved 0 of 5 at the first try.');
  await expectAlert(await open('/puzzles/chess?set=7&count=500')).toContain('is damaged');
});

test('a game file gets puzzles from self-play, the same for the same link', async () => {
  const pages = [await open('/puzzles/nim?set=3&count=5'), await open('/puzzles/nim?set=3&count=5')];
  for (const page of pages) await expectStatus(page).toMatch(/to move and win in \d/);
  expect(await labelsOn(pages[0])).toEqual(await labelsOn(pages[1]));
  await button(pages[0], 'Hint').click();
  await pages[0].getByRole('button', { name: 'best move' }).click();
  await expectStatus(pages[0]).toMatch(/Right\.|That is the win\./);
  await expectStatus(await open('/puzzles/battle')).toContain('found no position of Battle');
  await expectAlert(await open('/puzzles/stratego')).toContain('Stratego has secrets');
});
