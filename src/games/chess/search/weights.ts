import { type Phased, phased, phasedList, phasedRows } from './phased.ts';

// In hundredths of a pawn. They began as guesses, and were then fitted to the bot's games against itself.

export const TEMPO: Phased = phased(14, 10);
export const BOTH_COLOURS: Phased = phased(22, 44);
/** For a piece that keeps to one colour, and each of its own pawns on that colour. */
export const PAWN_ON_OWN_COLOUR: Phased = phased(-4, -6);
export const MAY_CASTLE: Phased = phased(24, -4);

/** A table of placement has a row for each rank from the home one, and goes from the edge to the middle. */
export const PAWN_PLACEMENT: Int32Array = phasedRows([
  [0, 0, 0, 0, 0, 0, 0, 0],
  [-47, -28, -49, -51, 7, 13, 14, 23],
  [-53, -44, -49, -48, 5, 9, 9, 10],
  [-50, -41, -37, -24, 12, 10, 9, 10],
  [-46, -35, -34, -33, 14, 15, 10, 5],
  [-23, -22, -17, -18, 25, 29, 32, 28],
  [-16, -13, -13, -9, 34, 39, 42, 45],
  [0, 0, 0, 0, 0, 0, 0, 0],
]);
export const KING_PLACEMENT: Int32Array = phasedRows([
  [5, 15, -13, -27, -47, -32, -22, -25],
  [16, 6, -15, -26, -30, -19, -9, -7],
  [-8, 1, -23, -46, -26, -13, -2, -5],
  [-42, -35, -60, -75, -10, -4, 8, 10],
  [-55, -50, -69, -82, 0, 14, 32, 32],
  [-52, -44, -67, -79, 12, 30, 40, 48],
  [-51, -40, -63, -75, -8, 25, 32, 37],
  [-53, -43, -64, -77, -23, 4, 20, 26],
]);

export const DOUBLED: Phased = phased(-4, -16);
export const ISOLATED: Phased = phased(-3, -9);
/** No pawn beside or behind could guard it, and an enemy pawn stops it from catching up. */
export const BACKWARD: Phased = phased(-4, -12);
/** No pawn beside or behind could guard it, and no enemy pawn shields it from the front. */
export const EXPOSED: Phased = phased(-14, -2);
/** Attacked and unguarded: with the move, and without it. */
export const LOOSE_PAWN: Int32Array = phasedList([-13, -18], [-32, -37]);

// By how far the pawn has come.
export const SUPPORTED: Int32Array = phasedList([1, 11, 10, 13, 31, 42], [1, 9, 8, 11, 38, 40]);
export const ABREAST: Int32Array = phasedList([0, 7, 7, 8, 27, 39], [-3, 1, 6, 18, 35, 49]);
export const PASSED: Int32Array = phasedList([-4, 0, -11, 4, 24, 81], [14, 19, 36, 70, 108, 166]);
export const PASSED_OWN_KING_GAP: Int32Array = phasedList([-2, 1, 3, 4, -1, -1], [-3, -5, -13, -13, -20, -24]);
export const PASSED_ENEMY_KING_GAP: Int32Array = phasedList([-3, 0, 0, 0, 1, 2], [-3, 2, 9, 20, 38, 52]);
// The square ahead is taken, is safe, or is guarded.
export const PASSED_BLOCKED: Int32Array = phasedList([-6, -7, -5, -4, -6, -20], [-3, -4, -6, -9, -14, -44]);
export const PASSED_FREE: Int32Array = phasedList([0, -1, -5, -9, 2, 22], [4, -2, 9, 24, 50, 82]);
export const PASSED_ESCORTED: Int32Array = phasedList([-1, 1, 1, 7, 14, 30], [-1, 0, 2, 6, 23, 57]);
/** With no enemy piece left, and out of the king's reach. */
export const UNSTOPPABLE: Phased = phased(-13, 208);

// By the rows from a king to its own pawn: one, two, more, or there is none.
export const SHELTER_AHEAD: Int32Array = phasedList([9, 2, -13, -22], [1, 2, -1, -2]);
export const SHELTER_BESIDE: Int32Array = phasedList([12, -4, -8, -15], [0, 1, -3, 1]);
/** By the rows from a king to an enemy pawn, from one. */
export const STORM: Int32Array = phasedList([3, -24, -8, -6], [12, 7, 7, 6]);
export const BLOCKED_STORM: Phased = phased(-20, -3);

// The danger to a king is summed in units of its own, and then squared.
export const DANGER_AT_FIRST = -54;
export const DANGER_OF_BARE_FILE = 16;
/** For an attacked square that only the king guards, if anything does. */
export const DANGER_OF_WEAK_SQUARE = 17;
export const DANGER_OF_ATTACKER = 18;
export const DANGER_WITHOUT_GREAT_PIECE = -127;
