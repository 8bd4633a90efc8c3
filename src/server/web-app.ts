import { fileURLToPath } from 'node:url';
import { serveStatic } from '@hono/node-server/serve-static';
import { Hono } from 'hono';
import { secureHeaders } from 'hono/secure-headers';

const BUILT_APP = fileURLToPath(new URL('../../dist/web', import.meta.url));

const NOT_FOUND_PAGE = `<!doctype html><html lang="en"><meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1"><meta name="color-scheme" content="light dark">
<title>Not found · twoply</title><main><h1>There is no such page</h1><p><a href="/">See the games</a></p></main></html>`;

/** The built pages and their assets: the same files that a static host would serve. */
export function webApp(): Hono {
  const app = new Hono();
  app.use(
    secureHeaders({
      // The solver is WebAssembly.
      contentSecurityPolicy: {
        defaultSrc: ["'self'"],
        scriptSrc: ["'self'", "'wasm-unsafe-eval'"],
        imgSrc: ["'self'", 'data:'],
        baseUri: ["'none'"],
      },
      // Whether a host is reached only by HTTPS is its operator's decision.
      strictTransportSecurity: false,
    }),
  );
  app.use(async (context, next) => {
    await next();
    // An asset's name holds a hash of its content, so it never changes.
    const isAsset = context.req.path.startsWith('/assets/') && context.res.ok;
    context.header('Cache-Control', isAsset ? 'public, max-age=31536000, immutable' : 'no-cache');
  });
  app.get('*', serveStatic({ root: BUILT_APP }));
  app.get('*', (context) => context.html(NOT_FOUND_PAGE, 404));
  return app;
}
