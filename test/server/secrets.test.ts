import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { ARMY, TWIN_ARMY } from '../armies.ts';
import { freshServer } from './client.ts';

/** Every byte that Blue and a spectator get in one match, but for its id and its date. */
async function overhear(army) {
  const { url, seatTwo, connect } = await freshServer();
  const match = await seatTwo({ game: 'stratego' });
  const sockets = [await connect(match.id, match.tokens[1]), await connect(match.id)];
  const heard = [];
  async function look() {
    heard.push(await match.view(1), await match.view());
    for (const headers of [{}, { authorization: `Bearer ${match.tokens[1]}` }]) {
      heard.push(await (await fetch(`${url}/api/matches/${match.id}/export`, { headers })).text());
    }
  }
  for (const [ply, move] of [army, ARMY, 'e4e5', 'f7f6', 'e5e6', 'f6e6', 'a4a5'].entries()) {
    if (ply % 2 === 1) for (const wrong of ['a1a2', 'c1c2', 'e6e4']) heard.push(await match.move(ply, wrong));
    const answer = await match.move(ply, move);
    expect(answer.code).toBe(200);
    if (ply % 2 === 1) heard.push(answer);
    await look();
  }
  heard.push(await match.act(1, 'takeback'), await match.act(1, 'resign'));
  await look();
  for (const socket of sockets) await socket.hears({ status: { kind: 'over' } });
  heard.push(
    sockets.map((socket) => socket.heard),
    (await connect(match.id)).heard,
  );
  return {
    own: await match.view(0),
    text: JSON.stringify(heard)
      .replaceAll(match.id, '')
      .replace(/"createdAt":\d+/g, ''),
  };
}

test('two matches that differ only in hidden ranks are the same on the wire', async () => {
  const [one, other] = [await overhear(ARMY), await overhear(TWIN_ARMY)];
  expect([one.own.history.slice(0, 2), other.own.history[0]]).toEqual([[ARMY, 'hidden'], TWIN_ARMY]);
  expect(one.text).toContain('blue marshal');
  expect(one.text).toBe(other.text);
});

test.each(['checkers', 'stratego'])('%s is played to the end against the computer', async (game) => {
  const match = await (await freshServer({ rateLimit: false })).seatTwo({
    game,
    computer: 'easy',
    seat: 1,
    ...(game === 'stratego' && { options: { drawAfter: 8 } }),
  });
  let view = await match.view(1);
  while (view.status.kind === 'turn') {
    view = view.legalMoves.length > 0 ? await match.move(view.ply, view.legalMoves.at(-1)) : await match.view(1);
    expect(view.code).toBe(200);
    await sleep(5);
  }
  expect(view.ply).toBeGreaterThan(10);
});
