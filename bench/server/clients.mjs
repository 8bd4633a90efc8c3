import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { WebSocket } from 'ws';
import { requirePeer } from '../boardgame-io.mjs';

/** The columns of a game that fills the board. */
export const GAME = [...'121212212121343434434343565656656565777777'].map((digit) => digit - 1);

/**
 * Two connected players. `move` resolves once the other one has heard of the move.
 * @typedef {{ move(ply: number): Promise<void>, close(): void }} Pair
 */

/**
 * With `otherUrl`, the second player is at another server.
 * @type {Record<string, (url: string, otherUrl?: string) => Promise<Pair>>}
 */
export const SEAT_TWO = {
  async twoply(url, otherUrl = url) {
    const post = async (path, body) =>
      (await fetch(`${url}/api/matches${path}`, { method: 'POST', body: JSON.stringify(body) })).json();
    const { id, token, invite } = await post('', { game: 'connect4', name: 'A' });
    const sockets = [];
    for (const each of [token, (await post(`/${id}/join`, { invite, name: 'B' })).token]) {
      const socket = new WebSocket(
        `${(each === token ? url : otherUrl).replace('http', 'ws')}/api/matches/${id}/socket`,
      );
      await once(socket, 'open');
      socket.send(JSON.stringify({ type: 'hello', token: each }));
      await once(socket, 'message');
      sockets.push(socket);
    }
    return {
      move: (ply) =>
        exchange(
          sockets,
          ply,
          'message',
          (data) => JSON.parse(data).ply,
          (socket) =>
            socket.send(
              JSON.stringify({ type: 'move', ply, revision: ply, move: 'abcdefg'[GAME[ply]], key: randomUUID() }),
            ),
        ),
      close: () => sockets.map((socket) => socket.terminate()),
    };
  },

  async 'boardgame.io'(url) {
    const id = randomUUID();
    const sockets = [];
    for (const player of ['0', '1']) {
      const socket = requirePeer('socket.io-client').io(`${url}/connect4`, {
        transports: ['websocket'],
        forceNew: true,
      });
      socket.emit('sync', id, player, undefined, 2);
      assert.equal((await once(socket, 'sync'))[0], id);
      sockets.push(socket);
    }
    return {
      move(ply) {
        const playerID = String(ply % 2);
        const action = { type: 'MAKE_MOVE', payload: { type: 'drop', args: [GAME[ply]], playerID } };
        return exchange(
          sockets,
          ply,
          'update',
          (_, state) => state._stateID,
          (socket) => socket.emit('update', action, ply, id, playerID),
        );
      },
      close: () => sockets.map((socket) => socket.close()),
    };
  },
};

/**
 * @param {import('node:events').EventEmitter[]} sockets
 * @param {number} ply
 * @param {string} event
 * @param {(...message: unknown[]) => number} plyOf
 * @param {(mover: import('node:events').EventEmitter) => void} send
 * @returns {Promise<void>}
 */
function exchange(sockets, ply, event, plyOf, send) {
  const other = sockets[1 - (ply % 2)];
  return new Promise((heard) => {
    other.on(event, function listen(...message) {
      if (plyOf(...message) !== ply + 1) return;
      other.off(event, listen);
      heard();
    });
    send(sockets[ply % 2]);
  });
}
