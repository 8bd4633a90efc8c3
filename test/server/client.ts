import { once } from 'node:events';
import { expect, onTestFinished } from 'vitest';
import { WebSocket } from 'ws';
import { startServer } from '../../dist/server/index.js';

/** A client of a new server in this process. */
export async function freshServer(settings = {}) {
  const server = await startServer({ database: ':memory:', ...settings });
  onTestFinished(() => server.close());
  return clientOf(server.url);
}

function isLike(message, expected) {
  try {
    expect(message).toMatchObject(expected);
    return true;
  } catch {
    return false;
  }
}

/**
 * Makes a function that waits for a message, after the one that it waited for last. The message need not be the newest:
 * a server passes on another server's changes and presence notices in either order.
 */
export function readerOf(heard) {
  let readCount = 0;
  return async function hears(expected) {
    const unread = () => heard.slice(readCount);
    const wanted = () => unread().find((message) => isLike(message, expected));
    // Without a match, the newest message is the one that the failure shows.
    await expect.poll(() => wanted() ?? unread().at(-1)).toMatchObject(expected);
    readCount = heard.indexOf(wanted()) + 1;
  };
}

/**
 * Each request closes its connection, so that none is left idle. A test that runs a command blocks this process, so
 * `fetch` would not notice that the server had closed an idle connection, and would send the next request on it.
 */
export const headersFor = (token) => ({ connection: 'close', ...(token ? { authorization: `Bearer ${token}` } : {}) });

export function clientOf(url) {
  async function call(path, body, token) {
    const response = await fetch(`${url}/api/matches${path}`, {
      method: body === undefined ? 'GET' : 'POST',
      headers: headersFor(token),
      body: typeof body === 'string' ? body : JSON.stringify(body),
    });
    return { code: response.status, ...(await response.json()) };
  }

  const matchOf = (id, tokens, invite) => ({
    id,
    tokens,
    invite,
    view: (seat) => call(`/${id}`, undefined, tokens[seat]),
    move: (ply, move, extras) => call(`/${id}/moves`, { ply, move, ...extras }, tokens[ply % 2]),
    act: (seat, action, extras) => call(`/${id}/actions`, { action, ...extras }, tokens[seat]),
    async play(moves) {
      for (const [ply, move] of moves.split(' ').entries()) expect((await this.move(ply, move)).code).toBe(200);
    },
  });

  async function seatTwo(settings = {}) {
    const { id, token, invite } = await call('', { game: 'connect4', name: 'Ann', ...settings });
    const guest = settings.computer ? {} : await call(`/${id}/join`, { invite, name: 'Bo' });
    return matchOf(id, settings.seat === 1 ? [guest.token, token] : [token, guest.token], invite);
  }

  const openSocket = (id, options) => new WebSocket(`${url.replace('http', 'ws')}/api/matches/${id}/socket`, options);

  async function connect(id, token, hello = {}) {
    const socket = openSocket(id);
    onTestFinished(() => socket.terminate());
    const heard = [];
    socket.on('message', (data) => heard.push(JSON.parse(data))).on('error', () => {});
    await once(socket, 'open');
    const send = (message) => socket.send(typeof message === 'string' ? message : JSON.stringify(message));
    send({ type: 'hello', token, ...hello });
    await expect.poll(() => heard.length).toBeGreaterThan(0);
    return { socket, heard, send, hears: readerOf(heard) };
  }

  return { url, call, matchOf, seatTwo, openSocket, connect };
}
