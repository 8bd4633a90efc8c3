import { expect, test } from 'vitest';
import { LANGUAGES } from '../../src/i18n/languages.ts';
import { parseSample } from '../samples/samples.ts';
import {
  button,
  cell,
  chooseAction,
  clickCells,
  expectAccessible,
  expectAlert,
  expectPieces,
  expectStatus,
  expectText,
  useBrowser,
} from './harness.ts';

// The first release's sample has seats in matches that this server does not have, which gives a 404.
const open = useBrowser({ games: ['examples/nim.ts'], expectedErrors: /status of (404|503)/ });

const languageOf = (page) => page.evaluate(() => `${document.documentElement.lang} ${document.dir}`);
const loadedCatalogues = (page) =>
  page.evaluate(() =>
    performance.getEntriesByType('resource').flatMap(({ name }) => /catalogue\.(\w+)/.exec(name)?.[1] ?? []),
  );

test.each([
  ['es-MX', 'es ltr', 'Ajedrez'],
  ['fr-CA', 'fr ltr', 'Échecs'],
  ['de-AT', 'de ltr', 'Schach'],
  ['pt-PT', 'pt ltr', 'Xadrez'],
  ['ru', 'ru ltr', 'Шахматы'],
  ['zh-CN', 'zh ltr', '国际象棋'],
  ['ar-EG', 'ar rtl', 'الشطرنج'],
  ['sv', 'en ltr', 'Chess'],
])('a browser in %s gets %s, and loads only that catalogue', async (locale, language, title) => {
  const page = await open('/', { locale });
  await page.getByRole('link', { name: title, exact: true }).waitFor();
  expect(await languageOf(page)).toBe(language);
  const [code] = language.split(' ');
  expect(await loadedCatalogues(page)).toEqual(LANGUAGES[code].load ? [code] : []);
});

test('the picker changes the language in mid-move, in every tab, and for the next visit', async () => {
  const page = await open('/play/chess');
  const other = await open('/', { context: page.context() });
  await clickCells(page, ['g1', 'f3', 'b8']);
  await page.getByLabel('Language').selectOption('de');
  await page.getByRole('heading', { name: 'Schach' }).waitFor();
  await clickCells(page, ['c6']);
  await expectText(page.locator('.moves li')).toBe('Spieler 1: ♘f3 | Spieler 2: ♘c6');
  await expectPieces(page).toContain('G8, schwarzer Springer');
  await expect.poll(() => page.title()).toBe('Schach · twoply');
  await expect.poll(() => languageOf(other)).toBe('de ltr');
  await page.reload();
  await page.getByLabel('Sprache').selectOption('browser');
  await expectText(page.locator('.moves li')).toBe('Player 1: Nf3 | Player 2: Nc6');
});

test('a language that cannot be loaded is refused, and the page stays as it is', async () => {
  const page = await open('/', { routes: { '**/catalogue.ru-*': { status: 503 } } });
  const picker = page.getByLabel('Language');
  await picker.selectOption('ru');
  await expect.poll(() => picker.evaluate((menu) => menu.validationMessage)).toContain('could not be loaded');
  expect([await picker.inputValue(), await languageOf(page)]).toEqual(['browser', 'en ltr']);
});

test('a page whose catalogue is late is drawn in English, and changes when that arrives', async () => {
  const page = await open('/', { locale: 'es' });
  const held = [];
  await page.route('**/catalogue.es-*', (route) => held.push(route));
  await page.reload({ waitUntil: 'commit' });
  await page.getByRole('link', { name: 'Chess', exact: true }).waitFor();
  await held[0].continue();
  await page.getByRole('link', { name: 'Ajedrez', exact: true }).waitFor();
});

test('figurines can be turned on in English, and the export keeps its letters', async () => {
  const page = await open('/play/chess');
  await clickCells(page, ['g1', 'f3']);
  await chooseAction(page, 'Settings');
  await page.getByRole('switch', { name: 'Figurines in chess moves' }).click();
  await button(page, 'Close').click();
  await expectText(page.locator('.moves li')).toBe('Player 1: ♘f3');
  await chooseAction(page, 'Export');
  expect(await page.getByRole('dialog').locator('textarea').last().inputValue()).toContain('1. Nf3');
});

test('in Arabic the page runs from right to left, and the board does not mirror', async () => {
  const page = await open('/play/chess', { locale: 'ar' });
  const leftOf = async (locator) => (await locator.boundingBox()).x;
  expect(await leftOf(cell(page, 'a1'))).toBeLessThan(await leftOf(cell(page, 'h1')));
  expect(await leftOf(page.locator('.panel'))).toBeLessThan(await leftOf(cell(page, 'a1')));
  await cell(page, 'e2').getByRole('button').focus();
  await page.keyboard.press('ArrowRight');
  expect(await page.evaluate(() => document.activeElement.closest('[data-cell]').dataset.cell)).toBe('f2');
  await expectAccessible(page);
});

test('two people in one match each get their own language, for refusals and results too', async () => {
  const host = await open('/match/new?game=tictactoe');
  await button(host, 'Create match').click();
  const guest = await open(await host.getByRole('textbox', { name: 'Invite link' }).inputValue(), { locale: 'es' });
  await guest.locator('.name-form [type=submit]').click();
  const play = (page, name) => cell(page, name).getByRole('button').click();
  await play(host, 'a1');
  await play(guest, 'a1');
  await expectAlert(guest).toMatch(/A1 ya está ocupada/);
  await play(guest, 'b1');
  await chooseAction(host, 'Resign');
  await button(host, 'I resign').click();
  await expectStatus(host).toContain('Player 2 wins: resignation.');
  await expectStatus(guest).toMatch(/Jugador 2: abandono\./);
});

test('the results that the first release stored are translated', async () => {
  const page = await open('/', { locale: 'es' });
  await page.evaluate((items) => void Object.assign(localStorage, items), parseSample(1, 'browser.json'));
  await page.goto(new URL('/games', page.url()).href);
  for (const reason of ['abandono', '4 en raya', 'ahogado']) await page.getByText(reason).first().waitFor();
  expect(await page.getByRole('main').innerText()).not.toMatch(/resignation|in a row|knockout|every piece/);
});

test('a game file brings its own translation', async () => {
  const page = await open('/', { locale: 'es' });
  await page.getByText('Gana quien toma la última.').waitFor();
  await page.getByRole('link', { name: 'Nim' }).click();
  await clickCells(page, ['a1', 'a2', 'c3', 'a3']);
  await expectText(page.locator('.moves li')).toMatch(/5 piedras de la fila 1.*1 piedra de la fila 3/);
  await expectStatus(page).toContain('la última piedra');
});

test.each([
  ['a refused move', '/play/chess', (page) => clickCells(page, ['e7']), 'Choose one of', 'Wähle zuerst'],
  ['a bad link', '/analysis/chess?position=nonsense', () => {}, 'could not be opened', 'ließ sich nicht öffnen'],
  [
    'a damaged game',
    '/play/chess',
    async (page) => {
      await page.evaluate(() => localStorage.setItem('twoply:table:chess', '[1]'));
      await page.reload();
    },
    'It was set aside',
    'Sie wurde beiseitegelegt',
  ],
  [
    'a refused form',
    '/match/new',
    async (page) => {
      await page.getByLabel('Your name').fill('x'.repeat(101));
      await button(page, 'Create match').click();
    },
    '100 characters',
    '100 Zeichen',
  ],
])('the message about %s follows the picker', async (_, path, cause, english, german) => {
  const page = await open(path);
  await cause(page);
  await expectAlert(page).toContain(english);
  await page.getByLabel('Language').selectOption('de');
  await expectAlert(page).toContain(german);
});

test('the sides in the review of an analysis follow the picker', async () => {
  const page = await open('/analysis/chess?moves=e2e4');
  await chooseAction(page, 'Review');
  await expectText(page.locator('.scorecard bdi')).toBe('White | Black');
  await page.getByLabel('Language').selectOption('de');
  await expectText(page.locator('.scorecard bdi')).toBe('Weiß | Schwarz');
});

test('games that were pasted in one language are listed as such in another', async () => {
  const page = await open('/play/chess', { locale: 'de' });
  for (const name of ['Menü', 'Import']) await button(page, name).click();
  await page.locator('textarea').fill('1. e4 {A comment.} e5 *');
  await button(page, 'Laden').click();
  const games = await open('/games', { context: page.context() });
  const sources = expectText(games.locator('.library-tools option'));
  await sources.toContain('Eingefügte Partien');
  await games.getByLabel('Sprache').selectOption('en');
  await sources.toContain('Pasted games');
});
