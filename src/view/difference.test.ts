import { expect, test } from 'vitest';
import { unwrap } from '../core/result.ts';
import { battle, chess, connect4 } from '../games/index.ts';
import { Match } from '../match/match.ts';
import { compareScenes } from './difference.ts';

function scenesAround(game, move) {
  const match = unwrap(Match.create(game));
  const before = match.scene;
  match.play(move);
  return [before, match.scene];
}

test('finds the piece that was added, or removed', () => {
  const [before, after] = scenesAround(connect4, 'c');
  expect(compareScenes(before, after)).toMatchObject({ added: [{ cell: 'c1', seat: 0 }], removed: [] });
  expect(compareScenes(after, before)).toMatchObject({ added: [], removed: [{ cell: 'c1' }] });
});

test('finds the meter that changed', () => {
  expect(compareScenes(...scenesAround(battle, 'attack')).meters).toEqual([{ seat: 1, label: 'Hit points', by: -10 }]);
});

test('finds where a piece came from', () => {
  expect(compareScenes(...scenesAround(chess, 'Nf3')).moved).toEqual([{ from: 'g1', to: 'f3' }]);
});
