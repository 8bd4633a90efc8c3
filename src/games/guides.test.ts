import { expect, test } from 'vitest';
import { guideOf, illustrate } from '../core/guide.ts';
import { unwrap } from '../core/result.ts';
import { definePiece } from '../movement/index.ts';
import { checkGuide } from '../testing/check-guide.ts';
import { chessGame, defineVariant } from './chess/index.ts';
import * as games from './index.ts';

const { battle, capablanca, chess, chess960, connect4, gardner, gomoku, losalamos, stratego, tictactoe } = games;
const textOf = (game, options) =>
  guideOf(game, options)
    .steps.map(({ text }) => text.text)
    .join(' ');
const stepAbout = (game, word, options) => guideOf(game, options).steps.find(({ text }) => text.text.includes(word));
const pictureAbout = (game, word, options) => unwrap(illustrate(game, stepAbout(game, word, options).picture));

test.each(games.GAME_IDS)('%s has an illustrated guide, whose sentences have codes', async (id) => {
  const game = await games.loadGame(id);
  checkGuide(game);
  const { steps } = guideOf(game);
  expect(steps.filter(({ picture }) => picture).length).toBeGreaterThan(1);
  expect(steps.filter(({ text }) => !text.code.startsWith('guide.'))).toEqual([]);
});

test.each([1, 2, 4, 6, 25, 26])('the picture of a win has a line of %i, as the table does', (length) => {
  const large = { rows: 26, columns: 26, length };
  for (const [game, options] of [
    [connect4, large],
    [gomoku, { ...large, exact: true }],
    [tictactoe, { size: length }],
  ]) {
    checkGuide(game, options);
    const { marks } = pictureAbout(game, `${length} in a row`, options).scene.board;
    expect(marks.filter(({ kind }) => kind === 'win')).toHaveLength(length);
  }
});

test.each([
  [connect4, {}, 'falls', 'any free cell'],
  [connect4, { gravity: false }, 'any free cell', 'falls'],
  [gomoku, { exact: true }, 'exactly 5', 'falls'],
  [battle, { hitPoints: 1, damage: 7 }, '1 hit point.', 'die'],
  [battle, { rules: 'duel', hitPoints: 1, damage: 7 }, '6 deals 21', 'Take turns'],
  [chess, {}, 'To castle', 'shuffled'],
  [chess960, {}, 'onto your rook', 'hops'],
  [capablanca, {}, 'The chancellor moves as a rook', 'marked'],
  [losalamos, {}, 'The queen also', 'bishop'],
  [gardner, {}, 'bishop', 'castle'],
  [stratego, { drawAfter: 30 }, 'After 30 moves', '100'],
])('the guide follows the rules in force (%#)', (game, options, said, unsaid) => {
  checkGuide(game, options);
  expect(textOf(game, options)).toContain(said);
  expect(textOf(game, options)).not.toContain(unsaid);
});

test.each([chess, chess960, capablanca, losalamos, gardner])('$id pictures every step but the draws', (game) => {
  const unpictured = guideOf(game).steps.filter(({ picture }) => !picture);
  expect(unpictured.map(({ text }) => text.code)).toEqual(['guide.chess.draws']);
  expect(pictureAbout(game, 'leaps').targets).toHaveLength(8);
});

test.each([
  ['c3k/p4/5/4P/K3C w - - 0 1', 12],
  ['k1c/3/K1C w - - 0 1', undefined],
])("a user's variant from %s gets a valid guide, with its own piece", (start, targets) => {
  const pieces = { c: definePiece('centaur', 'WN') };
  const game = chessGame(defineVariant({ id: 'v', title: 'V', start, pieces, promotions: 'c', castling: false }));
  checkGuide(game);
  expect(textOf(game)).toContain('The centaur');
  if (targets) expect(pictureAbout(game, 'centaur').targets).toHaveLength(targets);
});

test("Stratego's legend has all 40 pieces, and its pictures hide Blue's ranks", () => {
  expect(guideOf(stratego).legend.reduce((sum, { count }) => sum + count, 0)).toBe(40);
  const blue = pictureAbout(stratego, 'Arrange').scene.board.pieces.filter(({ seat }) => seat === 1);
  expect(new Set(blue.map(({ symbol }) => symbol))).toEqual(new Set(['?b']));
});
