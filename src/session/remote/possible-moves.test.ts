import { expect, test } from 'vitest';
import { maskState } from '../../core/secrets.ts';
import { battle, checkers, chess, stratego } from '../../games/index.ts';
import { createRules, describeMoves, parsePosition, randomMove, seededRandom, unwrap } from '../../index.ts';
import { PossibleMoves } from './possible-moves.ts';
import { Premove } from './premove.ts';

function waitingIn(game, position) {
  const rules = unwrap(createRules(game));
  const state = unwrap(parsePosition(rules, position));
  return new PossibleMoves(rules, state, 1 - rules.status(state).seat);
}

test('a recapture is possible only on a piece that can be taken', () => {
  const ids = waitingIn(chess, 'e4 d5').list.map(({ id }) => id);
  expect(['d8d5', 'd8e7', 'd5e4', 'a8a5'].filter((id) => ids.includes(id))).toEqual(['d8d5', 'd5e4']);
});

test('a typed move gives its picks, and anything else gives none', () => {
  const possible = waitingIn(chess, 'e4 d5');
  expect([possible.picksOf('Qxd5'), possible.picksOf('Nf6')]).toEqual([
    ['d8', 'd5'],
    ['g8', 'f6'],
  ]);
  expect(['', 'hello', 'e2e4', 'Qh1', 'e7'].map((text) => possible.picksOf(text))).toEqual(Array(5).fill(undefined));
});

test('a promotion may name its piece, and otherwise takes the first on offer', () => {
  const rules = unwrap(createRules(chess));
  const possible = waitingIn(chess, '7k/P7/8/8/8/8/8/K7 b - - 0 1');
  const legalMoves = describeMoves(rules, unwrap(parsePosition(rules, '8/P6k/8/8/8/8/8/K7 w - - 0 1')));
  const played = (text) => new Premove(text, possible.picksOf(text), { history: [] }).moveIn({ legalMoves });
  expect(['a7a8', 'a7a8n', 'a8=R'].map(played)).toEqual(['a7a8q', 'a7a8n', 'a7a8r']);
});

test.each([chess, checkers, stratego, battle])(
  'in $id, whatever becomes legal was possible',
  { tags: 'slow' },
  (game) => {
    const rules = unwrap(createRules(game, game === battle ? { rules: 'duel' } : {}));
    const random = seededRandom(3);
    let [state, checked] = [rules.initial, 0];
    let waiting = null;
    for (let ply = 0; ply < 120 && rules.status(state).kind !== 'over'; ply++) {
      const { kind, seat } = rules.status(state);
      if (kind === 'turn' && ply > 1 && waiting?.seat !== 1 - seat) {
        const ids = waiting ? describeMoves(rules, state).map(({ id }) => id) : [];
        expect(ids.filter((id) => !waiting.moves.picksOf(id)?.length)).toEqual([]);
        checked += ids.length;
        waiting = { seat: 1 - seat, moves: new PossibleMoves(rules, maskState(rules, state, 1 - seat), 1 - seat) };
      }
      state = rules.apply(state, randomMove(rules, state, random));
    }
    expect(checked).toBeGreaterThan(5);
  },
);
