// The inside of a thread that plays games. game-thread.ts is the other end.

import { on } from 'node:events';
import { type MessagePort, parentPort } from 'node:worker_threads';
import type { Game } from '../../core/game.ts';
import { CommandError } from '../exit.ts';
import { withGame } from '../find-game.ts';

export type ThreadReply = { readonly value: unknown } | { readonly failure: string; readonly status: number };

type ThreadBody<Request> = (
  game: Game,
  requests: AsyncIterable<Request>,
  reply: (value: unknown) => void,
) => Promise<void>;

/** Loads the game and runs a thread's body. A `CommandError` is sent on, to end the command in the main thread. */
export async function runInThread<Request>(gameName: string, body: ThreadBody<Request>): Promise<void> {
  const port = parentPort as MessagePort;
  const post = (reply: ThreadReply): void => port.postMessage(reply);

  async function* requests(): AsyncGenerator<Request> {
    for await (const [request] of on(port, 'message')) {
      if (request === null) return;
      yield request;
    }
  }

  try {
    await withGame(gameName, (game) => body(game, requests(), (value) => post({ value })));
  } catch (error) {
    if (!(error instanceof CommandError)) throw error;
    post({ failure: error.message, status: error.status });
  }
}
