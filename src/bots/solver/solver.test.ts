import { expect, test } from 'vitest';
import { choose, seededRandom } from '../../core/random.ts';
import { unwrap } from '../../core/result.ts';
import { SolverBoard, STANDARD_BOARD } from './board.ts';
import { Connect4Solver } from './solver.ts';

const solver = new Connect4Solver({ book: false, tableMegabytes: 2 });
const LETTERS = 'abcdefghijklmnopqrstuvwxyz';

/** Plain alpha-beta on the rules' cursor, whose results come from the line detector and no bit trick. */
function reference(cursor, empty, alpha = -99, beta = 99) {
  const list = new Int32Array(cursor.maxMoves);
  const moves = list.subarray(0, cursor.generate(list));
  if (moves.length === 0) return cursor.winner() === null ? 0 : -((empty + 2) >> 1);
  let best = alpha;
  for (const move of moves) {
    if (best >= Math.min(beta, (empty + 1) >> 1)) break;
    cursor.make(move);
    best = Math.max(best, 0 - reference(cursor, empty - 1, -beta, -best));
    cursor.unmake();
  }
  return best;
}

/** A random game in which neither side wins, or lets the other win at once if it can help it. */
function quietPosition(plies, random, board = STANDARD_BOARD) {
  const isSafe = (next) =>
    next && !next.line && board.centreFirst.every((reply) => !board.afterDrop(next, reply)?.line);
  for (;;) {
    let [moves, state] = ['', board.rules.initial];
    while (moves.length < plies) {
      const safe = board.centreFirst.filter((column) => isSafe(board.afterDrop(state, column)));
      if (safe.length === 0) break;
      const column = choose(safe, random);
      [moves, state] = [moves + LETTERS[column], board.afterDrop(state, column)];
    }
    if (moves.length === plies) return { moves, state };
  }
}

// Both parities of each side, the boards that use all 64 bits, and the flattest and the tallest.
test.each([
  [6, 7, 300],
  [7, 7, 60],
  [7, 8, 40],
  [6, 9, 40],
  [8, 7, 40],
  [5, 6, 100],
  [5, 5, 100],
  [4, 4, 50],
  [4, 12, 20],
  [9, 5, 40],
  [15, 4, 40],
  [20, 3, 30],
  [26, 2, 20],
  [3, 16, 10],
  [2, 21, 5],
  [1, 26, 5],
])('on %ix%i, agrees with a plain search by the line detector', { tags: 'slow' }, (rows, columns, rounds) => {
  const board = unwrap(SolverBoard.create(rows, columns));
  const solver = new Connect4Solver({ rows, columns, book: false, tableMegabytes: 2 });
  const random = seededRandom(1);
  for (let round = 0; round < rounds; round++) {
    const empty = Math.min(board.cells, (columns > 8 ? 9 : 13) - (round % (rows === 6 && columns === 7 ? 12 : 4)));
    const { moves, state } = quietPosition(board.cells - empty, random, board);
    const score = reference(board.rules.cursor(state), empty);
    expect([moves, unwrap(solver.score(moves))]).toEqual([moves, score]);
    const { column } = unwrap(solver.best(moves));
    expect(unwrap(solver.scoreColumns(moves))[column - 1]).toBe(score);
  }
});

test.each([
  [4, 4, 0],
  [4, 5, 0],
  [5, 4, 0],
  [4, 6, -1],
  [5, 5, 0],
])('the empty board of %ix%i scores %i', (rows, columns, score) => {
  expect(unwrap(new Connect4Solver({ rows, columns }).score(''))).toBe(score);
});

test.each([
  [{ rows: 8, columns: 8 }, 'With 8 rows, the limit is 7 columns.'],
  [{ rows: 0 }, 'A board has 1 to 26 rows and columns, not 0 and 7.'],
  [{ columns: 6.5 }, 'not 6 and 6.5'],
  [{ rows: 3, columns: 3 }, '4 in a row'],
])('refuses the board %o', (settings, message) => {
  expect(() => new Connect4Solver(settings)).toThrow(message);
});

test('a middle game scores as its best move does, and as its mirror image', () => {
  const random = seededRandom(2);
  for (let round = 0; round < 20; round++) {
    const { moves } = quietPosition(15 + (round % 4), random);
    const score = unwrap(solver.score(moves.replace(/./g, (letter) => 'gfedcba'[LETTERS.indexOf(letter)])));
    expect(Math.max(...unwrap(solver.scoreColumns(moves)).map((each) => each ?? -99))).toBe(score);
  }
});

test('scores a win in one, a loss in one, a full column and a full board', () => {
  expect(unwrap(solver.score('121212'))).toBe(18);
  expect(unwrap(solver.score('ddeec'))).toBe(-18);
  const drawn = '121212212121343434434343565656656565777777';
  expect(STANDARD_BOARD.parseUnwonPosition(drawn).ok && unwrap(solver.score(drawn))).toBe(0);
  expect(unwrap(solver.scoreColumns(drawn.slice(0, -1)))).toEqual([null, null, null, null, null, null, 0]);
});

test.each([
  ['1111111', 'move 7: column 1 is full'],
  ['448', 'move 3: there is no column 8'],
  ['d?', 'move 2: "?" is not a column'],
  ['1212121', 'move 7: it wins the game, so nothing is left to solve'],
  ['12121213', 'move 8: the game is already over'],
])('refuses %s', (position, message) => {
  expect(solver.score(position).error.message).toBe(message);
});

test('the book answers the first moves with no search', () => {
  const withBook = new Connect4Solver({ tableMegabytes: 2 });
  expect(unwrap(withBook.scoreColumns(''))).toEqual([-2, -1, 0, 1, 0, -1, -2]);
  expect(unwrap(withBook.best(''))).toEqual({ score: 1, column: 4 });

  const random = seededRandom(3);
  for (let round = 0; round < 300; round++) {
    const { moves } = quietPosition(round % 7, random);
    const { score, column } = unwrap(withBook.best(moves));
    const scores = unwrap(withBook.scoreColumns(moves));
    expect([moves, Math.max(...scores.map((each) => each ?? -99)), scores[column - 1]]).toEqual([moves, score, score]);
  }
  expect(withBook.nodes).toBe(0);
});

test('a sample of the book agrees with the search', { tags: 'slow' }, () => {
  const [withBook, without] = [true, false].map((book) => new Connect4Solver({ book }));
  const random = seededRandom(4);
  for (const plies of [7, 7, 8, 8, 8, ...Array(25).fill(9)]) {
    const { moves } = quietPosition(plies, random);
    expect([moves, unwrap(withBook.best(moves))]).toEqual([moves, unwrap(without.best(moves))]);
  }
});

test.each(['4455', '115737', '445566', '4455633', '44556331', '112233557', '121212'])(
  'the book knows that %s is decided quickly, and the search finds how quickly',
  (moves) => {
    expect(unwrap(new Connect4Solver().score(moves))).toBe(unwrap(solver.score(moves)));
  },
);
