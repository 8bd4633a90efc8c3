import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { damaged } from '../../../../test/random-chess.ts';
import { createRules, Match, parsePosition, Series, unwrap } from '../../../index.ts';
import { capablanca, chess, chess960, gardner } from '../game/presets.ts';
import { STANDARD } from '../variants.ts';

const BOARD = 'r3k3/8/8/8/8/8/4P3/4K2R';
const FEN = `${BOARD} b Kq - 3 20`;
const LINKED = FEN.replaceAll(' ', '_');
const AFTER_E4_E5 = 'rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2';
const CASTLED = '2kr4/8/8/8/8/8/4P3/5RK1 b - - 5 21';

const rulesOf = (game, options) => unwrap(createRules(game, options));

/** What a text gives as a position, as the `fen` option, and in an import. */
function readEverywhere(text, game = chess) {
  const [{ transcript }] = game.exchange.read(text);
  const created = createRules(game, { fen: text });
  const imported = transcript.ok ? Series.fromTranscript(game, transcript.value) : transcript;
  const position = parsePosition(rulesOf(game), text);
  return [
    position.value?.fen ?? position.error.message,
    created.value?.initial.fen ?? created.error.message,
    imported.value?.match.state.fen ?? imported.error.message,
  ];
}

describe('every place reads', () => {
  test.each([
    LINKED,
    FEN.replaceAll(' ', '+'),
    encodeURIComponent(FEN),
    `https://a.example/analysis/${LINKED}`,
    `https://a.example/analysis/standard/${LINKED}?color=black#0`,
    `a.example/editor/${encodeURI(FEN)}`,
    `https://a.example/analysis?flip=1&fen=${encodeURIComponent(FEN)}&tab=2`,
    `https://a.example/?${new URLSearchParams({ fen: FEN })}`,
    `https://a.example/?fen=${FEN}`,
    `https://a.example/query/?${LINKED}`,
    `https://a.example/#${LINKED}`,
    `[FEN "${FEN}"]`,
    `[FEN ${FEN}]`,
    `[SetUp "1"]\n[FEN "${LINKED}"]\n\n*`,
    `[Event "Study"]\n[FEN "${FEN}"]\n\n*`,
    `Black to play: [fen]${FEN}[/fen]`,
    `[d]${FEN}`,
    `${FEN}.`,
    `FEN: ${FEN}`,
    `<p><code>${FEN.replaceAll(' ', '&nbsp;')}</code></p>`,
    `<p>[FEN &quot;${FEN}&quot;]</p>`,
    `position fen ${FEN}`,
    `fen ${FEN} moves`,
    FEN.replace('/8/8/4P3', '/8/\n8/4P3'),
    `${BOARD} b Kq - hmvc 3; fmvn 20;`,
    `${BOARD} b Kq - bm Ra1+; c0 "hmvc 9; moves e8e7"; fmvn 20; hmvc 3`,
    `${FEN} ;D1 16 ;D2 200`,
    `${FEN} c0 a1;`,
  ])('%j', (text) => {
    expect(readEverywhere(text)).toEqual([FEN, FEN, FEN]);
  });

  test.each([
    [BOARD, `${BOARD} w - - 0 1`],
    [`${BOARD} b`, `${BOARD} b - - 0 1`],
    [`${BOARD} b q`, `${BOARD} b q - 0 1`],
    [`${BOARD} b q - fmvn 7;`, `${BOARD} b q - 0 7`],
    [STANDARD.start.split(' ')[0], STANDARD.start],
    ['startpos', STANDARD.start],
    ['position startpos moves e2e4 e7e5', AFTER_E4_E5],
    ['1. e4 e5', AFTER_E4_E5],
    ['e2e4 e7e5', AFTER_E4_E5],
    ['1. e4 {best by test} e5 (1... c5) *', AFTER_E4_E5],
    ['https://a.example/?pgn=1.+e4+e5', AFTER_E4_E5],
    [`${FEN} moves e8c8 e1g1`, CASTLED],
    [`position fen ${BOARD} b Kq - hmvc 3; fmvn 20; moves e8c8 e1g1;`, CASTLED],
    [`${FEN}\n20... O-O-O 21.O-O *`, CASTLED],
    [`[FEN "${FEN}"] 20... O-O-O 21. O-O`, CASTLED],
    [`https://a.example/?fen=${LINKED}&moves=e8c8,e1g1`, CASTLED],
  ])('%j', (text, fen) => {
    expect(readEverywhere(text)).toEqual([fen, fen, fen]);
  });

  test.each([
    [capablanca, '4k5/10/10/10/10/10/10/A3K4C b - - 0 1'],
    [gardner, '2k2/5/5/5/R1K2 b - - 0 1'],
    [chess960, '1r2k3/8/8/8/8/8/8/4K1R1 b Kq - 0 1'],
  ])("a variant's position in a link (%#)", (game, fen) => {
    const link = `https://a.example/analysis/${game.id}/${fen.replaceAll(' ', '_')}`;
    expect(readEverywhere(link, game)).toEqual([fen, fen, fen]);
  });
});

test.each([
  ['https://a.example/2020/12/25/AbCd1234', 'The link holds no position.'],
  [`https://a.example/analysis/8/${LINKED}`, 'The board has 8 ranks, not 9.'],
  [`https://a.example/analysis/chess960/${LINKED}`, 'The link is for "chess960", not Chess.'],
  [`https://a.example/editor?fen=${LINKED}&variant=atomic`, 'The link is for "atomic"'],
  ['R3k3/8/8/8/8/8/8/4K3', "Black is in check, but it is White's move. The text gives only the board"],
  [`${BOARD}[b] w - - 0 1`, '"[" is not a piece'],
  [`${FEN} +1+2`, 'four to six fields, not 8'],
  [`${FEN} and so on`, 'four to six fields, not 9'],
  [`${FEN} ${FEN}`, 'The text holds 2 positions.'],
  [`${FEN} moves e8c8 e1e3`, 'move 2: "e1e3" is illegal'],
  [`${BOARD} b - - hmvc x;`, 'hmvc takes a whole number, not "x".'],
  [`${BOARD} b - - hmvc 1; hmvc 2;`, 'gives hmvc twice'],
  [`${FEN} hmvc 4;`, 'The FEN has "3" where hmvc has "4".'],
  [`${FEN} ${' '.repeat(100_000)}`.concat('x'), 'at most 100000 characters'],
])('every place refuses with the cause (%#)', (text, cause) => {
  expect(readEverywhere(text)).toEqual(Array(3).fill(expect.stringContaining(cause)));
});

test.each([
  ['[Event "Club"]', 'no FEN or moves'],
  ['12. Nf3 Nf6', 'begin at move 12, with no FEN'],
  ['[Event "A"] 1. e4 *\n\n[Event "B"] 1. d4 *', 'holds 2 games'],
  ['[Event "A"] 1. e5 *', 'is illegal'],
  ['[Variant "Gardner"] 1. a3 *', 'a game of Gardner Minichess'],
  [`${BOARD} b - - id "1";\n${BOARD} w - - id "2";`, 'holds 2 positions'],
])('%j is not one position', (text, cause) => {
  expect(parsePosition(rulesOf(chess), text).error.message).toContain(cause);
});

test('moves count towards repetition, go on past an automatic draw, and may be null', () => {
  const rules = rulesOf(chess);
  const after = (rounds) => unwrap(parsePosition(rules, `startpos moves ${'g1f3 g8f6 f3g1 f6g8 '.repeat(rounds)}`));
  expect([rules.drawClaim(after(2)), rules.status(after(5)).reason]).toEqual([
    'threefold repetition',
    'fivefold repetition',
  ]);
  expect(unwrap(parsePosition(rules, `${FEN} moves 0000`)).fen).toContain(`${BOARD} w Kq`);
});

test('startpos is the start that the options give', () => {
  expect(unwrap(parsePosition(rulesOf(chess, { fen: FEN }), 'startpos moves e8c8 e1g1')).fen).toBe(CASTLED);
});

test('a match stores a plain FEN as it was given, and any other form as a FEN', () => {
  const stored = (fen) => unwrap(Match.create(chess, { options: { fen } })).record.options.fen;
  expect([`${BOARD}  b Kq -`, `https://a.example/?key=private&fen=${LINKED}`].map(stored)).toEqual([
    `${BOARD}  b Kq -`,
    FEN,
  ]);
});

describe('an import', () => {
  test('makes the moves after a FEN its history', () => {
    expect(chess.exchange.read(`${FEN} moves e8c8 O-O`)[0].transcript.value).toEqual({
      options: { fen: FEN },
      moves: ['e8c8', 'e1g1'],
    });
  });

  test('says what it assumed, and where it stopped', () => {
    const warnings = [BOARD, `${BOARD} b`, `${FEN} moves 0000`, FEN].map(
      (text) => chess.exchange.read(text)[0].warning,
    );
    expect(warnings).toEqual([
      expect.stringContaining('White is to move and nobody may castle'),
      expect.stringContaining('nobody may castle'),
      expect.stringContaining('past a null move'),
      undefined,
    ]);
  });

  test('offers each line of an EPD file', () => {
    const found = chess.exchange.read(`# A suite\r\n${BOARD} b - - id "1";\r\n\r\n${LINKED}\r\n`);
    expect(found.map(({ transcript }) => transcript.value.options.fen)).toEqual([`${BOARD} b - - 0 1`, FEN]);
  });
});

test('damaged text is refused on one line, or is a sound position', () => {
  const samples = [`https://a.example/?fen=${LINKED}`, `[FEN "${FEN}"]`, `${FEN} moves e8c8`, `${FEN} hmvc 3;`];
  const rules = rulesOf(chess);
  fc.assert(
    fc.property(damaged(samples, [...'kK1/ _+%;"[]<>&?#\n\0', 'moves']), (text) => {
      const state = parsePosition(rules, text);
      if (state.ok) expect(rules.status(state.value).kind).toMatch(/turn|over/);
      else expect(state.error.message).toMatch(/^\P{Cc}+$/u);
    }),
    { seed: 1, numRuns: 1000 },
  );
});
