import { type Phased, phased, phasedList, phasedRows } from './phased.ts';

// In hundredths of a pawn. They began as guesses, and were then fitted to the bot's games against itself.

export const TEMPO: Phased = phased(14, 9);
export const BOTH_COLOURS: Phased = phased(21, 43);
/** For a piece that keeps to one colour, and each of its own pawns on that colour. */
export const PAWN_ON_OWN_COLOUR: Phased = phased(-4, -6);
export const MAY_CASTLE: Phased = phased(22, -1);

/** A table of placement has a row for each rank from the home one, and goes from the edge to the middle. */
export const PAWN_PLACEMENT: Int32Array = phasedRows([
  [0, 0, 0, 0, 0, 0, 0, 0],
  [-39, -22, -39, -42, 4, 11, 12, 21],
  [-44, -37, -39, -38, 2, 5, 7, 8],
  [-42, -34, -29, -16, 8, 8, 8, 8],
  [-39, -28, -28, -25, 11, 14, 9, 3],
  [-20, -17, -13, -11, 24, 29, 31, 26],
  [-13, -8, -7, -2, 32, 37, 41, 41],
  [0, 0, 0, 0, 0, 0, 0, 0],
]);
export const KING_PLACEMENT: Int32Array = phasedRows([
  [10, 20, -8, -22, -44, -32, -22, -23],
  [15, 11, -13, -22, -29, -20, -8, -7],
  [-14, -5, -28, -44, -26, -14, 0, -2],
  [-45, -35, -61, -73, -14, -2, 9, 11],
  [-56, -49, -71, -82, 3, 16, 33, 32],
  [-52, -43, -68, -79, 17, 34, 44, 48],
  [-53, -42, -67, -77, -4, 21, 28, 36],
  [-54, -45, -69, -79, -18, -2, 11, 18],
]);

export const DOUBLED: Phased = phased(-3, -16);
export const ISOLATED: Phased = phased(-4, -8);
/** No pawn beside or behind could guard it, and an enemy pawn stops it from catching up. */
export const BACKWARD: Phased = phased(-5, -11);
/** No pawn beside or behind could guard it, and no enemy pawn shields it from the front. */
export const EXPOSED: Phased = phased(-12, -3);
/** Attacked and unguarded: with the move, and without it. */
export const LOOSE_PAWN: Int32Array = phasedList([-13, -17], [-32, -36]);

// By how far the pawn has come.
export const SUPPORTED: Int32Array = phasedList([1, 11, 9, 13, 28, 41], [1, 9, 9, 13, 33, 36]);
export const ABREAST: Int32Array = phasedList([0, 6, 6, 10, 27, 39], [-3, 3, 7, 17, 34, 48]);
export const PASSED: Int32Array = phasedList([-4, -1, -9, 7, 27, 81], [12, 18, 35, 68, 105, 162]);
export const PASSED_OWN_KING_GAP: Int32Array = phasedList([-2, 0, 1, 2, -1, 0], [-3, -4, -11, -13, -19, -22]);
export const PASSED_ENEMY_KING_GAP: Int32Array = phasedList([-2, 0, 2, 2, 0, 2], [-3, 1, 9, 19, 35, 48]);
// The square ahead is taken, is safe, or is guarded.
export const PASSED_BLOCKED: Int32Array = phasedList([-3, -5, -5, -6, -8, -20], [-4, -4, -6, -11, -17, -42]);
export const PASSED_FREE: Int32Array = phasedList([2, 2, -1, -2, 6, 23], [6, 2, 9, 23, 48, 80]);
export const PASSED_ESCORTED: Int32Array = phasedList([-2, -1, 1, 5, 13, 28], [-2, -1, 3, 6, 23, 50]);
/** With no enemy piece left, and out of the king's reach. */
export const UNSTOPPABLE: Phased = phased(-8, 228);

// By the rows from a king to its own pawn: one, two, more, or there is none.
export const SHELTER_AHEAD: Int32Array = phasedList([10, 1, -12, -22], [1, 2, 0, -2]);
export const SHELTER_BESIDE: Int32Array = phasedList([11, -4, -6, -15], [0, 1, -3, 1]);
/** By the rows from a king to an enemy pawn, from one. */
export const STORM: Int32Array = phasedList([2, -22, -8, -5], [12, 7, 7, 5]);
export const BLOCKED_STORM: Phased = phased(-18, -3);

// The danger to a king is summed in units of its own, and then squared.
export const DANGER_AT_FIRST = -46;
export const DANGER_OF_BARE_FILE = 16;
/** For an attacked square that only the king guards, if anything does. */
export const DANGER_OF_WEAK_SQUARE = 16;
export const DANGER_OF_ATTACKER = 15;
export const DANGER_WITHOUT_GREAT_PIECE = -125;
