import { expect, test } from 'vitest';
import { Match, seededRandom, unwrap } from '../../../index.ts';
import { definePiece } from '../../../movement/index.ts';
import { capablanca, chess, gardner } from '../../index.ts';
import { chessGame, defineVariant } from '../index.ts';

const fairy = chessGame(
  defineVariant({
    id: 'fairy',
    title: 'Fairy',
    start: 'cn1ak1nc/pppppppp/8/8/8/8/PPPPPPPP/CN1AK1NC w - - 0 1',
    pieces: { a: definePiece('amazon', 'QN'), c: definePiece('cannon', 'mRcpR') },
  }),
);
const GAMES = [chess, capablanca, gardner, fairy].map((game) => [game.id, game]);

function cursorAt(fen) {
  const { rules, state } = unwrap(Match.create(chess, { options: { fen } }));
  return rules.searchCursor(state);
}

function listed(cursor, method = 'generate') {
  const list = new Int32Array(cursor.maxMoves);
  return [...list.subarray(0, cursor[method](list))];
}

const moveOf = (cursor, id) => listed(cursor).find((move) => cursor.moveId(move) === id);

/** The positions of random games, each with a cursor that was moved there and one that was made there. */
function* wander(game) {
  const random = seededRandom(1);
  const { rules } = unwrap(Match.create(game));
  for (let round = 0; round < 3; round++) {
    let state = rules.initial;
    const cursor = rules.searchCursor(state);
    for (let ply = 0; ply < 300 && rules.moves(state).length > 0; ply++) {
      yield { cursor, fresh: rules.searchCursor(state) };
      const moves = listed(cursor);
      const move = moves[Math.floor(random() * moves.length)];
      state = rules.apply(state, cursor.moveId(move));
      cursor.make(move);
    }
  }
}

test.each(GAMES)('in %s, the captures are the legal moves with a gain', { tags: 'slow' }, (_, game) => {
  for (const { cursor } of wander(game)) {
    expect(new Set(listed(cursor, 'captures'))).toEqual(new Set(listed(cursor).filter((move) => cursor.gain(move))));
  }
});

test.each(GAMES)('in %s, a position has one evaluation, however it was reached', { tags: 'slow' }, (_, game) => {
  for (const { cursor, fresh } of wander(game)) expect(cursor.evaluate()).toBe(fresh.evaluate());
});

test('a capture en passant is listed', () => {
  const cursor = cursorAt('4k3/8/8/3pP3/8/8/8/4K3 w - d6');
  expect(listed(cursor, 'captures').map((move) => cursor.moveId(move))).toEqual(['e5d6']);
});

test('a check threatens, whether it is direct or discovered', () => {
  const cursor = cursorAt('4k3/8/8/8/8/8/4N3/K3R2B w - -');
  expect(['h1c6', 'e2c3', 'h1d5', 'e1d1'].map((id) => cursor.threatens(moveOf(cursor, id)))).toEqual([
    true,
    true,
    false,
    false,
  ]);
});

test('a quiet move risks what a trade on its square would lose', () => {
  const cursor = cursorAt('3rk3/8/4p3/8/8/2N5/2P5/4K3 w - -');
  const pawns = (id) => Math.round(cursor.risk(moveOf(cursor, id)) / 100);
  expect(['c3d5', 'c3d1', 'c3b5'].map(pawns)).toEqual([3, 0, 0]);
});
