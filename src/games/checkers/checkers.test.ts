import { expect, test } from 'vitest';
import { chooseMove } from '../../bots/index.ts';
import { createRules, cursorAt, Match, pick, unwrap } from '../../index.ts';
import { checkGame, perft } from '../../testing/index.ts';
import { checkers } from './checkers.ts';

const at = (fen = '') => unwrap(Match.create(checkers, { options: { fen } }));
const idsOf = (match) => match.legalMoves.map(({ id }) => id).sort();

function play(match, moves) {
  for (const move of moves.split(' ')) unwrap(match.play(move));
  return match;
}

test('perft from the start', () => {
  const rules = unwrap(createRules(checkers));
  const counts = [1, 2, 3, 4, 5, 6, 7, 8].map((depth) => perft(cursorAt(rules, rules.initial), depth));
  expect(counts).toEqual([7, 49, 302, 1469, 7361, 36768, 179740, 845931]);
});

test.each([
  ['the first moves', '', ['10-14', '10-15', '11-15', '11-16', '12-16', '9-13', '9-14']],
  ['a jump is forced', 'B:W18,32:B15,1', ['15x22']],
  ['any jump may be chosen, not only the longest', 'B:W18,19,26:B15', ['15x22x31', '15x24']],
  ['a man does not jump backwards', 'B:W11,32:B15', ['15-18', '15-19']],
  ['a king does', 'B:W11,32:BK15', ['15x8']],
  ['crowning ends the move', 'B:W26,27:B22', ['22x31']],
  ['a king goes on from the last row', 'B:W26,27:BK22', ['22x31x24']],
  ['a king may come full circle', 'B:W14,15,22,23:BK10', ['10x17x26x19x10', '10x19x26x17x10']],
])('%s', (_, fen, moves) => {
  expect(idsOf(at(fen))).toEqual(moves);
});

test('a multiple jump is picked square by square, and is one move', () => {
  const match = at('B:W18,19,26:B15');
  const first = pick(match.legalMoves, ['d4'], 'f6');
  expect(first).toEqual({ kind: 'partial', picks: ['d4', 'f6'] });
  expect(pick(match.legalMoves, first.picks, 'd8').move.id).toBe('15x22x31');
  expect(unwrap(match.play('15x31')).id).toBe('15x22x31');
  expect(match.scene.board.pieces.map(({ label }) => label).sort()).toEqual(['black king', 'white man']);
});

test.each([
  ['B:W18,32:B15,1', '1-5', 'You must jump: 15x22.'],
  ['B:W18,26:B15', '15x22', 'The jump must go on: 15x22x31.'],
  ['B:W14,15,22,23:BK10', '10x10', 'Give the whole path'],
  ['', '21-17', 'You have no piece on 21.'],
  ['', '11-33', 'There is no square "33"'],
  ['', 'hello', 'is not a move'],
])('in %s, %s is refused with its cause', (fen, move, cause) => {
  expect(at(fen).play(move).error.message).toContain(cause);
});

test('a side with no move loses', () => {
  expect(play(at('B:W18:B15'), '15x22').status).toMatchObject({ winner: 0, reason: 'every piece taken' });
  expect(at('W:W29:B25,22').status).toMatchObject({ winner: 0, reason: 'no move left' });
});

test('the third time that a position comes, it is a draw', () => {
  const match = play(at('B:WK32:BK1'), '1-5 32-28 5-1 28-32 1-5 32-28 5-1');
  expect(match.status.kind).toBe('turn');
  expect(play(match, '28-32').status).toMatchObject({ winner: null, reason: 'threefold repetition' });
});

test('forty moves each with no capture and no man moved are a draw', () => {
  const match = at('B:WK32:BK1');
  // Circuits of different lengths, so that no position comes three times.
  const circuits = [
    [1, 6, 2, 7, 10, 14, 9, 5],
    [32, 27, 31, 26, 30, 25, 29, 25, 30, 26, 23, 27, 24, 28],
  ];
  for (let ply = 0; ply < 80; ply++) {
    expect(match.status.kind).toBe('turn');
    const [circuit, step] = [circuits[ply % 2], ply >> 1];
    unwrap(match.play(`${circuit[step % circuit.length]}-${circuit[(step + 1) % circuit.length]}`));
  }
  expect(match.status).toMatchObject({ winner: null, reason: expect.stringContaining('40 moves each') });
});

test.each(['B:W21', 'X:W21:B1', 'B:W21:B21', 'B:W33:B1', 'B:W21:B30'])('%s is no position', (fen) => {
  expect(createRules(checkers, { fen }).ok).toBe(false);
});

test('its cursors agree with its rules, with kings too', () => {
  expect(checkGame(checkers, { games: 6, options: { fen: 'B:WK30,K31,21,22:BK2,K3,11,12' } }).games).toBe(6);
});

test('max wins with two kings against one', { tags: 'slow' }, () => {
  const match = at('B:WK32:BK1,K3');
  while (match.status.kind === 'turn') match.play(unwrap(chooseMove(match, { nodes: 30_000, seed: 1 })).move);
  expect(match.status.winner).toBe(0);
});
