import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { getRequestListener } from '@hono/node-server';
import { Hono } from 'hono';
import { secureHeaders } from 'hono/secure-headers';
import { type Logger, pino } from 'pino';
import type { Game } from '../core/game.ts';
import { loadGames } from '../games/catalogue.ts';
import { addressesOf } from './addresses.ts';
import { battleForms } from './battle/routes.ts';
import { api } from './http/api.ts';
import { Gate, type GateSettings } from './http/gate.ts';
import { declineUpgrade } from './http/requests.ts';
import { Sockets } from './http/sockets.ts';
import { stylesheetPath, webApp } from './http/web-app.ts';
import { Computers } from './matches/computers.ts';
import { Lobby } from './matches/lobby.ts';
import { Rooms } from './matches/rooms.ts';
import { defaultDatabase, openSqlite } from './store/sqlite.ts';
import { Store } from './store/store.ts';

export interface ServerSettings extends GateSettings {
  /** The default is loopback, so that only this machine can connect. */
  readonly host?: string;
  /** The default, 0, picks a free port. */
  readonly port?: number;
  /** The path of a SQLite file, or `:memory:`. The default is in the user's data folder. */
  readonly database?: string;
  /** Games besides the built-in ones. */
  readonly games?: readonly Game[];
  /** A pino logger. The default logs nothing. */
  readonly log?: Logger;
}

export interface RunningServer {
  readonly url: string;
  /** The address for other devices, if they can reach the server. */
  readonly sharedUrl: string | undefined;
  /** Finishes the writes that are under way, and then lets go of the port and the database. */
  close(): Promise<void>;
}

const OWN = ["'self'"];
/** In milliseconds: how long the requests under way get to finish when the server closes. */
const CLOSING_GRACE = 1000;

/** Serves the web app, the API and its WebSocket on one port. Resolves once it is listening. */
export async function startServer(settings: ServerSettings = {}): Promise<RunningServer> {
  const { host = '127.0.0.1', port = 0, database = defaultDatabase(), log = pino({ enabled: false }) } = settings;
  const games = new Map([...(await loadGames()), ...(settings.games ?? [])].map((game) => [game.id, game]));
  const gate = new Gate(settings);
  // The port comes first: if it is in use, that is likely to be by a server on this same database.
  const server = createServer();
  await once(server.listen(port, host), 'listening');
  const { url, sharedUrl: networkUrl } = addressesOf(host, (server.address() as AddressInfo).port);
  const sharedUrl = settings.publicUrl ?? networkUrl;
  const store = await openSqlite(database)
    .then(Store.open)
    .catch((error: unknown) => {
      server.close().closeAllConnections();
      throw error;
    });

  const rooms = new Rooms(store, games, new Computers(log), log);
  const lobby = new Lobby(rooms);
  const sockets = new Sockets(lobby, gate);
  const app = guardedApp(log);
  app.get('/health', (context) =>
    context.json({ status: rooms.isHealthy ? 'ok' : 'unavailable', matches: rooms.size }, rooms.isHealthy ? 200 : 503),
  );
  app.route('/api', api(lobby, gate));
  app.route('/', battleForms(lobby, gate, stylesheetPath()));
  app.route('/', webApp(games, sharedUrl));
  // Whoever connected while the database was opening has had no answer, and will try again.
  server.closeAllConnections();
  server.on('request', getRequestListener(app.fetch, { overrideGlobalObjects: false }));
  server.on('upgrade', (request, stream, head) => {
    if (request.headers.upgrade?.toLowerCase() === 'websocket') sockets.upgrade(request, stream, head);
    else declineUpgrade(server, request, stream, head);
  });

  let closing: Promise<void> | undefined;
  async function close(): Promise<void> {
    sockets.close();
    await stopListening(server);
    await rooms.close();
    await store.close();
  }
  return { url, sharedUrl, close: () => (closing ??= close()) };
}

function guardedApp(log: Logger): Hono {
  const app = new Hono();
  app.use(
    secureHeaders({
      contentSecurityPolicy: {
        defaultSrc: OWN,
        // The solver is WebAssembly.
        scriptSrc: [...OWN, "'wasm-unsafe-eval'"],
        imgSrc: [...OWN, 'data:'],
        objectSrc: ["'none'"],
        baseUri: ["'none'"],
        formAction: OWN,
        frameAncestors: OWN,
      },
      // With no referrer at all, a browser would not name the origin of our own forms.
      referrerPolicy: 'same-origin',
      // Whether a host is reached only by HTTPS is its operator's decision.
      strictTransportSecurity: false,
      // Browsers complain of these two over plain HTTP.
      crossOriginOpenerPolicy: false,
      originAgentCluster: false,
    }),
  );
  app.onError((error, context) => {
    log.error({ err: error }, 'a request failed');
    return context.json({ error: { code: 'internal', message: 'Something went wrong.' } }, 500);
  });
  return app;
}

async function stopListening(server: Server): Promise<void> {
  const closed = once(server.close(), 'close');
  const timers = [
    setInterval(() => server.closeIdleConnections(), 20),
    setTimeout(() => server.closeAllConnections(), CLOSING_GRACE),
  ];
  await closed;
  for (const timer of timers) clearTimeout(timer);
}
