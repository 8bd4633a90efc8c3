import fc from 'fast-check';
import { expect, test } from 'vitest';
import { unwrap } from '../core/result.ts';
import { chess960, connect4 } from '../games/index.ts';
import { Series } from './series.ts';
import { refuseStart } from './series-format.ts';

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

const refusalOf = (text) => Series.open(connect4, text).error;

test('a damaged text is refused with the line and the column', () => {
  const text = afterTwoGames().serialize();
  expect(refusalOf(text.slice(0, 90)).message).toBe('It is cut short at line 1, column 91.');
  expect(refusalOf(`\ufeff${text.replace(',', ';')}`).message).toBe(
    'It is damaged, or not a twoply game: ";" does not belong at line 1, column 26.',
  );
  const indented = `\n${JSON.stringify(JSON.parse(text), null, 2)}`.replaceAll('\n', '\r\n');
  expect(refusalOf(indented.replace('"connect4"', '“connect4”')).message).toContain(
    '"“" does not belong at line 8, column 15.',
  );
});

test('a damaged event or match is refused with the place where it starts', () => {
  const text = afterTwoGames().serialize();
  const damaged = text.replace('"move":"c"', '"move":3');
  const event = damaged.lastIndexOf('{', damaged.indexOf('"move":3'));
  expect(refusalOf(damaged)).toEqual({
    code: 'damaged',
    message: expect.stringContaining(`line 1, column ${event + 1}.`),
    messageCode: 'record.see-place',
    params: { line: 1, column: event + 1, problem: expect.objectContaining({ code: 'record.damaged-event' }) },
  });
  const match = text.lastIndexOf('{"version"');
  expect(refusalOf(text.replace('"options":{"rows":1', '"opt":{"rows":1')).message).toContain(`column ${match + 1}.`);
});

test('a damaged header is refused with the place of its field', () => {
  const text = afterTwoGames().serialize();
  expect(refusalOf(text.replace('"version":1', '"version":"1"')).message).toBe(
    'It has no format version. See line 1, column 37.',
  );
  expect(refusalOf(text.replace('"matches":[', '"matches":0,"x":[')).message).toBe(
    'It holds no match. See line 1, column 49.',
  );
  expect(refusalOf(text.replace('"matches"', '"games"')).message).toBe('It holds no match. See line 1, column 1.');
});

test('the start of a text is refused only if nothing that follows could mend it', () => {
  const text = afterTwoGames().serialize();
  for (let length = 0; length <= text.length; length++) expect(refuseStart(text.slice(0, length))).toBeUndefined();
  expect(refuseStart('\nGIF89a').error).toEqual(refusalOf('\nGIF89a and the rest'));
});

test('nesting a million deep is refused, also in a field that is otherwise passed over', () => {
  const nested = '['.repeat(1e6) + ']'.repeat(1e6);
  for (const text of [nested, afterTwoGames().serialize().replace('"seat"', `"extra":${nested},"seat"`)]) {
    expect(refusalOf(text).message).toMatch(/^It is nested more than 64 levels deep at line 1, column \d+\.$/);
  }
});

test('a series is written and read up to the size limit, and neither past it', { tags: 'slow' }, () => {
  const text = afterTwoGames().serialize();
  const padded = (length) => text.replace('"seat"', `"x":"${'x'.repeat(length - text.length - 7)}","seat"`);
  const series = unwrap(Series.open(connect4, padded(64_000_000)));
  expect(series.serialize().length).toBe(64_000_000);
  series.match.undo();
  expect(() => series.serialize()).toThrow('larger than 64 MB');
  expect(refusalOf(padded(64_000_001))).toEqual({
    code: 'too-large',
    message: expect.stringContaining('64 MB'),
    messageCode: 'record.too-large',
    params: { megabytes: 64 },
  });
});

test('a stored name that could not have been entered is cleaned, so that the next match can start', () => {
  const text = afterTwoGames()
    .serialize()
    .replaceAll('"Ann"', JSON.stringify(`\u001b[2J${'x'.repeat(200)}`));
  const series = unwrap(Series.open(connect4, text));
  expect(series.enteredNames[0]).toBe(`␛[2J${'x'.repeat(96)}`);
  expect(series.next().ok).toBe(true);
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
