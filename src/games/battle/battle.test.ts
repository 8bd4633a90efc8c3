import { describe, expect, test } from 'vitest';
import { unwrap } from '../../core/result.ts';
import { Match } from '../../match/match.ts';
import { battle } from './battle.ts';

function fought(moves, options, face = 1) {
  const match = unwrap(Match.create(battle, { options, random: () => (face - 0.5) / 6 }));
  for (const move of moves) unwrap(match.play(move));
  return match;
}

const duel = (moves, face) => fought(moves.split(' '), { rules: 'duel' }, face);
const hitPoints = (match) => match.scene.meters.map(({ value }) => value);

describe('classic', () => {
  test('an attack takes 10 of 60, is reported, and passes the turn', () => {
    const match = fought(['attack']);
    expect([hitPoints(match), match.scene.report, match.status.seat]).toEqual([[60, 50], '{0} attacked {1}', 1]);
    expect(match.legalMoves.map(({ id }) => id)).toEqual(['attack']);
  });

  test('the first player wins with the eleventh attack', () => {
    const match = fought(Array(11).fill('attack'));
    expect([hitPoints(match), match.scene.verdict, match.status.winner]).toEqual([[10, 0], '{1} loses!', 0]);
  });

  test('the last scene has the blow, with its damage, as well as the verdict', () => {
    const { scene } = fought(['attack'], { hitPoints: 5, damage: 7 });
    expect(scene).toMatchObject({ report: '{0} attacked {1} for 7', verdict: '{1} loses!' });
  });

  test('hit points stop at 0', () => {
    expect(hitPoints(fought(['Attack'], { hitPoints: 5, damage: 7 }))).toEqual([5, 0]);
  });

  test('OK and the moves of a duel are not moves', () => {
    expect(fought([]).play('ok').error.message).toBe('"ok" is not a move here. Try attack.');
    expect(fought([]).play('heal').ok).toBe(false);
  });
});

describe('duel', () => {
  test.each([
    [1, 60],
    [3, 60],
    [4, 40],
    [5, 40],
    [6, 30],
  ])('a heavy blow that rolls %i leaves %i', (face, left) => {
    const match = duel('heavy', face);
    expect([hitPoints(match), match.status.seat]).toEqual([[60, left], 1]);
    expect(match.scene.report).toContain(`rolled a ${face}`);
  });

  test('a guard halves one blow and strengthens the answer', () => {
    expect(hitPoints(duel('guard attack'))).toEqual([55, 60]);
    expect(hitPoints(duel('guard attack attack attack attack'))).toEqual([45, 35]);
  });

  test('a miss after a guard deals nothing', () => {
    expect(hitPoints(duel('guard attack heavy', 1))).toEqual([55, 60]);
  });

  test('a heal gives back two strikes at most, and never more than was lost', () => {
    expect(hitPoints(duel('heavy heal', 6))).toEqual([60, 50]);
    expect(hitPoints(duel('attack heal'))).toEqual([60, 60]);
  });

  test.each([
    ['guard attack', 'guard', 'You cannot guard twice in a row.'],
    ['attack heal attack', 'HEAL', 'You have used your one heal.'],
    ['guard', 'heal', 'You are not hurt, so there is nothing to heal.'],
    ['attack', 'roll6', '"roll6" is not a move here. Try attack, heavy, guard or heal.'],
  ])('after %s, %s is refused', (moves, move, message) => {
    expect(duel(moves).play(move).error.message).toBe(message);
  });
});
