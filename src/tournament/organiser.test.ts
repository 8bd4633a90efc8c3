import { expect, test } from 'vitest';
import { MAX_PLAYERS } from './events.ts';
import { judgeAction } from './organiser.ts';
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
