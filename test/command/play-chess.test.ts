import { join } from 'node:path';
import { expect, test } from 'vitest';
import { lines, run, temporaryFolder } from './run.ts';

const play = (args, ...typed) => run('twoply', ['play', ...args, '--player1', 'W', '--player2', 'B'], lines(...typed));

test('SAN and UCI play en passant, promotion and castling, and export gives the game', () => {
  const moves = 'e4 g8f6 e5 d5 e5d6 e6 dxc7 Be7 c7b8q 0-0'.split(' ');
  const { stdout, stderr, status } = play(['chess'], 'y', moves, 'export', 'quit');
  expect(stdout).toContain('rQbq1rk1/pp2bppp/4pn2/8/8/8/PPPP1PPP/RNBQKBNR w KQ - 1 6\n');
  expect(stdout).toContain('[Result "*"]\n\n1. e4 Nf6 2. e5 d5 3. exd6 e6 4. dxc7 Be7 5. cxb8=Q O-O *\n');
  expect([stderr, status]).toEqual(['', 0]);
});

test('an illegal move says why, and mate ends the game', () => {
  const { stdout, stderr } = play(['chess'], 'y', 'Bh6', 'f3', 'e5', 'g4', 'Qh4', 'n');
  expect(stderr).toBe('"Bh6" is illegal: the bishop is blocked on d2.\n');
  expect(stdout).toContain('Game over. B wins: checkmate.');
});

test('a game from a FEN is saved, resumed and resigned', () => {
  const save = ['--save', join(temporaryFolder(), 'game.json')];
  play(['chess', '--fen', '4k3/8/8/8/8/8/4P3/4K3 b - -', ...save], 'y', 'Kd7', 'quit');
  const { stdout } = play(['chess', ...save], 'e4', 'resign', 'export', 'n');
  expect(stdout).toContain('[FEN "4k3/8/8/8/8/8/4P3/4K3 b - - 0 1"]\n\n1... Kd7 2. e4 1-0\n');
});

test('a bad FEN is a wrong call', () => {
  expect(play(['chess', '--fen', '8/8/8/8/8/8/3k4/4K3 w - -'])).toMatchObject({
    stderr: 'twoply: The kings are touching.\n',
    status: 2,
  });
});
