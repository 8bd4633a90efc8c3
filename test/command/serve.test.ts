import { expect, test } from 'vitest';
import { run, serve } from './run.ts';

const serving = () => serve(':memory:').then((server) => ({ ...server, url: new URL(server.url) }));

test('listens on loopback, serves the pages, and stops on SIGTERM', async () => {
  const { url, child, exited } = await serving();
  const paths = ['/', '/play/connect4', '/health', '/play/go', '/..%2f..%2fpackage.json', '/%00', '/%zz'];
  const statuses = await Promise.all(paths.map(async (path) => (await fetch(new URL(path, url))).status));
  expect([url.hostname, statuses]).toEqual(['127.0.0.1', [200, 200, 200, 404, 404, 404, 404]]);
  child.kill('SIGTERM');
  expect(await exited).toBe(0);
});

test('a port in use gets a plain message', async () => {
  const { url } = await serving();
  const { stderr, status } = run('twoply', ['serve', '--port', url.port]);
  expect([stderr, status]).toEqual([expect.stringMatching(/^twoply: .*the port is in use.*\n$/), 1]);
});

test.each([[[]], [['dance']], [['serve', '--port', '70000']]])('twoply %j is a wrong call', (args) => {
  expect(run('twoply', args)).toMatchObject({ stdout: '', status: 2 });
});
