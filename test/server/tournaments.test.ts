import fs from 'node:fs';
import { dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import Sqlite from 'libsql';
import { describe, expect, test } from 'vitest';
import { parsePgn } from '../../dist/games/chess/index.js';
import { GAME_IDS } from '../../dist/games/index.js';
import { ARMY } from '../armies.ts';
import { run, serve, temporaryFolder } from '../command/run.ts';
import { HAS_POSTGRES, query } from '../postgres.mjs';
import { usePostgres } from '../use-postgres.ts';
import { freshServer } from './client.ts';
import { callTournaments, createTournament, namesOf, tournamentAt } from './tournament-client.ts';

const postgres = usePostgres();
const FIRST_WINS = 'a b a b a b a';
const newPath = () => join(temporaryFolder(), 'games.db');
const pointsOf = ({ standings }) => Object.fromEntries(standings.map(({ player, points }) => [player, points]));
const isClosed = (socket) => expect.poll(() => socket.readyState).toBe(socket.CLOSED);

async function underWay(settings, serverSettings) {
  const server = await freshServer(serverSettings);
  const club = await createTournament(server.url, settings);
  await club.joinAll();
  await club.startRound(1);
  return { server, club, match: await club.matchOn(1) };
}

describe('creating and joining', () => {
  test.each([
    [{ players: ['Ann'] }, 422, 'at least two players'],
    [{ players: namesOf(501) }, 422, 'at most 500 players'],
    [{ players: ['Ann', ' \u200b', 'Cy'] }, 400, 'Name 2 of the list: A name cannot be blank.'],
    [{ players: ['Ann', 'x'.repeat(101)] }, 400, 'Name 2 of the list'],
    [{ title: ' ' }, 400, 'needs a title'],
    [{ format: 'knockout' }, 400, 'format'],
    [{ rounds: 0 }, 400, 'rounds'],
    [{ game: 'go' }, 422, 'There is no game "go"'],
    [{ options: { rows: 99 } }, 422, '99'],
    [{ game: 'chess', options: { fen: '7k/5Q2/6K1/8/8/8/8/8 b - - 0 1' } }, 422, 'over before its first move'],
  ])('a bad request is refused with its cause (%#)', async (wrong, status, cause) => {
    const { url } = await freshServer();
    const request = { game: 'connect4', title: 'Club', format: 'swiss', players: namesOf(2), ...wrong };
    expect(await callTournaments(url, '', request)).toMatchObject({
      status,
      error: { message: expect.stringContaining(cause) },
    });
  });

  test('500 of the longest names fit, and a repeat with its key creates nothing new', async () => {
    const { url } = await freshServer();
    const settings = { players: Array(500).fill('𠮷'.repeat(100)), key: 'k' };
    const [club, again] = [await createTournament(url, settings), await createTournament(url, settings)];
    expect([again.id, again.code, again.token]).toEqual([club.id, club.code, club.token]);
    const { players, rounds } = await club.startRound(1);
    expect([new Set(players.map(({ name }) => name)).size, rounds[0].length]).toEqual([500, 250]);
  });

  test('a code is found however it is typed, and guessing is soon refused', async () => {
    const { url } = await freshServer();
    const club = await createTournament(url);
    const find = (code) => callTournaments(url, '/find', { code });
    const found = await find(` ${club.code.toLowerCase().replace(/..../, '$&-')}`);
    expect([found.id, found.code]).toEqual([club.id, undefined]);
    const guesses = [];
    for (let guess = 0; guess < 205; guess++) {
      guesses.push((await (guess % 2 ? find('BBBBBBBB') : club.join(1, { code: 'BBBBBBBB' }))).status);
    }
    expect([guesses[0], guesses[199], guesses[204], (await find(club.code)).status]).toEqual([403, 403, 429, 429]);
  });

  test('a name is taken once, a lost answer costs nothing, and a lock keeps newcomers out', async () => {
    const club = await createTournament((await freshServer()).url);
    const racing = await Promise.all(['a', 'b', 'c'].map((key) => club.join(1, { key })));
    expect(racing.map(({ status }) => status).sort()).toEqual([200, 409, 409]);
    const { token } = await club.join(2, { key: 'k' });
    await club.act('lock');
    expect([await club.join(2, { key: 'k' }), await club.join(3)]).toMatchObject([{ token }, { status: 403 }]);
    await club.act('unlock');
    expect([await club.join(3), await club.join(9)]).toMatchObject([{ status: 200 }, { status: 422 }]);
    expect((await club.view(token)).player).toBe(2);
  });

  test('only the organiser can change anything, and nobody else is shown the code or who is kept apart', async () => {
    const { club } = await underWay();
    const player = await club.follow({ token: club.tokens.get(1) });
    await club.act('apart', { players: [1, 2] });
    await club.act('lock');
    await player.hears({ events: [{ type: 'lock' }] });
    const requests = [
      ['/rounds', { round: 2 }],
      ['/results', { round: 1, board: 1, result: 'draw' }],
      ['/actions', { action: 'pause' }],
      ['/tokens', { player: 2 }],
      ['/pairings', {}],
    ];
    for (const [caller, status] of [
      [undefined, 401],
      ['wrong', 401],
      [club.tokens.get(1), 403],
    ]) {
      for (const [path, body] of requests) expect((await club.call(path, body, caller)).status, path).toBe(status);
      expect((await club.remove(caller ?? '')).status).toBe(status);
    }
    const seen = JSON.stringify([player.heard, (await club.follow()).heard, await club.view(club.tokens.get(1))]);
    expect(seen).not.toMatch(new RegExp(`${club.code}|apart|token|organiser`));
    expect(await club.view(club.token)).toMatchObject({ code: club.code, apart: [[1, 2]] });
  });
});

describe('rounds', () => {
  test.each(GAME_IDS)('a round of %s is played, shown on the wall and exported', async (game) => {
    const { club, match, server } = await underWay({ game, players: namesOf(2), clock: { minutes: 5 } });
    const wall = await club.follow({ boards: true });
    const { status, ply } = await match.view();
    const [move] = (await match.view(status.seat)).legalMoves;
    await server.call(`/${match.id}/moves`, { ply, move }, match.tokens[status.seat]);
    await match.act(1, 'resign');
    await wall.hears({ boards: [{ match: match.id, status: { kind: 'over' }, scene: {} }] });
    expect(pointsOf(await club.view())).toEqual({ 1: 1, 2: 0 });
    expect(await club.download('pgn')).toMatch(/\[Result "1-0"\].*\[Termination "normal"\].*\[%clk 0:05:00\]/s);
  });

  test('a round starts once, in its turn, and only when the last one has all its results', async () => {
    const { club, match } = await underWay({ rounds: 2 });
    expect((await club.startRound(1)).rounds).toHaveLength(1);
    await match.play(FIRST_WINS);
    expect(await club.startRound(2)).toMatchObject({ status: 409, error: { params: { unfinished: 1 } } });
    await club.giveResult(1, 2, 'draw');
    expect([await club.startRound(3), await club.startRound(2)]).toMatchObject([{ status: 409 }, { status: 200 }]);
    await Promise.all([1, 2].map((board) => club.giveResult(2, board, '1-0')));
    expect([await club.view(), await club.startRound(3)]).toMatchObject([{ isOver: true }, { status: 409 }]);
    await club.act('plan', { rounds: 3 });
    expect((await club.startRound(3)).rounds).toHaveLength(3);
  });

  test('the organiser sees the pairings, gives a bye and swaps, unless the players have changed', async () => {
    const club = await createTournament((await freshServer()).url, { players: namesOf(5) });
    const { pairings } = await club.call('/pairings', { byes: [1] }, club.token);
    expect([pairings.at(-1), (await club.view()).rounds]).toEqual([[1, null], []]);
    await club.act('add', { name: 'Player 1', key: 'k' });
    expect((await club.act('add', { name: 'Player 1', key: 'k' })).players.at(-1)).toMatchObject({
      id: 6,
      name: 'Player 1 (2)',
    });
    expect((await club.startRound(1, { pairings })).error.code).toBe('stale');
    await club.act('withdraw', { player: 2 });
    const swapped = [
      [6, 5],
      [4, 3],
      [1, null],
    ];
    expect((await club.startRound(1, { pairings: swapped })).rounds[0].map(({ players }) => players)).toEqual(swapped);
    const repeats = [swapped, swapped.toReversed()].map((each) => club.startRound(1, { pairings: each }));
    expect(await Promise.all(repeats)).toMatchObject([{ status: 200 }, { status: 409 }]);
  });

  test('the computer fills the odd seat, waits during a pause, and has no place in the standings', async () => {
    const club = await createTournament((await freshServer()).url, { game: 'gomoku', players: namesOf(3) });
    expect((await club.act('computer', { level: 'genius' })).status).toBe(422);
    await club.act('computer', { level: 'max' });
    await club.joinAll();
    await club.startRound(1);
    const match = await club.matchOn(2);
    await match.move(0, 'h8');
    // The strongest level thinks for a second, so the pause comes first.
    await club.act('pause');
    await sleep(1500);
    expect([match.players, (await match.view(0)).ply]).toEqual([[3, 4], 1]);
    await club.act('resume');
    await expect.poll(() => match.view(0)).toMatchObject({ ply: 2, computers: [null, 'max'] });
    await match.act(0, 'resign');
    expect(pointsOf(await club.view())).toEqual({ 1: 0, 2: 0, 3: 0 });
  });

  test('a game has no abort, take-back or rematch', async () => {
    const { match } = await underWay();
    await match.play('a');
    const refusals = [await match.act(0, 'abort'), await match.act(0, 'takeback')];
    await match.act(0, 'resign');
    refusals.push(await match.act(0, 'rematch'));
    expect(refusals.map(({ error }) => error.code)).toEqual(Array(3).fill('in-tournament'));
  });

  test('a loss on time counts, with nobody connected', async () => {
    const { club, match } = await underWay({ clock: { minutes: 0.01 } }, { grace: 0 });
    await match.play('a b');
    await expect.poll(async () => (await club.view()).rounds[0][0].result).toBe('0-1');
    expect(await club.download('pgn')).toContain('[Termination "time forfeit"]');
  });

  test('a second viewer of the wall gets the clocks as they stand, and the first is sent nothing again', async () => {
    const { club, match } = await underWay({ players: namesOf(2), clock: { minutes: 1 } }, { grace: 0 });
    await match.play('a b');
    const first = await club.follow({ boards: true });
    await first.hears({ type: 'boards' });
    await sleep(300);
    const second = await club.follow({ boards: true });
    await second.hears({ boards: [{ ply: 2 }] });
    await sleep(200);
    const timeOn = ({ heard }) => heard.flatMap(({ boards = [] }) => boards.map(({ times }) => times.left[0]));
    expect(timeOn(first)).toHaveLength(1);
    expect(timeOn(second)[0]).toBeLessThan(timeOn(first)[0] - 250);
  });

  test('neither the wall nor the PGN shows a secret', async () => {
    const { club, match } = await underWay({ game: 'stratego' });
    const wall = await club.follow({ token: club.token, boards: true });
    await match.play(`${ARMY} ${ARMY}`);
    const { scene } = await match.view();
    await expect
      .poll(() => wall.heard.flatMap(({ boards = [] }) => boards).find(({ ply }) => ply === 2)?.scene)
      .toEqual(scene);
    expect(JSON.stringify(wall.heard) + (await club.download('pgn'))).not.toMatch(/marshal|setup:/i);
  });
});

describe('rulings', () => {
  test('a result ends its match, can be corrected, and is logged once', async () => {
    const { club, match } = await underWay({ game: 'chess', title: 'The "Cup"', clock: { minutes: 5, increment: 3 } });
    await match.play('f2f3 e7e5 g2g4 d8h4');
    const other = await club.matchOn(2);
    await club.giveResult(1, 2, '0-1', { isForfeit: true });
    expect((await other.view(0)).status).toMatchObject({ winner: 1, code: 'no-show' });
    await club.giveResult(1, 1, '1-0', { key: 'k' });
    await club.giveResult(1, 1, 'draw');
    await club.giveResult(1, 1, 'draw');
    const view = await club.giveResult(1, 1, '1-0', { key: 'k' });
    expect(pointsOf(view)).toEqual({ 1: 0.5, 2: 1, 3: 0.5, 4: 0 });
    expect(view.rulings.map(({ result, previous }) => [previous, result])).toEqual([
      [undefined, '0-1'],
      ['0-1', '1-0'],
      ['1-0', 'draw'],
    ]);
    expect(parsePgn(await club.download('pgn')).map(({ tags, error }) => ({ ...tags, error }))).toMatchObject([
      {
        Event: 'The "Cup"',
        Round: '1.1',
        Result: '1/2-1/2',
        TimeControl: '300+3',
        Termination: 'adjudication',
        error: undefined,
      },
      { Round: '1.2', White: 'Player 4', Result: '0-1', Termination: 'abandoned', error: undefined },
    ]);
  });

  test.each([
    [[1, 9, 'draw'], 422],
    [[2, 1, 'draw'], 422],
    [[1, 2, 'draw'], 422],
    [[1, 1, '2-0'], 400],
    [[1, 1, '0-0'], 400],
    [[1, 1, 'draw', { isForfeit: true }], 400],
  ])('the result %j is refused', async (result, status) => {
    const { club } = await underWay({ players: namesOf(3) });
    expect([(await club.giveResult(...result)).status, (await club.view()).rulings]).toEqual([status, []]);
  });

  test.each([[{ minutes: 1 }], [null]])('a pause stops moves and clocks, with the clock %j', async (clock) => {
    const { server, club, match } = await underWay({ clock });
    await match.play('a b');
    const player = await server.connect(match.id, match.tokens[0]);
    await club.act('pause');
    await player.hears({ type: 'state', isPaused: true, legalMoves: [] });
    const { times } = await match.view(0);
    expect([(await match.move(2, 'c')).error.code, times?.running ?? null]).toEqual(['paused', null]);
    await club.act('resume');
    expect(await match.view(0)).toMatchObject({ times: clock && { running: 0 } });
    expect((await match.move(2, 'c')).code).toBe(200);
  });

  test('time is added to one clock, once for each key', async () => {
    const { club, match } = await underWay({ clock: { minutes: 1 } });
    await match.play('a b');
    for (const key of ['k', 'k', 'other']) await club.act('time', { round: 1, board: 1, seat: 1, seconds: 30, key });
    const { left, running } = (await match.view()).times;
    expect([left[0] <= 60_000, left[1], running]).toEqual([true, 120_000, 0]);
  });

  test('freeing a name, or moving it to another device, ends the old token everywhere', async () => {
    const server = await freshServer();
    const club = await createTournament(server.url);
    await club.startRound(1);
    const { token: wrong } = await club.join(1, { key: 'k' });
    const match = await club.matchOn(1);
    const sockets = [await server.connect(match.id, wrong), await club.follow({ token: wrong })];
    await club.act('free', { player: 1 });
    await Promise.all(sockets.map(({ socket }) => isClosed(socket)));
    expect([(await match.move(0, 'a')).code, (await club.join(1, { key: 'k' })).status]).toEqual([401, 409]);

    const { token: dead } = await club.join(1);
    await club.act('lock');
    const { token } = await club.call('/tokens', { player: 1 }, club.token);
    const moveWith = async (caller) => (await server.call(`/${match.id}/moves`, { ply: 0, move: 'a' }, caller)).code;
    expect([await moveWith(dead), await moveWith(token)]).toEqual([401, 200]);
  });
});

describe('on disk', () => {
  test('a token is ended for a socket even if its match has to be loaded again', async () => {
    const database = newPath();
    const server = await freshServer({ database });
    const club = await createTournament(server.url);
    const { token } = await club.join(1);
    await club.startRound(1);
    const match = await club.matchOn(1);
    const { socket } = await server.connect(match.id, token);
    const file = new Sqlite(database, { timeout: 5000 });
    file.exec("create trigger broken before insert on entries begin select raise(abort, 'broken'); end");
    expect((await match.move(0, 'a')).code).toBe(503);
    await club.act('free', { player: 1 });
    await isClosed(socket);
  });

  test('a clock is not charged for a pause that its match only hears of at the end', async () => {
    const database = newPath();
    const { club, match } = await underWay({ clock: { minutes: 1 } }, { database, grace: 0 });
    await match.play('a b');
    const [before] = (await match.view()).times.left;
    // This is the entry that a server would have stored just before it died. At uptime 0, no clock had been charged.
    const data = JSON.stringify({ events: [{ type: 'pause', uptime: 0, at: 0 }] });
    new Sqlite(database, { timeout: 5000 })
      .prepare(
        'insert into twoply_tournament_entries select tournament, max(seq) + 1, 0, ? from twoply_tournament_entries',
      )
      .run(data);
    await sleep(100);
    await club.act('resume');
    const { events } = JSON.parse(await (await fetch(`${club.url}/api/matches/${match.id}/export`)).text()).matches[0];
    expect(events.findLast(({ type }) => type === 'clocks').left[0]).toBeGreaterThanOrEqual(before);
    expect(events.filter(({ isPaused }) => isPaused)).toHaveLength(1);
  });

  test('a ruling holds in a match even if the server died before it told the match', async () => {
    const database = newPath();
    const first = await serve(database);
    const club = await createTournament(first.url, { clock: { minutes: 1 } });
    await club.joinAll();
    await club.startRound(1);
    await (await club.matchOn(1)).play('a b');
    const { seq } = new Sqlite(database).prepare('select max(seq) as seq from entries').get();
    await club.act('pause');
    await club.giveResult(1, 2, 'draw');
    first.child.kill('SIGKILL');
    await first.exited;
    const file = new Sqlite(database);
    file.exec(`delete from entries where seq > ${seq} or data like '%rulings%'`);
    file.close();

    const restarted = tournamentAt((await serve(database)).url, club);
    const views = await Promise.all([1, 2].map(async (board) => (await restarted.matchOn(board)).view(0)));
    expect(views).toMatchObject([{ isPaused: true, times: { running: null } }, { status: { code: 'ruling' } }]);
  });

  test('deleting a tournament leaves no name, and no secret was ever stored or logged', async () => {
    const database = newPath();
    const server = await serve(database);
    const club = await createTournament(server.url, { players: ['Ann Unique', 'Bo Unique'], key: 'the-own-key' });
    await club.joinAll();
    await club.startRound(1);
    const match = await club.matchOn(1);
    const wall = await club.follow({ boards: true });
    const stored = () =>
      fs.readdirSync(dirname(database)).map((name) => fs.readFileSync(join(dirname(database), name), 'latin1'));
    expect(String(stored())).toContain('Ann Unique');
    for (const secret of [club.code, club.token, ...match.tokens, 'the-own-key']) {
      expect(stored() + server.output()).not.toContain(secret);
    }
    expect((await club.remove()).status).toBe(200);
    await isClosed(wall.socket);
    expect([(await club.view()).status, (await match.view(0)).code]).toEqual([404, 404]);
    server.child.kill();
    await server.exited;
    expect(stored() + server.output()).not.toContain('Unique');
  });

  test.each([['SQLite'], ...(HAS_POSTGRES ? [['PostgreSQL']] : [])])(
    'on %s, a prune deletes a tournament whole or not at all',
    async (kind) => {
      const database = kind === 'SQLite' ? newPath() : await postgres.createDatabase();
      const { url } = await freshServer({ database });
      const clubs = [];
      for (const clock of [null, null, { days: 1 }]) {
        const club = await createTournament(url, { clock });
        await club.joinAll();
        await club.startRound(1);
        await (await club.matchOn(1)).play('a b');
        clubs.push(club);
      }
      const age = ['entries', 'twoply_tournament_entries'].map((table) => `update ${table} set at = 0`).join('; ');
      if (kind === 'SQLite') new Sqlite(database, { timeout: 5000 }).exec(age);
      else await query(database, age);
      await (await clubs[1].matchOn(1)).move(2, 'c');
      const gone = await clubs[0].matchOn(1);
      expect(run('twoply', ['prune', '--older-than', '30', '--database', database])).toMatchObject({
        stdout: 'Deleted 1 tournament.\n',
        stderr: expect.stringContaining('Kept 1 tournament with a running clock.'),
      });
      expect([(await clubs[0].view()).status, (await gone.view(0)).code]).toEqual([404, 404]);
      expect((await (await clubs[1].matchOn(2)).move(0, 'a')).code).toBe(200);
    },
  );

  test.skipIf(!HAS_POSTGRES)('a tournament goes on after a backup and a copy into PostgreSQL', async () => {
    const [database, backup, target] = [newPath(), newPath(), await postgres.createDatabase()];
    const { club } = await underWay({}, { database });
    expect(run('twoply', ['backup', backup, '--database', database]).status).toBe(0);
    expect(run('twoply', ['copy', target, '--database', backup]).stdout).toContain('2 matches and 1 tournament');
    const { url } = await freshServer({ database: target });
    const copied = tournamentAt(url, club);
    await (await copied.matchOn(1)).play(FIRST_WINS);
    expect((await callTournaments(url, '/find', { code: club.code })).rounds[0][0].result).toBe('1-0');
    await copied.remove();
    expect(await query(target, 'select id from matches')).toEqual([]);
  });

  test.skipIf(!HAS_POSTGRES)('three servers run one tournament together', async () => {
    const database = await postgres.createDatabase();
    const servers = await Promise.all([1, 2, 3].map(() => freshServer({ database })));
    const created = await createTournament(servers[0].url, { players: namesOf(60) });
    const clubs = servers.map(({ url }) => tournamentAt(url, created));
    const wall = await clubs[2].follow({ boards: true });
    const joins = await Promise.all(namesOf(60).map((_, index) => clubs[index % 3].join(index + 1)));
    expect(new Set(joins.map(({ status }) => status))).toEqual(new Set([200]));
    await Promise.all(clubs.map((club) => club.startRound(1)));
    expect(await query(database, 'select count(*)::int from matches')).toEqual([{ count: 30 }]);

    const matches = await Promise.all(namesOf(30).map((_, index) => clubs[index % 3].matchOn(index + 1)));
    const player = await servers[0].connect(matches[0].id, matches[0].tokens[0]);
    await clubs[1].act('pause');
    await player.hears({ isPaused: true });
    await clubs[2].act('resume');
    const ends = await Promise.all(matches.map((match) => match.act(1, 'resign')));
    expect(new Set(ends.map(({ code }) => code))).toEqual(new Set([200]));
    const results = () => wall.heard.flatMap(({ events = [] }) => events).filter(({ type }) => type === 'result');
    await expect.poll(results).toHaveLength(30);
    expect((await clubs[1].startRound(2)).standings.filter(({ points }) => points === 1)).toHaveLength(30);
  });
});

test.each([
  ['Café "night"; 5b', 'Cafe-night-5b.csv'],
  ['Шахматы', 'tournament.csv'],
])('the download of the tournament %j is named %s', async (title, name) => {
  const { url } = await freshServer();
  const { id } = await createTournament(url, { title });
  const { headers } = await fetch(`${url}/api/tournaments/${id}/export?format=csv`);
  expect(headers.get('content-disposition')).toBe(`attachment; filename="${name}"`);
});
