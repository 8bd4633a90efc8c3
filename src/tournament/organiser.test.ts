import { expect, test } from 'vitest';
import { MAX_PLANNED_ROUNDS, MAX_PLAYERS } from './events.ts';
import { judgeAction, whyNoNextRound } from './organiser.ts';
import { Tournament } from './tournament.ts';

test('at the limit of pairs that are kept apart, a new pair is refused and a repeated one is not', () => {
  const ids = Array.from({ length: MAX_PLAYERS }, (_, index) => index + 1);
  const tournament = new Tournament({ format: 'swiss' }, [
    { type: 'players', names: ids.map(String) },
    ...ids.map((id) => ({ type: 'apart', players: [id, (id % MAX_PLAYERS) + 1], isApart: true })),
  ]);
  const keepApart = (...players) => judgeAction(tournament, { action: 'apart', players, isApart: true }, 0);
  expect(keepApart(1, 3).error.code).toBe('too-many-pairs');
  expect(keepApart(2, 1)).toEqual({ ok: true, value: [] });
});

const TWO_PLAYERS = { type: 'players', names: ['A', 'B'] };
const ROUND = { type: 'round', boards: [{ players: [1, 2], match: 'match' }] };

test('only a round robin can be planned to have more rounds than a Swiss is paired for', () => {
  const plan = (format, rounds) =>
    judgeAction(new Tournament({ format }, [TWO_PLAYERS]), { action: 'plan', rounds }, 0);
  expect(plan('swiss', MAX_PLANNED_ROUNDS + 1).error).toMatchObject({ code: 'malformed', params: { max: 99 } });
  expect([plan('swiss', MAX_PLANNED_ROUNDS).ok, plan('round-robin', MAX_PLANNED_ROUNDS + 1).ok]).toEqual([true, true]);
});

test('a Swiss with no plan is over once no more rounds can be paired', () => {
  const tournament = new Tournament({ format: 'swiss' }, [TWO_PLAYERS]);
  for (let round = 1; round <= MAX_PLANNED_ROUNDS; round++) {
    expect(tournament.isOver).toBe(false);
    tournament.apply(ROUND);
    tournament.apply({ type: 'result', round, board: 1, result: 'draw' });
  }
  expect([tournament.isOver, whyNoNextRound(tournament).error.code]).toEqual([true, 'too-late']);
});

test.each(['ruling', 'result'])('a pause ends with the last %s of its round', (type) => {
  const boards = [...ROUND.boards, { players: [3, 4], match: 'other' }];
  const tournament = new Tournament({ format: 'swiss' }, [
    { type: 'players', names: [...'ABCD'] },
    { type: 'round', boards },
    { type: 'pause', uptime: 5 },
    { type, round: 1, board: 1, result: 'draw' },
  ]);
  expect(tournament.pausedAt).toBe(5);
  tournament.apply({ type, round: 1, board: 2, result: 'draw' });
  expect(tournament.pausedAt).toBeNull();
});
