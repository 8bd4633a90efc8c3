import { expect, test } from 'vitest';
import { battle, connect4 } from '../games/index.ts';
import { Match, seededRandom, unwrap } from '../index.ts';
import { missingGame } from './replay.ts';

function played(moves) {
  const match = unwrap(Match.create(connect4, { names: ['Ann', 'Bo'] }));
  for (const move of moves) unwrap(match.play(move));
  return match;
}

test("one referee follows another's moves, take-backs and result", () => {
  const leader = played('d');
  const follower = unwrap(Match.open(connect4, leader.record));
  const known = leader.record.events.length;
  for (const step of [() => leader.play('e'), () => leader.undo(), () => leader.play('a'), () => leader.resign(0)])
    unwrap(step());
  expect(follower.follow(leader.eventsFrom(known))).toBe(true);
  expect([follower.record, follower.state, follower.status]).toEqual([leader.record, leader.state, leader.status]);
});

test("it follows the other's roll, and makes none of its own", () => {
  const leader = unwrap(Match.create(battle, { options: { rules: 'duel' }, random: seededRandom(1) }));
  const follower = unwrap(Match.open(battle, leader.record));
  const known = leader.record.events.length;
  leader.play('heavy');
  expect([follower.follow(leader.eventsFrom(known)), follower.history]).toEqual([true, leader.history]);
});

test('it refuses to follow an illegal move', () => {
  expect(played('').follow([{ type: 'move', move: 'z', at: 0 }])).toBe(false);
});

test('a match whose game is missing opens whole, with nothing to show or play', () => {
  const { record } = played('de');
  const match = unwrap(Match.open(missingGame('connect4'), record));
  expect([match.record, match.names, match.history.map(({ id }) => id)]).toEqual([record, ['Ann', 'Bo'], ['d', 'e']]);
  expect([match.scene, match.legalMoves, match.movesAt(0), match.play('a').error.code]).toEqual([
    {},
    [],
    [],
    'read-only',
  ]);
  expect(match.damage.message).toContain('"connect4" is missing');
});

test('rules that throw leave a match read-only, with the error', () => {
  const broken = { ...connect4, create: () => null.rules };
  expect(unwrap(Match.open(broken, played('d').record)).damage.message).toContain('The rules threw TypeError');
});

test("a match says when its game's file has changed", () => {
  const { record } = unwrap(Match.create({ ...connect4, edition: 'first' }));
  const notices = ['first', 'second'].map((edition) => unwrap(Match.open({ ...connect4, edition }, record)).notice);
  expect(notices).toEqual([undefined, expect.stringContaining('has changed')]);
});
