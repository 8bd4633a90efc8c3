import { EventEmitter } from 'node:events';
import { expect, test, vi } from 'vitest';
import { MatchConnection } from './match-connection.ts';

function connect() {
  const socket = Object.assign(new EventEmitter(), {
    bufferedAmount: 0,
    write: vi.fn(),
    ping: vi.fn(),
    terminate: vi.fn(),
  });
  const matches = { subscribe: async () => ({ ok: true, value() {} }) };
  return { socket, connection: new MatchConnection(socket, socket, 'id', matches, () => undefined) };
}

test('a reader that cannot keep up is dropped', () => {
  const { socket, connection } = connect();
  connection.send(['{"type":"pong"}']);
  socket.bufferedAmount = 2 ** 20 + 100;
  connection.send(['{"type":"pong"}']);
  expect([socket.write.mock.calls.length, socket.terminate.mock.calls.length]).toEqual([1, 1]);
});

test.each([
  [['hello', 'pong'], 0],
  [['pong', 'hello'], 0],
  [[], 1],
  [['pong'], 1],
])('between two checks, %j gets it dropped %i times', (signs, drops) => {
  const { socket, connection } = connect();
  connection.checkAlive();
  for (const sign of signs) socket.emit(sign === 'pong' ? 'pong' : 'message', '{"type":"hello"}');
  connection.checkAlive();
  expect(socket.terminate).toHaveBeenCalledTimes(drops);
});
