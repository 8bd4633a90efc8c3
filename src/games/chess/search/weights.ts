// In hundredths of a pawn. They began as guesses, and were then fitted to the results of the bot's games against itself.
// A weight that is early fades as pieces leave the board, and one that is late grows.

/** For the pieces that move in one broad way. */
export interface PieceWeights {
  /** In percent of the value that follows from its moves. */
  readonly worthEarly: number;
  readonly worthLate: number;
  /** For about twice its usual reach. */
  readonly mobilityEarly: number;
  readonly mobilityLate: number;
  readonly centreEarly: number;
  readonly centreLate: number;
  readonly onHomeRowEarly: number;
  readonly onPawnRow: number;
  readonly outpost: number;
  readonly halfOpenFile: number;
  readonly openFile: number;
  /** For each step nearer to the enemy king. */
  readonly nearKing: number;
  /** For each attack on a square beside the enemy king. */
  readonly kingAttack: number;
  readonly harriedByPawn: number;
}

export const LEAPER: PieceWeights = {
  worthEarly: 95,
  worthLate: 105,
  mobilityEarly: 24,
  mobilityLate: 27,
  centreEarly: 28,
  centreLate: 35,
  onHomeRowEarly: 4,
  onPawnRow: -1,
  outpost: 24,
  halfOpenFile: 1,
  openFile: -3,
  nearKing: 0,
  kingAttack: 3,
  harriedByPawn: -39,
};

export const ONE_COLOUR: PieceWeights = {
  worthEarly: 96,
  worthLate: 108,
  mobilityEarly: 24,
  mobilityLate: 34,
  centreEarly: 8,
  centreLate: 17,
  onHomeRowEarly: -18,
  onPawnRow: -6,
  outpost: 22,
  halfOpenFile: -3,
  openFile: -1,
  nearKing: -2.5,
  kingAttack: 3.5,
  harriedByPawn: -45,
};

export const SLIDER: PieceWeights = {
  worthEarly: 82,
  worthLate: 107,
  mobilityEarly: 13,
  mobilityLate: 37,
  centreEarly: 7,
  centreLate: 6,
  onHomeRowEarly: 14,
  onPawnRow: 15,
  outpost: 13,
  halfOpenFile: 18,
  openFile: 22,
  nearKing: -0.5,
  kingAttack: 4.5,
  harriedByPawn: -40,
};

export const GREAT: PieceWeights = {
  worthEarly: 95,
  worthLate: 112,
  mobilityEarly: 11,
  mobilityLate: 43,
  centreEarly: -4,
  centreLate: 30,
  onHomeRowEarly: 5,
  onPawnRow: 1,
  outpost: -2,
  halfOpenFile: 5,
  openFile: 0,
  nearKing: 2.5,
  kingAttack: 4,
  harriedByPawn: -41,
};

export const TEMPO = 7;

export const PAWN_EARLY = 72;
export const PAWN_LATE = 102;
export const PAWN_IN_CENTRE_EARLY = 24;
export const PAWN_ON_EDGE = 5;
export const PAWN_ADVANCE_LATE = 4;
export const DOUBLED = -8;
export const ISOLATED = -12;
/** No pawn beside or behind could guard it, and no enemy pawn shields it from the front. */
export const EXPOSED = -9;
export const CONNECTED = 4;
export const CONNECTED_ADVANCE = 10;
export const PASSED = 13;
/** These are for a passed pawn on the brink of promotion. They fall off fast with each step that is left. */
export const PASSED_ADVANCE_EARLY = 62;
export const PASSED_ADVANCE_LATE = 122;
export const PASSED_BLOCKED = -55;
export const PASSED_GUARDED = 20;
export const PASSED_OWN_KING_GAP_LATE = -21;
export const PASSED_ENEMY_KING_GAP_LATE = 51;
/** With no enemy piece left, and out of the king's reach. */
export const UNSTOPPABLE = 261;

export const BOTH_COLOURS = 37;
/** For a piece that keeps to one colour, and each of its own pawns on that colour. */
export const PAWN_ON_OWN_COLOUR = -4;
export const ATTACKS_GREATER_PIECE = 42;
export const ATTACKS_LOOSE_PIECE = 8;

export const KING_IN_CENTRE_EARLY = -124;
export const KING_ROW_OUT_EARLY = -6;
export const KING_IN_CENTRE_LATE = 35;
export const LOOSE_SHELTER_EARLY = -9;
export const NO_SHELTER_EARLY = -15;
export const FILE_OPEN_TO_KING_EARLY = -12;
/** With a great piece on the board: for each attack beside the enemy king, times the square of the attackers' number. */
export const JOINT_ATTACK = 2;
