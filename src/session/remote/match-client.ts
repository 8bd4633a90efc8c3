import type { Problem } from '../../core/result.ts';
import type { Seat } from '../../core/seat.ts';
import { isRetryable } from '../../protocol/refusals.ts';
import type { ClientMessage } from '../../protocol/requests.ts';
import type { MatchView, ServerMessage, Steps } from '../../protocol/views.ts';
import { ReconnectingSocket, type Socket } from './reconnecting-socket.ts';
import type { ServerApi } from './server-api.ts';

/** A match as the server sends it over a WebSocket. */
export type ServerView = MatchView & Steps;

/** A move or an action, with the idempotency key that lets it be sent twice and still act once. */
export type Request = Extract<ClientMessage, { type: 'move' | 'action' }>;

/**
 * Keeps the unanswered requests, so that they outlast a reload of the page. Several tabs may share it, even for
 * different seats, so each adds and removes only its own requests.
 */
export interface RequestStore {
  load(seat: Seat): readonly Request[];
  add(seat: Seat, request: Request): void;
  remove(requests: readonly Request[]): void;
}

export interface ClientSettings {
  readonly api: ServerApi;
  readonly id: string;
  /** Without one, the client is a spectator. */
  readonly token: string | undefined;
  readonly openSocket: (url: string) => Socket;
  readonly store?: RequestStore;
}

/** How many positions before a wanted one are fetched with it, since whoever looks back is likely to go further. */
const PREFETCHED_POSITIONS = 150;

/** The server's view of one match, kept up to date, and the requests that it has not answered. It knows no rules. */
export class MatchClient {
  view: ServerView | undefined;
  /** When the view's clocks were right, by `Date.now`. `performance.now` stands still while a phone sleeps. */
  timedAt = 0;
  requests: readonly Request[] = [];
  isConnected = false;
  /** Why the last request was refused. */
  refusal: Problem | undefined;
  /** Why the match cannot be followed at all. The client has then closed. */
  failure: Problem | undefined;
  onChange: () => void = () => undefined;
  private readonly settings: ClientSettings;
  private readonly socket: ReconnectingSocket;

  constructor(settings: ClientSettings) {
    const { api, id, token, openSocket } = settings;
    this.settings = settings;
    this.socket = new ReconnectingSocket(() => openSocket(api.matchUrl(id, '/socket').replace(/^http/, 'ws')), {
      onOpen: () => this.socket.send({ type: 'hello', token, brief: true }),
      onMessage: (message) => {
        this.receive(message);
        this.onChange();
      },
      onLost: () => {
        this.isConnected = false;
        this.onChange();
      },
    });
  }

  /** Sends a request now or when there is a connection, and again after each reconnection until it is answered. */
  request(seat: Seat, request: Request): void {
    this.refusal = undefined;
    // Otherwise, after a reconnection, the server might play a sealed move before it hears that it was replaced.
    if (concernsSealedMove(request)) this.dropRequests(concernsSealedMove);
    this.requests = [...this.requests, request];
    this.settings.store?.add(seat, request);
    if (this.isConnected) this.socket.send(request);
  }

  /** See `PositionView.loadPositions`. Only a game with secrets has positions that must be fetched. */
  loadPositions(first: number, last: number): Promise<boolean> | undefined {
    // The step at an index leads to the position after one more ply than that.
    const isWanted = (index: number): boolean => index + 1 >= first && index + 1 <= last;
    const missing = (this.view?.steps ?? []).findIndex((step, index) => isWanted(index) && !('state' in step));
    if (missing < 0) return undefined;
    const from = first === last ? Math.max(0, missing - PREFETCHED_POSITIONS) : missing;
    return this.loadSteps(from).then((isLoaded) => isLoaded && (this.loadPositions(first, last) ?? true));
  }

  checkConnection(): void {
    this.socket.check();
  }

  close(): void {
    this.isConnected = false;
    this.socket.close();
  }

  private async loadSteps(from: number): Promise<boolean> {
    const { api, id, token } = this.settings;
    const page = await api.fetchSteps(id, token, from);
    const { view } = this;
    this.refusal = page.ok ? undefined : page.error;
    // After a take-back, they could be the positions of other moves.
    const isCurrent = page.ok && page.value.revision === view?.revision;
    if (isCurrent) {
      const { steps } = page.value;
      this.view = { ...view, steps: view.steps?.toSpliced(from, steps.length, ...steps) };
    }
    this.onChange();
    return isCurrent;
  }

  private receive(message: ServerMessage): void {
    if (message.type === 'refused' && isRetryable(message.error)) {
      // The request stays, and goes again with the next connection, which may reach a healthier server.
      this.socket.reconnect();
      return;
    }
    if (message.key !== undefined) this.dropRequests(({ key }) => key === message.key);
    if (message.type === 'state') this.receiveState(message);
    else if (message.type === 'moves') this.receiveMoves(message);
    else if (message.type === 'refused') this.receiveRefusal(message.error);
    else if (message.type === 'presence' && this.view) this.view = { ...this.view, present: message.present };
  }

  private receiveState(state: ServerView): void {
    const { view } = this;
    const kept = view?.steps?.slice(0, state.stepsFrom ?? 0) ?? [];
    const steps = state.steps && [...kept, ...state.steps];
    // After a reconnection to the same position, keep the old positions that were fetched: one may be on the screen.
    this.setView({ ...state, steps: view?.revision === state.revision ? view.steps : steps });
    if (this.isConnected) return;
    this.isConnected = true;
    // The store also has what an earlier page, or another tab with this seat, could not send.
    const stored = state.seat === null ? [] : (this.settings.store?.load(state.seat) ?? []);
    this.requests = [...stored, ...this.requests.filter((own) => !stored.some(({ key }) => key === own.key))];
    for (const request of this.requests) this.socket.send(request);
  }

  private receiveMoves(message: Extract<ServerMessage, { type: 'moves' }>): void {
    const { view } = this;
    if (!view) return;
    const history = [...view.history, ...message.moves];
    if (history.length !== message.ply) {
      // A message has been missed. A new connection starts with the whole match.
      this.socket.reconnect();
      return;
    }
    this.setView({
      ...view,
      ...message,
      history,
      steps: view.steps?.concat(message.steps ?? []),
      // The server leaves these out when they are empty.
      declined: message.declined,
      offersMade: message.offersMade,
      sealedMove: message.revision === view.revision ? view.sealedMove : undefined,
    });
  }

  private receiveRefusal(problem: Problem): void {
    // Only the hello is sent before the first state, so a refusal before that is a refusal of the whole connection.
    if (this.isConnected) this.refusal = problem;
    else {
      this.failure = problem;
      this.close();
    }
  }

  private setView(view: ServerView): void {
    if (view.revision !== this.view?.revision) this.refusal = undefined;
    this.timedAt = Date.now();
    this.view = view;
  }

  private dropRequests(test: (request: Request) => boolean): void {
    const dropped = this.requests.filter(test);
    this.requests = this.requests.filter((request) => !test(request));
    if (dropped.length > 0) this.settings.store?.remove(dropped);
  }
}

function concernsSealedMove(request: Request): boolean {
  return request.type === 'move' ? request.sealed === true : request.action === 'unseal';
}
