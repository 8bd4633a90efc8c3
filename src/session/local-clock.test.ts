import { expect, test } from 'vitest';
import { chess, connect4, stratego } from '../games/index.ts';
import { ok, Series, unwrap } from '../index.ts';
import { LocalSession } from './local-session.ts';

const BLITZ = { minutes: 1, increment: 2 };
const DAY = 86_400_000;

/** A table whose time passes only when the test says so. */
function tableOf(game, changes = {}) {
  const time = { now: 1_000_000 };
  const surroundings = { now: () => time.now };
  const session = new LocalSession(unwrap(Series.create(game, surroundings)));
  unwrap(session.startMatch({ clock: BLITZ, ...changes }));
  const copy = (text = session.series.serialize()) => unwrap(Series.open(game, text, surroundings));
  const send = (...types) => types.forEach((type) => void unwrap(session.send({ type })));
  const play = (...moves) => moves.forEach((move) => void unwrap(session.send({ type: 'move', move })));
  function watch(seconds) {
    for (let second = 0; second < seconds; second++) {
      time.now += 1000;
      session.checkClock();
    }
  }
  return { session, time, copy, send, play, watch };
}

test('the clock starts once both have moved, a move earns the increment, and a flag ends the game', () => {
  const { session, play, watch } = tableOf(connect4);
  play('a');
  watch(100);
  expect([session.view.times, session.view.commands.includes('pause')]).toEqual([
    { left: [60_000, 60_000], running: null },
    false,
  ]);
  play('b');
  watch(10);
  play('a');
  expect(session.view.times).toEqual({ left: [52_000, 60_000], running: 1 });
  watch(60);
  expect(session.view.status).toMatchObject({ winner: 0, code: 'time' });
  expect([session.view.times, session.view.score.wins]).toEqual([{ left: [52_000, 0], running: null }, [1, 0]]);
});

test('a flag against a lone king is a draw', () => {
  const { session, play, watch } = tableOf(chess, { options: { fen: '7k/8/8/8/8/8/8/KR6 w - - 0 1' } });
  play('Rb2', 'Kh7');
  watch(60);
  expect(session.view.status).toMatchObject({ winner: null, code: 'time-without-material' });
});

test('nobody moves or is charged during a pause, which outlasts a reload and a take-back', () => {
  const { session, time, copy, send, play, watch } = tableOf(connect4);
  play('a', 'b', 'c');
  watch(5);
  send('pause');
  time.now += DAY;
  expect([session.view.legalMoves, session.send({ type: 'move', move: 'a' }).error.code]).toEqual([[], 'paused']);
  expect(new LocalSession(copy()).view).toMatchObject({ isPaused: true, times: { left: [62_000, 55_000] } });
  send('takeback');
  expect(session.view.isPaused).toBe(true);
  send('resume');
  expect(session.view.times).toEqual({ left: [62_000, 55_000], running: 0 });
});

test('a pause ends when the moves that started the clock are taken back', () => {
  const { session, send, play } = tableOf(connect4);
  play('a', 'b');
  send('pause', 'takeback');
  play('c');
  expect([session.view.isPaused, session.view.times.running]).toEqual([false, 0]);
});

test.each([DAY, -DAY])('a jump of %i ms, as when the device sleeps, pauses the game as of the last check', (jump) => {
  const { session, time, play, watch } = tableOf(connect4);
  play('a', 'b');
  watch(7);
  time.now += jump;
  expect(session.send({ type: 'move', move: 'a' }).error.code).toBe('paused');
  expect(session.view.times).toEqual({ left: [53_000, 60_000], running: null });
});

test('a game that was stored with its clock running opens paused, as of when it was last seen', () => {
  const { time, copy, play, watch } = tableOf(connect4);
  play('a', 'b');
  watch(7);
  const seenAt = time.now;
  for (const later of [500, DAY]) {
    time.now += later;
    const reopened = new LocalSession(copy());
    reopened.checkClock(seenAt);
    expect(reopened.view).toMatchObject({ isPaused: true, times: { left: [53_000, 60_000] } });
  }
});

test('a second tab follows a running clock without changing it', () => {
  const { session, time, copy, play, watch } = tableOf(connect4);
  const other = new LocalSession(copy());
  play('a', 'b');
  watch(20);
  other.replaceSeries(copy());
  other.checkClock(time.now - 1000);
  expect(other.series.serialize()).toBe(session.series.serialize());
  expect(other.view.times).toEqual({ left: [40_000, 60_000], running: 0 });
});

test('taking back a loss on time gives half a minute, and waits', () => {
  const { session, send, play, watch } = tableOf(connect4);
  play('a', 'b');
  watch(60);
  send('takeback');
  expect(session.view).toMatchObject({ isPaused: true, times: { left: [30_000, 60_000] }, score: { wins: [0, 0] } });
  send('resume');
  play('c');
  expect(session.view.history).toHaveLength(3);
});

test('no clock runs while the screen is handed over, or during a draw offer that hides it', () => {
  const { session, send, play, watch } = tableOf(stratego);
  for (let ply = 0; ply < 3; ply++) {
    watch(100);
    send('take-screen');
    watch(3);
    play(session.view.legalMoves[0].id);
  }
  expect(session.view.times).toEqual({ left: [59_000, 60_000], running: null });
  send('take-screen', 'draw');
  watch(100);
  send('decline', 'take-screen', 'pause');
  expect(session.view).toMatchObject({ viewer: null, handOverTo: undefined });
  send('resume');
  expect(session.view).toMatchObject({ handOverTo: 1, times: { left: [59_000, 60_000], running: null } });
});

test('the computer is never charged, and does not move during a pause', () => {
  const { session, send, play, watch } = tableOf(connect4, { computers: [null, 'max'] });
  play('a');
  unwrap(session.playBotMove(ok('b')));
  play('a');
  watch(100);
  send('pause');
  expect([session.botToMove, session.playBotMove(ok('b')).ok]).toEqual([undefined, false]);
  send('resume');
  unwrap(session.playBotMove(ok('b')));
  expect(session.view.times).toEqual({ left: [62_000, 60_000], running: 0 });
});

test('the clock carries over to the next match and past an import, until it is changed', () => {
  const { session, send, play } = tableOf(chess);
  play('e4');
  send('restart', 'resign', 'rematch');
  expect(session.view.clock).toEqual(BLITZ);
  unwrap(session.import({ options: {}, moves: ['e2e4', 'e7e5'] }));
  expect(session.view.clock).toBe(null);
  send('restart');
  expect(session.view.clock).toEqual(BLITZ);
  unwrap(session.startMatch({ clock: null }));
  expect([session.view.clock, session.view.times]).toEqual([null, null]);
});

test.each([{ minutes: 0, increment: 0 }, { minutes: 5, increment: Number.NaN }, { days: 1 }])(
  'the clock %j is refused, and nothing changes',
  (clock) => {
    const { session, play } = tableOf(connect4);
    play('a');
    const before = session.series.serialize();
    expect([session.startMatch({ clock }).error.code, session.series.serialize()]).toEqual(['bad-clock', before]);
  },
);

test('a lone person whom the next match moves to the other seat keeps their name and score', () => {
  const { session, send } = tableOf(connect4, { names: ['Ann', ''], computers: [null, 'easy'] });
  send('resign');
  unwrap(session.startMatch({ computers: ['easy', null] }));
  expect(session.view).toMatchObject({ names: ['Computer (easy)', 'Ann'], score: { wins: [1, 0] } });
});

test('a match that was saved from a server has no clock here, and neither has any match in the terminal', () => {
  const { session, time, copy, send, play } = tableOf(connect4);
  play('a', 'b');
  const fromServer = JSON.parse(session.series.serialize());
  fromServer.matches[0].events.splice(3, 0, { type: 'start', at: 0 });
  send('pause');
  time.now += DAY;
  for (const each of [
    new LocalSession(copy(JSON.stringify(fromServer))),
    new LocalSession(copy(), { ignoresClock: true }),
  ]) {
    unwrap(each.send({ type: 'move', move: 'c' }));
    expect(each.view).toMatchObject({ clock: null, times: null, status: { kind: 'turn', seat: 1 } });
  }
});
