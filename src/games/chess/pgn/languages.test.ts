import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Chess, parsePgn, readPgn, writePgn } from '../index.ts';

const sans = ({ moves }) => moves.map(({ san }) => san).join(' ');
const summary = (game) => [sans(game), game.error?.token, game.warnings];
const read = (text, settings) => parsePgn(text, settings).map(summary);

/** King, queen, rook, bishop and knight. */
const LETTERS = {
  de: 'K D T L S',
  fr: 'R D T F C',
  es: 'R D T A C',
  it: 'R D T A C',
  pt: 'R D T B C',
  nl: 'K D T L P',
  sv: 'K D T L S',
  da: 'K D T L S',
  no: 'K D T L S',
  is: 'K D H B R',
  fi: 'K D T L R',
  pl: 'K H W G S',
  cs: 'K D V S J',
  hu: 'K V B F H',
  ru: 'Кр Ф Л С К',
};
const translate = (text, code) =>
  text.replace(/[KQRBN]/g, (letter) => LETTERS[code].split(' ')['KQRBN'.indexOf(letter)]);

const EVERY_PIECE =
  '1. e4 d5 2. exd5 c6 3. dxc6 Nf6 4. cxb7 Nbd7 $1 5. bxa8=Q (5. bxc8=N Rxc8) 5... e6 6. Bb5 Ke7 7. Qe2 Rg8 *';

describe.each(Object.keys(LETTERS))('%s', (code) => {
  test('is detected, and can be asked for', () => {
    for (const settings of [{}, { language: code }]) {
      const [game] = parsePgn(translate(EVERY_PIECE, code), settings);
      expect([writePgn(game).trim().replace('\n', ' '), game.error, game.warnings]).toEqual([
        EVERY_PIECE,
        undefined,
        undefined,
      ]);
    }
  });

  test('has its error at the slip', () => {
    const [game] = parsePgn(translate(EVERY_PIECE.replace('Bb5', 'Bb6'), code));
    expect([game.moves.length, game.error.token]).toEqual([10, translate('Bb6', code)]);
    expect(game.error.message).toMatch(
      /is illegal: no white bishop can go to b6\. The piece letters are read as \w+\.$/,
    );
  });

  test('is never misread in silence', { tags: 'slow' }, () => {
    fc.assert(
      fc.property(fc.array(fc.nat(), { minLength: 1, maxLength: 50, size: 'max' }), (choices) => {
        const chess = new Chess();
        for (const choice of choices) {
          const moves = chess.moves();
          if (moves.length > 0) chess.play(moves[choice % moves.length]);
        }
        const meant = chess
          .history()
          .map(({ san }) => san)
          .join(' ');
        const text = translate(meant, code);
        expect(read(text, { language: code })).toEqual([[meant, undefined, undefined]]);
        const [game] = parsePgn(text);
        // Text that is good English as it stands is English.
        const isEnglish = sans(game) === text;
        if (!game.warnings && !isEnglish) expect([sans(game), game.error]).toEqual([meant, undefined]);
      }),
      { seed: 12, numRuns: 15 },
    );
  });
});

test.each([
  ['1. e4 e5 2. Cc3 Cc6', 'e4 e5 Nc3 Nc6'],
  ['1. d4 d5 2. Dd3 Dd6', 'd4 d5 Qd3 Qd6'],
  ['1. d4 d5 2. dd3 sf6 3. lf4', 'd4 d5 Qd3 Nf6 Bf4'],
  ['1. e4 e5 2. cc3 cc6 3. fc4', 'e4 e5 Nc3 Nc6 Bc4'],
  ['1. E4 E5 2. SF3 SC6 3. D4 EXD4 4. SXD4', 'e4 e5 Nf3 Nc6 d4 exd4 Nxd4'],
  ['1. D4 d5 2. C4 e6 3. Cxd5 exd5 4. Sc3', 'd4 d5 c4 e6 cxd5 exd5 Nc3'],
  ['1. d4 d5 2. D d3 D d6 3. S f3', 'd4 d5 Qd3 Qd6 Nf3'],
  ['1. Sg1-f3 d7-d5 2. e2-e4 d5:e4 3. Lf1-b5+!? ♞c6', 'Nf3 d5 e4 dxe4 Bb5+ Nc6'],
  ['1. c4 d5 2. Cc3 e6 3. Cxd5', 'c4 d5 Nc3 e6 Nxd5'],
  ['1. e4 e5 2. Pf3 Pc6 3. Lb5', 'e4 e5 Nf3 Nc6 Bb5'],
  ['1. е4 е5 2. Кf3 Кс6 3. Сс4 Сс5 4. К:е5 Кхе5 5. О-О Крf8', 'e4 e5 Nf3 Nc6 Bc4 Bc5 Nxe5 Nxe5 O-O Kf8'],
  ['1.e4 e5 2.Kf3!Фe7 3.Cc4 Kpd8 4.Kpe1-e2', 'e4 e5 Nf3 Qe7 Bc4 Kd8 Ke2'],
  ['1. e4 e5 2. Kf3 Kc6 3. Cb5', 'e4 e5 Nf3 Nc6 Bb5'],
  ['1. е4 с5 2. Nf3 а6', 'e4 c5 Nf3 a6'],
  ['1. Pe4 Pe5 2. Nf3 Nc6 3. Pc3', 'e4 e5 Nf3 Nc6 c3'],
  ['1. D4 d5 2. C4 e6 3. Nc3 Nf6 4. Cxd5', 'd4 d5 c4 e6 Nc3 Nf6 cxd5'],
  ['1. D2d4 Sf6 2. C2c4', 'd4 Nf6 c4'],
  ['1. f3 e5 2. g4 Фh4X', 'f3 e5 g4 Qh4#'],
  ['1. e4 D e5 2. Nf3', 'e4 e5 Nf3'],
  ['[Variant "Capablanca"] 1. Sc3 Sc6 2. Ci3', 'Nc3 Nc6 Ci3'],
])('%s is %s', (text, moves) => {
  expect(read(text)).toEqual([[moves, undefined, undefined]]);
});

test.each(['e8=D', 'e8D', 'e8 D', 'e8(D)', 'e7e8d', 'e8=Ф', 'е8Ф', 'e8(Ф)'])('%s promotes to a queen', (text) => {
  expect(read(`[FEN "8/4P3/8/8/8/8/k7/7K w - - 0 1"] 1. ${text} *`)).toEqual([['e8=Q', undefined, undefined]]);
});

test.each([
  ['1. e4 e5 2. Nf3 Nc6 3. Cc3', 'Cc3'],
  ['1. e4 e5 2. Sf3 Nc6 3. Bb5 Nf6', 'Sf3'],
  ['1. d4 d5 2. c4 e6 3. Nc3 Nf6 4. Cxd5', 'Cxd5'],
  ['1. e4 e5 2. Kf3', 'Kf3'],
  ['1. e4 e5 2. Sf4 Sc6 3. Lb5', 'Sf4'],
  ['1. e4 e5 2. Sf3 Sc6 3. Bb5 Lc5', 'Bb5'],
  ['1. e4 e5 2. Pf3 Pc6 3. Pd3', 'Pd3'],
  ['1. e4 e5 2. Rf3 Rc6 3. Bb5 a6 4. Ba5', 'Ba5'],
  ['1. e4 e5 2. Sf3 (2. Lc5) Sc6', 'Lc5'],
])('%s has its error at %s', (text, token) => {
  expect(parsePgn(text).map(({ error }) => error?.token)).toEqual([token]);
});

describe('two readings', () => {
  const POLISH_OR_HUNGARIAN = '1. e4 e5 2. Hf3 *';
  const ROOK_OR_KING = '[FEN "4k3/8/8/8/8/8/8/R3K3 w - - 0 1"] 1. Rd1 *';

  test('are both named, and the setting chooses', () => {
    expect(read(POLISH_OR_HUNGARIAN)).toEqual([
      [
        'e4 e5 Qf3',
        undefined,
        ['The language is uncertain: the game is read in Polish, with Qf3, and would have Nf3 in Hungarian.'],
      ],
    ]);
    expect(read(POLISH_OR_HUNGARIAN, { language: 'hu' })).toEqual([['e4 e5 Nf3', undefined, undefined]]);
  });

  test('are told apart by a variation, and may differ only there', () => {
    expect(read('1. e4 e5 2. Hf3 (2. Hc3) *')).toEqual([['e4 e5 Nf3', undefined, undefined]]);
    expect(parsePgn('1. e4 e5 2. d4 (2. Hf3) *')[0].warnings).toEqual([expect.stringContaining('Qf3')]);
  });

  test('are decided by the game before, in any chunks', async () => {
    const text = `1. Hf3 Hf6 *\n1. d4 *\n${POLISH_OR_HUNGARIAN}\n1. Nf3 *\n${POLISH_OR_HUNGARIAN}\n`.repeat(150);
    const games = parsePgn(text);
    expect(games.slice(-5).map(sans)).toEqual(['Nf3 Nf6', 'd4', 'e4 e5 Nf3', 'Nf3', 'e4 e5 Qf3']);
    const streamed = [];
    for await (const game of readPgn(text.match(/.{1,700}/gs))) streamed.push(game);
    expect(streamed).toEqual(games);
  });

  test('give no warning in an English file, and one after a French game', () => {
    expect(read(`${ROOK_OR_KING}\n1. h4 h5 2. Rh3 Rh6 *`).map(([, , warnings]) => warnings)).toEqual([
      undefined,
      undefined,
    ]);
    expect(read(`1. Cf3 *\n${ROOK_OR_KING}`)[1]).toEqual([
      'Kd1',
      undefined,
      [expect.stringContaining('Rd1 in English')],
    ]);
  });

  test.each([
    ['1. e4 e5 2. Re2', 'e4 e5', 'Re2', 'would replay with French piece letters'],
    ['1. e4 e5 2. Rf3 Rc6', 'e4 e5 Nf3 Nc6', undefined, 'replays only as Finnish'],
    ['1. Pf3 Pf6', 'Nf3 Nf6', undefined, 'would have f3 in English'],
    ['1. d4 e5 2. Dxe5', 'd4 e5 dxe5', undefined, '"Dxe5" is read as a pawn\'s move'],
  ])('%s is read as %s, with a warning', (text, moves, token, warning) => {
    expect(read(text)).toEqual([[moves, token, [expect.stringContaining(warning)]]]);
  });
});

test('a language that is asked for is the only one', () => {
  expect(read('1. Sf3 *', { language: 'en' })).toEqual([['', 'Sf3', undefined]]);
  expect(read('1. c4 d5 2. Nc3 e6 3. Cxd5 * 1. e4 *', { language: 'en' }).map(([moves]) => moves)).toEqual([
    'c4 d5 Nc3 e6 cxd5',
    'e4',
  ]);
  expect(parsePgn('1. Nf3', { language: 'de' })[0].error.message).toBe(
    'Move 1. "Nf3" is not a move: no piece is written N. The piece letters are read as German.',
  );
  expect(() => parsePgn('', { language: 'xx' })).toThrow('"xx" is not a language. Give en, de,');
});

test('foreign games with no tags and no results stay apart', () => {
  expect(parsePgn('1. Sf3 Sf6\n1. Cf3 d5 2. Tg1\n\n1. Nf3').map(sans)).toEqual(['Nf3 Nf6', 'Nf3 d5 Rg1', 'Nf3']);
  expect(parsePgn('[Event "a"]\n\n1. Sf3 Sf6\n\n1. Sc3 *').map(sans)).toEqual(['Nf3 Nf6', 'Nc3']);
});

describe('a lone D before a square', () => {
  test('is a queen in a language that writes it so, with a warning if it could be a diagram', () => {
    expect(read('1. e4 e5 2. Sf3 D f6 3. Lc4')).toEqual([
      [
        'e4 e5 Nf3 Qf6 Bc4',
        undefined,
        ['"D f6" is read as a move of the queen, though a lone D can also mark a diagram.'],
      ],
    ]);
    expect(read('1. e4 e5 2. Sf3 D e7')).toEqual([['e4 e5 Nf3 Qe7', undefined, undefined]]);
    expect(read('1. e4 e5 2. d3 D f6 3. S c3')).toEqual([['e4 e5 d3 Qf6 Nc3', undefined, undefined]]);
  });

  test('is a diagram in English, and where the queen cannot go there', () => {
    expect(read('1. e4 e5 2. Nf3 D f6')).toEqual([['e4 e5 Nf3 f6', undefined, undefined]]);
    expect(read('1. e4 D e5 2. Sf3')).toEqual([['e4 e5 Nf3', undefined, undefined]]);
  });
});
