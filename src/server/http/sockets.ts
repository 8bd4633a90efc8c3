import { type IncomingMessage, STATUS_CODES } from 'node:http';
import type { Duplex } from 'node:stream';
import { type WebSocket, WebSocketServer } from 'ws';
import { type Failure, fail } from '../../core/result.ts';
import { serverMessage } from '../../i18n/en/server.ts';
import { statusOf } from '../../protocol/refusals.ts';
import type { MatchService } from '../matches/match-service.ts';
import type { Feeds } from '../tournaments/feeds.ts';
import type { Connection } from './connection.ts';
import { MatchConnection } from './match-connection.ts';
import { MAX_BODY, MAX_CONNECTIONS, type RateLimited, type RequestGuard } from './request-guard.ts';
import { TournamentConnection } from './tournament-connection.ts';

const ROUTE = /^\/api\/(matches|tournaments)\/([\w-]+)\/socket(\?|$)/;
/**
 * In milliseconds: how often each connection is pinged. It is short enough to keep a proxy from closing a quiet
 * connection.
 */
const PING_INTERVAL = 25_000;
/** Connections are checked a slice at a time, so that thousands of pings do not hold up a move. */
const PING_SLICES = 100;

/** Every WebSocket of a server. */
export class Sockets {
  // Compression must stay off, because frames.ts writes frames itself.
  private readonly server = new WebSocketServer({
    noServer: true,
    perMessageDeflate: false,
    maxPayload: MAX_BODY,
    clientTracking: false,
  });
  private readonly slices = Array.from({ length: PING_SLICES }, () => new Map<WebSocket, Connection>());
  private readonly matches: MatchService;
  private readonly feeds: Feeds;
  private readonly guard: RequestGuard;
  private readonly timer: NodeJS.Timeout;
  private count = 0;
  private accepted = 0;

  constructor(matches: MatchService, feeds: Feeds, guard: RequestGuard) {
    this.matches = matches;
    this.feeds = feeds;
    this.guard = guard;
    let turn = 0;
    this.timer = setInterval(() => {
      for (const connection of this.slices[turn++ % PING_SLICES]?.values() ?? []) connection.checkAlive();
    }, PING_INTERVAL / PING_SLICES);
  }

  upgrade(request: IncomingMessage, stream: Duplex, head: Buffer): void {
    const { guard } = this;
    const [, kind, id = ''] = ROUTE.exec(request.url ?? '') ?? [];
    const address = guard.addressOf(request);
    const checkLimit = (resource: RateLimited): Failure | undefined => guard.consume(address, resource);
    const serverFull = this.count >= MAX_CONNECTIONS ? fail('too-many', serverMessage('server.full')) : undefined;
    const refusal = kind
      ? (guard.checkOrigin(request) ?? serverFull ?? checkLimit('requests') ?? guard.connect(address))
      : fail('not-found', serverMessage('server.no-route'));
    if (refusal) {
      refuseUpgrade(stream, refusal);
      return;
    }

    this.count++;
    stream.once('close', () => {
      this.count--;
      guard.disconnect(address);
    });
    this.server.handleUpgrade(request, stream, head, (socket) => {
      const slice = this.slices[this.accepted++ % PING_SLICES];
      const connection =
        kind === 'matches'
          ? new MatchConnection(socket, stream, id, this.matches, checkLimit)
          : new TournamentConnection(socket, stream, id, this.feeds, checkLimit);
      slice?.set(socket, connection);
      socket.on('close', () => slice?.delete(socket));
    });
  }

  close(): void {
    clearInterval(this.timer);
    this.server.close();
    for (const slice of this.slices) for (const socket of slice.keys()) socket.terminate();
  }
}

function refuseUpgrade(stream: Duplex, { error }: Failure): void {
  const status = statusOf(error);
  const body = JSON.stringify({ error });
  const headers = ['Connection: close', 'Content-Type: application/json', `Content-Length: ${Buffer.byteLength(body)}`];
  stream.on('error', () => undefined);
  stream.end(`HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\n${headers.join('\r\n')}\r\n\r\n${body}`, () =>
    stream.destroy(),
  );
}
