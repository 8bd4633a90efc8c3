// Two searches for forced wins that share no code with the puzzle generator's: no transposition table, no hint from the
// game, and no evaluation.
import { cursorAt } from '../dist/index.js';

/** The ids of the moves by which the mover wins in at most `limit` moves. It tries every move of both sides. */
export function winningMoves(rules, state, limit) {
  const cursor = cursorAt(rules, state);
  const lists = Array.from({ length: 2 * limit + 1 }, () => new Int32Array(cursor.maxMoves));
  const attacker = cursor.mover();

  function wins(move, left) {
    cursor.make(move);
    const replies = lists[2 * left - 1];
    const count = cursor.generate(replies);
    let isWon = count === 0 ? cursor.winner() === attacker : left > 1;
    for (let reply = 0; reply < count && isWon; reply++) {
      cursor.make(replies[reply]);
      const moves = lists[2 * left - 2];
      isWon = false;
      for (let index = cursor.generate(moves) - 1; index >= 0 && !isWon; index--) isWon = wins(moves[index], left - 1);
      cursor.unmake();
    }
    cursor.unmake();
    return isWon;
  }

  const first = lists[2 * limit];
  return [...first.subarray(0, cursor.generate(first))]
    .filter((move) => wins(move, limit))
    .map((move) => cursor.moveId(move));
}

const SIZE = 15;
const CELLS = Array.from({ length: SIZE * SIZE }, (_, cell) => cell);
const ROWS_OF_FIVE = CELLS.flatMap((cell) =>
  [
    [0, 1],
    [1, 0],
    [1, 1],
    [1, -1],
  ].flatMap(([up, right]) => {
    const [row, column] = [Math.floor(cell / SIZE) + 4 * up, (cell % SIZE) + 4 * right];
    return row < SIZE && column >= 0 && column < SIZE
      ? [[0, 1, 2, 3, 4].map((step) => cell + step * (up * SIZE + right))]
      : [];
  }),
);
const ROWS_THROUGH = CELLS.map((cell) => ROWS_OF_FIVE.flatMap((row, index) => (row.includes(cell) ? index : [])));

/**
 * The same for gomoku, which has too many moves for that. It has its own board, and counts the stones in each row of
 * five.
 */
export function winningStones(rules, state, limit) {
  const attacker = rules.status(state).seat;
  const defender = 1 - attacker;
  const isTaken = new Uint8Array(CELLS.length);
  const counts = [new Int8Array(ROWS_OF_FIVE.length), new Int8Array(ROWS_OF_FIVE.length)];
  const nameOf = (cell) => String.fromCharCode(97 + (cell % SIZE)) + (Math.floor(cell / SIZE) + 1);
  const empty = (cells) => cells.filter((cell) => !isTaken[cell]);
  function change(cell, seat, by) {
    isTaken[cell] += by;
    for (const row of ROWS_THROUGH[cell]) counts[seat][row] += by;
  }
  function withStone(cell, seat, test) {
    change(cell, seat, 1);
    const result = test();
    change(cell, seat, -1);
    return result;
  }
  /** The empty cells of the rows in which a seat has so many stones, and the other has none. */
  function gaps(seat, stones) {
    const found = new Set();
    for (let row = 0; row < ROWS_OF_FIVE.length; row++) {
      if (counts[seat][row] === stones && counts[1 - seat][row] === 0)
        for (const cell of empty(ROWS_OF_FIVE[row])) found.add(cell);
    }
    return [...found];
  }

  function canWin(left) {
    if (gaps(attacker, 4).length > 0) return true;
    if (left === 1) return false;
    // A four must be blocked, and a win on the next move needs a four now.
    const blocks = gaps(defender, 4);
    const moves = blocks.length > 0 ? blocks : left === 2 ? gaps(attacker, 3) : empty(CELLS);
    return moves.some((cell) => wins(cell, left));
  }

  function wins(cell, left) {
    return withStone(cell, attacker, () => {
      if (ROWS_THROUGH[cell].some((row) => counts[attacker][row] === 5)) return true;
      if (left === 1 || gaps(defender, 4).length > 0) return false;
      const fours = gaps(attacker, 4);
      const replies =
        fours.length > 0
          ? fours
          : new Set([...gaps(attacker, 3), ...gaps(defender, 3), ...gaps(attacker, 2), ...empty(CELLS)]);
      return [...replies].every((reply) => withStone(reply, defender, () => canWin(left - 1)));
    });
  }

  for (const { cell, seat } of rules.scene(state).board.pieces)
    change(
      CELLS.find((each) => nameOf(each) === cell),
      seat,
      1,
    );
  return empty(CELLS)
    .filter((cell) => wins(cell, limit))
    .map(nameOf);
}
