import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { choose } from '../../dist/index.js';

const PLAYERS = ['A', 'B', 'C', 'D', 'E'];
const ROUNDS = 3;
const HOUR_MS = 3_600_000;
const ADDED_SECONDS = 3600;
/** In milliseconds. Nothing may stay stuck for longer, whatever has been broken. */
const TIMEOUT_MS = 90_000;
const resultOf = (winner) => (winner === null ? 'draw' : ['1-0', '0-1'][winner]);

/** An organiser and five players run a tournament. Each request goes to any server, and is repeated until answered. */
export class Club {
  /** The boards of each round, as the organiser was told them. */
  rounds = [];
  /** By match: the result that must count. */
  expected = new Map();
  private tokens = new Map();

  constructor(
    private run,
    private random,
  ) {}

  async play() {
    const format = choose(['swiss', 'round-robin'], this.random);
    const settings = { game: 'tictactoe', title: 'Club', format, players: PLAYERS, clock: { minutes: 60 } };
    const { id, code, token } = await this.ask('tournaments', { ...settings, key: randomUUID() });
    this.id = id;
    this.organise = (route, body) => this.ask(`tournaments/${id}/${route}`, { key: randomUUID(), ...body }, token);
    await Promise.all(
      PLAYERS.map(async (_, index) => {
        const joined = await this.ask(`tournaments/${id}/join`, { code, player: index + 1, key: randomUUID() });
        this.tokens.set(index + 1, joined.token);
      }),
    );
    for (let round = 1; round <= ROUNDS && !this.run.isWindingDown; round++) await this.playRound(round);
  }

  private async playRound(round) {
    // Two devices start the round at once, and must get the same one.
    const started = await Promise.all([1, 2].map(() => this.organise('rounds', { round })));
    const [boards, again] = started.map(({ rounds }) =>
      rounds[round - 1].map(({ players, match }) => ({ players, match })),
    );
    if (JSON.stringify(boards) !== JSON.stringify(again)) throw new Error(`${this.id}: a round was paired twice`);
    this.rounds.push(boards);
    this.run.counts.rounds++;

    await this.organise('actions', { action: 'pause' });
    const { isPaused } = await this.ask(`matches/${boards[0].match}`);
    if (!isPaused) throw new Error(`${this.id}: a pause was acknowledged, and a match does not have it`);
    await this.organise('actions', { action: 'time', round, board: 1, seat: 0, seconds: ADDED_SECONDS });
    const [player] = boards[0].players;
    const ended = this.tokens.get(player);
    this.tokens.set(player, (await this.organise('tokens', { player })).token);
    const { error } = await this.ask(`matches/${boards[0].match}`, undefined, ended, 'bad-token');
    if (!error) throw new Error(`${this.id}: an ended token still holds its seat`);
    await this.organise('actions', { action: 'resume' });
    await Promise.all(boards.map((board, index) => board.match && this.playBoard({ round, board: index + 1 }, board)));
  }

  /** On some boards, the organiser gives a result while the players are still moving. */
  private async playBoard(place, { players, match }) {
    const ruled = this.random() < 0.4 ? choose(['1-0', '0-1', 'draw'], this.random) : undefined;
    const ruling =
      ruled && sleep(200 * this.random()).then(() => this.organise('results', { ...place, result: ruled }));
    const [played] = await Promise.all([this.playGame(match, players), ruling]);
    this.expected.set(match, ruled ?? played);
    this.run.counts.results++;
  }

  private async playGame(match, players) {
    for (let seat = 0; ; seat = 1 - seat) {
      const token = this.tokens.get(players[seat]);
      const { status, ply, legalMoves } = await this.ask(`matches/${match}`, undefined, token);
      if (status.kind === 'over') return resultOf(status.winner);
      const move = { ply, move: choose(legalMoves, this.random), key: randomUUID() };
      await this.ask(`matches/${match}/moves`, move, token, 'game-over');
    }
  }

  private async ask(path, body, token, harmlessRefusal) {
    const headers = token ? { authorization: `Bearer ${token}` } : {};
    const request = { method: body ? 'POST' : 'GET', headers, body: JSON.stringify(body) };
    for (const deadline = Date.now() + TIMEOUT_MS; Date.now() < deadline && !this.run.isOver; await sleep(50)) {
      const url = `${await this.run.anyServer()}/api/${path}`;
      const answer = await fetch(url, { ...request, signal: AbortSignal.timeout(15_000) })
        .then((response) => response.json())
        .catch(() => undefined);
      const code = answer?.error?.code;
      if (!answer || code === 'unavailable') continue;
      if (code && code !== harmlessRefusal) throw new Error(`${path} was refused: ${answer.error.message}`);
      return answer;
    }
    throw new Error(`${path} got no answer`);
  }
}

/** Compares what the organisers were told with the rows of the database, and returns a sentence for each difference. */
export function auditTournaments(clubs, rows) {
  const entriesByLog = new Map();
  for (const { match, tournament, seq, data } of [...rows.entries, ...rows.twoply_tournament_entries]) {
    const id = match ?? tournament;
    if (!entriesByLog.has(id)) entriesByLog.set(id, []);
    entriesByLog.get(id)[seq] = JSON.parse(data);
  }
  const stored = rows.twoply_tournaments.length;
  const faults = stored === clubs.length ? [] : [`${clubs.length} tournaments were created, and ${stored} stored.`];
  for (const club of clubs) {
    const matches = rows.matches.filter(({ tournament }) => tournament === club.id).map(({ id }) => id);
    for (const fault of auditTournament(club, matches, entriesByLog)) faults.push(`${club.id}: ${fault}`);
  }
  return faults;
}

function* auditTournament({ id, rounds, expected }, matches, entriesByLog) {
  const entries = entriesByLog.get(id);
  if (!entries || entries.includes(undefined)) return yield 'its log is missing, or has a gap';
  const eventsOf = (log, wanted) =>
    (entriesByLog.get(log) ?? []).flatMap(({ events }) => events).filter(({ type }) => type === wanted);

  if (eventsOf(id, 'join').length !== PLAYERS.length + rounds.length) yield 'a token was not given exactly once';
  if (eventsOf(id, 'time').length !== rounds.length) yield 'time was not added exactly once in each round';
  const logged = eventsOf(id, 'round').map(({ boards }) => boards);
  if (JSON.stringify(logged) !== JSON.stringify(rounds)) yield 'its rounds are not those that were acknowledged';
  if (String(matches.toSorted()) !== String([...expected.keys()].sort()))
    yield 'its matches are not those of its rounds';

  for (const [index, boards] of rounds.entries()) {
    for (const [place, { match }] of boards.entries()) {
      if (match === null) continue;
      const isHere = ({ round, board }) => round === index + 1 && board === place + 1;
      const [results, rulings] = ['result', 'ruling'].map((type) => eventsOf(id, type).filter(isHere));
      const ends = eventsOf(match, 'result');
      const ownEnds = ends.filter(({ code }) => code !== 'ruling').map(({ winner }) => resultOf(winner));
      if (ends.length !== 1) yield `${match} has ${ends.length} results`;
      if (String(results.map(({ result }) => result)) !== String(ownEnds))
        yield `the end of ${match} is not logged once`;
      if (rulings.length > 1) yield `the ruling on ${match} is logged twice`;
      if ((rulings[0] ?? results[0])?.result !== expected.get(match)) yield `the wrong result counts for ${match}`;
      const [left] = eventsOf(match, 'clocks').at(-1)?.left ?? [];
      const isRight = left > HOUR_MS && left <= HOUR_MS + 1000 * ADDED_SECONDS;
      if (place === 0 && !isRight) yield `${match} did not get its added time once`;
    }
  }
}
