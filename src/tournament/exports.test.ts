import { expect, test } from 'vitest';
import { writeCrosstable } from './crosstable.ts';
import { writeCsv } from './csv.ts';
import { uniqueNames } from './names.ts';
import { Tournament } from './tournament.ts';
import { writeTrf } from './trf.ts';

const round = (...pairings) => ({
  type: 'round',
  boards: pairings.map((players) => ({ players, match: players[1] && 'id' })),
});
const events = [
  { type: 'players', names: ['Ann', 'Zoë 🙂 with a name that is far too long', '=1+1', 'Lee, "Sam"'] },
  { type: 'plan', rounds: 4 },
  round([1, 3], [4, 2]),
  { type: 'result', round: 1, board: 1, result: 'draw' },
  { type: 'ruling', round: 1, board: 2, result: '0-1', isForfeit: true },
  { type: 'latecomer', name: 'Late' },
  round([2, 1], [3, 5], [4, null]),
  { type: 'ruling', round: 2, board: 1, result: '0-1' },
  { type: 'result', round: 2, board: 1, result: '1-0' },
  { type: 'ruling', round: 2, board: 2, result: '0-0', isForfeit: true },
  round([1, 4], [5, 2], [3, null]),
];
const header = { title: 'Club', game: 'chess', options: {}, clock: null, format: 'swiss' };
const tournament = new Tournament(
  header,
  events.map((event) => ({ ...event, at: Date.UTC(2026, 0, 2) })),
);

test('TRF has each field in its columns, and leaves out the round that is under way', () => {
  const lines = writeTrf(tournament).split('\r\n');
  const fieldsOf = (line) =>
    [
      [5, 8],
      [15, 47],
      [81, 84],
      [86, 89],
      [92, 99],
      [102, 120],
    ].map(([from, to]) => line.slice(from - 1, to));
  expect(lines.filter((line) => line.startsWith('001')).map(fieldsOf)).toEqual([
    ['   1', 'Ann'.padEnd(33), ' 1.5', '   1', '   3 w =', '   2 b 1'],
    ['   2', 'Zoë ? with a name that is far too', ' 1.0', '   2', '   4 b +', '   1 w 0'],
    ['   3', '=1+1'.padEnd(33), ' 0.5', '   4', '   1 b =', '   5 w -'],
    ['   4', 'Lee, "Sam"'.padEnd(33), ' 1.0', '   3', '   2 w -', '0000 - U'],
    ['   5', 'Late'.padEnd(33), ' 0.0', '   5', '0000 - Z', '   3 b -'],
  ]);
  expect(lines).toEqual(expect.arrayContaining(['012 Club', '042 2026/01/02', '062 5', 'XXR 4']));
});

test('the CSV has the standings and every round', () => {
  const lines = writeCrosstable(tournament).split('\r\n');
  expect(lines[0]).toMatch(/^\ufeffRank,Name,Points,Buchholz,.*,Round 3 opponent,Round 3 points$/);
  expect(lines).toContain(`1,Ann,1.5,2.5,1.75,0,'=1+1,0.5,Zoë 🙂 with a name that is far too long,1,"Lee, ""Sam""",`);
});

test.each([
  ['=1+1', "'=1+1"],
  ['@home', "'@home"],
  [' -2', "' -2"],
  ['a;=1', `"a;'=1"`],
  ['a,"+1', `"a,'""+1"`],
  ['Anne-Marie', 'Anne-Marie'],
])('in CSV, %s is no formula', (text, written) => {
  expect(writeCsv([[text, -1]])).toBe(`\ufeff${written},-1\r\n`);
});

test('names that look alike get a number, which takes no other name of the list', () => {
  expect(uniqueNames(['Sam', 'sam', 'Sam (2)', 'Bo'], ['Bo'])).toEqual(['Sam', 'sam (3)', 'Sam (2)', 'Bo (2)']);
});
