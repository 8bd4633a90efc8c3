import fc from 'fast-check';
import { expect, test } from 'vitest';
import { unwrap } from '../core/result.ts';
import { chess960, connect4 } from '../games/index.ts';
import { Series } from './series.ts';

function afterTwoGames() {
  const series = unwrap(Series.create(connect4, { names: ['Ann', ''] }));
  for (const move of 'abababa') series.match.play(move);
  series.next({ options: { rows: 1, columns: 3, length: 2 } });
  for (const move of 'abc') series.match.play(move);
  return series;
}

test('keeps the score, the names and the options from match to match', () => {
  const series = afterTwoGames();
  expect(series.score).toEqual({ wins: [1, 0], draws: 1 });
  const match = unwrap(series.next());
  expect([match.names, match.options.columns, match.history]).toEqual([['Ann', 'Player 2'], 3, []]);
  expect(series.enteredNames).toEqual(['Ann', '']);
});

test('taking back the last move takes back its point', () => {
  const series = afterTwoGames();
  series.match.undo();
  expect(series.score).toEqual({ wins: [1, 0], draws: 0 });
});

test('refused options leave the match on the table', () => {
  const series = afterTwoGames();
  const before = series.serialize();
  expect(series.next({ options: { length: 9 } }).ok).toBe(false);
  expect(series.serialize()).toBe(before);
});

test('survives saving, also with a byte order mark and other line ends', () => {
  const text = afterTwoGames().serialize();
  const edited = `\ufeff${JSON.stringify(JSON.parse(text), null, 2).replaceAll('\n', '\r\n')}`;
  expect(unwrap(Series.open(connect4, edited)).serialize()).toBe(text);
});

test('damage anywhere in the text is refused or opens, and never throws', () => {
  const text = afterTwoGames().serialize();
  const property = fc.property(fc.nat(text.length), fc.nat(12), fc.string({ maxLength: 4 }), (at, cut, patch) => {
    const opened = Series.open(connect4, text.slice(0, at) + patch + text.slice(at + cut));
    expect(
      opened.ok ? (opened.value.match.scene.board ?? opened.value.match.damage) : opened.error.message,
    ).toBeTruthy();
  });
  fc.assert(property, { seed: 1, numRuns: 2000 });
});

test('each match draws its drawn options anew', () => {
  const draws = [0, 0.5];
  const series = unwrap(Series.create(chess960, { random: () => draws.shift() }));
  expect([series.match.options.arrangement, unwrap(series.next()).options.arrangement]).toEqual([0, 480]);
});

test('starts from a transcript, with its result and with names cut to fit', () => {
  const outcome = { winner: 1, reason: 'time' };
  const series = unwrap(
    Series.fromTranscript(connect4, { options: {}, names: ['x'.repeat(300), ''], moves: ['a'], outcome }),
  );
  expect([series.match.names[0].length, series.match.status.reason, series.score.wins]).toEqual([100, 'time', [0, 1]]);
});
