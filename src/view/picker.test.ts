import { describe, expect, test } from 'vitest';
import { checkers, chess } from '../games/index.ts';
import { Match, unwrap } from '../index.ts';
import { nextPicks, pick, pickAll, pickPiece, picksAfterDrag, previewPicks } from './picker.ts';

const moves = ['e2 e3', 'e2 e4', 'a7 a8 queen', 'a7 a8 rook', 'pass'].map((path) => ({
  id: path.replaceAll(' ', ''),
  label: path,
  picks: path.split(' '),
}));

test('lists what can be picked next', () => {
  expect(nextPicks(moves, [])).toEqual(['e2', 'a7', 'pass']);
  expect(nextPicks(moves, ['a7', 'a8'])).toEqual(['queen', 'rook']);
});

test.each([
  [[], 'pass', { kind: 'move', move: moves[4] }],
  [[], 'e2', { kind: 'partial', picks: ['e2'] }],
  [['e2'], 'e4', { kind: 'move', move: moves[1] }],
  [['a7'], 'a8', { kind: 'partial', picks: ['a7', 'a8'] }],
  [['a7', 'a8'], 'rook', { kind: 'move', move: moves[3] }],
  [['e2'], 'e2', { kind: 'partial', picks: [] }],
  [['e2'], 'a7', { kind: 'partial', picks: ['a7'] }],
  [['e2'], 'e5', { kind: 'refused', picks: ['e2', 'e5'] }],
  [[], 'h1', { kind: 'refused', picks: ['h1'] }],
])('after %j, picking %s', (picks, touched, result) => {
  expect(pick(moves, picks, touched)).toEqual(result);
});

test('a piece with no move can be held, and its target is then refused', () => {
  expect(pick(moves, ['e2'], 'c3', new Set(['c3']))).toEqual({ kind: 'partial', picks: ['c3'] });
  expect(pick(moves, ['c3'], 'd5', new Set(['c3']))).toEqual({ kind: 'refused', picks: ['c3', 'd5'] });
});

describe('a move of several picks', () => {
  const at = (game, fen) => unwrap(Match.create(game, { options: { fen } }));
  const shown = ({ scene }, picks) => previewPicks(scene.board, picks).pieces.map(({ symbol, cell }) => symbol + cell);
  const triple = at(checkers, 'B:W6,15,24,32:B1,4');
  const circle = at(checkers, 'B:W14,15,22,23:BK10');

  test('a checker lands on each hop, and the jumped pieces stay', () => {
    const others = ['ba1', 'wf2', 'wd4', 'wb6', 'wb8'];
    expect(triple.legalMoves[0].picks).toEqual(['g1', 'e3', 'c5', 'a7']);
    expect(shown(triple, ['g1'])).toEqual(['bg1', ...others]);
    expect(shown(triple, ['g1', 'e3'])).toEqual(['be3', ...others]);
    expect(shown(triple, ['g1', 'e3', 'c5'])).toEqual(['bc5', ...others]);
  });

  test('a king leaves its square, and comes back to it to end a circular jump', () => {
    const [move] = circle.legalMoves;
    const hops = move.picks.slice(0, -1);
    expect(shown(circle, hops).filter((piece) => piece.startsWith('B'))).toEqual([`B${hops.at(-1)}`]);
    expect(pickPiece(circle.legalMoves, hops, 'e3')).toEqual({ kind: 'move', move });
    expect(previewPicks(circle.scene.board, move.picks)).toEqual(circle.scene.board);
  });

  test('a pawn replaces what it takes while its promotion is chosen', () => {
    const match = at(chess, '1r5k/P7/8/8/8/8/8/K7 w - - 0 1');
    for (const picks of [
      ['a7', 'b8'],
      ['a7', 'b8', 'queen'],
    ])
      expect(shown(match, picks)).toEqual(['Ka1', 'Pb8', 'kh8']);
  });

  test('nothing moves without a piece, a cell to go to, or a board of pieces that move', () => {
    const { board } = triple.scene;
    for (const picks of [[], ['e3', 'f2'], ['g1', 'z9'], ['pass']]) expect(previewPicks(board, picks)).toBe(board);
    expect(previewPicks({ ...board, pickBy: 'cell' }, ['g1', 'e3']).pieces).toBe(board.pieces);
  });

  test.each([
    ['where it stands keeps the hop', 'e3', { kind: 'partial', picks: ['g1', 'e3'] }],
    ['the next hop goes on', 'c5', { kind: 'partial', picks: ['g1', 'e3', 'c5'] }],
    ['where it came from starts again', 'g1', { kind: 'partial', picks: ['g1'] }],
    ['a wrong square is refused', 'f4', { kind: 'refused', picks: ['g1', 'e3', 'f4'] }],
  ])('in mid-jump, touching %s', (_, touched, result) => {
    expect(pickPiece(triple.legalMoves, ['g1', 'e3'], touched)).toEqual(result);
  });

  test('a piece that has not moved is let go by a second touch', () => {
    expect(pickPiece(triple.legalMoves, ['g1'], 'g1')).toEqual({ kind: 'partial', picks: [] });
  });

  test('the rules explain a wrong square in mid-jump, and play nothing', () => {
    expect(triple.play('g1e3f4').error.message).toContain('1x10x19x28');
  });

  test('a checker is dragged on from where it landed', () => {
    expect(picksAfterDrag(['g1', 'e3'], ['e3'])).toEqual(['g1', 'e3']);
    expect(picksAfterDrag(['g1', 'e3'], ['a1', 'b2'])).toEqual(['a1', 'b2']);
    expect(picksAfterDrag([], [])).toEqual([]);
    expect(pickAll(triple.legalMoves, picksAfterDrag(['g1', 'e3', 'c5'], ['c5', 'a7'])).kind).toBe('move');
  });
});
