import { expect, test } from 'vitest';
import { computeStandings } from './standings.ts';

/**
 * Each round is written as "1>2 3=4 5<6 7": a win, a draw, a loss and a bye. "!" marks a forfeit, and "?" no result.
 */
function standingsOf(count, ...rounds) {
  const results = { '>': '1-0', '<': '0-1', '=': 'draw', '?': null };
  function boardOf(text) {
    const [, first, sign = '>', second, forfeit] = /^(\d)(?:(.)(\d))?(!)?$/.exec(text);
    return {
      players: [Number(first), second ? Number(second) : null],
      result: results[sign],
      isForfeit: Boolean(forfeit),
    };
  }
  const players = Array.from({ length: count }, (_, index) => index + 1);
  return computeStandings(
    players,
    rounds.map((round) => round.split(' ').map(boardOf)),
  ).map(({ rank, player, points, buchholz, sonnebornBerger, directResult }) => [
    rank,
    player,
    points,
    buchholz,
    sonnebornBerger,
    directResult,
  ]);
}

// Each line is the rank, the player, the points, Buchholz, Sonneborn-Berger and the direct result.

test('Buchholz prefers the player who met the stronger opponents', () => {
  // Of the two with two points, 1 met 4, 2 and 3, who have 1 + 2 + 3 points, and 2 met 5, 1 and 6, who have ½ + 2 + ½.
  expect(standingsOf(6, '1>4 2>5 3>6', '1>2 3>4 5=6', '3>1 2>6 4>5')).toEqual([
    [1, 3, 3, 3.5, 3.5, 0],
    [2, 1, 2, 6, 3, 0],
    [3, 2, 2, 3, 1, 0],
    [4, 4, 1, 5.5, 0.5, 0],
    [5, 6, 0.5, 5.5, 0.25, 0],
    [6, 5, 0.5, 3.5, 0.25, 0],
  ]);
});

test('in a round robin Buchholz is level, and Sonneborn-Berger prefers the better wins', () => {
  // 2 beat 1 and 4, who have 2 + 1 points. 1 beat 3 and 4, who have 1 + 1.
  expect(standingsOf(4, '1>4 3>2', '4>3 2>1', '2>4 1>3')).toEqual([
    [1, 2, 2, 4, 3, 0],
    [2, 1, 2, 4, 2, 0],
    [3, 3, 1, 5, 2, 0],
    [4, 4, 1, 5, 1, 0],
  ]);
});

test('the direct result separates two who are level in everything else', () => {
  // 4 beat 1 and drew with 3, for 1½ + ½. 1 beat 3 and drew with 2, for 1 + 1.
  expect(standingsOf(4, '4>1 2=3', '4=3 1=2', '2>4 1>3').slice(1, 3)).toEqual([
    [2, 4, 1.5, 4.5, 2, 1],
    [3, 1, 1.5, 4.5, 2, 0],
  ]);
});

test('players who are level, and have not all met or have beaten each other in a ring, share a rank', () => {
  expect(standingsOf(4, '1>2 3>4').map(([rank, player]) => [rank, player])).toEqual([
    [1, 1],
    [1, 3],
    [3, 2],
    [3, 4],
  ]);
  expect(standingsOf(3, '1>2', '2>3', '3>1').map(([rank]) => rank)).toEqual([1, 1, 1]);
});

test('a bye adds nothing to the tie-breaks, a forfeit counts as a game, and an unfinished game as nothing', () => {
  expect(standingsOf(3, '1>2! 3', '3>1 2', '2?3')).toEqual([
    [1, 3, 2, 1, 1, 0],
    [2, 1, 1, 3, 1, 0],
    [3, 2, 1, 1, 0, 0],
  ]);
});
