// Caches one version of the app, for play without a connection. A new version is downloaded beside the old one, and
// takes over only when no page of the old one is open, so that such a page can still load its own games and workers.
//
// Assets are precached and served cache first. Pages and the server's game files are served network first, with a
// timeout (https://developer.chrome.com/docs/workbox/forcing-a-network-timeout).
//
// Of the languages' catalogues, only those that are used on this device are cached.
//
// This does not use Workbox, whose precaching alone is 13.6 kB minified (version 7.4) against 3 kB for this whole
// worker with its list of files. Workbox would also replace only the asset cache: the server writes its settings into
// the page at run time, so the page and the game files cannot be in a manifest that is made at build time.

declare const self: ServiceWorkerGlobalScope;
/** Written in at build time. `entry` is the script that this version's page loads. */
declare const BUILD: { readonly version: string; readonly entry: string; readonly files: readonly string[] };

const ROOT = self.registration.scope;
const CACHE_PREFIX = `twoply ${ROOT} `;
const CACHE_NAME = CACHE_PREFIX + BUILD.version;
/** In milliseconds: how long a server gets to answer before the cached copy is used. */
const TIMEOUT_MS = 3000;
const PAGE_PATH =
  /^(index\.html|(games|puzzles|analysis|(play|puzzles|analysis)\/[^/]+)(\/(index\.html)?)?|(match|tournament)\/[^/]+|join)?$/;

self.addEventListener('install', (event) => event.waitUntil(precache()));
self.addEventListener('activate', (event) => event.waitUntil(deleteOldCaches()));
self.addEventListener('fetch', (event) => {
  const { request } = event;
  if (request.method !== 'GET' || !request.url.startsWith(ROOT)) return;
  const path = request.url.slice(ROOT.length).replace(/[?#].*/s, '');
  if (request.mode === 'navigate' && PAGE_PATH.test(path)) event.respondWith(servePage(event, path));
  else if (path.startsWith('rules/')) event.respondWith(serveGameFile(event));
  else if (path.startsWith('assets/') || BUILD.files.includes(path)) {
    // This searches every version's cache, since a page of a waiting version is still served by this worker.
    event.respondWith(caches.match(request, { ignoreVary: true }).then((cached) => cached ?? fetch(request)));
  }
});
self.addEventListener('message', (event) => event.waitUntil(cacheLanguage(event.data?.language)));
self.addEventListener('notificationclick', (event) => event.waitUntil(showPageOf(event.notification)));

/** On a phone, the notification of a turn belongs to this worker. Its tag is the path of the match's page. */
async function showPageOf(notification: Notification): Promise<void> {
  notification.close();
  const pages = await self.clients.matchAll({ type: 'window', includeUncontrolled: true });
  const page = pages.find(({ url }) => new URL(url).pathname === notification.tag);
  await (page ? page.focus() : self.clients.openWindow(notification.tag));
}

async function precache(): Promise<void> {
  const cache = await caches.open(CACHE_NAME);
  const used = await cachedLanguages();
  const files = BUILD.files.filter((file) => languageOf(file) === undefined || used.has(languageOf(file)));
  await cache.addAll(files.map((file) => ROOT + file));
  if (!(await cacheHomePage(await fetch(ROOT, { cache: 'no-cache' }))))
    throw new Error('The site has changed meanwhile.');
}

/** The language whose catalogue a file is. The build gives each such file its name. */
function languageOf(path: string): string | undefined {
  return /assets\/catalogue\.([a-z]+)\./.exec(path)?.[1];
}

/** The languages that any version has cached, so that an upgrade keeps them. */
async function cachedLanguages(): Promise<Set<string | undefined>> {
  const names = (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX));
  const requests = await Promise.all(names.map(async (name) => (await caches.open(name)).keys()));
  return new Set(requests.flat().map(({ url }) => languageOf(url)));
}

async function cacheLanguage(language: string): Promise<void> {
  const file = BUILD.files.find((each) => languageOf(each) === language);
  const cache = await caches.open(CACHE_NAME);
  if (file && !(await cache.match(ROOT + file, { ignoreVary: true }))) await cache.add(ROOT + file);
}

/**
 * Caches the home page, from which every page is made when offline, and the game files that its meta tag lists.
 * Returns false, and caches nothing, if the response is an error or belongs to another version of the app.
 */
async function cacheHomePage(response: Response): Promise<boolean> {
  const page = await response.clone().text();
  if (!response.ok || !page.includes(BUILD.entry)) return false;
  const cache = await caches.open(CACHE_NAME);
  const ids = [...page.matchAll(/\{&quot;id&quot;:&quot;([\w-]+)/g)].map(([, id]) => id);
  await Promise.allSettled(ids.map((id) => cache.add(`${ROOT}rules/${id}.js`)));
  await cache.put(ROOT, response);
  return true;
}

async function deleteOldCaches(): Promise<void> {
  const others = (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX) && name !== CACHE_NAME);
  await Promise.all(others.map((name) => caches.delete(name)));
  await self.clients.claim();
}

/** The network comes first, so that a reload gets a new version at once. */
async function servePage(event: FetchEvent, path: string): Promise<Response> {
  const fromNetwork = fetch(event.request);
  const fresh = await responseIfServerIsUp(fromNetwork);
  if (fresh && path === '') event.waitUntil(cacheHomePage(fresh.clone()));
  const cached = fresh ? undefined : await caches.match(ROOT, { cacheName: CACHE_NAME, ignoreVary: true });
  if (!cached) return fromNetwork;
  // The home page links to its assets by relative paths, which a page in a subfolder must adjust.
  const toRoot = '../'.repeat(path.split('/').length - 1) || './';
  const headers = new Headers(cached.headers);
  for (const name of ['Content-Length', 'Content-Encoding']) headers.delete(name);
  return new Response((await cached.text()).replaceAll('="./', `="${toRoot}`), { headers });
}

async function serveGameFile(event: FetchEvent): Promise<Response> {
  const { request } = event;
  const fromNetwork = fetch(request);
  const [fresh, cache] = await Promise.all([responseIfServerIsUp(fromNetwork), caches.open(CACHE_NAME)]);
  if (fresh?.ok) event.waitUntil(cache.put(request, fresh.clone()));
  return fresh ?? (await cache.match(request, { ignoreVary: true })) ?? fromNetwork;
}

/** Resolves with `undefined` if the request fails, times out or gets a server error. */
async function responseIfServerIsUp(fromNetwork: Promise<Response>): Promise<Response | undefined> {
  const timeout = new Promise<undefined>((resolve) => setTimeout(resolve, TIMEOUT_MS));
  const response = await Promise.race([fromNetwork.catch(() => undefined), timeout]);
  return response && response.status < 500 ? response : undefined;
}

export {};
