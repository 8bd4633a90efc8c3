import { expect, test } from 'vitest';
import { lines, run } from './run.ts';

const perft = (args, input) => run('twoply', ['perft', ...args], input);
const ENDGAME = '8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - -';

test.each([
  [['chess', '3'], '8902'],
  [['chess', '3', '--position', ENDGAME], '2812'],
  [['chess', '3', '--position', `https://a.example/analysis/${ENDGAME.replaceAll(' ', '_')}`], '2812'],
  [['chess', '3', '--fen', `[FEN "${ENDGAME}"]`], '2812'],
  [['checkers', '1', '--position', '[Event "Club"]\n\n1. 9-14 23-18 *'], '1'],
  [['capablanca', '2'], '784'],
  [['connect4', '3', '--columns', '5'], '125'],
])('%j prints %s alone', (args, count) => {
  expect(perft(args)).toMatchObject({ stdout: `${count}\n`, stderr: '', status: 0 });
});

test('a list gets a count a line, and goes on past a bad one', () => {
  const list = lines('# positions', ENDGAME, '', '8/8/8/8/8/8/8/K7 w - -', `${ENDGAME} 0 1 ;D1 14`, 'startpos');
  const saved = Buffer.from(`\ufeff${list.replaceAll('\n', '\r\n')}`, 'utf16le');
  expect(perft(['chess', '2', '--position', '-'], saved)).toMatchObject({
    stdout: '191\n191\n400\n',
    stderr: 'line 4: Black has no king.\n',
    status: 1,
  });
});

test.each([
  [['chess', '1', '--position', 'nonsense'], 'four to six fields', 1],
  [['chess', 'deep'], 'whole number', 2],
  [['shogi', '1'], 'shogi', 2],
])('%j is refused', (args, cause, status) => {
  expect(perft(args)).toMatchObject({ stdout: '', stderr: expect.stringContaining(cause), status });
});
