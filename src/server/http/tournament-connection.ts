import type { Writable } from 'node:stream';
import type { WebSocket } from 'ws';
import type { Failure } from '../../core/result.ts';
import { parseRequest } from '../../protocol/requests.ts';
import { TOURNAMENT_CLIENT_MESSAGE } from '../../protocol/tournament-requests.ts';
import type { Feeds } from '../tournaments/feeds.ts';
import { type CheckLimit, Connection, HELLO_FIRST } from './connection.ts';

/** The WebSocket of someone who follows a tournament. It only listens: every change goes through HTTP. */
export class TournamentConnection extends Connection {
  private readonly id: string;
  private readonly feeds: Feeds;

  constructor(socket: WebSocket, stream: Writable, id: string, feeds: Feeds, checkLimit: CheckLimit) {
    super(socket, stream, checkLimit);
    this.id = id;
    this.feeds = feeds;
  }

  protected async receive(text: string, refusal: Failure | undefined): Promise<void> {
    const message = refusal ?? parseRequest(TOURNAMENT_CLIENT_MESSAGE, text);
    if (!message.ok) this.replyIfRefused(message);
    else if (message.value.type === 'ping') this.reply({ type: 'pong' });
    else if (this.hasSaidHello) this.replyIfRefused(HELLO_FIRST);
    else await this.subscribe(this.feeds.follow(this.id, this, message.value));
  }
}
