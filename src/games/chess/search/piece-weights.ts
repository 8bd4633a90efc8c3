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
  worthEarly: 92,
  worthLate: 110,
  placement: phasedRows([
    [-22, -11, -9, -7, -13, -9, -5, -1],
    [-15, -8, -4, 2, -15, -13, -12, -1],
    [-8, 1, 4, 3, -5, -4, -2, 3],
    [-2, 1, 4, 9, 8, 7, 9, 21],
    [2, 6, 9, 13, 6, 13, 16, 19],
    [-6, -2, 3, 11, 0, 1, 8, 15],
    [-15, -5, 2, 6, -13, -4, 3, 8],
    [-21, -12, -6, -1, -18, -10, -3, 4],
  ]),
  mobility: phasedList([-34, -19, -10, -6, -1, 3, 6, 10, 16], [-41, -21, -6, 4, 11, 17, 21, 21, 22]),
  outpost: phased(28, 14),
  behindPawn: phased(9, 5),
  halfOpenFile: phased(2, 5),
  openFile: phased(-2, -1),
  nearEnemyKing: phased(3, 0),
  nearOwnKing: phased(4, 1),
  withOwnPawn: phased(2, 5),
  attackedByPawn: phasedList([-51, -72], [-32, -71]),
  attackedByLesser: phasedList([-30, -65], [-20, -65]),
  attackedLoose: phasedList([-28, -43], [-26, -42]),
  attackedGuarded: phasedList([-10, -9], [-15, -14]),
  zoneDanger: 14,
  checkDanger: 68,
};

export const ONE_COLOUR: PieceWeights = {
  worthEarly: 94,
  worthLate: 115,
  placement: phasedRows([
    [-22, -19, -18, -22, -8, -6, -1, -4],
    [-5, 1, 1, -5, -14, -10, -3, -6],
    [-3, 2, 2, -3, -3, 3, 8, 8],
    [1, 1, -1, 3, -3, 0, 7, 10],
    [-8, 3, -1, 6, -5, 4, 6, 15],
    [-4, 1, 7, 7, -2, 6, 11, 11],
    [-16, -9, -7, -5, -12, -4, 2, 2],
    [-5, 0, 1, 1, -6, -1, 4, 2],
  ]),
  mobility: phasedList(
    [-30, -18, -11, -7, -3, -1, 0, 2, 4, 6, 10, 16, 21, 26],
    [-41, -22, -8, 0, 7, 11, 15, 19, 22, 24, 25, 27, 30, 34],
  ),
  outpost: phased(19, 9),
  behindPawn: phased(5, 3),
  halfOpenFile: phased(0, 4),
  openFile: phased(0, -2),
  nearEnemyKing: phased(1, -1),
  nearOwnKing: phased(2, 1),
  withOwnPawn: phased(2, 1),
  attackedByPawn: phasedList([-44, -65], [-38, -70]),
  attackedByLesser: phasedList([-30, -65], [-20, -65]),
  attackedLoose: phasedList([-24, -40], [-24, -38]),
  attackedGuarded: phasedList([-13, -13], [-16, -13]),
  zoneDanger: 9,
  checkDanger: 25,
};

export const SLIDER: PieceWeights = {
  worthEarly: 74,
  worthLate: 116,
  placement: phasedRows([
    [-11, -1, 3, 13, -10, -8, -9, -6],
    [-14, -4, 6, 9, -14, -15, -12, -8],
    [-13, -8, -3, 3, -6, -9, -9, -4],
    [-11, -8, -6, -2, 3, 0, -3, -4],
    [-6, -5, -1, 1, 17, 10, 9, 9],
    [-2, 4, 9, 10, 14, 10, 11, 8],
    [10, 15, 21, 22, 20, 17, 17, 15],
    [-7, 0, 5, 5, 8, 8, 11, 8],
  ]),
  mobility: phasedList(
    [-20, -10, -6, -6, -6, -4, -2, -1, 1, 3, 5, 8, 9, 10, 12],
    [-48, -27, -14, -6, -1, 5, 10, 14, 17, 20, 24, 27, 30, 32, 35],
  ),
  outpost: phased(2, 7),
  behindPawn: phased(0, 0),
  halfOpenFile: phased(13, 15),
  openFile: phased(30, 5),
  nearEnemyKing: phased(-1, 0),
  nearOwnKing: phased(-1, -1),
  withOwnPawn: phased(1, 0),
  attackedByPawn: phasedList([-41, -72], [-27, -70]),
  attackedByLesser: phasedList([-43, -71], [-25, -67]),
  attackedLoose: phasedList([-16, -38], [-17, -39]),
  attackedGuarded: phasedList([-1, -1], [-7, -8]),
  zoneDanger: 10,
  checkDanger: 74,
};

export const GREAT: PieceWeights = {
  worthEarly: 90,
  worthLate: 113,
  placement: phasedRows([
    [10, 10, 9, 14, -21, -18, -18, -7],
    [6, 9, 10, 10, -7, -4, -2, 7],
    [-2, 6, 8, 6, -5, 1, 4, 11],
    [-1, 3, 2, -2, 3, 8, 7, 15],
    [-6, -6, -7, -10, 5, 10, 9, 13],
    [-3, -3, -7, -8, 4, 9, 6, 12],
    [-4, -5, -10, -6, -4, 1, 0, 8],
    [-3, -1, -4, -2, -14, -7, -7, 0],
  ]),
  mobility: phasedList(
    [-16, -12, -11, -11, -11, -11, -9, -6, -4, -3, -3, -3, -3, -2, -2, -1, 0, 1, 3, 5, 6, 8, 10, 11, 12, 14, 15, 16],
    [
      -78, -64, -54, -46, -39, -31, -23, -16, -8, -2, 4, 9, 14, 18, 22, 26, 29, 32, 34, 36, 38, 40, 41, 43, 45, 47, 50,
      52,
    ],
  ),
  outpost: phased(3, 5),
  behindPawn: phased(2, 0),
  halfOpenFile: phased(4, 5),
  openFile: phased(-2, 3),
  nearEnemyKing: phased(2, 4),
  nearOwnKing: phased(0, -3),
  withOwnPawn: phased(0, -1),
  attackedByPawn: phasedList([-38, -66], [-23, -67]),
  attackedByLesser: phasedList([-41, -62], [-30, -65]),
  attackedLoose: phasedList([-15, -40], [-13, -39]),
  attackedGuarded: phasedList([-6, -9], [-9, -12]),
  zoneDanger: 12,
  checkDanger: 65,
};
