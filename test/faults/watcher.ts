import { setTimeout as sleep } from 'node:timers/promises';
import { WebSocket } from 'ws';

/** A seat's WebSocket. It comes back by itself, at any server, and notes every history that it is shown. */
export class Watcher {
  history = [];
  status = undefined;
  private socket;
  private answers = new Map();
  private isStopped = false;

  constructor(
    private run,
    private tale,
    private token,
  ) {
    void this.stayConnected();
  }

  /** The answer, or `undefined` if the connection is lost first. */
  ask(message) {
    if (!this.status || this.socket.readyState !== WebSocket.OPEN || this.answers.has(message.key)) return undefined;
    return new Promise((answer) => {
      this.answers.set(message.key, answer);
      this.socket.send(JSON.stringify(message));
    });
  }

  cut() {
    this.socket?.terminate();
  }

  stop() {
    this.isStopped = true;
    this.cut();
  }

  private async stayConnected() {
    while (!this.isStopped && !this.run.isOver) {
      const url = await this.run.anyServer();
      if (this.isStopped) return;
      const socket = new WebSocket(`${url.replace('http', 'ws')}/api/matches/${this.tale.id}/socket`);
      this.socket = socket;
      socket.on('error', () => {}).on('message', (data) => this.hear(JSON.parse(data)));
      socket.on('open', () => socket.send(JSON.stringify({ type: 'hello', token: this.token })));
      await new Promise((closed) => socket.on('close', closed));
      this.status = undefined;
      for (const answer of this.answers.values()) answer(undefined);
      this.answers.clear();
      await sleep(50);
    }
  }

  private hear(message) {
    if (message.type === 'state' || message.type === 'moves') {
      this.history = message.history ?? [...this.history, ...message.moves];
      this.status = message.status;
      if (this.history.length !== message.ply)
        this.run.complain(`A socket of ${this.tale.id} skipped or repeated a move.`);
      this.tale.saw(this.history, message.status);
    }
    this.answers.get(message.key)?.(message);
    this.answers.delete(message.key);
  }
}
