/** A lead of this much, in an evaluation's units, makes the odds ten to one. */
const TENFOLD_LEAD = 400;

/** The points to expect from a lead, from 0 to 1. */
export function shareOfLead(lead: number): number {
  return 1 / (1 + 10 ** (-lead / TENFOLD_LEAD));
}
