import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { damaged } from '../../../../test/random-chess.ts';
import { parsePgn, readPgn, writePgn } from '../index.ts';
import { MAX_GAME_LENGTH, MAX_NESTING } from './game.ts';

const GOOD = '[Event "good"]\n\n1. d4 *\n';

const MIXED = `% a note
Club games

[Event "Zürich “A” €"]
[Site "C:\\games\\"]

{Start} 1. e4 $1 {a {nested} one} (1. d4 d5 (1... Nf6) 2. c4) 1... e5 ; rest
2. Nf3 Nc6 3. Bc4 Bc5 4. 0-0 1/2-1/2 {agreed} %odd
-----

[Event "bad"]
1. e4 e5 2. Ke3 1-0
[Event "open"]

1. e4 {never closed

[Event "empty"]

[Event "last"]
1. c4 {fine} 0-1
`;

async function streamed(whole, size) {
  const chunks = Array.from({ length: Math.ceil(whole.length / size) }, (_, index) =>
    whole.slice(index * size, (index + 1) * size),
  );
  const games = [];
  for await (const game of readPgn(chunks)) games.push(game);
  return games;
}

test.each([
  ['UTF-8', Buffer.from(MIXED)],
  ['UTF-8 with a mark and CRLF', Buffer.from(`\ufeff${MIXED.replaceAll('\n', '\r\n')}`)],
  ['CR', MIXED.replaceAll('\n', '\r')],
  ['UTF-16LE', Buffer.from(`\ufeff${MIXED}`, 'utf16le')],
  ['UTF-16BE with no mark', Buffer.from(MIXED, 'utf16le').swap16()],
  ['Windows-1252', Buffer.from(MIXED.replace('“A” €', '\x93A\x94 \x80'), 'latin1')],
])('%s reads alike, whole or a byte at a time', async (_, file) => {
  const games = parsePgn(file);
  expect(games[0].tags.Event).toBe('Zürich “A” €');
  expect(games).toEqual(parsePgn(MIXED));
  expect(await streamed(file, 1)).toEqual(games);
});

test('where the chunks of a long file end changes nothing, not even the place of an error', async () => {
  const text = MIXED.repeat(40).replaceAll('\n', '\r\n');
  const games = parsePgn(text);
  expect(games.findLast(({ tags }) => tags.Event === 'bad').error).toMatchObject({ line: 39 * 20 + 12, column: 13 });
  for (const size of [1, 7, 331, 1000, 5003, 6007]) expect(await streamed(text, size)).toEqual(games);
});

test('a game is given before the stream ends', async () => {
  let taken = 0;
  function* endless() {
    for (; ; taken++) yield GOOD.repeat(100);
  }
  expect((await readPgn(endless()).next()).value.moves).toEqual([{ san: 'd4' }]);
  expect(taken).toBeLessThan(10);
});

describe('limits', () => {
  const nested = (depth) => `1. e4 ${'(1. d4 '.repeat(depth)}${')'.repeat(depth)} e5 *\n${GOOD}`;

  test('variations nest up to the limit', () => {
    const [game] = parsePgn(nested(MAX_NESTING));
    expect([game.error, writePgn(game).split('(').length - 1]).toEqual([undefined, MAX_NESTING]);
  });

  test.each([MAX_NESTING + 1, 50_000])('%i deep is refused, and the main line is kept', (depth) => {
    expect(parsePgn(nested(depth))).toMatchObject([
      {
        moves: [{ san: 'e4' }, { san: 'e5' }],
        error: { column: 3507, message: 'Variations nest more than 500 deep.' },
      },
      { tags: { Event: 'good' } },
    ]);
  });

  const long = (length) => `[Event "long"]\n1. e4 {${'x'.repeat(length)}} *\n\n${GOOD}`;

  test('a game just under the size limit is read', () => {
    expect(parsePgn(long(MAX_GAME_LENGTH - 100))[0].moves[0].comments[0]).toHaveLength(MAX_GAME_LENGTH - 100);
  });

  test.each([1, 2.5])('a game of %d times the limit is refused, and the next is read', async (times) => {
    const text = long(MAX_GAME_LENGTH * times);
    for (const games of [parsePgn(text), await streamed(text, 2 ** 18)]) {
      expect(games.map(({ tags, moves, error }) => [tags.Event, moves.length, error?.message])).toEqual([
        ['long', 0, 'The game is longer than the limit of 4,000,000 characters.'],
        ['good', 1, undefined],
      ]);
    }
  });
});

describe('garbage', () => {
  const pieces = [...'{}()[]";%$*.-\\\n\r\0é', '\n\n', '1-0', '1.', 'e4', 'O-O', '[Event "x"]', '[FEN "'];
  const garbage = fc.oneof(
    damaged([MIXED], pieces),
    fc.string({ unit: fc.constantFrom(...pieces, ' '), maxLength: 40 }),
  );

  test('has its errors placed in the text, and its good games written soundly', { tags: 'slow' }, () => {
    fc.assert(
      fc.property(garbage, (text) => {
        const lines = text.split(/\r\n?|\n/);
        for (const { error, ...game } of parsePgn(text)) {
          if (error) expect(lines[error.line - 1].length).toBeGreaterThanOrEqual(error.column);
          const again = parsePgn(writePgn(game));
          if (!error) expect(again.map(({ fen, error }) => [fen, error])).toEqual([[game.fen, undefined]]);
        }
      }),
      { seed: 4, numRuns: 500 },
    );
  });

  test('never costs the game after it', () => {
    fc.assert(
      fc.property(fc.oneof(garbage, fc.string({ unit: 'binary' })), (text) => {
        const last = parsePgn(`[Event "junk"]\n\n${text}\n\n${GOOD}`).at(-1);
        expect([last.tags.Event, last.moves, last.error]).toEqual(['good', [{ san: 'd4' }], undefined]);
      }),
      { seed: 4, numRuns: 500 },
    );
  });

  test('of random bytes reads the same in any chunks', async () => {
    await fc.assert(
      fc.asyncProperty(
        fc.uint8Array({ maxLength: 200, size: 'max' }),
        fc.integer({ min: 1, max: 9 }),
        async (bytes, size) => {
          expect(await streamed(bytes, size)).toEqual(parsePgn(bytes));
        },
      ),
      { seed: 4 },
    );
  });
});

test.each([
  ['[FEN ', ' '],
  ['[Event "a', ' '],
  ['A title', '\n'],
  ['1. e4 ', '/'],
])('%j and a long run of %j take linear time', (start, filler) => {
  const began = performance.now();
  parsePgn(`${start}${filler.repeat(100_000)}!`);
  expect(performance.now() - began).toBeLessThan(1000);
});
