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
  worthEarly: 94,
  worthLate: 109,
  placement: phasedRows([
    [-23, -14, -8, -5, -13, -9, -2, 3],
    [-14, -8, -4, 3, -14, -12, -8, 1],
    [-8, 0, 6, 8, -5, -2, 3, 9],
    [-2, 3, 8, 13, 5, 8, 12, 21],
    [3, 8, 13, 16, 4, 10, 14, 18],
    [-7, -2, 5, 11, -3, 0, 6, 13],
    [-16, -8, -1, 4, -12, -5, 1, 7],
    [-23, -15, -8, -2, -19, -13, -6, 1],
  ]),
  mobility: phasedList([-33, -18, -10, -6, -2, 2, 7, 12, 18], [-44, -26, -11, 1, 11, 17, 21, 23, 25]),
  outpost: phased(30, 20),
  behindPawn: phased(8, 3),
  halfOpenFile: phased(4, 5),
  openFile: phased(-1, -3),
  nearEnemyKing: phased(2, 0),
  nearOwnKing: phased(4, 0),
  withOwnPawn: phased(1, 5),
  attackedByPawn: phasedList([-50, -74], [-33, -72]),
  attackedByLesser: phasedList([-30, -65], [-20, -65]),
  attackedLoose: phasedList([-25, -43], [-23, -42]),
  attackedGuarded: phasedList([-8, -8], [-16, -15]),
  zoneDanger: 15,
  checkDanger: 70,
};

export const ONE_COLOUR: PieceWeights = {
  worthEarly: 97,
  worthLate: 113,
  placement: phasedRows([
    [-21, -18, -17, -21, -9, -8, -2, -4],
    [-4, 2, 1, -5, -13, -10, -3, -4],
    [-1, 4, 1, -2, -1, 2, 8, 9],
    [1, 2, -1, 3, 0, 3, 8, 10],
    [-4, 4, 1, 8, 0, 6, 8, 14],
    [-4, 1, 3, 4, 0, 4, 9, 9],
    [-13, -8, -6, -5, -11, -6, 0, 0],
    [-5, -1, -1, -1, -7, -5, 0, -1],
  ]),
  mobility: phasedList(
    [-30, -20, -14, -8, -4, -2, 0, 3, 6, 9, 14, 19, 24, 28],
    [-42, -24, -12, -3, 4, 9, 13, 16, 19, 22, 24, 27, 31, 36],
  ),
  outpost: phased(18, 14),
  behindPawn: phased(5, 2),
  halfOpenFile: phased(-1, 4),
  openFile: phased(1, -1),
  nearEnemyKing: phased(1, -1),
  nearOwnKing: phased(3, 1),
  withOwnPawn: phased(0, 2),
  attackedByPawn: phasedList([-43, -70], [-34, -72]),
  attackedByLesser: phasedList([-30, -65], [-20, -65]),
  attackedLoose: phasedList([-24, -42], [-24, -41]),
  attackedGuarded: phasedList([-12, -13], [-14, -14]),
  zoneDanger: 10,
  checkDanger: 29,
};

export const SLIDER: PieceWeights = {
  worthEarly: 76,
  worthLate: 116,
  placement: phasedRows([
    [-14, -6, 2, 12, -5, -5, -6, -4],
    [-13, -5, 4, 12, -7, -8, -5, -1],
    [-11, -9, -2, 6, -7, -8, -7, -4],
    [-7, -6, -1, 2, 1, -1, -3, -4],
    [-1, -2, 1, 6, 12, 7, 4, 4],
    [-3, 1, 6, 8, 8, 5, 6, 3],
    [10, 12, 19, 22, 19, 17, 17, 15],
    [-7, -4, 2, 4, 8, 7, 8, 7],
  ]),
  mobility: phasedList(
    [-21, -13, -8, -7, -7, -6, -4, -1, 2, 4, 7, 9, 11, 12, 14],
    [-50, -31, -17, -9, -2, 4, 9, 15, 18, 21, 24, 26, 29, 32, 36],
  ),
  outpost: phased(7, 7),
  behindPawn: phased(-3, 0),
  halfOpenFile: phased(12, 15),
  openFile: phased(30, 8),
  nearEnemyKing: phased(0, 0),
  nearOwnKing: phased(-1, -1),
  withOwnPawn: phased(0, -1),
  attackedByPawn: phasedList([-38, -72], [-27, -71]),
  attackedByLesser: phasedList([-43, -72], [-26, -69]),
  attackedLoose: phasedList([-14, -39], [-15, -39]),
  attackedGuarded: phasedList([-4, -5], [-9, -11]),
  zoneDanger: 10,
  checkDanger: 77,
};

export const GREAT: PieceWeights = {
  worthEarly: 91,
  worthLate: 115,
  placement: phasedRows([
    [9, 8, 8, 11, -18, -15, -13, -5],
    [6, 6, 6, 9, -7, -3, -1, 7],
    [0, 3, 5, 4, -3, 2, 5, 10],
    [-1, 1, -1, -4, 2, 7, 7, 14],
    [-2, -3, -6, -8, 6, 10, 11, 15],
    [1, 0, -5, -6, 3, 8, 7, 11],
    [-1, -4, -8, -7, -5, -1, -1, 4],
    [-1, -1, -4, -3, -14, -9, -8, -2],
  ]),
  mobility: phasedList(
    [-17, -14, -13, -13, -12, -11, -9, -6, -4, -3, -3, -3, -2, -1, -1, 0, 2, 3, 4, 6, 7, 9, 10, 11, 13, 14, 15, 16],
    [
      -78, -65, -55, -47, -39, -31, -24, -16, -9, -2, 3, 9, 13, 18, 22, 25, 28, 31, 34, 36, 38, 40, 42, 44, 46, 49, 51,
      54,
    ],
  ),
  outpost: phased(2, 3),
  behindPawn: phased(3, 1),
  halfOpenFile: phased(4, 3),
  openFile: phased(0, 1),
  nearEnemyKing: phased(3, 4),
  nearOwnKing: phased(1, -1),
  withOwnPawn: phased(0, 0),
  attackedByPawn: phasedList([-36, -68], [-23, -68]),
  attackedByLesser: phasedList([-42, -67], [-27, -66]),
  attackedLoose: phasedList([-14, -40], [-12, -39]),
  attackedGuarded: phasedList([-6, -9], [-9, -12]),
  zoneDanger: 12,
  checkDanger: 67,
};
