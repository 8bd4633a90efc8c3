import { expect, test } from 'vitest';
import { chooseMove } from '../../../bots/index.ts';
import { createRules, Match, seededRandom, unwrap } from '../../../index.ts';
import { definePiece } from '../../../movement/index.ts';
import { capablanca, chess, gardner } from '../../index.ts';
import { chessGame, defineVariant, STANDARD } from '../index.ts';
import { profilesOf } from './profiles.ts';

const from = (fen, game = chess) => unwrap(Match.create(game, { options: { fen } }));
const best = (match, nodes = 30_000) => unwrap(chooseMove(match, { nodes, seed: 1 })).move;
const cursorOf = ({ rules, state }) => rules.searchCursor(state);

function movesOf(cursor) {
  const list = new Int32Array(cursor.maxMoves);
  return new Map([...list.subarray(0, cursor.generate(list))].map((move) => [cursor.moveId(move), move]));
}

test.each([
  ['a knight fork', 'r3k3/pp6/8/3N4/8/8/PP6/4K3 w - -', 'd5c7'],
  ['a smothered mate', 'r6k/6pp/7N/8/8/1Q6/6PP/6K1 w - -', 'b3g8'],
  ['a promotion to a knight', '8/2q1P1k1/8/8/8/8/PP6/K7 w - -', 'e7e8n'],
])('finds %s', (_, fen, move) => {
  expect(best(from(fen))).toBe(move);
});

test('sees the recapture behind a free pawn', () => {
  expect(best(from('4k3/pp6/4p3/3p4/8/8/PP6/3QK3 w - -'), 60)).not.toBe('d1d5');
});

test.each([
  ['a queen', '8/8/8/4k3/8/8/8/1Q2K3 w - - 0 1', chess],
  ['a rook', '8/8/8/4k3/8/8/8/R3K3 w - - 0 1', chess],
  ['a rook, on the widest board', '10/10/10/4k5/10/10/10/R3K5 w - - 0 1', capablanca],
  ['a rook, on the smallest', '5/2k2/5/5/R3K w - - 0 1', gardner],
])('mates with %s', { tags: 'slow' }, (_, fen, game) => {
  const match = from(fen, game);
  while (match.status.kind === 'turn' && !match.drawClaim) match.play(best(match, 10_000));
  expect(match.status).toEqual({ kind: 'over', winner: 0, reason: 'checkmate', code: 'checkmate' });
});

test('a position from before the search draws only when it comes for the third time', () => {
  const match = from('1n5k/6pp/8/8/8/8/6PP/R1Q3NK w - - 0 1');
  const drawsByGoingBack = () => {
    for (const move of ['Nf3', 'Nd7', 'Ng1']) unwrap(match.play(move));
    const cursor = cursorOf(match);
    cursor.make(movesOf(cursor).get('d7b8'));
    unwrap(match.play('Nb8'));
    return cursor.hasEnded();
  };
  expect([drawsByGoingBack(), drawsByGoingBack()]).toEqual([false, true]);
});

test('a position from within the search draws when it comes again', () => {
  const cursor = cursorOf(from('1n5k/6pp/8/8/8/8/6PP/R1Q3NK w - - 0 1'));
  for (const id of ['g1f3', 'b8d7', 'f3g1', 'd7b8']) cursor.make(movesOf(cursor).get(id));
  expect(cursor.hasEnded()).toBe(true);
});

test('takes a draw by repetition when it is losing, and not when it is winning', () => {
  const lost = from('1n5k/6pp/8/8/8/8/6PP/R1Q3NK w - - 0 1');
  for (const move of ['Nf3', 'Nd7', 'Ng1', 'Nb8', 'Nf3', 'Nd7', 'Ng1']) unwrap(lost.play(move));
  expect(best(lost)).toBe('d7b8');

  const winning = from('8/8/8/4k3/8/8/8/R3K3 w - - 0 1');
  const move = best(winning);
  const round = [move, 'Ke6', move.slice(2) + move.slice(0, 2), 'Ke5'];
  for (const each of [...round, ...round]) unwrap(winning.play(each));
  expect(best(winning)).not.toBe(move);
});

test('medium does not stalemate a lone king', () => {
  const match = from('k7/8/8/3K4/8/8/8/1Q6 w - - 0 1');
  for (let seed = 0; seed < 20; seed++)
    expect(unwrap(chooseMove(match, { level: 'medium', seed })).move).not.toBe('b1b6');
});

test('mate on the hundredth quiet ply is a win, and anything else a draw', () => {
  const cursor = cursorOf(from('7k/8/6K1/8/8/8/8/R7 w - - 99 80'));
  const after = (id) => {
    cursor.make(movesOf(cursor).get(id));
    const result = [cursor.hasEnded(), cursor.winner()];
    cursor.unmake();
    return result;
  };
  expect([after('a1a8'), after('a1a7')]).toEqual([
    [true, 0],
    [true, null],
  ]);
});

test('still plays to win once a draw by fifty moves has gone unclaimed', () => {
  for (const quiet of [100, 120]) expect(best(from(`r6k/6pp/7N/8/8/1Q6/6PP/6K1 w - - ${quiet} 90`))).toBe('b3g8');
  expect(best(from('r3k3/pp6/8/3N4/8/8/PP6/4K3 w - - 110 90'))).toBe('d5c7');
});

test('a kept hash equals a fresh one, and the evaluation favours no colour', () => {
  const rules = unwrap(createRules(chess));
  const swapCase = (text) =>
    text.replace(/[a-z]/gi, (letter) => (letter < 'a' ? letter.toLowerCase() : letter.toUpperCase()));
  const random = seededRandom(1);
  for (let game = 0; game < 6; game++) {
    let state = unwrap(rules.position('r3k2r/pPp2ppp/2n5/3pP2b/3Bp3/5N2/PpP2PPP/R3K2R w KQkq d6 0 1'));
    const cursor = rules.searchCursor(state);
    for (let ply = 0; ply < 12 && rules.moves(state).length > 0; ply++) {
      const moves = [...movesOf(cursor)];
      const [id, move] = moves[ply === 0 ? moves.length - 1 - game : Math.floor(random() * moves.length)];
      cursor.make(move);
      state = rules.apply(state, id);
      const fresh = rules.searchCursor(state);
      expect([cursor.hash(0), cursor.hash(1)]).toEqual([fresh.hash(0), fresh.hash(1)]);

      const [board, turn, rights, , quiet] = state.fen.split(' ');
      const mirrored = `${swapCase(board.split('/').reverse().join('/'))} ${turn === 'w' ? 'b' : 'w'} ${swapCase(rights)} - ${quiet} 1`;
      expect(
        Math.abs(cursor.evaluate() + rules.searchCursor(unwrap(rules.position(mirrored))).evaluate()),
      ).toBeLessThanOrEqual(1);
    }
  }
});

test("a piece's value follows from its moves, also in a user's variant", () => {
  const pawns = (variant) =>
    Object.fromEntries(
      variant.pieces.map(({ letter }, index) => [letter, Math.round(profilesOf(variant)[index + 1].value / 100)]),
    );
  expect(pawns(STANDARD)).toEqual({ k: 0, p: 1, n: 3, b: 3, r: 5, q: 10 });

  const pieces = { a: definePiece('amazon', 'QN'), c: definePiece('cannon', 'mRcpR') };
  const variant = defineVariant({
    id: 'odd',
    title: 'Odd',
    start: 'c2ak3/pppppppp/8/8/8/8/PPPPPPPP/C2AK3 w - - 0 1',
    pieces,
  });
  expect(pawns(variant).a).toBeGreaterThan(11);
  expect(best(from('a3k3/8/8/p7/8/8/7P/C3K3 w - -', chessGame(variant)))).toBe('a1a8');
});
