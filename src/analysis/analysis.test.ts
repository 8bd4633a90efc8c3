import { describe, expect, test } from 'vitest';
import nim from '../../examples/nim.ts';
import pig from '../../examples/pig.ts';
import { checkers, chess, chess960, connect4, gomoku, stratego, tictactoe } from '../games/index.ts';
import { defineGame, fail, ok, parsePosition, unwrap } from '../index.ts';
import { makeAnalysisQuery, openPosition, parseAnalysisQuery } from './address.ts';
import { refuseSecrets, startAnalysis } from './analysis.ts';
import { AnalysisSession } from './analysis-session.ts';
import { findGames, writeAnalysis } from './notation.ts';
import { openSavedAnalysis, parseSavedAnalysis, serializeAnalysis } from './saved-analysis.ts';

const start = (game, options = {}) => new AnalysisSession(unwrap(startAnalysis(game, { options })));
const read = (game, text) => unwrap(findGames(game, text, {})[0].open());
const movetext = ({ analysis }) =>
  writeAnalysis(analysis).text.split('\n\n')[1].replaceAll('\n', ' ').replaceAll(' )', ')').trim();

/** A game whose positions have a notation of their own, and whose move ids clash with the syntax of PGN. */
const countdown = defineGame({
  id: 'countdown',
  title: 'Countdown',
  options: { moves: { kind: 'integer', label: 'Start', default: 9, min: 1, max: 99 } },
  rules: ({ moves }) => ({
    initial: { left: moves, seat: 0 },
    status: ({ left, seat }) =>
      left > 0 ? { kind: 'turn', seat } : { kind: 'over', winner: 1 - seat, reason: 'none left' },
    moves: ({ left }) => (left > 0 ? ['1', '1-0', '("2.")'] : []),
    apply: ({ left, seat }, move) => ({ left: left - (move === '1' ? 1 : 2), seat: 1 - seat }),
    describe: (_, id) => ({ id, label: id, picks: [id] }),
    scene: () => ({}),
    position: (text) =>
      /^\d+$/.test(text) ? ok({ left: Number(text), seat: 0 }) : fail('bad-position', 'Give a number.'),
  }),
});

describe('the tree', () => {
  function branched() {
    const session = start(chess);
    session.play('e4', 'e5', 'Nf3');
    session.goTo(session.current.path[0]);
    session.play('c5', 'Nf3');
    session.goTo(session.current.parent);
    session.play('c3');
    return session;
  }

  test('a new move starts a variation, and a known one follows its line', () => {
    const session = branched();
    expect(movetext(session)).toBe('1. e4 e5 (1... c5 2. Nf3 (2. c3)) 2. Nf3 *');
    const changes = [];
    session.subscribe((change) => changes.push(change));
    session.goTo(session.analysis.root);
    session.play('e2e4');
    expect([changes, session.play('Ke7').ok, session.play('Ke9').error.message]).toEqual([
      ['step', 'step'],
      false,
      expect.any(String),
    ]);
  });

  test('a variation is promoted by one level, or all the way', () => {
    const [once, fully] = [branched(), branched()];
    once.promote();
    fully.makeMainLine();
    expect(movetext(once)).toBe('1. e4 e5 (1... c5 2. c3 (2. Nf3)) 2. Nf3 *');
    expect(movetext(fully)).toBe('1. e4 c5 (1... e5 2. Nf3) 2. c3 (2. Nf3) *');
  });

  test('a deletion can be undone, in its old place', () => {
    const session = branched();
    const before = movetext(session);
    session.goTo(session.analysis.root.lineEnd.parent);
    session.delete();
    expect([movetext(session), session.current.moves]).toEqual(['1. e4 c5 2. Nf3 (2. c3) *', ['e2e4']]);
    session.restore();
    expect([movetext(session), session.lastDeleted]).toEqual([before, undefined]);
  });

  test('the arrow keys switch between variations', () => {
    const session = branched();
    session.switchVariation(-1);
    expect(session.current.moves).toEqual(['e2e4', 'c7c5', 'g1f3']);
    session.switchVariation(-1);
    expect(session.current.moves).toEqual(['e2e4', 'c7c5', 'g1f3']);
  });

  test('a shape that is drawn again is removed, or changes its colour', () => {
    const session = start(chess);
    for (const colour of ['green', 'red']) session.draw({ from: 'e2', to: 'e4', colour });
    for (const colour of ['blue', 'blue', 'yellow']) session.draw({ from: 'd4', to: 'd4', colour });
    expect(movetext(session)).toBe('{[%csl Yd4] [%cal Re2e4]} *');
  });
});

describe('text', () => {
  test.each([
    [
      chess,
      '{Start} 1. e4 $1 {[%clk 0:01:00] [%cal Gg1f3] Best} 1... e5 ({Or} 1... c5 $14 2. Nf3 (2. c3 {Solid})) 2. Nf3 1-0',
    ],
    [checkers, '{Start} 1. 11-15 $1 {Best} 1... 22-18 ({Or} 1... 23-19 2. 8-11 (2. 9-14 {Solid})) 2. 15x22 *'],
    [connect4, '{Start} 1. d $1 {[%csl Rd1] Best} 2. d ({Or} 2. c 3. c (3. e {Solid})) 3. e 0-1'],
    [gomoku, '1. h8 2. h9 (2. i9 $4) 3. g8 *'],
    [countdown, '1. 1 2. "1-0" (2. "(\\"2.\\")") *'],
  ])('case %# goes in and out with its variations and comments', (game, text) => {
    const opened = read(game, text);
    expect([movetext(opened), opened.warnings]).toEqual([text, []]);
    const written = writeAnalysis(opened.analysis).text;
    expect(writeAnalysis(read(game, written).analysis).text).toBe(written);
  });

  test('tags, a start position and its move numbers are kept', () => {
    const fen = '4k3/8/8/8/8/8/4P3/4K3 b - - 0 30';
    const { text, format } = writeAnalysis(
      read(chess, `[Event "Club"] [ECO "A00"] [White "A \\"B\\""] [FEN "${fen}"] 30... Kd7 *`).analysis,
    );
    expect(format).toBe('PGN');
    for (const part of [
      '[Event "Club"]',
      '[ECO "A00"]',
      '[White "A \\"B\\""]',
      '[Black "?"]',
      `[FEN "${fen}"]`,
      '30... Kd7 *',
    ]) {
      expect(text).toContain(part);
    }
    const pdn = writeAnalysis(read(checkers, '[FEN "W:W22:B5"] 1... 22-18?! 2. 5-9 *').analysis);
    expect([pdn.format, pdn.text]).toEqual([
      'PDN',
      expect.stringContaining('[FEN "W:W22:B5"]\n\n1... 22-18 $6 2. 5-9 *'),
    ]);
  });

  test('a recorded result holds only while the game is the main line', () => {
    const session = new AnalysisSession(read(chess, '1. e4 e5 1-0').analysis);
    session.play('e4', 'e5', 'Nf3');
    expect(movetext(session)).toBe('1. e4 e5 2. Nf3 1-0');
    session.goTo(session.analysis.root);
    session.play('d4');
    session.makeMainLine();
    expect(movetext(session)).toBe('1. d4 (1. e4 e5 2. Nf3) *');
  });

  test("a game's options go with it", () => {
    const session = start(connect4, { rows: 8, columns: 9, gravity: false });
    session.play('i8');
    expect(read(connect4, writeAnalysis(session.analysis).text).analysis.options).toMatchObject({
      rows: 8,
      gravity: false,
    });
  });

  test.each([chess, checkers, connect4])('a comment in $id stays a comment, whatever it holds', (game) => {
    const session = start(game);
    const { rules, root } = session.analysis;
    session.play(rules.describe(root.state, rules.moves(root.state)[0]).id);
    session.annotate('} 1-0 ( [Event "x"]\n\n{ <b>', 3);
    const { root: reread } = read(game, writeAnalysis(session.analysis).text).analysis;
    expect([reread.lineEnd.moves.length, reread.lineEnd.glyphs]).toEqual([1, [3]]);
    expect(reread.lineEnd.comment).toContain('1-0 ( [Event "x"]');
  });

  test('a bad variation is cut short with a warning, and the rest is kept', () => {
    const opened = read(connect4, '1. d (1. e 2. z 3. a) 2. c');
    expect([movetext(opened), opened.isCut]).toEqual(['1. d (1. e) 2. c *', true]);
    expect(opened.warnings[0].text).toContain('cut short at "z"');
    expect(findGames(connect4, '[Game "gomoku"] 1. h8', {})[0].open().error.message).toContain('not of Connect Four');
  });

  test('a file of several games is split', () => {
    expect(findGames(tictactoe, 'a1 b2 1-0 [First "Ann"] c3 [Second "Bo"] b2', {}).map(({ title }) => title)).toEqual([
      '? – ?, 1-0',
      'Ann – ?, *',
      '? – Bo, *',
    ]);
  });
});

describe('the address', () => {
  const queryOf = ({ analysis, current }) =>
    makeAnalysisQuery({ ...analysis, moves: current.moves, state: current.state });

  test.each([
    [chess, {}, 'e4 e5'],
    [chess, { fen: '4k3/8/8/8/8/8/4P3/4K3 b - - 0 30' }, 'Kd7 e4'],
    [chess960, { arrangement: 7 }, 'e4'],
    [checkers, { fen: 'W:W22:B5' }, '22-18'],
    [connect4, { rows: 9, columns: 13 }, 'm a'],
    [connect4, {}, ''],
    [tictactoe, { size: 4 }, 'd4'],
    [pig, {}, 'roll 4 roll'],
    [countdown, { moves: 20 }, '1'],
  ])('line %# comes back from its link', (game, options, moves) => {
    const session = start(game, options);
    unwrap(session.play(...(moves.match(/\S+/g) ?? [])));
    const { analysis } = unwrap(parseAnalysisQuery(game, new URLSearchParams(String(queryOf(session)))));
    expect([analysis.root.lineEnd.moves, analysis.root.lineEnd.state]).toEqual([
      session.current.moves,
      session.current.state,
    ]);
  });

  test.each([
    [chess, 'r1bqkbnr/pppp1ppp/2n5/4p3/4P3/5N2/PPPP1PPP/RNBQKB1R w KQkq - 2 3', 0],
    [chess, 'r1bqkbnr/pppp1ppp/2n5/4p3/4P3/5N2/PPPP1PPP/RNBQKB1R_w_KQkq_-_2_3', 0],
    [chess, 'startpos moves e2e4 e7e5', 2],
    [chess, '1. e4 e5 2. Nf3', 3],
    [checkers, 'B:W21-32:B1-11,15', 0],
    [connect4, '4455', 4],
    [connect4, 'ddee', 4],
    [gomoku, 'h8, h9', 2],
    [gomoku, 'h8h9', 0],
    [nim, '', 0],
    [countdown, '1', 0],
  ])('position %# opens as it does with --position', (game, text, moves) => {
    const { rules, root } = unwrap(openPosition(game, {}, text)).analysis;
    const wanted = text === '' ? rules.initial : unwrap(parsePosition(start(game).analysis.rules, text));
    expect([
      root.lineEnd.moves.length,
      rules.scene(root.lineEnd.state).board?.pieces,
      rules.status(root.lineEnd.state),
    ]).toEqual([moves, rules.scene(wanted).board?.pieces, rules.status(wanted)]);
  });

  test('a position may name its board', () => {
    expect(unwrap(openPosition(connect4, {}, '8x9 connect 5: 99')).analysis.options).toMatchObject({
      columns: 9,
      length: 5,
    });
  });

  test.each([
    [connect4, 'position=4449', /no column 9/i],
    [connect4, 'rows=many', /Rows/],
    [chess, 'position=8/8/8/8/8/8/8/8 w - - 0 1', /king/],
    [tictactoe, 'moves=a1 a1', /taken/],
  ])('bad link %# is refused with its cause', (game, query, cause) => {
    expect(parseAnalysisQuery(game, new URLSearchParams(query)).error.message).toMatch(cause);
  });

  test('a game with secrets has no board', () => {
    expect(refuseSecrets(start(stratego).analysis).error.message).toContain('Stratego has secrets');
  });
});

describe('saving', () => {
  const bookmark = { origin: '', shown: '', at: 1 };

  test('an analysis comes back whole', () => {
    const { analysis } = read(chess, '[White "Ann"] 1. e4 {a {brace [%csl Gd4]} e5 ({Or} 1... c5 $5) 0-1');
    const saved = unwrap(parseSavedAnalysis(serializeAnalysis(analysis, bookmark)));
    const reopened = unwrap(openSavedAnalysis(chess, saved)).analysis;
    expect(writeAnalysis(reopened)).toEqual(writeAnalysis(analysis));
  });

  test.each([
    ['{', 'damaged'],
    ['{"format":"twoply-analysis","version":2}', 'newer-version'],
    [
      '{"format":"twoply-analysis","version":1,"options":{},"origin":"","shown":"","at":1,"line":{"moves":[null]}}',
      'damaged',
    ],
  ])('%s is refused as %s', (text, code) => {
    const saved = parseSavedAnalysis(text);
    expect((saved.ok ? openSavedAnalysis(chess, saved.value) : saved).error.code).toBe(code);
  });
});

describe('the editors', () => {
  function edit(game, change) {
    const { rules, root } = start(game).analysis;
    const position = { ...rules.editor.describe(root.state), pieces: rules.scene(root.state).board.pieces };
    const composed = rules.editor.compose({ ...position, ...change(position) });
    return composed.ok ? composed.value : composed.error.message;
  }
  const without =
    (cell) =>
    ({ pieces }) => ({ pieces: pieces.filter((piece) => piece.cell !== cell) });

  test('chess drops a castling right with its rook, and refuses a position with no king', () => {
    expect(edit(chess, without('h1'))).toBe('rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBN1 w Qkq - 0 1');
    expect(edit(chess, () => ({ turn: 1, flags: ['q'] }))).toContain(' b q ');
    expect(edit(chess, without('e8'))).toMatch(/Black has no king/);
  });

  test('checkers refuses a man on the row where it would be crowned', () => {
    expect(
      edit(checkers, () => ({
        turn: 1,
        pieces: [
          { cell: 'a1', symbol: 'W' },
          { cell: 'c1', symbol: 'b' },
        ],
      })),
    ).toBe('W:WK4:B3');
    expect(edit(checkers, () => ({ pieces: [{ cell: 'a1', symbol: 'w' }] }))).toMatch(/king/);
  });
});
