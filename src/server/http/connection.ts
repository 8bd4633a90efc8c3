import type { Writable } from 'node:stream';
import type { WebSocket } from 'ws';
import { type Failure, fail, type Result } from '../../core/result.ts';
import { serverMessage } from '../../i18n/en/server.ts';
import { isRetryable } from '../../protocol/refusals.ts';
import type { ServerMessage } from '../../protocol/views.ts';
import type { Serialized } from '../matches/subscribers.ts';
import { writeTextMessage } from './frames.ts';
import type { RateLimited } from './request-guard.ts';

/** Applies the rate limit of a connection's address. */
export type CheckLimit = (resource: RateLimited) => Failure | undefined;

export const HELLO_FIRST: Failure = fail('malformed', serverMessage('server.hello-first'));

/** In bytes: how much a client may leave unread. One that is dropped for it gets the full state when it reconnects. */
const MAX_BACKLOG = 1024 * 1024;
// WebSocket close codes.
const POLICY_VIOLATION = 1008;
const TRY_AGAIN_LATER = 1013;

/** One WebSocket, which says hello and is then subscribed to one match or one tournament. */
export abstract class Connection {
  /** Whether it has shown a sign of life since the last check. */
  private isAlive = true;
  /** The backlog limit is on top of this, so that the state of a very long match does not exceed it by itself. */
  private longestMessage = 0;
  private subscription: Promise<Result<() => void>> | undefined;
  private readonly socket: WebSocket;
  private readonly stream: Writable;

  /** `stream` is the TCP connection under the socket. */
  constructor(socket: WebSocket, stream: Writable, checkLimit: CheckLimit) {
    this.socket = socket;
    this.stream = stream;
    socket.on('message', (data) => void this.receive(String(data), checkLimit('requests')));
    socket.on('pong', () => {
      this.isAlive = this.hasSaidHello;
    });
    // An error, such as a malformed frame, is always followed by a close event, which does the cleaning up.
    socket.on('error', () => undefined);
    socket.on('close', () => void this.subscription?.then((unsubscribe) => unsubscribe.ok && unsubscribe.value()));
  }

  send(parts: Serialized): void {
    const length = parts[0].length + (parts[1]?.length ?? 0);
    this.longestMessage = Math.max(this.longestMessage, length);
    if (this.socket.bufferedAmount > MAX_BACKLOG + this.longestMessage) this.socket.terminate();
    else if (this.socket.readyState === this.socket.OPEN) writeTextMessage(this.stream, parts);
  }

  close(): void {
    this.socket.close(POLICY_VIOLATION);
  }

  /** Pings the client. If it has not answered the previous ping, or has never said hello, it is dropped. */
  checkAlive(): void {
    if (this.isAlive) this.socket.ping();
    else this.socket.terminate();
    this.isAlive = false;
  }

  /** `refusal` is set if the message is over the rate limit. */
  protected abstract receive(text: string, refusal: Failure | undefined): Promise<void>;

  protected get hasSaidHello(): boolean {
    return this.subscription !== undefined;
  }

  /** Answers a hello. If the subscription is refused, the connection is closed. */
  protected async subscribe(subscription: Promise<Result<() => void>>): Promise<void> {
    this.isAlive = true;
    this.subscription = subscription;
    const subscribed = await subscription;
    this.replyIfRefused(subscribed);
    if (!subscribed.ok) this.socket.close(isRetryable(subscribed.error) ? TRY_AGAIN_LATER : POLICY_VIOLATION);
  }

  protected replyIfRefused(result: Result<unknown>, key?: string): void {
    if (!result.ok) this.reply({ type: 'refused', error: result.error, key });
  }

  protected reply(message: Extract<ServerMessage, { type: 'refused' | 'pong' }>): void {
    this.send([JSON.stringify(message)]);
  }
}
