// How much of the tree is left out. Margins are in the evaluation's units.

/** Moves are pruned only this near to the end of a line. */
export const SHALLOW = 5;
/** What a capture may bring besides the piece that it takes. */
export const CAPTURE_EXTRA = 160;
/** The most that each ply is thought to take from a lead. */
const LEAD_SWING = 60;
/** The most that each ply of quiet play is thought to make up. */
const QUIET_SWING = 100;

/** Greater depths and later places are reduced as the last of these is. */
const TABLE_SIDE = 64;
const REDUCTIONS = Uint8Array.from({ length: TABLE_SIDE * TABLE_SIDE }, (_, at) => {
  const [depth, place] = [Math.floor(at / TABLE_SIDE), at % TABLE_SIDE];
  return depth < 3 || place < 2 ? 0 : 0.75 + (Math.log(depth) * Math.log(place)) / 2.2;
});

/** Late moves in a well-ordered list are seldom best, so they are searched less deeply. */
export function reductionOf(depth: number, place: number, isMainLine: boolean): number {
  const usual = REDUCTIONS[Math.min(depth, TABLE_SIDE - 1) * TABLE_SIDE + Math.min(place, TABLE_SIDE - 1)] as number;
  return Math.max(0, Math.min(isMainLine ? usual - 1 : usual, depth - 2));
}

/** A lead that the opponent is not thought to make up in so many plies. */
export function safeLead(depth: number, isImproving: boolean): number {
  return LEAD_SWING * depth - (isImproving ? LEAD_SWING >> 1 : 0);
}

/** How many moves are tried before the dull ones are given up. `shortfall` is how far the mover is from enough. */
export function movesWorthTrying(depth: number, shortfall: number, isImproving: boolean): number {
  return shortfall >= QUIET_SWING * (depth + 1) ? 1 : (5 + depth * depth) * (isImproving ? 2 : 1);
}

/** The most that a move may give away and still be searched. */
export function bearableLoss(depth: number, isCapture: boolean): number {
  return isCapture ? 100 * depth : 25 * depth * depth;
}
