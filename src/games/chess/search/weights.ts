// In hundredths of a pawn. They began as guesses, and were then fitted to the results of the bot's games against itself.
// A weight that is EARLY fades as pieces leave the board, and one that is LATE grows.

export const TEMPO = 12;

export const PAWN_EARLY = 88;
export const PAWN_LATE = 110;
export const PAWN_IN_CENTRE_EARLY = 22;
export const PAWN_ADVANCE_LATE = 12;
export const DOUBLED = -14;
export const ISOLATED = -11;
export const CONNECTED = 4;
export const CONNECTED_ADVANCE = 14;
export const PASSED = 8;
/** These three are for a passed pawn on the brink of promotion. They fall off fast with each step that is left. */
export const PASSED_ADVANCE_EARLY = 82;
export const PASSED_ADVANCE_LATE = 112;
export const PASSED_ESCORT_LATE = 22;

/** For twice a piece's usual reach. */
export const MOBILITY_EARLY = 30;
export const MOBILITY_LATE = 30;
export const SHORT_RANGE_IN_CENTRE = 40;
export const LONG_RANGE_IN_CENTRE_LATE = 8;
export const UNDEVELOPED_EARLY = -14;
export const OUTPOST = 15;
export const BOTH_COLOURS = 38;
export const HALF_OPEN_FILE = 11;
export const OPEN_FILE = 22;
export const HARRIED_BY_PAWN = -28;
export const ATTACKS_GREATER_PIECE = 20;
export const ATTACKS_LOOSE_PIECE = 6;

export const KING_IN_CENTRE_EARLY = -110;
export const KING_ROW_OUT_EARLY = -9;
export const KING_IN_CENTRE_LATE = 75;
export const MAY_CASTLE_EARLY = 12;
export const LOOSE_SHELTER_EARLY = -10;
export const NO_SHELTER_EARLY = -26;
/** For each attack on a square beside the enemy king, and for each again times the square of the attackers' number. */
export const KING_ATTACK = 2;
export const KING_ATTACK_TOGETHER = 2.5;
