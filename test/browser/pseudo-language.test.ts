// Goes through the pages in a pseudo-language, and finds text that bypasses the catalogue or does not fit.
// TOUR_LANGUAGES=de,ar takes real languages instead, and TOUR_PICTURES names a folder for a screenshot of each stop.
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { LANGUAGES } from '../../src/i18n/languages.ts';
import { CatalogueTranslator } from '../../src/i18n/translator.ts';
import { englishWordsIn, PSEUDO_CATALOGUE } from '../pseudo-language.ts';
import { button, cell, clickCells, PHONE, useBrowser } from './harness.ts';
import { findOverflow, readAllText } from './page-text.ts';

const open = useBrowser({ expectedErrors: /status of 40\d/ });

/** Names that every language keeps, and the German words that `Intl` puts into lists and dates. */
const KEPT =
  /^(twoply|PGN|PDN|FEN|JSON|oder|und|Jan|Feb|rz|Apr|Mai|Juni|Juli|Aug|Sept|Okt|Nov|Dez|Mo|Di|Mi|Do|Fr|Sa|So)$/;
const SCREENS = { phone: PHONE, laptop: { viewport: { width: 1280, height: 720 } } };
const runs = (process.env.TOUR_LANGUAGES?.split(',') ?? ['pseudo']).flatMap((language) =>
  Object.keys(SCREENS).map((screen) => [language, screen]),
);

describe.each(runs)('%s on a %s', async (language, screen) => {
  const isPseudo = language === 'pseudo';
  // The page takes the pseudo-language for German.
  const locale = isPseudo ? 'de' : language;
  const catalogue = isPseudo ? PSEUDO_CATALOGUE : (await LANGUAGES[language].load()).default;
  const translator = new CatalogueTranslator(locale, catalogue);
  const say = (code, params) => translator.text({ code, params, text: code });
  const press = (page, code, params) => button(page, say(code, params)).last().click();
  const waitFor = (page, code, params) => page.getByText(say(code, params)).first().waitFor({ state: 'attached' });

  function visit(path) {
    const body = `export default ${JSON.stringify(catalogue)}`;
    const routes = isPseudo ? { '**/catalogue.de-*': { contentType: 'text/javascript', body } } : {};
    return open(path, { ...SCREENS[screen], locale, routes });
  }

  async function check(page, stop) {
    const folder = process.env.TOUR_PICTURES;
    if (folder) await page.screenshot({ path: join(folder, `${language}-${screen}-${stop}.png`) });
    expect.soft(await page.evaluate(findOverflow), stop).toEqual([]);
    if (!isPseudo) return;
    const isEnglish = (text) =>
      englishWordsIn(text.replace(/https?:\S+|\S+\.\S+:\d+\S*/g, '')).some((word) => !KEPT.test(word));
    expect.soft([...new Set(await page.evaluate(readAllText))].filter(isEnglish), stop).toEqual([]);
  }

  async function choose(page, code) {
    await button(page, say('play.menu')).waitFor();
    if ((await button(page.locator('.actions'), say(code)).count()) === 0) await press(page, 'play.menu');
    await button(page.locator('.actions'), say(code)).click();
  }

  async function checkDialog(page, code) {
    await choose(page, code);
    await page.locator('dialog[open]:not(.menu)').waitFor();
    await check(page, `${new URL(page.url()).pathname.split('/').at(-1)}-${code}`);
    await page.keyboard.press('Escape');
  }

  test('a game of chess, its review and the list of games', async () => {
    const page = await visit('/');
    await check(page, 'home');
    await page.goto(`${page.url()}play/chess`);
    await clickCells(page, ['f2', 'f3', 'e7', 'e5', 'f1', 'b5']);
    await check(page, 'chess-refusal');
    await clickCells(page, ['g2', 'g4', 'd8']);
    await press(page, 'play.menu');
    await check(page, 'chess-menu');
    await page.keyboard.press('Escape');
    for (const code of ['play.settings', 'play.how-to-play', 'web.export', 'import.heading', 'local.new-game']) {
      await checkDialog(page, code);
    }
    await clickCells(page, ['h4']);
    await waitFor(page, 'checkmate');
    await check(page, 'chess-over');
    await press(page, 'play.review');
    await page.locator('progress').waitFor({ state: 'detached' });
    await press(page, 'review.show');
    await check(page, 'review');
    await page.goto(new URL('/games', page.url()).href);
    await waitFor(page, 'checkmate');
    await check(page, 'games');
  });

  test('a new game against the computer', async () => {
    const page = await visit('/play/chess');
    await choose(page, 'local.new-game');
    await page.getByRole('radio', { name: say('local.the-computer') }).check();
    await page.getByLabel(say('local.level')).selectOption('medium');
    await check(page, 'computer');
  });

  test('the table of each other game', async () => {
    const page = await visit('/play/connect4');
    await check(page, 'connect4-opening');
    await press(page, 'local.new-game');
    await check(page, 'connect4-name');
    for (const game of ['tictactoe', 'checkers', 'stratego', 'hex', 'mancala', 'backgammon']) {
      await page.goto(new URL(game, page.url()).href);
      await page.locator('.banner').waitFor();
      await check(page, game);
      if (game === 'stratego' || game === 'mancala') await checkDialog(page, 'play.how-to-play');
    }
    await page.goto(new URL('battle', page.url()).href);
    await page.locator('[data-kind=choice] select').selectOption('duel');
    await check(page, 'battle-form');
    await page.locator('form [type=submit]').click();
    await button(page, translator.text('Guard')).click();
    await check(page, 'battle-report');
    await press(page, 'play.ok');
    await check(page, 'battle');
  });

  test('the analysis board and a puzzle', async () => {
    const page = await visit('/analysis/chess');
    await clickCells(page, ['g1', 'f3']);
    await page.locator('.engine-lines li').first().waitFor();
    await check(page, 'analysis');
    for (const code of ['board.edit-move', 'board.share', 'board.play-from-here']) await checkDialog(page, code);
    await choose(page, 'board.edit-position');
    await check(page, 'editor');
    await page.goto(new URL('/puzzles/connect4', page.url()).href);
    await cell(page, 'a1').waitFor();
    await check(page, 'puzzle');
    await choose(page, 'puzzles.solution');
    await check(page, 'puzzle-solution');
  });

  test('a match by link', async () => {
    const host = await visit('/match/new');
    await host.getByLabel(say('web.your-name')).fill('Аня');
    await host.getByLabel(say('web.clock'), { exact: true }).selectOption({ index: 2 });
    await check(host, 'new-match');
    await press(host, 'web.create-match');
    const link = await host.getByRole('textbox', { name: say('online.invite-link') }).inputValue();
    await check(host, 'invite');
    const guest = await visit(link);
    await button(guest, say('online.join')).waitFor();
    await check(guest, 'invited');
    await press(guest, 'online.join');
    for (const [page, column] of [
      [host, 'a'],
      [guest, 'b'],
    ])
      await cell(page, `${column}1`).getByRole('button').click();
    await choose(guest, 'play.offer-draw');
    await button(host, say('play.accept')).waitFor();
    await check(host, 'offer');
    await press(host, 'play.accept');
    await waitFor(guest, 'play.game-over');
    await check(guest, 'match-over');
  });

  test('a club night', async () => {
    const organiser = await visit('/tournament/new');
    await organiser.locator('textarea').fill('Аня\nСаша\nسمير');
    await check(organiser, 'new-tournament');
    await press(organiser, 'setup.create');
    const code = await organiser.locator('p.code').textContent();
    await check(organiser, 'code');
    const player = await visit(`/join#code=${code}`);
    await button(player, 'Аня').waitFor();
    await check(player, 'join');
    await button(player, 'Аня').click();
    await waitFor(player, 'player.wait-first');
    await check(player, 'waiting');
    await press(organiser, 'organiser.pair', { round: 1 });
    await button(organiser, say('draft.start', { round: 1 })).waitFor();
    await organiser.getByText('Саша').first().waitFor();
    await check(organiser, 'draft');
    await press(organiser, 'draft.start', { round: 1 });
    await organiser.locator('.board-list button').first().click();
    await check(organiser, 'result');
    await organiser.getByRole('radio', { name: say('result.draw'), exact: true }).check();
    await press(organiser, 'result.save');
    await organiser.getByRole('dialog').waitFor({ state: 'detached' });
    await check(organiser, 'round');
    for (const tab of ['club.standings', 'club.rulings', 'organiser.tab-more', 'club.players']) {
      await press(organiser, tab);
      await check(organiser, tab);
    }
    await organiser.getByRole('button', { name: 'Аня' }).click();
    await check(organiser, 'player');
    const wall = await visit(`${organiser.url()}?view=wall`);
    await wall.getByText('Аня').first().waitFor();
    await check(wall, 'wall');
    await organiser.keyboard.press('Escape');
    await press(organiser, 'organiser.finish');
    await button(organiser.getByRole('dialog'), say('organiser.finish')).click();
    await waitFor(wall, 'club.final-standings');
    await check(wall, 'wall-final');
    await waitFor(player, 'player.final-place', { rank: 2, count: 3, points: 0.5 });
    await check(player, 'final-place');
  });
});
