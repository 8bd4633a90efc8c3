import type { Writable } from 'node:stream';
import type { WebSocket } from 'ws';
import type { Failure, Result } from '../../core/result.ts';
import type { Seat } from '../../core/seat.ts';
import { type ActionRequest, CLIENT_MESSAGE, type MoveRequest, parseRequest } from '../../protocol/requests.ts';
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
    // Even a message that is over the rate limit is parsed, because its refusal must carry its key.
    const parsed = parseRequest(CLIENT_MESSAGE, text);
    if (!parsed.ok) return this.replyIfRefused(refusal ?? parsed);
    const message = parsed.value;
    const key = 'key' in message ? message.key : undefined;
    if (refusal) return this.replyIfRefused(refusal, key);
    if (message.type === 'ping') return this.reply({ type: 'pong' });
    if (message.type === 'hello') return this.receiveHello(message.token, message.brief ?? false);
    this.replyIfRefused(this.hasSaidHello ? await this.serve(message) : HELLO_FIRST, key);
  }

  private async receiveHello(token: string | undefined, isBrief: boolean): Promise<void> {
    if (this.hasSaidHello) return this.replyIfRefused(HELLO_FIRST);
    this.isBrief = isBrief;
    await this.subscribe(this.matches.subscribe(this.matchId, token, this));
  }

  private serve(request: MoveRequest | ActionRequest): Promise<Result<unknown>> {
    const caller = { subscriber: this };
    if ('move' in request) return this.matches.move(this.matchId, caller, request);
    return this.matches.act(this.matchId, caller, request, () => this.checkLimit('matches'));
  }
}
