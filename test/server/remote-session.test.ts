// What only a remote session does. session.test.ts has what it shares with a local one.
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { createMatch, joinMatch, openMatch } from '../../dist/client/index.js';
import { unwrap } from '../../dist/index.js';
import { startServer } from '../../dist/server/index.js';
import goofspiel from '../../examples/goofspiel.ts';
import { quietGame } from '../armies.ts';
import { temporaryFolder } from '../command/run.ts';
import { relayTo } from '../relay.ts';
import { clientOf, freshServer } from './client.ts';

function kept(opened) {
  const session = unwrap(opened);
  onTestFinished(() => session.close());
  return session;
}

const confirmed = (session) => session.waitFor(({ unsent }) => unsent.length === 0);

async function send(session, type, move) {
  await session.waitFor(({ commands }) => commands.includes(type));
  unwrap(session.send({ type, move }));
  return confirmed(session);
}

/** Bo is connected through a relay, so that a test can cut his network alone. */
async function seatTwo(settings, server) {
  const client = await freshServer({ rateLimit: false, ...server });
  const relay = await relayTo(client.url);
  const game = typeof settings.game === 'object' ? settings.game : undefined;
  const ann = kept(await createMatch(client.url, { name: 'Ann', ...settings }));
  const bo = kept(await joinMatch(ann.links.invite.replace(`${client.url}/`, relay.url), { name: 'Bo', game }));
  async function play(moves) {
    for (const [ply, move] of moves.split(' ').entries()) await send(ply % 2 ? bo : ann, 'move', move);
  }
  async function cutOff() {
    relay.isDown = true;
    relay.cut();
    await bo.waitFor(({ isConnected }) => !isConnected);
  }
  function reconnect() {
    relay.isDown = false;
    bo.checkConnection();
  }
  await ann.waitFor(({ status }) => status.kind === 'turn');
  return { ...client, relay, ann, bo, play, cutOff, reconnect, id: ann.view.id };
}

test('a mating move that has not reached the server ends nothing, and the flag can still fall', async () => {
  const { ann, bo, play, cutOff, reconnect } = await seatTwo({ game: 'chess', clock: { minutes: 0.05, increment: 0 } });
  await play('f3 e5 g4');
  await bo.waitFor(({ history }) => history.length === 3);
  await cutOff();
  unwrap(bo.send({ type: 'move', move: 'Qh4' }));
  expect(bo.view).toMatchObject({
    status: { kind: 'turn', seat: 1 },
    unsent: [{ type: 'move', move: 'd8h4' }],
    legalMoves: [],
    score: { wins: [0, 0] },
    times: { running: 1 },
  });
  expect(bo.view.history).toHaveLength(4);

  await ann.waitFor(({ status }) => status.kind === 'over');
  reconnect();
  const { status, history, refusal } = await confirmed(bo);
  expect([status.winner, status.code, history.length, refusal.messageCode]).toEqual([0, 'time', 3, 'session.too-late']);
});

test('an unconfirmed winning move shows no verdict and no winning line', async () => {
  const { bo, play, cutOff, reconnect } = await seatTwo({ game: 'tictactoe' });
  await play('a1 b1 a2 b2 c3');
  await bo.waitFor(({ history }) => history.length === 5);
  await cutOff();
  unwrap(bo.send({ type: 'move', move: 'b3' }));
  const shown = () => [bo.view.scene.verdict, bo.view.scene.board.marks.some(({ kind }) => kind === 'win')];
  expect(shown()).toEqual([undefined, false]);
  reconnect();
  await confirmed(bo);
  expect(shown()).toEqual(['Congratulations, {1}! You win.', true]);
});

test('a resignation made offline is kept, and holds though the other player has moved meanwhile', async () => {
  const { ann, bo, play, cutOff, reconnect } = await seatTwo({ game: 'connect4' });
  await play('a b');
  await cutOff();
  unwrap(bo.send({ type: 'resign' }));
  expect([bo.view.status.kind, bo.view.unsent, bo.view.commands]).toEqual(['turn', [{ type: 'resign' }], []]);
  await send(ann, 'move', 'c');
  reconnect();
  expect((await confirmed(bo)).status).toMatchObject({ winner: 0, code: 'resignation' });
});

test('a move whose confirmation is lost is made once', async () => {
  const { ann, bo, play, relay } = await seatTwo({ game: 'connect4' });
  await play('a');
  await bo.waitFor(({ legalMoves }) => legalMoves.length > 0);
  relay.losing = /"moves"/;
  unwrap(bo.send({ type: 'move', move: 'b' }));
  await ann.waitFor(({ history }) => history.length === 2);
  relay.losing = undefined;
  relay.cut();
  expect(await confirmed(bo)).toMatchObject({ history: [{ id: 'a' }, { id: 'b' }], refusal: undefined });
});

test('an offer cannot replace another, over the protocol either', async () => {
  const { ann, bo, play, call, id } = await seatTwo({ game: 'connect4' });
  await play('a b');
  await send(ann, 'takeback');
  await bo.waitFor(({ offer }) => offer !== null);
  for (const session of [ann, bo]) {
    expect([session.view.commands.includes('draw'), session.send({ type: 'draw' }).error.code]).toEqual([
      false,
      'offer-open',
    ]);
    const token = session.links.seat.split('=')[1];
    expect(await call(`/${id}/actions`, { action: 'draw' }, token)).toMatchObject({
      code: 409,
      error: { code: 'offer-open' },
    });
  }
  expect((await call(`/${id}`)).offer).toEqual({ kind: 'takeback', seat: 0 });
});

test('moving on declines an offer, withdrawing does not, and a declined one is not on offer again', async () => {
  const { ann, bo, play } = await seatTwo({ game: 'connect4' });
  await play('a');
  await send(ann, 'takeback');
  expect((await send(ann, 'decline')).declined).toBeNull();
  expect(ann.view.commands).not.toContain('takeback');
  await send(ann, 'draw');
  await send(bo, 'move', 'b');
  const { declined, commands } = await ann.waitFor(({ history }) => history.length === 2);
  expect([declined, commands.includes('draw')]).toEqual([{ kind: 'draw', seat: 0 }, true]);
  expect(kept(await openMatch(ann.links.watch)).view.declined).toEqual(declined);
});

test('a premove is played when the turn comes, and an illegal one is dropped', async () => {
  const { ann, bo } = await seatTwo({ game: 'chess' });
  expect(bo.send({ type: 'move', move: 'e5' }).error.code).toBe('out-of-turn');
  await send(bo, 'premove', 'e7e5');
  await send(ann, 'move', 'e4');
  await ann.waitFor(({ history }) => history.length === 2);
  expect(bo.send({ type: 'premove', move: 'e5e4' }).error.message).toBe(
    '"e5e4" cannot be your next move, whatever your opponent plays.',
  );
  expect(bo.view.premoves.map(({ id }) => id)).toContain('e5d4');
  await send(bo, 'premove', 'exd4');
  expect([bo.view.premove, bo.view.premovePicks]).toEqual(['exd4', ['e5', 'd4']]);
  await send(ann, 'move', 'Nf3');
  expect(await bo.waitFor(({ history }) => history.length === 3)).toMatchObject({ premove: undefined, unsent: [] });
});

test("Blue's setup is held by the server, secret and replaceable, through a restart and with Blue gone", async () => {
  const database = join(temporaryFolder(), 'games.db');
  const first = await startServer({ database });
  const red = kept(await createMatch(first.url, { game: 'stratego', name: 'Ann' }));
  const blue = kept(await joinMatch(red.links.invite, { name: 'Bo' }));
  const spectator = await clientOf(first.url).connect(red.view.id);
  const [draft, final] = blue.view.legalMoves.map(({ id }) => id);
  await send(blue, 'move', draft);
  expect((await send(blue, 'cancel')).sealedMove).toBeUndefined();
  await send(blue, 'move', draft);
  await send(blue, 'move', final);
  const exported = await fetch(`${first.url}/api/matches/${red.view.id}/export`).then((answer) => answer.text());
  expect(JSON.stringify([spectator.heard, exported])).not.toContain('setup:');
  expect(spectator.heard.filter(({ type }) => type === 'state')).toHaveLength(1);
  expect([red.view.sealedMove, red.view.history]).toEqual([undefined, []]);
  blue.close();
  await first.close();

  const second = await startServer({ database, port: Number(new URL(first.url).port) });
  onTestFinished(() => second.close());
  const otherDevice = kept(await openMatch(blue.links.seat));
  expect(otherDevice.view.sealedMove).toBe(final);
  otherDevice.close();
  expect(await send(red, 'move', red.view.legalMoves[0].id)).toMatchObject({
    status: { seat: 0 },
    history: [{}, { id: 'hidden' }],
  });
  expect(kept(await openMatch(blue.links.seat)).view).toMatchObject({
    history: [{ id: 'hidden' }, { id: final }],
    sealedMove: undefined,
  });
});

const GOOFSPIEL = [{ game: goofspiel }, { games: ['examples/goofspiel.ts'] }];

test('in Goofspiel either player may bid first, also when the bids cross on the way', async () => {
  const { ann, bo, cutOff, reconnect } = await seatTwo(...GOOFSPIEL);
  const bids = ({ history }) => history.map(({ label }) => label).filter((label) => label.includes('against'));
  expect(bo.send({ type: 'move', move: '9' }).error.code).toBe('illegal-move');
  await send(bo, 'move', '2');
  await send(ann, 'move', '7');
  expect((await bo.waitFor((view) => bids(view).length === 1)).legalMoves.map(({ id }) => id).join('')).toBe('134567');

  await cutOff();
  unwrap(bo.send({ type: 'move', move: '5' }));
  await send(ann, 'move', '1');
  reconnect();
  expect(bids(await confirmed(bo))).toEqual(['2 against 7', '5 against 1']);
});

test('the server seals only where the rules allow, only when asked to, and only for the position that was seen', async () => {
  const { seatTwo: seatByHttp, call } = await freshServer(GOOFSPIEL[1]);
  const post = ({ id, tokens }, seat, body) => call(`/${id}/moves`, body, tokens[seat]);
  const plain = await seatByHttp();
  expect((await post(plain, 1, { ply: 0, move: 'a', sealed: true })).error.code).toBe('not-simultaneous');

  const match = await seatByHttp({ game: 'goofspiel' });
  expect((await post(match, 1, { ply: 1, move: '2' })).error.code).toBe('out-of-turn');
  expect((await post(match, 0, { ply: 1, move: '2', sealed: true })).error.code).toBe('not-simultaneous');
  expect((await post(match, 1, { ply: 1, move: '8', sealed: true })).code).toBe(422);
  expect(await post(match, 1, { ply: 1, move: '2', sealed: true })).toMatchObject({
    sealedMove: '2',
    legalMoves: [],
    ply: 1,
  });
  expect((await post(match, 0, { ply: 1, move: '3' })).ply).toBe(4);
  expect((await post(match, 1, { ply: 1, move: '4', sealed: true })).error.code).toBe('stale');
});

test('a spectator has no commands, and a match that was aborted with a seat open has no rematch', async () => {
  const { url } = await freshServer();
  const ann = kept(await createMatch(url, { game: 'connect4', name: 'Ann' }));
  const spectator = kept(await openMatch(ann.links.watch));
  expect([ann.view.status, ann.view.commands, spectator.view.commands]).toEqual([{ kind: 'waiting' }, ['abort'], []]);
  expect(spectator.send({ type: 'abort' }).error.code).toBe('not-your-seat');
  expect(await send(ann, 'abort')).toMatchObject({ status: { code: 'aborted' }, commands: [] });
});

test('a wrong link or game is refused with its cause, and takes no seat', async () => {
  const { url } = await freshServer(GOOFSPIEL[1]);
  const ann = kept(await createMatch(url, { game: goofspiel, name: 'Ann' }));
  const refusals = await Promise.all([
    createMatch('localhost:80', { game: 'chess', name: 'Ann' }),
    createMatch(url, { game: 'chess', name: 'Ann', options: { rows: 3 } }),
    createMatch(url),
    joinMatch(ann.links.invite),
    openMatch(url),
    openMatch(`${url}/match/AAAAAAAAAAAA`),
    openMatch(`${ann.links.seat}x`, { game: goofspiel }),
    joinMatch(ann.links.watch, { name: 'Bo', game: goofspiel }),
    joinMatch(ann.links.invite, { name: 'Bo' }),
    joinMatch(ann.links.invite, { name: 'Bo', game: { ...goofspiel, id: 'other' } }),
  ]);
  expect(refusals.map(({ error }) => error.code).join(' ')).toBe(
    'bad-address bad-options malformed malformed bad-address not-found bad-token bad-invite no-game wrong-game',
  );
  expect(ann.view.openSeat).toBe(1);
});

test.each([
  ['replaced', { type: 'move', move: '5' }, '5 against 1'],
  ['cancelled', { type: 'cancel' }, 'a sealed bid'],
])('a bid that was sealed and %s while offline is not played', async (_, command, label) => {
  const { ann, bo, cutOff, reconnect } = await seatTwo(...GOOFSPIEL);
  await cutOff();
  unwrap(bo.send({ type: 'move', move: '2' }));
  unwrap(bo.send(command));
  await send(ann, 'move', '1');
  const askedAgain = [];
  bo.subscribe(() => askedAgain.push(bo.view.history.length === 2 && bo.view.legalMoves.length > 0));
  reconnect();
  const moves = (await confirmed(bo)).history.filter(({ seat }) => seat !== null);
  expect([moves.at(-1).label, askedAgain.includes(true)]).toEqual([label, command.type === 'cancel']);
});

test('an old position of a game with secrets is missing until it is fetched', async () => {
  const { url, seatTwo: seatByHttp } = await freshServer({ rateLimit: false });
  const match = await seatByHttp({ game: 'stratego' });
  await match.play(quietGame(14).join(' '));
  const { view } = kept(await openMatch(`${url}/match/${match.id}`));
  expect(view.stateAt(3)).toBeUndefined();
  expect([await view.loadPositions(3, 3), view.stateAt(3).plies]).toEqual([true, 3]);
});
