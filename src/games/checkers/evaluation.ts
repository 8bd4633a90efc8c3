import { type BySeat, opponent, SEATS, type Seat } from '../../index.ts';
import { advanceOf, DARK_SQUARES, EMPTY, GRID, KING, LAST_ROW, numberOf, SIDES, STEPS, seatOf } from './board.ts';

export const MAN_VALUE = 100;
const KING_VALUE = 135;
/** By row from a man's own edge. At home it keeps the other side from a crown, and far up it is about to get one. */
const MAN_ROWS = [9, 0, 0, 2, 4, 8, 12, 0];
/** With fewer pieces than this, nothing is gained by staying at home. */
const ENDGAME_PIECES = 11;
const ENDGAME_ROW = 3;
const FREE_STEP = 2;
/** For a man that no enemy stands in front of. */
const RUNAWAY = 14;
/** For each square that a king of the side ahead is from its nearest prey. */
const DISTANCE = 3;
/** The double corners, where a lone king holds out longest. */
const REFUGES = [1, 5, 28, 32];
const REFUGE = 6;

/** From 0 on the edge to 3 in the centre. */
const CENTRALITY = GRID.squares.map((square) => {
  const [row, column] = [GRID.rowOf(square), GRID.columnOf(square)];
  return Math.min(row, column, LAST_ROW - row, LAST_ROW - column);
});
const IS_REFUGE = GRID.squares.map((square) => REFUGES.includes(numberOf(square)));
const DISTANCES = GRID.squares.map((from) =>
  GRID.squares.map((to) =>
    Math.max(Math.abs(GRID.rowOf(from) - GRID.rowOf(to)), Math.abs(GRID.columnOf(from) - GRID.columnOf(to))),
  ),
);
/** By seat and square: the squares from which a man's way to the crown could be barred. */
const CONES: BySeat<number[][]> = [conesOf(SEATS[0]), conesOf(SEATS[1])];

function conesOf(seat: Seat): number[][] {
  return GRID.squares.map((from) =>
    DARK_SQUARES.filter((square) => {
      const ahead = advanceOf(square, seat) - advanceOf(from, seat);
      return ahead > 0 && Math.abs(GRID.columnOf(square) - GRID.columnOf(from)) <= ahead;
    }),
  );
}

/** How far Black is ahead, where a man is 100. */
export function evaluate(board: Uint8Array): number {
  let pieces = 0;
  let material = 0;
  for (const square of DARK_SQUARES) {
    const piece = board[square] as number;
    if (piece === EMPTY) continue;
    pieces++;
    material += (piece & SIDES[0] ? 1 : -1) * (piece & KING ? KING_VALUE : MAN_VALUE);
  }
  const isEndgame = pieces < ENDGAME_PIECES;
  let placement = 0;
  for (const square of DARK_SQUARES) {
    const piece = board[square] as number;
    if (piece === EMPTY) continue;
    const sign = piece & SIDES[0] ? 1 : -1;
    let value = piece & KING ? placeKing(board, square, sign * material) : placeMan(board, square, isEndgame);
    for (const { to } of STEPS[piece]?.[square] ?? []) if (board[to] === EMPTY) value += FREE_STEP;
    placement += sign * value;
  }
  // A lead counts for more as the board empties, so the side ahead trades.
  return material + Math.trunc((material * 3) / (pieces + 2)) + placement;
}

function placeMan(board: Uint8Array, square: number, isEndgame: boolean): number {
  const seat = seatOf(board[square] as number);
  const row = advanceOf(square, seat);
  const enemy = SIDES[opponent(seat)];
  const isRunaway = row >= 4 && !CONES[seat][square]?.some((ahead) => (board[ahead] as number) & enemy);
  const place = isEndgame ? ENDGAME_ROW * row : (MAN_ROWS[row] as number) + 2 * (CENTRALITY[square] as number);
  return place + (isRunaway ? RUNAWAY : 0);
}

function placeKing(board: Uint8Array, square: number, lead: number): number {
  const centre = 3 * (CENTRALITY[square] as number);
  if (lead <= 0) return centre + (lead < 0 && IS_REFUGE[square] ? REFUGE + 3 * DISTANCE : 0);
  const enemy = SIDES[opponent(seatOf(board[square] as number))];
  const distances = DISTANCES[square] as number[];
  let nearest = LAST_ROW;
  for (const prey of DARK_SQUARES) {
    if ((board[prey] as number) & enemy) nearest = Math.min(nearest, distances[prey] as number);
  }
  return centre / 3 + DISTANCE * (LAST_ROW - Math.max(nearest, 2));
}
