import { join } from 'node:path';
import { expect, test } from 'vitest';
import { parsePgn } from '../../dist/games/chess/index.js';
import { lines, run, temporaryFolder } from './run.ts';

const review = (game, input, ...flags) => run('twoply', ['review', game, '-', '--time', '20', ...flags], input);
const jsonOf = ({ stdout }) =>
  stdout
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));
const pliesOf = ({ turningPoints }) => turningPoints.map(({ ply }) => ply);

const LASKER_THOMAS = `1. d4 e6 2. Nf3 f5 3. Nc3 Nf6 4. Bg5 Be7 5. Bxf6 Bxf6 6. e4 fxe4 7. Nxe4 b6 8. Ne5 O-O 9. Bd3 Bb7
10. Qh5 Qe7 11. Qxh7+ Kxh7 12. Nxf6+ Kh6 13. Neg4+ Kg5 14. h4+ Kf4 15. g3+ Kf3 16. Be2+ Kg2 17. Rh2+ Kg1 18. Kd2# 1-0`;

test('it finds the move that allowed a mate in eight', () => {
  const [{ turningPoints, accuracy }] = jsonOf(review('chess', LASKER_THOMAS, '--json'));
  expect(turningPoints.at(-1)).toMatchObject({
    ply: 19,
    played: 'd8e7',
    judgement: 'blunder',
    best: expect.any(String),
  });
  expect(accuracy).toEqual([expect.any(Number), expect.any(Number)]);
});

test("it finds the losing move on a large board, given by flags or by the file's text", () => {
  const byFlags = review('connect4', 'a d g d a e g c b f', '--rows', '8', '--columns', '9');
  expect(byFlags.stdout).toMatch(/7\. g \$[24]\s+\{\w+\. Red played G2, which loses in 2\./);
  for (const text of ['8x9: 1474157326', byFlags.stdout])
    expect(pliesOf(jsonOf(review('connect4', text, '--json'))[0])).toContain(6);
});

test('the annotated PGN keeps what the game had, and its main line, finished or not', () => {
  const { stdout, status } = review(
    'chess',
    '[White "Ann"] [ECO "C23"] 1. e4 {mine} e5 (1... c5!) 2. Bc4 Nc6 3. Qh5 Nf6 *',
  );
  const [game, another] = parsePgn(stdout);
  expect([status, another, game.error, game.result]).toEqual([0, undefined, undefined, '*']);
  expect(game.tags).toMatchObject({ White: 'Ann', ECO: 'C23', Annotator: 'twoply' });
  expect(game.moves.map(({ san }) => san).join(' ')).toBe('e4 e5 Bc4 Nc6 Qh5 Nf6');
  expect(game.moves[0].comments[0]).toMatch(/^\[%eval -?\d\.\d\d\] mine$/);
  expect(game.moves[1].variations[0].moves[0]).toMatchObject({ san: 'c5', glyphs: [1] });
  const { glyphs, comments, variations } = game.moves[5];
  expect([glyphs, variations.length]).toEqual([[4], 1]);
  expect(comments[0]).toContain('[%eval #1] Blunder. Black played Nf6, which allows mate in 1.');
});

test('a bad game is reported, and each game still gets its line', () => {
  const text = lines(
    '1. f3 e5 2. g4 Qh4# 0-1',
    '',
    '[Round "2"]',
    '1. e4 e5 2. Ke3 *',
    '',
    '[Round "3"]',
    '1. Ke5 *',
    '',
    '[Round "4"]',
    '1. e4 *',
  );
  const result = review('chess', text, '--json');
  const games = jsonOf(result);
  expect([result.status, games.map(({ error }) => error !== undefined)]).toEqual([1, [false, true, true, false]]);
  expect(pliesOf(games[0])).toContain(2);
  expect(result.stderr).toMatch(/Game 2: .*Ke3.*\n.*Game 3: /);
});

test('it writes PDN for checkers', () => {
  const { stdout } = review('checkers', '[FEN "B:WK32:BK18"] 1. 18-23 32-27 2. 23x32 *');
  expect(stdout).toMatch(/\[GameType "21"\].*32-27 \$[24]\s+\{\w+\. White played 32-27, which loses in 1\./s);
});

test("it reviews each match of a saved file, a game file's too", () => {
  const file = join(temporaryFolder(), 'games.json');
  run(
    'twoply',
    ['play', 'tictactoe', '--save', file],
    lines('y', '', '', 'a1', 'b2', 'a2', 'b1', 'a3', 'y', 'b2', 'a2', 'quit'),
  );
  expect(jsonOf(run('twoply', ['review', 'tictactoe', file, '--json'])).map(pliesOf)).toEqual([[3], [1]]);
  expect(run('twoply', ['review', 'chess', file])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('tictactoe'),
  });

  const dice = join(temporaryFolder(), 'pig.json');
  run('twoply', ['play', 'examples/pig.ts', '--save', dice, '--seed', '1'], lines('y', '', '', 'roll', 'roll', 'quit'));
  expect(run('twoply', ['review', 'examples/pig.ts', dice, '--time', '5']).stdout).toMatch(
    /\[Game "pig"\].*1\. roll.*2\. \d/s,
  );
});

test('an unfinished game with secrets is not reviewed', () => {
  const file = join(temporaryFolder(), 'secret.json');
  run('twoply', ['play', 'examples/goofspiel.ts', '--save', file, '--vs', 'easy'], lines('y', '', '1', 'quit'));
  const { stdout, stderr, status } = run('twoply', ['review', 'examples/goofspiel.ts', file]);
  expect([status, stdout, stderr]).toEqual([1, '', expect.stringContaining('would give secrets away')]);
});

test.each([
  [['chess', 'missing.pgn'], 1, 'missing.pgn: It cannot be read'],
  [['chess', '-'], 1, 'It holds no game'],
  [['chess'], 2, 'file'],
  [['connect4', '-', '--rows', '0'], 2, 'Rows'],
  [['chess', '-', '--time', '0'], 2, 'whole number'],
])('twoply review %j is refused', (args, status, cause) => {
  expect(run('twoply', ['review', ...args])).toMatchObject({
    status,
    stdout: '',
    stderr: expect.stringContaining(cause),
  });
});
