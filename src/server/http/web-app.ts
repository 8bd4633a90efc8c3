import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { serveStatic } from '@hono/node-server/serve-static';
import { type Context, Hono } from 'hono';
import { html } from 'hono/html';
import type { Game } from '../../core/game.ts';
import { isLoopback } from '../../protocol/site.ts';

const BUILT_APP = fileURLToPath(new URL('../../dist/web', import.meta.url));

const NOT_FOUND_PAGE = `<!doctype html><html lang="en"><meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1"><meta name="color-scheme" content="light dark">
<title>Not found · twoply</title><main><h1>There is no such page</h1><p><a href="/">See the games</a></p></main></html>`;

function readPage(): string {
  return readFileSync(`${BUILT_APP}/index.html`, 'utf8');
}

/** From the root of the site. */
export function stylesheetPath(): string {
  return /href="\.\/([^"]+\.css)"/.exec(readPage())?.[1] ?? '';
}

/** The pages and their assets. `sharedUrl` is the address by which other devices reach the server, if they can. */
export function webApp(games: ReadonlyMap<string, Game>, sharedUrl: string | undefined): Hono {
  const source = readPage();
  /** The tag tells a page that there is a server behind it, which a static host is not. */
  const page = (context: Context): Response => {
    const toRoot = '../'.repeat(context.req.path.split('/').length - 2) || './';
    const address = isLoopback(new URL(context.req.url).hostname) ? sharedUrl : undefined;
    const tag = html`<meta name="twoply-server" content="${address ?? ''}" />`;
    return context.html(source.replaceAll('="./', `="${toRoot}`).replace('</head>', () => `${tag}</head>`));
  };

  const app = new Hono();
  app.use(async (context, next) => {
    await next();
    // An asset's name holds a hash of its content, so it never changes.
    const isAsset = context.req.path.startsWith('/assets/') && context.res.ok;
    context.header('Cache-Control', isAsset ? 'public, max-age=31536000, immutable' : 'no-cache');
  });
  for (const path of ['/', '/index.html', '/match/:id']) app.get(path, page);
  for (const path of ['/play/:game', '/play/:game/']) {
    app.get(path, async (context, next) => (games.has(context.req.param('game') ?? '') ? page(context) : next()));
  }
  app.get('*', serveStatic({ root: BUILT_APP }));
  app.get('*', (context) => context.html(NOT_FOUND_PAGE, 404));
  return app;
}
