import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { getRequestListener } from '@hono/node-server';
import { Hono } from 'hono';
import { webApp } from './web-app.ts';

export interface ServerSettings {
  /** The default is loopback, so that only this machine can connect. */
  readonly host?: string;
  /** The default, 0, picks a free port. */
  readonly port?: number;
}

export interface RunningServer {
  readonly url: string;
  close(): Promise<void>;
}

/** Serves the web app. Resolves once it is listening. */
export async function startServer({ host = '127.0.0.1', port = 0 }: ServerSettings = {}): Promise<RunningServer> {
  const app = new Hono();
  app.get('/health', (context) => context.json({ status: 'ok' }));
  app.route('/', webApp());

  const server = createServer(getRequestListener(app.fetch, { overrideGlobalObjects: false }));
  await once(server.listen(port, host), 'listening');
  return {
    url: `http://${host.includes(':') ? `[${host}]` : host}:${(server.address() as AddressInfo).port}`,
    async close(): Promise<void> {
      const closed = once(server.close(), 'close');
      server.closeAllConnections();
      await closed;
    },
  };
}
