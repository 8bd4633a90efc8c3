import { expect, test } from 'vitest';
import { checkGame } from '../testing/index.ts';
import { battle, connect4, GAME_IDS, loadGame, tictactoe } from './index.ts';

test.each(GAME_IDS)('%s passes the conformance test', { tags: 'slow' }, async (id) => {
  const game = await loadGame(id);
  expect(game.id).toBe(id);
  expect(checkGame(game, { games: 1 }).plies).toBeGreaterThan(3);
});

test.each([
  [connect4, { gravity: false }],
  [connect4, { rows: 2, columns: 26, length: 3 }],
  [tictactoe, { size: 1 }],
  [battle, { rules: 'duel' }],
  [battle, { rules: 'duel', hitPoints: 7, damage: 3 }],
])('other options pass it too (%#)', (game, options) => {
  expect(checkGame(game, { options, games: 10 }).plies).toBeGreaterThanOrEqual(10);
});

test('an unknown id is no game', async () => {
  expect([await loadGame('go'), await loadGame('constructor')]).toEqual([undefined, undefined]);
});
