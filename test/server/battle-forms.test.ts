import { expect, test } from 'vitest';
import { freshServer } from './client.ts';

/** As much of a browser as the forms need: one cookie, and redirects. */
function browserOf({ url }) {
  let cookie = '';
  return async function visit(path, form, headers = {}) {
    const init = {
      redirect: 'manual',
      headers: { cookie, ...headers },
      ...(form && { method: 'POST', body: new URLSearchParams(form) }),
    };
    const response = await fetch(new URL(path, `${url}/battle/`), init);
    cookie = response.headers.get('set-cookie')?.split(';')[0] ?? cookie;
    if (response.status === 303) return visit(response.headers.get('location'));
    const html = await response.text();
    return { path, html, status: response.status, turn: /name="turn" value="(.*?)"/.exec(html)?.[1] };
  };
}

const NAMES = { player_1_name: '<b>Ann', player_2_name: 'Bo' };

test('a fight is played to its end, and every post redirects', async () => {
  const visit = browserOf(await freshServer());
  const { html } = await visit('names', NAMES);
  for (const text of ['&lt;b&gt;Ann vs. Bo', 'Bo: 60HP', 'Ann&#39;s turn', '>Attack<']) expect(html).toContain(text);
  expect(html).not.toMatch(/<script|<b>/);
  for (let round = 0; round < 10; round++) {
    const attacked = await visit('attack', {});
    expect([attacked.path, attacked.html]).toEqual([
      '/battle/attack',
      expect.stringContaining(round % 2 ? 'Bo attacked' : 'attacked Bo'),
    ]);
    expect((await visit('switch-turns', {})).path).toBe('/battle/play');
  }
  expect(await visit('attack', {})).toMatchObject({
    path: '/battle/game-over',
    html: expect.stringMatching(/Bo: 0HP.*Bo loses!/s),
  });
  for (const page of ['play', 'attack']) expect((await visit(page)).path).toBe('/battle/game-over');
});

test('a double click, a refresh and an old form never attack twice', async () => {
  const visit = browserOf(await freshServer());
  const { turn } = await visit('names', NAMES);
  await Promise.all([visit('attack', { turn }), visit('attack', { turn }), visit('attack', {})]);
  await visit('attack');
  expect((await visit('play')).path).toBe('/battle/attack');
  await Promise.all([visit('switch-turns', {}), visit('switch-turns', {})]);
  expect((await visit('attack', { turn })).html).toMatch(/Ann: 60HP.*Bo: 50HP.*Bo&#39;s turn/s);
  await visit('names', NAMES);
  expect((await visit('attack', { turn })).html).toContain('Bo: 60HP');
});

test('each browser has its own fight, and one with none is led to the start', async () => {
  const server = await freshServer();
  const [first, second] = [browserOf(server), browserOf(server)];
  await first('names', NAMES);
  for (const [path, form] of [['play'], ['attack'], ['game-over'], ['attack', {}], ['switch-turns', {}]]) {
    expect((await second(path, form)).path).toBe('/battle/');
  }
  expect((await second('play', undefined, { cookie: 'twoply-battle=AAAAAAAAAAAA.a.b.c' })).path).toBe('/battle/');
  expect((await second('names', { player_1_name: 'x'.repeat(101) })).html).toContain('at most 100 characters');
  expect((await second('names', {})).html).toContain('Player 1 vs. Player 2');
  expect((await first('play')).html).toContain('vs. Bo');
});

test('a post from another site is refused', async () => {
  const visit = browserOf(await freshServer());
  await visit('names', NAMES);
  expect((await visit('attack', {}, { origin: 'https://other.test' })).status).toBe(403);
  expect((await visit('play')).html).toContain('Bo: 60HP');
});

const fieldsOf = ({ html }) =>
  Object.fromEntries([...html.matchAll(/name="(\w+)"(?: id="\w+")? value="(.*?)"/g)].map((found) => found.slice(1)));

test('the last blow is shown with the loser, and the names are kept for the next fight', async () => {
  const visit = browserOf(await freshServer());
  await visit('names', { player_1_name: '"Ann"' });
  for (let round = 0; round < 10; round++) for (const step of ['attack', 'switch-turns']) await visit(step, {});
  expect((await visit('attack', {})).html).toContain('attacked Player 2 for 10. Player 2 loses!');
  const start = await visit('');
  expect(fieldsOf(start)).toEqual({ replaces: '', player_1_name: '&quot;Ann&quot;', player_2_name: '' });
  expect(start.html).not.toContain('Back to the fight');
});

test('the first page offers the fight under way, and only a form that warned of it replaces it', async () => {
  const visit = browserOf(await freshServer());
  const oldForm = fieldsOf(await visit(''));
  await visit('names', { ...oldForm, ...NAMES });
  await visit('attack', {});
  expect((await visit('')).html).toMatch(/Bo: 50HP.*Back to the fight/s);
  const asked = await visit('names', { ...oldForm, player_1_name: 'Cy' });
  expect(asked.html).toMatch(/Bo: 50HP.*Back to the fight.*value="Cy"/s);
  expect((await visit('names', fieldsOf(asked))).html).toMatch(/Cy: 60HP.*Player 2: 60HP/s);
  // The second half of a double click.
  expect((await visit('names', fieldsOf(asked))).path).toBe('/battle/play');
});

test('a refusal keeps both names as they were typed', async () => {
  const visit = browserOf(await freshServer());
  const names = { player_1_name: 'é'.repeat(101), player_2_name: 'Bo + Cy' };
  expect(fieldsOf(await visit('names', names))).toMatchObject(names);
  expect((await visit('names', { player_1_name: '😀'.repeat(1000) })).html).toContain('at most 100 characters');
});

test('an old OK does not dismiss a later blow', async () => {
  const visit = browserOf(await freshServer());
  await visit('names', NAMES);
  const { turn } = await visit('attack', {});
  await visit('switch-turns', { turn });
  await visit('attack', {});
  expect((await visit('switch-turns', { turn })).html).toContain('Bo attacked');
});

test("the forms and the page for a wrong address are in the browser's language", async () => {
  const visit = browserOf(await freshServer());
  await visit('names', { player_1_name: '', player_2_name: 'Bo' });
  await visit('attack', {});
  const { html } = await visit('attack', undefined, { 'accept-language': 'sv, en;q=0.2, de;q=0, es-MX;q=0.8' });
  for (const text of ['<html lang="es" dir="ltr">', 'Jugador 1']) expect(html).toContain(text);
  expect(html).not.toMatch(/Player|attacked/);
  const missing = await visit('/nowhere', undefined, { 'accept-language': 'ar' });
  expect([missing.status, missing.html]).toEqual([404, expect.stringContaining('<html lang="ar" dir="rtl">')]);
});
