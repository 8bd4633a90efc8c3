import type { IncomingMessage, ServerResponse } from 'node:http';
import type { Duplex } from 'node:stream';
import { getRequestListener } from '@hono/node-server';
import { Hono } from 'hono';
import { secureHeaders } from 'hono/secure-headers';
import { type Logger, pino } from 'pino';
import type { Game } from '../core/game.ts';
import { fail } from '../core/result.ts';
import { serverMessage } from '../i18n/en/server.ts';
import { battleForms } from './battle/routes.ts';
import { collectGames } from './games/collection.ts';
import { api } from './http/api.ts';
import { stylesheetPath } from './http/page-source.ts';
import { RequestGuard, type RequestGuardSettings } from './http/request-guard.ts';
import { Sockets } from './http/sockets.ts';
import { webApp } from './http/web-app.ts';
import { BotScheduler } from './matches/bot-scheduler.ts';
import { MatchService } from './matches/match-service.ts';
import { Rooms } from './matches/rooms.ts';
import { defaultDatabase, openStore } from './store/open.ts';
import { Feeds } from './tournaments/feeds.ts';
import { TournamentService } from './tournaments/tournament-service.ts';

export interface ServiceSettings extends RequestGuardSettings {
  /** The path of a SQLite file, `:memory:`, or a `postgres://` URL. The default is a file in the user's data folder. */
  readonly database?: string;
  /**
   * Games besides the built-in ones, as the paths of game files. A game that is given as an object is played through
   * the API alone, since pages and the computer could not load it.
   */
  readonly games?: readonly (Game | string)[];
  /** Lists only `games`, which may then name built-in ones by their ids. Stored matches of the others still go on. */
  readonly only?: boolean;
  /** In seconds: how long clocks wait for players to come back after an outage. The default is 15. */
  readonly grace?: number;
  /** A pino logger. The default logs nothing. */
  readonly log?: Logger;
}

/** Where the service is reached. */
interface SiteLocation {
  /**
   * The path that the service is under: empty, or with no slash at its end. It is already removed from each request.
   */
  readonly mount: string;
  readonly sharedUrl: string | undefined;
}

/** The web app, the API and its WebSocket, without a port. */
interface Service {
  request(request: IncomingMessage, response: ServerResponse): void;
  upgrade(request: IncomingMessage, stream: Duplex, head: Buffer): void;
  /** Ends the WebSockets, waits for `drain`, finishes the writes that are under way, and lets go of the database. */
  close(drain?: () => Promise<void>): Promise<void>;
}

const REQUEST_FAILED = fail('internal', serverMessage('server.request-failed'));
const SELF = ["'self'"];

export async function openService(settings: ServiceSettings, { mount, sharedUrl }: SiteLocation): Promise<Service> {
  const { database = defaultDatabase(), grace, log = pino({ enabled: false }) } = settings;
  if (grace !== undefined && !(Number.isFinite(grace) && grace >= 0))
    throw new RangeError(`A grace is a number of seconds, not ${grace}.`);
  const collection = await collectGames(settings.games ?? [], settings.only);
  const guard = new RequestGuard(settings);
  // Everything else that can throw is done before the database is opened, so that a failure leaves nothing open.
  const stylesheet = stylesheetPath();
  const pages = webApp(collection, sharedUrl);
  const store = await openStore(database, log, grace);
  const rooms = new Rooms(store, collection.games, new BotScheduler(log, collection.files), log);
  const matches = new MatchService(rooms, collection.offered);
  const tournaments = new TournamentService(rooms, matches);
  const feeds = new Feeds(rooms, matches);
  const sockets = new Sockets(matches, feeds, guard);
  const app = appWithSecurityHeaders(log);
  app.get('/health', (context) => {
    if (rooms.isHealthy) return context.json({ status: 'ok', matches: rooms.size });
    return context.json({ status: 'unavailable', matches: rooms.size }, 503);
  });
  app.route('/api', api(matches, tournaments, guard));
  if (collection.offered.has('battle')) app.route('/', battleForms(matches, guard, stylesheet, mount));
  app.route('/', pages);

  let closing: Promise<void> | undefined;
  async function close(drain?: () => Promise<void>): Promise<void> {
    store.beginShutdown();
    sockets.close();
    await drain?.();
    feeds.close();
    await tournaments.drained;
    await rooms.close();
    await store.close();
  }
  return {
    request: getRequestListener(app.fetch, { overrideGlobalObjects: false }),
    upgrade: (request, stream, head) => sockets.upgrade(request, stream, head),
    close: (drain) => (closing ??= close(drain)),
  };
}

function appWithSecurityHeaders(log: Logger): Hono {
  const app = new Hono();
  app.use(
    secureHeaders({
      contentSecurityPolicy: {
        defaultSrc: SELF,
        // The solver is WebAssembly.
        scriptSrc: [...SELF, "'wasm-unsafe-eval'"],
        imgSrc: [...SELF, 'data:'],
        objectSrc: ["'none'"],
        baseUri: ["'none'"],
        formAction: SELF,
        frameAncestors: SELF,
      },
      // With `no-referrer`, a browser would send `Origin: null` with our own forms, and they would be refused.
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
    return context.json({ error: REQUEST_FAILED.error }, 500);
  });
  return app;
}
