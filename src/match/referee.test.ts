import { expect, test } from 'vitest';
import { battle, chess, connect4 } from '../games/index.ts';
import { Match, unwrap } from '../index.ts';
import { timeLeft } from './clock.ts';
import { MAX_EVENTS, Referee } from './referee.ts';

function start({ game = connect4, control, ...setup } = {}) {
  const clock = { now: 1000, outages: [] };
  const time = { now: () => clock.now, outages: () => clock.outages };
  const match = unwrap(Match.create(game, setup));
  if (control) match.logEvent({ type: 'control', control });
  match.logEvent({ type: 'start' });
  const referee = new Referee(match, time);
  const play = (moves, seconds = 0) => {
    for (const move of moves.split(' ')) {
      clock.now += 1000 * seconds;
      referee.endIfOutOfTime();
      unwrap(referee.play(referee.status.seat, move));
    }
  };
  const seconds = () => timeLeft(referee.onlineState.clocks, clock.now).map((left) => left / 1000);
  return { referee, match, clock, time, play, seconds };
}

test("clocks start after each side's first move, and add the increment", () => {
  const { referee, play, seconds } = start({ control: { minutes: 1, increment: 2 } });
  play('d', 500);
  expect(referee.deadline).toBeUndefined();
  play('d', 500);
  expect(seconds()).toEqual([60, 60]);
  play('a b', 10);
  play('a', 1);
  expect(seconds()).toEqual([53, 52]);
});

test('days a move start afresh with each move', () => {
  const { play, seconds } = start({ control: { days: 1 } });
  play('d d a b a', 80_000);
  expect(seconds()).toEqual([86_400, 86_400]);
});

test('whoever grants a take-back has their days afresh', () => {
  const { referee, clock, play, seconds } = start({ control: { days: 1 } });
  play('d d a');
  clock.now += 80_000_000;
  referee.act(0, 'takeback');
  referee.act(1, 'grant');
  play('b');
  expect(seconds()).toEqual([86_400, 86_400]);
});

test('a flag falls at zero, and the stored clocks say the same', () => {
  const { referee, match, clock, time, play, seconds } = start({ control: { minutes: 1, increment: 0 } });
  play('d d');
  clock.now += 59_999;
  referee.endIfOutOfTime();
  expect(referee.status.kind).toBe('turn');
  const copy = new Referee(unwrap(Match.open(connect4, JSON.parse(JSON.stringify(match.record)))), time);
  clock.now++;
  for (const each of [referee, copy]) {
    each.endIfOutOfTime();
    expect([each.status, each.deadline]).toEqual([
      { kind: 'over', winner: 1, reason: 'time', code: 'time' },
      undefined,
    ]);
  }
  expect([seconds(), referee.play(0, 'a').error.code]).toEqual([[0, 60], 'game-over']);
});

test.each([
  ['a bare king', '4k3/8/8/8/8/8/8/R3K3', null],
  ['a knight against a queen', 'n3k3/8/8/8/8/8/8/1Q2K3', null],
  ['a knight against a rook', 'n3k3/8/8/8/8/8/8/1R2K3', 1],
  ['a bishop against a rook', 'b3k3/8/8/8/8/8/8/1R2K3', null],
  ['a bishop against a pawn', 'b3k3/8/8/8/8/8/P7/4K3', 1],
  ['a bishop against one of the other colour', 'b3k3/8/8/8/8/8/8/B3K3', 1],
  ['two knights', 'nn2k3/8/8/8/8/8/8/2Q1K3', 1],
  ['a pawn', '4k3/p7/8/8/8/8/8/1Q2K3', 1],
])('in chess, when White flags and Black has %s, the winner is %s', (_, board, winner) => {
  const { referee, clock, play } = start({
    game: chess,
    options: { fen: `${board} w - -` },
    control: { minutes: 1, increment: 0 },
  });
  play('Kf1 Kf8');
  clock.now += 60_000;
  referee.endIfOutOfTime();
  expect(referee.status).toMatchObject({ kind: 'over', winner });
});

test('a match is aborted only before both have moved', () => {
  const [early, late] = [start(), start()];
  early.play('d');
  late.play('d d');
  expect([early.referee.act(0, 'abort').ok, early.referee.status.reason]).toEqual([true, 'aborted']);
  expect(late.referee.act(1, 'abort').error.code).toBe('too-late');
});

test("a draw offer outlasts its maker's move but not the reply, and is not repeated", () => {
  const { referee, play } = start();
  referee.act(0, 'draw');
  referee.act(1, 'decline');
  expect(referee.act(0, 'draw').error.code).toBe('declined');
  play('d d');
  referee.act(0, 'draw');
  play('a');
  expect(referee.onlineState.offer).toEqual({ kind: 'draw', seat: 0 });
  play('a');
  referee.act(1, 'draw');
  expect(referee.status.kind).toBe('turn');
  referee.act(0, 'draw');
  expect(referee.status).toEqual({ kind: 'over', winner: null, reason: 'agreement', code: 'agreement' });
});

test('a draw that can be claimed needs no agreement', () => {
  const { referee, play } = start({ game: chess });
  play('Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8');
  referee.act(1, 'draw');
  expect(referee.status.reason).toBe('threefold repetition');
});

test("a take-back goes to the asker's last move, once it is agreed, and the clock follows", () => {
  const { referee, match, play } = start({ control: { minutes: 1, increment: 0 } });
  expect(referee.act(0, 'takeback').error.code).toBe('nothing-to-undo');
  play('a b c d');
  referee.act(0, 'takeback');
  expect([match.plyCount, referee.onlineState.revision]).toEqual([4, 4]);
  expect(referee.act(0, 'grant').error.code).toBe('stale');
  referee.act(1, 'grant');
  expect([match.transcript.moves, referee.onlineState.revision, referee.onlineState.clocks.running]).toEqual([
    ['a', 'b'],
    5,
    0,
  ]);
});

test('nothing is taken back across a roll, or after the end', () => {
  const duel = start({ game: battle, options: { rules: 'duel' } });
  duel.play('attack heavy');
  expect(duel.referee.act(0, 'takeback').error.code).toBe('undo-roll');
  duel.referee.act(0, 'resign');
  expect(duel.referee.act(0, 'takeback').error.code).toBe('game-over');
});

test('the computer grants take-backs and rematches, and declines draws', () => {
  const { referee, match, play } = start({ computers: [null, 'easy'] });
  play('a b');
  expect([referee.act(0, 'takeback').ok, match.plyCount]).toEqual([true, 0]);
  expect(referee.act(0, 'draw').error.code).toBe('declined');
  expect(referee.act(0, 'rematch').error.code).toBe('not-over');
  referee.act(0, 'resign');
  expect(referee.act(0, 'rematch').value).toBe('rematch');
});

test('a move is charged until it arrived, and the next clock starts when it is played', () => {
  const { referee, clock, play, seconds } = start({ control: { minutes: 1, increment: 0 } });
  play('d d');
  const arrivedAt = clock.now + 59_000;
  clock.now += 67_000;
  referee.endIfOutOfTime(arrivedAt);
  expect([referee.play(0, 'a', arrivedAt).ok, seconds()]).toEqual([true, [1, 60]]);
});

test('outages and their graces are not charged, however they overlap', () => {
  const { referee, clock, play } = start({ control: { minutes: 1, increment: 0 } });
  play('d d');
  clock.outages = [
    { start: 11_000, end: 13_000, graceEnd: 28_000 },
    { start: 20_000, end: 21_000, graceEnd: 21_000 },
    { start: 25_000, end: 25_000, graceEnd: 40_000 },
    { start: 50_000, end: 52_000, graceEnd: 52_000 },
  ];
  clock.now = 30_000;
  expect(referee.times).toMatchObject({ left: [50_000, 60_000], running: 0 });
  clock.now = 60_000;
  expect([referee.times, referee.deadline]).toEqual([{ left: [32_000, 60_000], running: 0 }, 92_000]);
  // One that begins after the flag has fallen comes too late.
  clock.outages.push({ start: 93_000, end: 95_000, graceEnd: 110_000 });
  expect(referee.deadline).toBe(92_000);
});

test('a grace covers both players, each until they have moved', () => {
  const { referee, clock, play } = start({ control: { minutes: 1, increment: 0 } });
  play('d d');
  clock.outages = [{ start: 2000, end: 2000, graceEnd: 17_000 }];
  play('a', 3);
  expect(referee.times).toEqual({ left: [59_000, 60_000], running: 1, grace: 13_000 });
  play('b c d', 2);
  expect(referee.times).toEqual({ left: [57_000, 58_000], running: 0 });
});

test("an organiser's added time and pause do not end a grace", () => {
  const { referee, clock, play } = start({ control: { minutes: 1, increment: 0 } });
  play('d d');
  clock.outages = [{ start: 2000, end: 2000, graceEnd: 17_000 }];
  clock.now = 4000;
  referee.addTime(1, 30_000);
  clock.now = 6000;
  expect(referee.times).toEqual({ left: [59_000, 90_000], running: 0, grace: 11_000 });
  referee.pause();
  referee.resume();
  clock.now = 8000;
  expect(referee.times).toEqual({ left: [59_000, 90_000], running: 0, grace: 9000 });
});

test('a match whose log reaches the limit ends in a draw', { tags: 'slow' }, () => {
  const { referee, match } = start({ computers: [null, 'easy'] });
  for (let round = 0; round < MAX_EVENTS && referee.play(0, 'a').ok; round++) referee.act(0, 'takeback');
  expect(referee.status).toMatchObject({ kind: 'over', winner: null, reason: expect.stringContaining('limit') });
  expect(match.record.events.length).toBeLessThan(MAX_EVENTS + 5);
});
