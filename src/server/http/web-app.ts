import { serveStatic } from '@hono/node-server/serve-static';
import { type Context, Hono, type MiddlewareHandler } from 'hono';
import { html } from 'hono/html';
import { serverMessage } from '../../i18n/en/server.ts';
import { GAME_PAGES, isLoopback } from '../../protocol/site.ts';
import type { Collection } from '../games/collection.ts';
import { BUILT, BUILT_APP, pageAt, previewOf, readPage, rootFrom, stylesheetPath } from './page-source.ts';
import { type Reader, readerOf } from './reader.ts';

function notFoundPage(
  root: string,
  stylesheet: string,
  { language, direction, translator }: Reader,
): ReturnType<typeof html> {
  return html`<!doctype html><html lang="${language}" dir="${direction}"><meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1"><meta name="color-scheme" content="light dark">
<title>${translator.text(serverMessage('server.not-found-title'))} · twoply</title><link rel="icon" href="${root}icon.svg"><link rel="stylesheet" href="${root}${stylesheet}">
<main><section class="card message-card"><h1>${translator.text(serverMessage('server.no-page'))}</h1><a class="button" href="${root}">${translator.text(serverMessage('server.all-games'))}</a></section></main></html>`;
}

export function serveBuiltApp(): MiddlewareHandler {
  return serveStatic({ root: BUILT_APP });
}

/** The pages and their assets. `sharedUrl` is the address by which other devices reach the server, if they can. */
export function webApp({ games, offered, files }: Collection, sharedUrl: string | undefined): Hono {
  const [source, stylesheet] = [readPage(), stylesheetPath()];
  const previews = JSON.stringify([...files.values()].map(({ game }) => previewOf(game)));
  const offeredIds = [...offered.keys()].join(' ');
  /**
   * Adds a meta tag to the page. Its presence tells the web app that it is on a twoply server, and not on a static
   * host.
   */
  const page = (context: Context, status: 200 | 404 = 200): Response => {
    const address = isLoopback(new URL(context.req.url).hostname) ? sharedUrl : undefined;
    const tag = html`<meta name="twoply-server" content="${address ?? ''}" data-games="${previews}" data-offered="${offeredIds}" />`;
    return context.html(pageAt(source, context.req.path, String(tag)), status);
  };

  const app = new Hono();
  app.use(async (context, next) => {
    await next();
    // An asset's name holds a hash of its content, so it never changes.
    const isAsset = context.req.path.startsWith('/assets/') && context.res.ok;
    context.header('Cache-Control', isAsset ? 'public, max-age=31536000, immutable' : 'no-cache');
  });
  const pages = ['/games', '/puzzles', '/analysis', '/join', '/tournament/:id'].flatMap((path) => [path, `${path}/`]);
  for (const path of ['/', '/index.html', '/match/:id', ...pages]) app.get(path, (context) => page(context));
  for (const path of GAME_PAGES.flatMap((name) => [`/${name}/:game`, `/${name}/:game/`])) {
    // An unknown game still gets the app, which can show any matches of it that the browser has saved.
    app.get(path, (context) => page(context, games.has(context.req.param('game') ?? '') ? 200 : 404));
  }
  app.get('/rules/:name', async (context, next) => {
    const file = files.get(context.req.param('name').replace(/\.js$/, ''));
    return file ? context.body(file.code, 200, { 'Content-Type': 'text/javascript; charset=utf-8' }) : next();
  });
  app.get('/table/:name{[\\w-]+\\.js}', serveStatic({ root: BUILT }));
  app.get('*', serveBuiltApp());
  app.get('*', async (context) =>
    context.html(notFoundPage(rootFrom(context.req.path), stylesheet, await readerOf(context)), 404),
  );
  return app;
}
