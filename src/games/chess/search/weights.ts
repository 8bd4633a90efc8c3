// In hundredths of a pawn. They began as guesses, and were then fitted to the results of the bot's games against itself.
// A weight that is EARLY fades as pieces leave the board, and one that is LATE grows.

export const TEMPO = 8;

export const PAWN_EARLY = 76;
export const PAWN_LATE = 102;
export const PAWN_IN_CENTRE_EARLY = 27;
export const PAWN_ADVANCE_LATE = 8;
export const DOUBLED = -8;
export const ISOLATED = -11;
export const CONNECTED = 5;
export const CONNECTED_ADVANCE = 5;
export const PASSED = 3;
/** These three are for a passed pawn on the brink of promotion. They fall off fast with each step that is left. */
export const PASSED_ADVANCE_EARLY = 91;
export const PASSED_ADVANCE_LATE = 142;
export const PASSED_ESCORT_LATE = 43;

/** For twice a piece's usual reach. */
export const MOBILITY_EARLY = 23;
export const MOBILITY_LATE = 32;
export const SHORT_RANGE_IN_CENTRE = 27;
export const LONG_RANGE_IN_CENTRE_LATE = 11;
export const UNDEVELOPED_EARLY = -4;
export const OUTPOST = 19;
export const BOTH_COLOURS = 38;
export const HALF_OPEN_FILE = 14;
export const OPEN_FILE = 22;
export const HARRIED_BY_PAWN = -40;
export const ATTACKS_GREATER_PIECE = 34;
export const ATTACKS_LOOSE_PIECE = 10;

export const KING_IN_CENTRE_EARLY = -126;
export const KING_ROW_OUT_EARLY = -9;
export const KING_IN_CENTRE_LATE = 64;
export const LOOSE_SHELTER_EARLY = -10;
export const NO_SHELTER_EARLY = -17;
/** For each attack on a square beside the enemy king, and for each again times the square of the attackers' number. */
export const KING_ATTACK = 2;
export const KING_ATTACK_TOGETHER = 2;
