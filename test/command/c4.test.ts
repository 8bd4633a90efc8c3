import { expect, test } from 'vitest';
import { lines, run, start } from './run.ts';

const FIRST_WINS = 'Congratulations, Player 1. You win.';

test.each([
  [[], lines([...'abababa']), FIRST_WINS],
  [[], lines([...'GABABABA']), 'Congratulations, Player 2. You win.'],
  [['1x3', '2'], lines([...'abc']), "It's a Draw!"],
  [['1X3', '2'], lines([...'acb']), FIRST_WINS],
  [['16×16'], lines([...'popopop']), FIRST_WINS],
  [['2'], '\ufeff a \r\n\tB\r\na', FIRST_WINS],
  [['2'], 'a\rb\ra\r', FIRST_WINS],
  [[], lines('a', 'Q', 'a'), 'Goodbye.'],
  [[], '', 'Goodbye.'],
])('c4 %j with %j', (args, input, last) => {
  const { stdout, stderr, status } = run('c4', args, input);
  expect([stdout.endsWith(`\n${last}\n`), stderr, status]).toEqual([true, '', 0]);
});

test('draws a labelled board', () => {
  const board = ['   A  B  C', '2 [X] .  .', '1 [X] O  .', '   A  B  C'].join('\n');
  expect(run('c4', ['2x3', '2'], lines([...'aba'])).stdout).toContain(board);
});

test('a bad line gets an error, and the same player is asked again', () => {
  const bad = ['', 'ab', 'b1', '3', 'z', 'a', 'quit', '\u212a', '\u001b[2J', 'b'.repeat(200_000)];
  const { stdout, stderr } = run('c4', ['1x12'], lines('a', bad));
  expect(stderr.trimEnd().split('\n')).toHaveLength(bad.length);
  expect(stdout.match(/Player 2 \(O\)/g)).toHaveLength(bad.length + 1);
  expect(stdout + stderr).not.toContain('\u001b');
});

test.each(['17x7', '6x0', '6x', 'x', '6x7 0', '6x7 8', '6x7 4 4', '4 6x7', '-3', '2.5', '3x3', '9x1 2', '1x7 5'])(
  'c4 %s gives a one-line reason and status 2',
  (args) => {
    const { stdout, stderr, status } = run('c4', args.split(' '));
    expect([stdout, stderr, status]).toEqual(['', expect.stringMatching(/^c4: .+\n$/), 2]);
  },
);

test('exits at the end of a game although its input stays open', async () => {
  const { child, exited } = start('c4', ['1']);
  child.stdin.write('a\n');
  expect(await exited).toBe(0);
});
