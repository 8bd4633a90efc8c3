import { type Phased, phased, phasedList, phasedRows } from './phased.ts';

// In hundredths of a pawn. They began as guesses, and were then fitted to the bot's games against itself.

export const TEMPO: Phased = phased(14, 9);
export const BOTH_COLOURS: Phased = phased(23, 47);
/** For a piece that keeps to one colour, and each of its own pawns on that colour. */
export const PAWN_ON_OWN_COLOUR: Phased = phased(-4, -7);
export const MAY_CASTLE: Phased = phased(20, 1);

/** A table of placement has a row for each rank from the home one, and goes from the edge to the middle. */
export const PAWN_PLACEMENT: Int32Array = phasedRows([
  [0, 0, 0, 0, 0, 0, 0, 0],
  [-29, -11, -28, -33, 6, 12, 9, 14],
  [-37, -30, -30, -27, 5, 8, 8, 6],
  [-32, -23, -19, -5, 9, 9, 9, 8],
  [-29, -19, -20, -15, 14, 12, 8, 4],
  [-14, -10, -7, -1, 21, 23, 24, 24],
  [-8, -2, -1, 6, 30, 33, 35, 38],
  [0, 0, 0, 0, 0, 0, 0, 0],
]);
export const KING_PLACEMENT: Int32Array = phasedRows([
  [16, 24, -5, -16, -44, -34, -22, -21],
  [17, 20, -11, -22, -31, -18, -6, -6],
  [-16, -7, -37, -52, -23, -10, 1, 1],
  [-44, -37, -65, -77, -15, -8, 5, 8],
  [-56, -49, -74, -86, -3, 10, 27, 28],
  [-53, -43, -69, -80, 10, 31, 48, 47],
  [-53, -41, -67, -78, -2, 24, 38, 39],
  [-53, -43, -69, -80, -16, 2, 15, 18],
]);

export const DOUBLED: Phased = phased(-3, -14);
export const ISOLATED: Phased = phased(-5, -6);
/** No pawn beside or behind could guard it, and an enemy pawn stops it from catching up. */
export const BACKWARD: Phased = phased(-4, -10);
/** No pawn beside or behind could guard it, and no enemy pawn shields it from the front. */
export const EXPOSED: Phased = phased(-16, -3);
/** Attacked and unguarded: with the move, and without it. */
export const LOOSE_PAWN: Int32Array = phasedList([-13, -17], [-32, -37]);

// By how far the pawn has come.
export const SUPPORTED: Int32Array = phasedList([2, 12, 9, 10, 27, 40], [1, 9, 8, 12, 31, 35]);
export const ABREAST: Int32Array = phasedList([-1, 5, 6, 12, 30, 40], [-1, 3, 7, 18, 35, 48]);
export const PASSED: Int32Array = phasedList([-5, -1, -7, 9, 30, 80], [11, 16, 31, 66, 105, 158]);
export const PASSED_OWN_KING_GAP: Int32Array = phasedList([-1, -1, -1, -1, -1, 0], [-2, -5, -12, -15, -17, -19]);
export const PASSED_ENEMY_KING_GAP: Int32Array = phasedList([-2, 0, 0, 1, 2, 1], [0, 3, 8, 17, 33, 47]);
// The square ahead is taken, is safe, or is guarded.
export const PASSED_BLOCKED: Int32Array = phasedList([-4, -6, -6, -8, -9, -20], [-5, -3, -6, -10, -18, -41]);
export const PASSED_FREE: Int32Array = phasedList([0, 0, 1, 1, 12, 25], [4, 2, 13, 23, 51, 81]);
export const PASSED_ESCORTED: Int32Array = phasedList([-2, 1, 4, 7, 14, 28], [-2, 0, 7, 10, 24, 49]);
/** With no enemy piece left, and out of the king's reach. */
export const UNSTOPPABLE: Phased = phased(5, 281);

// By the rows from a king to its own pawn: one, two, more, or there is none.
export const SHELTER_AHEAD: Int32Array = phasedList([10, 0, -12, -22], [1, 1, 0, -2]);
export const SHELTER_BESIDE: Int32Array = phasedList([11, -3, -8, -15], [1, 0, -2, 0]);
/** By the rows from a king to an enemy pawn, from one. */
export const STORM: Int32Array = phasedList([-1, -23, -10, -5], [7, 4, 5, 5]);
export const BLOCKED_STORM: Phased = phased(-17, -5);

// The danger to a king is summed in units of its own, and then squared.
export const DANGER_AT_FIRST = -36;
export const DANGER_OF_BARE_FILE = 14;
/** For an attacked square that only the king guards, if anything does. */
export const DANGER_OF_WEAK_SQUARE = 14;
export const DANGER_OF_ATTACKER = 14;
export const DANGER_WITHOUT_GREAT_PIECE = -116;
