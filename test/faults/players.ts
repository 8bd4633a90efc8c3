import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { choose } from '../../dist/index.js';
import { SocketClient } from './socket-client.ts';

const MATCH_SETTINGS = [
  { game: 'connect4' },
  { game: 'connect4', clock: { minutes: 0.03 } },
  { game: 'connect4', computer: 'easy' },
  { game: 'tictactoe' },
  { game: 'battle', options: { rules: 'duel' } },
  { game: 'chess', clock: { minutes: 10, increment: 1 } },
  { game: 'checkers' },
  { game: 'stratego' },
];
const MAX_PLIES = 80;
/** In milliseconds. Nothing may stay stuck for longer, whatever has been broken. */
const TIMEOUT_MS = 90_000;

/** All that the clients of one match were told. */
class ClientHistory {
  /** `{ seat, key, ply, move }` */
  acknowledged = [];
  /** The seats and keys of requests that were refused, each as it would be in the log. */
  refused = [];
  /** The longest histories that were seen: one, unless they disagree. */
  histories = [];
  results = new Set();

  constructor(public id) {}

  record(history, status) {
    const startsWith = (long, short) => short.every((move, ply) => move === long[ply]);
    if (!this.histories.some((seen) => startsWith(seen, history))) {
      this.histories = [...this.histories.filter((seen) => !startsWith(history, seen)), history];
    }
    if (status.kind === 'over') this.results.add(`${status.winner} ${status.reason}`);
  }
}

/** Two clients play one match to its end. Each request goes to any server, and is repeated until it is answered. */
export class Players {
  sockets = [];
  private observed;
  private tokens;

  constructor(
    private run,
    private random,
  ) {}

  async play() {
    const { run, random } = this;
    const kind = choose(MATCH_SETTINGS, random);
    const { id, token, invite } = await this.requestUntilAnswered('', { ...kind, name: 'Ann', key: randomUUID() });
    this.observed = new ClientHistory(id);
    run.clientHistories.push(this.observed);
    this.tokens = [token];
    if (!kind.computer)
      this.tokens.push(
        (await this.requestUntilAnswered(`/${id}/join`, { invite, name: 'Bo', key: randomUUID() })).token,
      );
    this.sockets = this.tokens.map((each) => new SocketClient(run, this.observed, each));
    try {
      await this.playMoves(kind);
      await this.waitUntil(
        () => this.sockets.every(({ status }) => status?.kind === 'over'),
        'a socket to hear of the end',
      );
    } finally {
      for (const socket of this.sockets) socket.stop();
    }
  }

  private async playMoves({ clock }) {
    const { run, random, observed, tokens } = this;
    // Some matches are abandoned, so that they end on time.
    const lastPly = clock?.minutes < 1 ? 2 + 12 * random() : MAX_PLIES;
    for (let seat = 0; ; ) {
      const view = await this.requestUntilAnswered(`/${observed.id}`, undefined, tokens[seat]);
      if (view.status?.kind !== 'turn')
        return view.status?.kind === 'over' || run.reportProblem(`${observed.id} was lost: ${JSON.stringify(view)}`);
      if (!tokens[view.status.seat] || (view.ply >= lastPly && lastPly < MAX_PLIES)) {
        const [socket] = this.sockets;
        await this.waitUntil(
          () => socket.history.length > view.ply || socket.status?.kind === 'over',
          'a bot or a flag',
        );
      } else if (view.status.seat !== seat) seat = view.status.seat;
      else if (view.ply >= lastPly || run.isWindingDown) {
        await this.requestUntilAnswered(
          `/${observed.id}/actions`,
          { action: 'resign', key: randomUUID() },
          tokens[seat],
        );
      } else {
        await this.move(seat, view);
        seat = (seat + 1) % tokens.length;
      }
    }
  }

  /** Sends a move, sometimes together with a duplicate, a competing move, or a stale or out-of-turn one. */
  private async move(seat, { ply, revision, legalMoves }) {
    const { run, random, observed } = this;
    const request = (changes) => ({
      seat,
      ply,
      revision,
      move: choose(legalMoves, random),
      key: randomUUID(),
      ...changes,
    });
    const own = request();
    const sometimes = (extra) => (random() < 0.1 ? [extra] : []);
    const competing = [own, ...sometimes(own), ...sometimes(request())];
    const wrong = [
      ...(ply > 0 ? sometimes(request({ ply: ply - 1 })) : []),
      ...(revision > 0 ? sometimes(request({ revision: revision - 1 })) : []),
      ...(this.tokens[1] ? sometimes(request({ seat: 1 - seat })) : []),
    ];
    const requests = [...competing, ...wrong];
    const answers = await Promise.all(requests.map((each) => this.send(each)));
    for (const [index, { error }] of answers.entries()) {
      const each = requests[index];
      if (error) observed.refused.push(`${each.seat}:${each.key}`);
      else if (!observed.acknowledged.includes(each)) observed.acknowledged.push(each);
      if (!error && wrong.includes(each))
        run.reportProblem(`${observed.id} took a stale or out-of-turn move at ply ${ply}.`);
    }
    run.counts.extras += requests.length - 1;
    if (answers.some(({ error }) => !error)) run.counts.moves++;
  }

  private async send({ seat, ...request }) {
    const answer = this.random() < 0.5 ? await this.sockets[seat].request({ type: 'move', ...request }) : undefined;
    const isAnswered = answer && answer.error?.code !== 'unavailable';
    return isAnswered ? answer : this.requestUntilAnswered(`/${this.observed.id}/moves`, request, this.tokens[seat]);
  }

  private async requestUntilAnswered(path, body, token) {
    const { run } = this;
    for (
      const startedAt = performance.now();
      performance.now() < startedAt + TIMEOUT_MS && !run.isOver;
      run.counts.retries++
    ) {
      const { status, ...answer } = await this.call(await run.anyServer(), path, body, token);
      if (answer.history) this.observed.record(answer.history, status);
      if (answer.code === 500) run.reportProblem(`${path} gave a 500.`);
      if (answer.code !== undefined && answer.code !== 503) return { ...answer, status };
      await sleep(40);
    }
    throw new Error(`No server answered ${path}.`);
  }

  private async call(url, path, body, token) {
    try {
      const response = await fetch(`${url}/api/matches${path}`, {
        method: body ? 'POST' : 'GET',
        headers: token ? { authorization: `Bearer ${token}` } : {},
        body: JSON.stringify(body),
        // Now and then a client hangs up before the answer can have come.
        signal: AbortSignal.timeout(this.random() < 0.01 ? 3 : 20_000),
      });
      return { code: response.status, ...(await response.json()) };
    } catch {
      return {};
    }
  }

  private async waitUntil(condition, what) {
    for (const startedAt = performance.now(); !condition(); await sleep(20)) {
      if (performance.now() > startedAt + TIMEOUT_MS || this.run.isOver)
        throw new Error(`${this.observed.id} waited in vain for ${what}.`);
    }
  }
}
