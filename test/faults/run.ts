import { setTimeout as sleep } from 'node:timers/promises';
import { choose, seededRandom } from '../../dist/index.js';
import { audit } from './audit.ts';
import { auditTournaments, Club } from './club.ts';
import { Players } from './players.ts';
import { ServerProcess } from './server-process.ts';

const MATCHES_AT_ONCE = 24;
const TOURNAMENTS_AT_ONCE = 3;

/** Clients play through some servers while faults are injected. The seed decides the choices, but not their timing. */
export class FaultRun {
  clientHistories = [];
  clubs = [];
  counts = { moves: 0, extras: 0, retries: 0, rounds: 0, results: 0 };
  isWindingDown = false;
  isOver = false;
  private problems = [];
  private playing = new Set();

  constructor({ seed, databases, nodeFlags = [] }) {
    this.seed = seed;
    this.random = seededRandom(seed);
    this.routing = seededRandom(seed + 2 ** 32);
    this.servers = databases.map(
      (database) => new ServerProcess(database, nodeFlags, (text) => this.reportProblem(text)),
    );
  }

  reportProblem(text) {
    this.problems.push(text);
  }

  /** Picks a running server at random, as a load balancer without sticky sessions would. */
  async anyServer() {
    for (;;) {
      const { url } = choose(this.servers, this.routing);
      if (url || this.isOver) return url ?? this.lastUrl;
      await sleep(10);
    }
  }

  async killServer(server = choose(this.servers, this.random)) {
    await server.kill();
    await server.start();
  }

  cutClients() {
    for (const { sockets } of this.playing) for (const socket of sockets) if (this.routing() < 0.5) socket.cut();
  }

  /**
   * `faults` has a function for each kind of fault. Each round kills a server and then injects the next kind, until
   * there have been enough kills and moves. Returns a sentence for each thing that went wrong.
   */
  async execute({ kills, moves, faults, readRows }) {
    await Promise.all(this.servers.map((server) => server.start()));
    this.lastUrl = this.servers[0].url;
    const loops = Array.from({ length: MATCHES_AT_ONCE }, (_, loop) => this.playMatchesInLoop(loop));
    loops.push(...Array.from({ length: TOURNAMENTS_AT_ONCE }, (_, loop) => this.runTournamentsInLoop(loop)));
    const others = Object.entries(faults);
    for (let round = 0; (round < kills || this.counts.moves < moves) && this.problems.length === 0; round++) {
      for (const [name, inject] of [['kills', () => this.killServer()], others[round % others.length]]) {
        await this.waitForMoves((moves / kills) * this.random());
        await inject();
        this.counts[name] = (this.counts[name] ?? 0) + 1;
      }
    }
    this.isWindingDown = true;
    if (this.problems.length > 0) this.isOver = true;
    await Promise.all(loops);
    this.isOver = true;
    await Promise.all(this.servers.map((server) => server.stop()));
    const rows = await readRows();
    return [...this.problems, ...(await audit(this.clientHistories, rows)), ...auditTournaments(this.clubs, rows)];
  }

  /** A fault should hit a busy server, so this waits for moves and not for time. */
  private async waitForMoves(moves) {
    const enough = this.counts.moves + Math.max(10, moves);
    while (this.counts.moves < enough && this.problems.length === 0) await sleep(5);
  }

  private async runTournamentsInLoop(loop) {
    const random = seededRandom(this.seed * MATCHES_AT_ONCE + loop + 2 ** 20);
    while (!this.isWindingDown) {
      const club = new Club(this, random);
      this.clubs.push(club);
      await club.play().catch((error) => this.reportProblem(String(error)));
    }
  }

  private async playMatchesInLoop(loop) {
    const seeds = seededRandom(this.seed * MATCHES_AT_ONCE + loop + 1);
    while (!this.isWindingDown) {
      const players = new Players(this, seededRandom(Math.floor(seeds() * 2 ** 32)));
      this.playing.add(players);
      await players.play().catch((error) => this.reportProblem(String(error)));
      this.playing.delete(players);
    }
  }
}
