/**
 * Two scores in one integer, so that one addition serves both: the early one counts with all the pieces on the board,
 * and the late one with none. They can be added, and multiplied by whole numbers.
 */
export type Phased = number;

/** The phase with all the pieces on the board. It falls to 0. */
export const OPENING = 256;

/* @__NO_SIDE_EFFECTS__ */
export function phased(early: number, late: number): Phased {
  return ((late << 16) + early) | 0;
}

/* @__NO_SIDE_EFFECTS__ */
export function phasedList(early: readonly number[], late: readonly number[]): Int32Array {
  return Int32Array.from(early, (each, index) => phased(each, late[index] as number));
}

/** Each row gives its early scores, and then as many late ones. */
/* @__NO_SIDE_EFFECTS__ */
export function phasedRows(rows: readonly (readonly number[])[]): Int32Array {
  return phasedList(
    rows.flatMap((row) => row.slice(0, row.length / 2)),
    rows.flatMap((row) => row.slice(row.length / 2)),
  );
}

export function blend(score: Phased, phase: number): number {
  const early = (score << 16) >> 16;
  const late = (score + 0x8000) >> 16;
  return ((early * phase + late * (OPENING - phase)) / OPENING) | 0;
}
