import { once } from 'node:events';
import fs from 'node:fs';
import { createServer, request } from 'node:http';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { WebSocket, WebSocketServer } from 'ws';
import { mountServer, startServer } from '../../dist/server/index.js';
import { temporaryFolder } from '../command/run.ts';
import { clientOf, freshServer } from './client.ts';

test('a match opens whole when its game file has changed or gone, and goes on when it is back', async () => {
  const folder = temporaryFolder();
  const [file, database] = [join(folder, 'nim.ts'), join(folder, 'games.db')];
  const source = fs.readFileSync('examples/nim.ts', 'utf8');
  async function serving(text, use) {
    if (text) fs.writeFileSync(file, text);
    const server = await startServer({ database, games: text ? [file] : [] });
    return use(clientOf(server.url)).finally(() => server.close());
  }
  const { id, tokens } = await serving(source, async ({ seatTwo }) => {
    const match = await seatTwo({ game: 'nim' });
    await match.play('b1 a3');
    return match;
  });
  const viewUnder = (text) => serving(text, ({ matchOf }) => matchOf(id, tokens).view(0));
  const history = ['b1', 'a3'];

  expect(await viewUnder(`${source}// Edited.`)).toMatchObject({
    history,
    notice: expect.stringContaining('has changed'),
    status: { kind: 'turn' },
  });
  expect(await viewUnder(source.replace('id: cellName(heap, keep)', "id: 'x' + cellName(heap, keep)"))).toMatchObject({
    history,
    damage: expect.stringContaining('read-only from move 1'),
  });
  expect(await viewUnder(source.replace('max: 6', 'max: 2').replace('default: 3', 'default: 2'))).toMatchObject({
    history,
    damage: expect.stringContaining('Heaps must be'),
  });
  await serving(undefined, async ({ matchOf }) => {
    const match = matchOf(id, tokens);
    expect(await match.view(0)).toMatchObject({
      code: 200,
      history,
      names: ['Ann', 'Bo'],
      damage: expect.stringContaining('is missing'),
    });
    expect((await match.move(2, 'a1')).code).toBe(409);
    await match.act(0, 'rematch');
    expect((await match.act(1, 'rematch')).error.message).toContain('is missing');
  });
  const restored = await viewUnder(source.replaceAll('\n', '\r\n'));
  expect([restored.status.kind, restored.notice, restored.damage]).toEqual(['turn', undefined, undefined]);
});

test('the computer plays a game file, and its bundle names no folder', async () => {
  const { url, seatTwo } = await freshServer({ games: ['examples/reversi.ts'] });
  const match = await seatTwo({ game: 'reversi', computer: 'medium', seat: 1 });
  await expect.poll(async () => (await match.view(1)).ply).toBe(1);
  expect(await (await fetch(`${url}/rules/reversi.js`)).text()).not.toMatch(/examples|dist\//);
});

test('two games cannot share an id', async () => {
  const start = (...games) => startServer({ database: ':memory:', games });
  await expect(start('examples/nim.ts', './examples/nim.ts')).rejects.toThrow(
    './examples/nim.ts has the id "nim", which another game has: examples/nim.ts. Name each game once, and give each its own id.',
  );
  await expect(start({ id: 'chess', title: 'Mine' })).rejects.toThrow(
    'Mine has the id "chess", which a built-in game has. Give it another id.',
  );
});

test("mounted in an app, it takes its own path and leaves the app's requests and WebSockets alone", async () => {
  const app = createServer((_, response) => response.end('the app'));
  new WebSocketServer({ server: app }).on('connection', (socket) => socket.send('the app'));
  const mounted = await mountServer(app, { path: '/games', database: ':memory:' });
  await once(app.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => mounted.close().then(() => app.close().closeAllConnections()));
  const url = `http://127.0.0.1:${app.address().port}`;
  const textAt = async (path, settings) => (await fetch(url + path, settings)).text();

  expect([await textAt('/'), await textAt('/gamesmanship')]).toEqual(['the app', 'the app']);
  expect(await textAt('/games')).toContain('twoply-server');
  expect(await textAt('/games/battle')).toContain('action="/games/battle/names"');
  const own = new WebSocket(`${url.replace('http', 'ws')}/chat`);
  expect(String(await once(own, 'message').then(([data]) => data))).toBe('the app');
  own.terminate();

  const { seatTwo, connect } = clientOf(`${url}/games`);
  const match = await seatTwo();
  const subscriber = await connect(match.id);
  await match.play('d');
  await subscriber.hears({ moves: ['d'] });
  await mounted.close();
  expect(await textAt('/games/')).toBe('the app');
});

test('two mounts on one server close in any order', async () => {
  const app = createServer((_, response) => response.end('the app'));
  const mount = (path) => mountServer(app, { path, database: ':memory:' });
  const [first, second] = [await mount('/a'), await mount('/b')];
  await once(app.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => second.close().then(() => app.close().closeAllConnections()));
  await first.close();
  const textAt = async (path) => (await fetch(`http://127.0.0.1:${app.address().port}${path}/health`)).text();
  expect([await textAt('/a'), await textAt('/b')]).toEqual(['the app', expect.stringContaining('"ok"')]);
});

test("a POST that offers HTTP/2 reaches the mounts and the app's own routes with its body, also after one closes", async () => {
  const app = createServer((incoming, response) => incoming.pipe(response));
  const mount = (path) => mountServer(app, { path, database: ':memory:' });
  const [first, second] = [await mount('/a'), await mount('/b')];
  await once(app.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => second.close().then(() => app.close().closeAllConnections()));
  const body = '{"game":"chess","name":""}';
  async function offer(path) {
    const headers = { connection: 'Upgrade, HTTP2-Settings', upgrade: 'h2c', 'http2-settings': '' };
    const sent = request({ host: '127.0.0.1', port: app.address().port, path, method: 'POST', headers }).end(body);
    return String(await (await once(sent, 'response'))[0].toArray());
  }
  const created = expect.stringContaining('"invite"');
  expect([await offer('/'), await offer('/a/api/matches'), await offer('/b/api/matches')]).toEqual([
    body,
    created,
    created,
  ]);
  await first.close();
  expect([await offer('/'), await offer('/a/api/matches'), await offer('/b/api/matches')]).toEqual([
    body,
    body,
    created,
  ]);
});

test('a public URL that is none is refused at the start', async () => {
  await expect(startServer({ database: ':memory:', publicUrl: 'games.example.org' })).rejects.toThrow(
    'A public URL is like',
  );
});
