import type { ClientMessage } from '../../protocol/requests.ts';
import type { ServerMessage } from '../../protocol/views.ts';

const FIRST_RETRY_MS = 250;
const MAX_RETRY_MS = 4000;
const PING_AFTER_MS = 20_000;
const ANSWER_TIMEOUT_MS = 6000;
const OPEN = 1;

/** What we use of a WebSocket. The browser's class has it, and so has that of the `ws` package. */
export interface Socket {
  readonly readyState: number;
  addEventListener(type: 'open' | 'close' | 'error', listener: () => void): void;
  addEventListener(type: 'message', listener: (event: { readonly data: unknown }) => void): void;
  send(text: string): void;
  close(): void;
}

/** What every kind of connection has: a heartbeat, and an answer to it. */
type Ping = { readonly type: 'ping' };
type Typed = { readonly type: string };

interface SocketListener<Received> {
  onOpen(): void;
  onMessage(message: Received): void;
  onLost(): void;
}

/**
 * A WebSocket that reconnects by itself, with exponential backoff and jitter, and finds a dead connection by heartbeat.
 *
 * partysocket would not make this shorter. It has no heartbeat and no jitter, and its `reconnect()` resets the backoff,
 * so a server that is refusing us for the moment would be called again at once, in a loop.
 */
export class ReconnectingSocket<Sent = ClientMessage, Received extends Typed = ServerMessage> {
  private readonly open: () => Socket;
  private readonly listener: SocketListener<Received>;
  private socket: Socket | undefined;
  /** One timer does for the next ping, the next try and the wait for an answer, since only one is ever due. */
  private timer: ReturnType<typeof setTimeout> | undefined;
  private retryDelay = FIRST_RETRY_MS;
  private isClosed = false;

  constructor(open: () => Socket, listener: SocketListener<Received>) {
    this.open = open;
    this.listener = listener;
    this.connect();
  }

  /** With no connection the message is dropped. The caller sends it again after it has reconnected. */
  send(message: Sent | Ping): void {
    if (this.socket?.readyState !== OPEN) return;
    this.socket.send(JSON.stringify(message));
    this.schedule(ANSWER_TIMEOUT_MS, () => this.reconnect());
  }

  /** Tests the connection now. After a device has slept, a socket can look open though it is long dead. */
  check(): void {
    if (this.socket) this.send({ type: 'ping' });
    else this.connect();
  }

  /** Drops the connection, and makes another after the backoff. */
  reconnect(): void {
    this.disconnect();
    // The jitter keeps a whole class from coming back in the same instant.
    this.schedule(this.retryDelay * (0.5 + Math.random()), () => this.connect());
    this.retryDelay = Math.min(2 * this.retryDelay, MAX_RETRY_MS);
    this.listener.onLost();
  }

  close(): void {
    this.isClosed = true;
    this.disconnect();
    clearTimeout(this.timer);
  }

  private connect(): void {
    if (this.isClosed) return;
    const socket = this.open();
    this.socket = socket;
    // A socket that has been replaced may still report events, which are ignored.
    socket.addEventListener('open', () => this.socket === socket && this.listener.onOpen());
    socket.addEventListener('close', () => this.socket === socket && this.reconnect());
    socket.addEventListener('message', ({ data }) => this.socket === socket && this.receive(String(data)));
    // A close follows every error. Without a listener, `ws` would throw.
    socket.addEventListener('error', () => undefined);
    this.schedule(ANSWER_TIMEOUT_MS, () => this.reconnect());
  }

  private receive(text: string): void {
    const message = parseMessage<Received>(text);
    if (!message) {
      this.reconnect();
      return;
    }
    // Any server that answers sends a `state`, even one that then refuses every move, so that does not end the backoff.
    if (message.type === 'moves' || message.type === 'pong') this.retryDelay = FIRST_RETRY_MS;
    this.schedule(PING_AFTER_MS, () => this.send({ type: 'ping' }));
    this.listener.onMessage(message);
  }

  private disconnect(): void {
    const { socket } = this;
    this.socket = undefined;
    socket?.close();
  }

  private schedule(delay: number, action: () => void): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(action, delay);
  }
}

/** `undefined` for what no twoply server sends, such as a proxy's notice. */
function parseMessage<Received>(text: string): Received | undefined {
  try {
    return JSON.parse(text) ?? undefined;
  } catch {
    return undefined;
  }
}
