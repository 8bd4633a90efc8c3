import fs from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { lines, pathOf, run, start, temporaryFolder } from './run.ts';

const twoply = (args, input) => run('twoply', typeof args === 'string' ? args.split(' ') : args, input);
const node = (...args) => [process.execPath, ...args].map((word) => `"${word}"`).join(' ');
const OUR_ENGINE = `uci:${node(pathOf('twoply'), 'uci')}`;

/** A program that runs some code for each line that it reads. */
function program(onLine) {
  const path = join(temporaryFolder(), 'bot.cjs');
  fs.writeFileSync(path, `require('readline').createInterface(process.stdin).on('line', (line) => { ${onLine} })`);
  return node(path);
}

describe('solve', () => {
  test('scores each line, reports a bad one and goes on', () => {
    const { stdout, stderr, status } = twoply('solve', '4\r\n1111111\r\n DDEE \r\n4 4 5 5\r\n44 1\r\n4 -1\r\n\r\n');
    expect([stdout, stderr, status]).toEqual([
      lines('4 -1', 'DDEE 18', '4455 18', '44 1', '4 -1', ' 1'),
      'line 2: move 7: column 1 is full\n',
      1,
    ]);
  });

  test('reads the fields of a spreadsheet', () => {
    const { stdout, status } = twoply('solve', lines('"4455","18"', '4455;18;', '"4455"', '4455\t18\t', '4;4;5;5'));
    expect([stdout, status]).toEqual(['4455 18\n'.repeat(5), 0]);
  });

  test('refuses a line of its own output that could as well be other moves', () => {
    const { stdout, stderr, status } = twoply('solve', twoply('solve', lines('', [...'1234567'])).stdout);
    expect([stdout, status]).toEqual([lines('3 0', '4 -1', '5 0'), 1]);
    expect(stderr).toContain('line 2: the last 2 could be a move or a score');
    expect(twoply('solve', lines('1', '12', '1 +2', '1 3')).stdout).toMatch(/^1 2\n12 -2\n1 2\n13 /);
  });

  test('takes a last group for moves if it is too large to be a score', () => {
    expect(twoply('solve', lines('4453 21', '44 25')).stdout).toBe(lines('445321 -2', '4425 2'));
  });

  test('--each scores every column, and --no-book searches', () => {
    expect(twoply('solve --each', '\n').stdout).toBe(' -2 -1 0 1 0 -1 -2\n');
    expect(twoply('solve --each --no-book', '12121221212134343443434356565665656577\n').lastLine).toMatch(
      / - - - - - - 0$/,
    );
  });
});

describe('solve, on another board', () => {
  test('scores by the cells of that board', () => {
    expect(twoply('solve --rows 7 --columns 8', '4455\n').stdout).toBe('4455 25\n');
    expect(twoply('solve --rows 4 --columns 4 --each', '1111\n').stdout).toBe('1111 - 0 0 0\n');
  });

  test('reads its own output again, with columns and scores of two digits', () => {
    const { stdout } = twoply('solve --rows 4 --columns 12', lines('10 10 11 11', 'jjkk', '4455'));
    expect(stdout).toBe(lines('jjkk 21', 'jjkk 21', '4455 21'));
    expect(twoply('solve --rows 4 --columns 12', stdout).stdout).toBe(stdout);
  });

  test('refuses two numbers that could be two columns, or moves and a score', () => {
    const { stdout, stderr } = twoply('solve --rows 1 --columns 12', lines('12 5', '10 11'));
    expect(stdout).toBe('');
    expect(stderr).toContain('line 2: the last 11 could be a move or a score: write moves as letters');
  });

  test.each([
    ['--rows 8 --columns 8', 'With 8 rows, the limit is 7 columns.'],
    ['--rows 27 --columns 2', '1 to 26 rows'],
    ['--rows 3 --columns 3', '4 in a row'],
    ['--rows six', 'whole number'],
  ])('%s is a wrong call', (flags, message) => {
    expect(twoply(`solve ${flags}`, '1\n')).toMatchObject({
      stdout: '',
      stderr: expect.stringContaining(message),
      status: 2,
    });
  });
});

describe('best', () => {
  test('falls back on the general search where there is no WebAssembly', () => {
    const nodeFlags = ['--import=data:text/javascript,delete(globalThis.WebAssembly)'];
    for (const game of ['connect4 --rows 7 --columns 8', 'chess']) {
      expect(run('twoply', `best ${game} --nodes 500`.split(' '), '', { nodeFlags })).toMatchObject({
        stderr: '',
        status: 0,
      });
    }
  });

  test('says when time has cut a level short, and a seed takes the clock away', () => {
    expect(twoply('best gomoku --level 10 --time 1 --position h8')).toMatchObject({
      stderr: expect.stringContaining('Level 10 ran out of time in one position'),
      status: 0,
    });
    const [first, again] = ['9', 'hard'].map((level) => twoply(`best gomoku --level ${level} --seed 1 --position h8`));
    expect([first.stdout, first.stderr]).toEqual([again.stdout, '']);
    expect(twoply('best chess --time 20').stderr).toBe('');
    expect(twoply('best chess --time 20 --seed 1').stderr).toContain('the seed may not repeat');
  });

  test('prints a move id for a position, or for each line', () => {
    expect(twoply('best connect4').stdout).toBe('d\n');
    expect(twoply(['best', 'tictactoe', '--position', 'a1 b2 a2']).stdout).toBe('a3\n');
    const fens = lines(
      '7k/8/6K1/8/8/8/8/R7 w - - bm Ra8#; id "1";',
      'R6k/8/6K1/8/8/8/8/8 b - -',
      '7K/8/6k1/8/8/8/8/r7 b - -',
    );
    const { stdout, stderr, status } = twoply('best chess --level easy --time 50 --position -', fens);
    expect([stdout, stderr, status]).toEqual(['a1a8\na1a8\n', 'line 2: The game is over: checkmate.\n', 1]);
  });

  test.each(['best chess --level best', 'best chess --level 11', 'best chess --time 0', 'best draughts'])(
    '%s is a wrong call',
    (args) => {
      expect(twoply(args)).toMatchObject({ stdout: '', status: 2 });
    },
  );
});

describe('uci', () => {
  test('answers piped commands, and goes on past a draw', () => {
    const shuffle = ' g1f3 g8f6 f3g1 f6g8'.repeat(5);
    const { stdout, status } = twoply(
      'uci',
      lines(
        ['uci', 'isready', 'ucinewgame', 'position fen r6k/6pp/7N/8/8/1Q6/6PP/6K1 w - - 0 1', 'go depth 5'],
        [`position startpos moves${shuffle}`, 'go wtime 500 btime 500 searchmoves a2a3'],
        ['position fen R6k/8/6K1/8/8/8/8/8 b - - 0 1', 'go movetime 10', 'position startpos moves e2e5', 'go nodes 10'],
      ),
    );
    expect(stdout).toMatch(/^id name twoply.*\nuciok\nreadyok\n/s);
    expect(stdout).toMatch(/info depth 5 score mate 2 nodes \d+ .* pv b3g8 a8g8 h6f7\n/);
    expect(stdout).toContain('info string The position is refused. move 1: "e2e5" is illegal');
    expect([stdout.match(/(?<=bestmove ).*/g), status]).toEqual([['b3g8', 'a2a3', '0000', '0000'], 0]);
  });

  test('is ready while it thinks, and holds an infinite search until stop', async () => {
    const engine = start('twoply', ['uci']);
    engine.child.stdin.write(lines('position fen 7k/8/6K1/8/8/8/8/R7 w - - 0 1', 'go infinite'));
    await engine.waitFor('depth 4 score mate 1');
    engine.child.stdin.write('isready\n');
    await engine.waitFor('readyok');
    expect(engine.output()).not.toContain('bestmove');
    engine.child.stdin.write(lines('stop', 'position startpos', 'go infinite'));
    await engine.waitFor('bestmove a1a8');
    engine.child.stdin.write('quit\n');
    expect(await engine.exited).toBe(0);
  });

  test('the last line that it shows starts with its move, wherever the search is cut off', () => {
    const searches = Array.from({ length: 100 }, (_, index) => `go nodes ${100 + 7 * index}`);
    const { stdout } = twoply('uci', lines('position startpos', searches));
    const pairs = [...stdout.matchAll(/ pv (\w+).*\nbestmove (\w+)/g)];
    expect(pairs.map(([, shown]) => shown)).toEqual(pairs.map(([, , played]) => played));
    expect(pairs.length).toBe(100);
  });

  test.each(['easy', 'medium', 'hard', 'max'])('at level %s, even the shortest search gives a score', (level) => {
    const limits = ['wtime 100', 'wtime 0', 'movetime 0', 'nodes 0', 'nodes 1', 'depth 0', 'nodes 1 searchmoves e1e2'];
    const searches = [...limits.map((limit) => `go ${limit}`), 'go infinite', 'stop'];
    const queenDown = 'position fen 1q2k3/pppp4/8/8/8/8/PPPP4/4K3 w - -';
    const { stdout } = twoply('uci', lines(`setoption name Level value ${level}`, queenDown, searches));
    const answers = [...stdout.matchAll(/^info .*score cp (-?\d+) .* pv (\w+).*\nbestmove \2$/gm)];
    expect(answers.map(([, score]) => Number(score) < -500)).toEqual(Array(limits.length + 1).fill(true));
  });

  test.each(['easy', 'max'])('at level %s, a mate in one is played and announced with no time to search', (level) => {
    const position = 'position fen 7k/8/6K1/8/8/8/n7/RR6 w - -';
    const { stdout } = twoply('uci', lines(`setoption name Level value ${level}`, position, 'go nodes 0'));
    expect(stdout).toMatch(/^info .*score mate 1 .* pv b1b8\nbestmove b1b8\n$/);
  });

  test('a refused position gets a score too, and an infinite search of it waits for stop', async () => {
    const engine = start('twoply', ['uci']);
    engine.child.stdin.write(lines('position fen nonsense', 'go infinite'));
    await engine.waitFor('info depth 0 score cp 0');
    engine.child.stdin.write('isready\n');
    await engine.waitFor('readyok');
    expect(engine.output()).not.toContain('bestmove');
    engine.child.stdin.end('stop\n');
    await engine.waitFor('bestmove 0000');
  });

  test('ucinewgame clears the transposition table', () => {
    // With one move at the root there is nothing to shuffle, so only the table can change the count of nodes.
    const search = ['position startpos', 'go depth 7 searchmoves e2e4'];
    const { stdout } = twoply('uci', lines(search, search, 'ucinewgame', search));
    const [first, again, afresh] = [...stdout.matchAll(/ nodes (\d+) .*\nbestmove/g)].map(([, nodes]) => Number(nodes));
    expect(again).toBeLessThan(first);
    expect(afresh).toBe(first);
  });

  test('MultiPV gives that many different lines, the best first, and no more than there are moves', () => {
    const search = (count, position) => {
      const { stdout } = twoply(
        'uci',
        lines(`setoption name MultiPV value ${count}`, `position ${position}`, 'go depth 6'),
      );
      const found = [...stdout.matchAll(/^info depth 6 multipv (\d+) score cp (-?\d+) .* pv (\w+)/gm)];
      const scores = found.map(([, , score]) => Number(score));
      expect(found.map(([, rank]) => Number(rank))).toEqual(found.map((_, index) => index + 1));
      expect(scores).toEqual(scores.toSorted((a, b) => b - a));
      expect(stdout).toContain(`bestmove ${found[0][3]}`);
      return new Set(found.map(([, , , move]) => move)).size;
    };
    expect([search(4, 'startpos'), search(9, 'fen 7k/7p/8/8/8/8/P7/K7 w - -')]).toEqual([4, 4]);
  });

  test('MultiPV lists the best line first even at a level that may play another', () => {
    const { stdout } = twoply(
      'uci',
      lines('setoption name Level value 2', 'setoption name MultiPV value 20', 'position startpos', 'go depth 1'),
    );
    const scores = [...stdout.matchAll(/ multipv \d+ score cp (-?\d+)/g)].map(([, score]) => Number(score));
    expect(scores.length).toBeGreaterThan(3);
    expect(scores).toEqual(scores.toSorted((a, b) => b - a));
  });

  test('Hash sizes the table, and a value outside its range is refused', () => {
    const nodesWith = (megabytes) =>
      / nodes (\d+) .*\nbestmove/.exec(
        twoply('uci', lines(`setoption name Hash value ${megabytes}`, 'go depth 11')).stdout,
      )[1];
    expect(nodesWith(1)).not.toBe(nodesWith(64));
    expect(twoply('uci', lines('setoption name hash value 0', 'setoption name MultiPV value many')).stdout).toBe(
      lines('info string Hash takes 1 to 1024, not "0".', 'info string MultiPV takes 1 to 256, not "many".'),
    );
  });

  test('castles as king onto rook in Chess960', () => {
    const commands = ['position fen 4k3/8/8/8/8/8/8/4K2R w K - 0 1', 'go depth 1 searchmoves e1g1 e1h1'];
    const { stdout } = twoply('uci', lines(commands, 'setoption name UCI_Chess960 value true', commands));
    expect(stdout.match(/(?<=bestmove ).*/g)).toEqual(['e1g1', 'e1h1']);
  });
});

describe('arena', () => {
  test('alternates sides, and gives the score and the Elo difference', () => {
    const { stdout, status } = twoply([
      'arena',
      'connect4',
      'hard',
      `run:${node('examples/bot.mjs')}`,
      '--games',
      '2',
      '--time',
      '2000',
    ]);
    expect(stdout).toMatch(/^Game 1, hard vs\. .*: hard wins \(4 in a row\)\nGame 2, .* vs\. hard: hard wins/);
    expect(stdout).toMatch(/Score: hard 2, .* 0 \(\+2 =0 -0\)\nElo difference: -113 or more \(95%\)\n$/);
    expect(status).toBe(0);
  });

  test.each([
    ['connect4 medium easy --games 40', 32],
    ['connect4 hard medium --games 20', 15],
    ['chess medium easy --games 10', 8],
    ['chess hard medium --games 4', 3],
    ['battle hard easy --games 12 --rules duel', 7],
  ])('the higher level wins: %s', (args, least) => {
    const { stdout } = twoply(`arena ${args} --seed 1 --time 60000`);
    expect(Number(/Score: \w+ ([\d.]+)/.exec(stdout)[1])).toBeGreaterThanOrEqual(least);
  });

  test('a seed gives the same games, however many are played at once', () => {
    const [alone, together] = [1, 3].map((count) =>
      twoply(`arena examples/pig.ts 2 1 --games 7 --seed 1 --concurrency ${count}`),
    );
    expect(alone.stdout).toContain('Game 7, level-2 vs. level-1');
    expect(together).toEqual(alone);
  });

  test('--sprt stops as soon as it has a verdict, or else at --games', () => {
    const [passed, together] = [1, 2].map((count) =>
      twoply(`arena connect4 5 1 --sprt 0,50 --seed 1 --concurrency ${count}`),
    );
    expect(passed.lastLine).toMatch(/^SPRT: passed\. The lead of level-5 is nearer 50 Elo than 0/);
    expect(together.stdout).toBe(passed.stdout);
    expect(twoply('arena connect4 1 5 --sprt=-50,0 --seed 1').lastLine).toContain('failed');
    expect(twoply('arena connect4 1 1 --sprt --games 4').lastLine).toContain('undecided between 0 and 10 Elo');
    expect(twoply('arena connect4 1 1 --sprt 5,0').status).toBe(2);
    expect(twoply('arena connect4 1 1 --sprt -10,0').stderr).toContain('--sprt=-10,0');
  });

  test('a level that time cuts short is reported', () => {
    expect(twoply('arena connect4 10 1 --games 1 --time 1').stderr).toMatch(/Level 10 ran out of time in \w+ move/);
  });

  test('a wrong bot is named once, also when games are played at once', () => {
    const { stderr, status } = twoply(['arena', 'chess', OUR_ENGINE, 'best', '--concurrency', '2']);
    expect([stderr.split('is not a bot').length, status]).toEqual([2, 2]);
  });

  test('a program is told the whole position', () => {
    const bot = program("console.error(line); if (line.startsWith('go')) process.exit(3)");
    const { stderr } = twoply(['arena', 'tictactoe', `run:${bot}`, 'max', '--games', '1']);
    expect(stderr).toBe(
      lines(
        'game tictactoe',
        'option size 3',
        'seat 0',
        'history',
        'board ... ... ...',
        'moves a1 a2 a3 b1 b2 b3 c1 c2 c3',
        'go 100',
      ),
    );
  });

  test.each([
    ['process.exit(3)', 'exited with status 3'],
    ["console.log('z')", 'made an illegal move: There is no column Z'],
    [
      "globalThis.moved ? setInterval(() => {}, 99) : console.log(globalThis.moved = 'a')",
      'gave no answer within 1.02 s',
    ],
  ])('a bot that does %s forfeits each game', (onGo, reason) => {
    const bot = program(`if (line.startsWith('go')) ${onGo}`);
    const { stdout, status } = twoply(['arena', 'connect4', `run:${bot}`, 'easy', '--games', '2', '--time', '10']);
    expect([stdout.split(reason).length - 1, status]).toEqual([2, 0]);
    expect(stdout).toContain('(+0 =0 -2)');
  });

  test('a hung bot is ended along with what it started', () => {
    // The helper holds standard error open, so the run lasts for as long as it does.
    const helper = "setTimeout(() => console.error('still here'), 30_000)";
    const bot = program(`if (!line.startsWith('go')) return;
      if (!globalThis.moved) return console.log(globalThis.moved = 'a');
      require('child_process').spawnSync(process.execPath, ['-e', "${helper}"], { stdio: 'inherit' })`);
    const { stdout, stderr } = twoply(['arena', 'connect4', `run:${bot}`, 'easy', '--games', '1', '--time', '500']);
    expect([stdout, stderr]).toEqual([expect.stringContaining('gave no answer'), '']);
  });

  test.each([
    ['Elo=800', 'takes 1350 to 2850 for Elo, not 800'],
    ['Elo=high', 'takes 1350 to 2850 for Elo, not high'],
    ['Limit=yes', 'takes true or false for Limit, not yes'],
    ['Limit=True', 'takes true or false for Limit, not True'],
    ['Style=wild', 'has no Style wild'],
  ])('the setting %s, which an engine would ignore, is a wrong call', (setting, message) => {
    const offers = ['Elo type spin default 1350 min 1350 max 2850', 'Limit type check', 'Style type combo var Calm'];
    const greeting = JSON.stringify(lines(...offers.map((offer) => `option name ${offer}`), 'uciok'));
    const engine = program(`line === 'uci' ? console.log(${greeting}) : process.exit()`);
    expect(twoply(['arena', 'chess', 'easy', `uci:${engine},${setting}`, '--games', '1'])).toMatchObject({
      stderr: expect.stringContaining(message),
      status: 2,
    });
  });

  test('a UCI engine plays a variant, with its options', () => {
    const { stdout } = twoply([
      'arena',
      'gardner',
      `${OUR_ENGINE},Level=hard`,
      'easy',
      '--games',
      '2',
      '--opening',
      '2',
      '--seed',
      '1',
    ]);
    expect(stdout).toMatch(/Score: twoply \S+ (2|1\.5), easy/);
    expect(stdout).not.toContain('forfeit');
  });

  test.each([
    ['chess', 'best', '"best" is not a bot'],
    ['chess', 'run:./no-such-program', 'could not be started: there is no such file or folder'],
    ['chess', `${OUR_ENGINE},Elo=1`, 'has no option Elo'],
    ['connect4', OUR_ENGINE, 'plays chess, not Connect Four'],
  ])('a wrong bot for %s is a wrong call (%#)', (game, bot, message) => {
    expect(twoply(['arena', game, 'easy', bot])).toMatchObject({
      stdout: '',
      stderr: expect.stringContaining(message),
      status: 2,
    });
  });
});

describe('play', () => {
  test('against the computer, undo takes back the reply too, and there is a hint and a review', () => {
    const { stdout } = twoply(
      'play tictactoe --vs max --player1 Ann',
      lines('y', 'a1', 'undo', 'a1', 'a2', 'hint', 'b1', 'review', 'n'),
    );
    expect(stdout).toContain('Ann vs. Computer (max)');
    expect(stdout).toMatch(/plays B2\..*Took back A1\..*plays B2\..*plays A3\..*Hint: C1 draws\./s);
    expect(stdout).toContain('Game over. Computer (max) wins: 3 in a row.');
    expect(stdout).toContain('Move 5: Ann played B1, which loses in 1. C1 draws.');
  });

  test('a saved game keeps its level, but never runs a program by itself', () => {
    const file = join(temporaryFolder(), 'game.json');
    expect(twoply(['play', 'connect4', '--bot1', 'max', '--save', file], lines('y', 'Bo', 'quit')).stdout).toContain(
      'plays D1',
    );
    expect(twoply(['play', 'connect4', '--save', file], lines('d')).stdout).toContain('Computer (max) plays D3');
    twoply(['play', 'connect4', '--save', file, '--bot1', `run:${node('examples/bot.mjs')}`]);
    expect(twoply(['play', 'connect4', '--save', file])).toMatchObject({
      stderr: expect.stringContaining('with --bot1'),
      status: 2,
    });
    expect(twoply(['play', 'connect4', '--save', file, '--bot1', 'none']).stdout).toContain('Player 1 vs. Bo');
  });

  test('an even match follows the results, from game to game and in a saved file', () => {
    const play = (input) =>
      twoply(['play', 'tictactoe', '--vs', 'even', '--player1', 'Ann', '--save', file], input).stdout;
    const file = join(temporaryFolder(), 'game.json');
    const first = play(lines('y', 'a1', 'resign', 'y', 'a1', 'resign', 'n'));
    expect(first).toMatch(/Computer \(even, level 3\) wins.*Computer \(even, level 2\) wins/s);
    expect(play(lines('y', 'a1', 'quit'))).toContain('Computer (even, level 1) plays');
    twoply(['play', 'tictactoe', '--vs', '7', '--save', file], lines('resign', 'y', 'quit'));
    expect(play(lines('a1', 'quit'))).toContain('Computer (even, level 1) plays');
  });

  test('an outside engine is the opponent, and its failure is explained', () => {
    const play = (bot) => twoply(['play', 'chess', '--vs', bot, '--time', '20', '--player1', 'Ann'], lines('y', 'e4'));
    expect(play(OUR_ENGINE).stdout).toMatch(/Computer \(twoply \S+\) plays \w+/);
    const broken = program(
      "console.log(line === 'uci' ? 'id name Oops\\nuciok' : line === 'isready' ? 'readyok' : 'bestmove a1a1')",
    );
    expect(play(`uci:${broken}`)).toMatchObject({
      stderr: expect.stringContaining('Oops made an illegal move'),
      status: 1,
    });
  });
});
