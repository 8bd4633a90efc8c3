import type { Writable } from 'node:stream';
import type { WebSocket } from 'ws';
import type { Failure, Result } from '../../core/result.ts';
import type { Seat } from '../../core/seat.ts';
import { CLIENT_MESSAGE, parseRequest } from '../../protocol/requests.ts';
import type { MatchService } from '../matches/match-service.ts';
import type { Subscriber } from '../matches/subscribers.ts';
import { type CheckLimit, Connection, HELLO_FIRST } from './connection.ts';

/** The WebSocket of a match's player or spectator. */
export class MatchConnection extends Connection implements Subscriber {
  seat: Seat | null = null;
  isBrief = false;
  private readonly matchId: string;
  private readonly matches: MatchService;
  private readonly checkLimit: CheckLimit;

  constructor(socket: WebSocket, stream: Writable, matchId: string, matches: MatchService, checkLimit: CheckLimit) {
    super(socket, stream, checkLimit);
    this.matchId = matchId;
    this.matches = matches;
    this.checkLimit = checkLimit;
  }

  protected async receive(text: string, refusal: Failure | undefined): Promise<void> {
    const parsed = parseRequest(CLIENT_MESSAGE, text);
    const message = parsed.ok ? parsed.value : undefined;
    const key = message && 'key' in message ? message.key : undefined;
    let result: Result<unknown> = refusal ?? parsed;
    if (!result.ok || !message) return this.replyIfRefused(result, key);
    if (message.type === 'ping') return this.reply({ type: 'pong' });
    if ((message.type === 'hello') === this.hasSaidHello) result = HELLO_FIRST;
    else if (message.type === 'hello') {
      this.isBrief = message.brief ?? false;
      await this.subscribe(this.matches.subscribe(this.matchId, message.token, this));
    } else if (message.type === 'move') result = await this.matches.move(this.matchId, { subscriber: this }, message);
    else result = await this.matches.act(this.matchId, { subscriber: this }, message, () => this.checkLimit('matches'));
    this.replyIfRefused(result, key);
  }
}
