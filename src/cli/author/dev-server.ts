// `twoply dev`: the web app with one game file, and no database.

import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { getRequestListener } from '@hono/node-server';
import { Hono } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { html } from 'hono/html';
import { plainText } from '../../core/text.ts';
import { type DevStatus, isLoopback } from '../../protocol/site.ts';
import { addressesOf } from '../../server/addresses.ts';
import { placeInStack } from '../../server/games/error-place.ts';
import { isFile } from '../../server/games/game-file.ts';
import { pageAt, previewOf, readPage } from '../../server/http/page-source.ts';
import { serveBuiltApp } from '../../server/http/web-app.ts';
import { DEV_PORT, type DevFlags } from '../commands/dev.ts';
import { CommandError, INVALID_INPUT, USAGE_ERROR } from '../exit.ts';
import { errorCode, explainError } from '../system-error.ts';
import { printError } from '../terminal/print.ts';
import { GameWatcher } from './game-watcher.ts';

const MAX_STACK_BYTES = 100_000;

export async function serveForAuthor(path: string, { host, port }: DevFlags): Promise<void> {
  if (!isFile(path))
    throw new CommandError(`There is no game file ${path}. To start one, run "twoply new NAME".`, USAGE_ERROR);
  const watcher = new GameWatcher(path, () => printError(watcher.problem ?? `Loaded ${path}.`));
  const server = createServer(getRequestListener(devApp(watcher, host).fetch, { overrideGlobalObjects: false }));
  await listen(server, host, port).catch((error: unknown) => {
    throw new CommandError(
      `Cannot listen on ${host}, port ${port ?? DEV_PORT}: ${explainError(error)}.`,
      INVALID_INPUT,
    );
  });
  await watcher.watch();
  const { url, sharedUrl } = addressesOf(host, (server.address() as AddressInfo).port);
  const forOthers = sharedUrl === undefined ? '' : `Other devices can open ${sharedUrl}\n`;
  process.stdout.write(
    `${plainText(path)} is at ${url}\n${forOthers}The page reloads when you save. Ctrl+C stops this.\n`,
  );
}

async function listen(server: Server, host: string, port: number | undefined): Promise<void> {
  try {
    await once(server.listen(port ?? DEV_PORT, host), 'listening');
  } catch (error) {
    if (port !== undefined || errorCode(error) !== 'EADDRINUSE') throw error;
    await once(server.listen(0, host), 'listening');
  }
}

function devApp(watcher: GameWatcher, host: string): Hono {
  const source = readPage();
  const app = new Hono();
  app.use(async (context, next) => {
    // Another site could point its own name at this machine (DNS rebinding), and read a game that is not published.
    if (isLoopback(host) && !isLoopback(new URL(context.req.url).hostname)) {
      return context.text('Open this page at the address that twoply dev has printed.', 403);
    }
    context.header('Cache-Control', 'no-cache');
    return next();
  });
  // The page asks several times a second. Unlike a stream, that needs no care when either end restarts.
  app.get('/dev/version', (context) => context.text(watcher.version));
  app.post('/dev/place', bodyLimit({ maxSize: MAX_STACK_BYTES }), async (context) => {
    const stack = (await context.req.text()).replace(/http\S*\/rules\/[\w-]+\.js/g, watcher.file?.stackName ?? '');
    return context.text(placeInStack(stack) ?? '');
  });
  app.get('/rules/:name', (context) => {
    return context.body(watcher.file?.code ?? '', 200, { 'Content-Type': 'text/javascript; charset=utf-8' });
  });
  for (const path of ['/', '/games', '/:page{play|analysis|puzzles}/:game']) {
    app.get(path, (context) => {
      const { file, problem, version } = watcher;
      const status: DevStatus = { version, problem };
      const games = JSON.stringify(file ? [previewOf(file.game)] : []);
      const tag = html`<meta name="twoply-site" data-games="${games}" data-dev="${JSON.stringify(status)}" />`;
      return context.html(pageAt(source, context.req.path, String(tag)));
    });
  }
  app.get('*', serveBuiltApp());
  return app;
}
