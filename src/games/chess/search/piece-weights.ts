import { type Phased, phased, phasedList, phasedRows } from './phased.ts';

/** For the pieces that move in one broad way. They are in the units of weights.ts, and were fitted with those. */
export interface PieceWeights {
  /** In percent of the value that follows from its moves. */
  readonly worthEarly: number;
  readonly worthLate: number;
  readonly placement: Int32Array;
  /** By how many squares it can safely go to, from none to the most that it ever reaches. */
  readonly mobility: Int32Array;
  readonly outpost: Phased;
  readonly behindPawn: Phased;
  readonly halfOpenFile: Phased;
  readonly openFile: Phased;
  /** For each step nearer. */
  readonly nearEnemyKing: Phased;
  readonly nearOwnKing: Phased;
  /** For each pawn of its side. */
  readonly withOwnPawn: Phased;
  /** These four have a weight with the move, and one without it. */
  readonly attackedByPawn: Int32Array;
  readonly attackedByLesser: Int32Array;
  readonly attackedLoose: Int32Array;
  readonly attackedGuarded: Int32Array;
  /** The danger to a king from each square near it that the piece attacks, and from a safe check. */
  readonly zoneDanger: number;
  readonly checkDanger: number;
}

export const LEAPER: PieceWeights = {
  worthEarly: 90,
  worthLate: 112,
  placement: phasedRows([
    [-22, -9, -10, -8, -13, -9, -8, -4],
    [-16, -10, -6, 0, -16, -16, -16, -5],
    [-9, 0, 3, -1, -4, -5, -5, 1],
    [-3, -1, 3, 8, 10, 6, 7, 20],
    [4, 5, 9, 10, 6, 14, 15, 18],
    [-6, 0, 6, 13, 1, 3, 12, 18],
    [-16, -3, 5, 7, -13, 0, 9, 12],
    [-22, -11, -4, 0, -18, -7, 0, 8],
  ]),
  mobility: phasedList([-35, -19, -10, -6, -1, 3, 5, 9, 16], [-42, -22, -5, 6, 13, 20, 23, 24, 24]),
  outpost: phased(29, 14),
  behindPawn: phased(9, 7),
  halfOpenFile: phased(2, 6),
  openFile: phased(0, 1),
  nearEnemyKing: phased(3, 0),
  nearOwnKing: phased(4, 2),
  withOwnPawn: phased(3, 6),
  attackedByPawn: phasedList([-52, -68], [-33, -69]),
  attackedByLesser: phasedList([-30, -65], [-20, -65]),
  attackedLoose: phasedList([-31, -41], [-29, -40]),
  attackedGuarded: phasedList([-9, -8], [-17, -14]),
  zoneDanger: 15,
  checkDanger: 68,
};

export const ONE_COLOUR: PieceWeights = {
  worthEarly: 93,
  worthLate: 117,
  placement: phasedRows([
    [-21, -17, -16, -22, -9, -9, -2, -9],
    [-3, 4, 2, -5, -16, -12, -4, -9],
    [-2, 4, 0, -4, -1, 3, 9, 6],
    [5, 2, -3, 3, -2, 0, 7, 9],
    [-11, 0, -7, 6, -5, 3, 4, 16],
    [-8, -3, 1, 5, -2, 7, 14, 11],
    [-17, -12, -9, -6, -8, -1, 10, 5],
    [-2, 3, 1, 3, -2, 2, 8, 3],
  ]),
  mobility: phasedList(
    [-29, -19, -12, -8, -4, -2, -1, 0, 1, 4, 8, 14, 21, 26],
    [-40, -20, -7, 1, 8, 13, 18, 22, 24, 26, 27, 28, 30, 33],
  ),
  outpost: phased(20, 8),
  behindPawn: phased(6, 5),
  halfOpenFile: phased(1, 4),
  openFile: phased(1, -3),
  nearEnemyKing: phased(2, -1),
  nearOwnKing: phased(2, 2),
  withOwnPawn: phased(3, 1),
  attackedByPawn: phasedList([-44, -59], [-41, -68]),
  attackedByLesser: phasedList([-30, -65], [-20, -65]),
  attackedLoose: phasedList([-26, -37], [-26, -32]),
  attackedGuarded: phasedList([-13, -11], [-16, -12]),
  zoneDanger: 7,
  checkDanger: 26,
};

export const SLIDER: PieceWeights = {
  worthEarly: 74,
  worthLate: 118,
  placement: phasedRows([
    [-11, -2, 3, 13, -15, -11, -11, -9],
    [-15, -4, 5, 7, -19, -17, -15, -11],
    [-16, -10, -6, -1, -9, -8, -10, -4],
    [-12, -11, -8, -4, 3, 4, -1, -1],
    [-10, -9, -1, -1, 15, 11, 12, 11],
    [-1, 4, 13, 16, 14, 11, 14, 11],
    [10, 14, 26, 26, 17, 17, 17, 15],
    [-5, 3, 10, 8, 11, 14, 16, 13],
  ]),
  mobility: phasedList(
    [-18, -8, -4, -4, -4, -2, -1, 1, 2, 3, 5, 7, 8, 9, 9],
    [-50, -29, -14, -6, 1, 7, 12, 16, 19, 22, 26, 30, 33, 35, 36],
  ),
  outpost: phased(4, 7),
  behindPawn: phased(0, 0),
  halfOpenFile: phased(12, 15),
  openFile: phased(32, 4),
  nearEnemyKing: phased(0, -1),
  nearOwnKing: phased(-1, -1),
  withOwnPawn: phased(2, -1),
  attackedByPawn: phasedList([-43, -72], [-29, -70]),
  attackedByLesser: phasedList([-43, -71], [-27, -68]),
  attackedLoose: phasedList([-17, -36], [-17, -37]),
  attackedGuarded: phasedList([1, 3], [-7, -8]),
  zoneDanger: 9,
  checkDanger: 77,
};

export const GREAT: PieceWeights = {
  worthEarly: 87,
  worthLate: 115,
  placement: phasedRows([
    [11, 14, 12, 15, -25, -22, -22, -12],
    [6, 13, 14, 10, -10, -5, -2, 7],
    [-5, 6, 7, 7, -9, -3, 3, 11],
    [-1, 2, 0, -2, 3, 8, 9, 19],
    [-8, -7, -11, -10, 9, 14, 12, 17],
    [-5, -3, -9, -9, 6, 13, 9, 14],
    [-5, -5, -14, -8, -2, 5, 1, 9],
    [-4, 0, -5, -2, -13, -5, -7, 1],
  ]),
  mobility: phasedList(
    [-14, -11, -10, -11, -11, -10, -8, -5, -4, -4, -4, -5, -5, -5, -5, -4, -2, -1, 1, 3, 6, 8, 9, 11, 13, 14, 15, 16],
    [
      -79, -65, -56, -48, -40, -32, -24, -16, -8, -1, 5, 11, 16, 21, 25, 29, 32, 35, 37, 39, 40, 41, 42, 43, 45, 46, 49,
      51,
    ],
  ),
  outpost: phased(1, 6),
  behindPawn: phased(2, 0),
  halfOpenFile: phased(2, 9),
  openFile: phased(-4, 3),
  nearEnemyKing: phased(3, 6),
  nearOwnKing: phased(1, -4),
  withOwnPawn: phased(1, -1),
  attackedByPawn: phasedList([-40, -63], [-21, -64]),
  attackedByLesser: phasedList([-39, -55], [-33, -63]),
  attackedLoose: phasedList([-15, -40], [-13, -39]),
  attackedGuarded: phasedList([-6, -8], [-9, -12]),
  zoneDanger: 10,
  checkDanger: 68,
};
