import { setTimeout as sleep } from 'node:timers/promises';
import { choose, seededRandom } from '../../dist/index.js';
import { audit } from './audit.ts';
import { Berth } from './berth.ts';
import { Players } from './players.ts';

const MATCHES_AT_ONCE = 24;

/** Clients play through some servers while faults are dealt out. The seed decides the choices, though not their timing. */
export class Run {
  tales = [];
  counts = { moves: 0, extras: 0, retries: 0 };
  isWindingDown = false;
  isOver = false;
  private complaints = [];
  private playing = new Set();

  constructor({ seed, databases, nodeFlags = [] }) {
    this.seed = seed;
    this.random = seededRandom(seed);
    this.routing = seededRandom(seed + 2 ** 32);
    this.berths = databases.map((database) => new Berth(database, nodeFlags, (text) => this.complain(text)));
  }

  complain(text) {
    this.complaints.push(text);
  }

  /** As a load balancer with no memory would choose. */
  async anyServer() {
    for (;;) {
      const { url } = choose(this.berths, this.routing);
      if (url || this.isOver) return url ?? this.lastUrl;
      await sleep(10);
    }
  }

  async killServer(berth = choose(this.berths, this.random)) {
    await berth.kill();
    await berth.start();
  }

  cutClients() {
    for (const { watchers } of this.playing) for (const watcher of watchers) if (this.routing() < 0.5) watcher.cut();
  }

  /**
   * `faults` has a function for each kind of fault. They are dealt out in rounds, a kill before each, until there have
   * been enough kills and moves. Gives whatever went wrong.
   */
  async go({ kills, moves, faults, readRows }) {
    await Promise.all(this.berths.map((berth) => berth.start()));
    this.lastUrl = this.berths[0].url;
    const lanes = Array.from({ length: MATCHES_AT_ONCE }, (_, lane) => this.playMatches(lane));
    const others = Object.entries(faults);
    for (let round = 0; (round < kills || this.counts.moves < moves) && this.complaints.length === 0; round++) {
      for (const [name, deal] of [['kills', () => this.killServer()], others[round % others.length]]) {
        await this.letPlay((moves / kills) * this.random());
        await deal();
        this.counts[name] = (this.counts[name] ?? 0) + 1;
      }
    }
    this.isWindingDown = true;
    if (this.complaints.length > 0) this.isOver = true;
    await Promise.all(lanes);
    this.isOver = true;
    await Promise.all(this.berths.map((berth) => berth.retire()));
    return [...this.complaints, ...(await audit(this.tales, await readRows()))];
  }

  /** A fault should fall on a busy server, so this waits for moves and not for time. */
  private async letPlay(moves) {
    const enough = this.counts.moves + Math.max(10, moves);
    while (this.counts.moves < enough && this.complaints.length === 0) await sleep(5);
  }

  private async playMatches(lane) {
    const seeds = seededRandom(this.seed * MATCHES_AT_ONCE + lane + 1);
    while (!this.isWindingDown) {
      const players = new Players(this, seededRandom(Math.floor(seeds() * 2 ** 32)));
      this.playing.add(players);
      await players.play().catch((error) => this.complain(String(error)));
      this.playing.delete(players);
    }
  }
}
