export interface Tally {
  wins: number;
  draws: number;
  losses: number;
}

/** A 95% confidence interval reaches this many standard deviations to either side. */
export const Z_95 = 1.96;

/** The Elo difference at which a player is expected to win this share of the points. `|| 0` turns -0 into 0. */
function eloOf(score: number): number {
  return Math.round(400 * Math.log10(score / (1 - score))) || 0;
}

function signed(elo: number): string {
  return elo > 0 ? `+${elo}` : String(elo);
}

/** The Elo difference that a result implies, with error bars at 95% confidence. */
export function describeElo({ wins, draws, losses }: Tally): string {
  const games = wins + draws + losses;
  const score = (wins + draws / 2) / games;
  // The Wilson score interval (Wilson, 1927), which stays between 0 and 1 even for a few games or a one-sided result. A
  // draw scores a half, so draws lower the variance and narrow the interval.
  const weight = Z_95 ** 2 / games;
  const variance = Math.max(0, score * (1 - score) - draws / games / 4);
  const centre = (score + weight / 2) / (1 + weight);
  const margin = Math.sqrt(weight * variance + weight ** 2 / 4) / (1 + weight);
  const [lowest, highest] = [eloOf(centre - margin), eloOf(centre + margin)];
  if (score === 1) return `${signed(lowest)} or more (95%)`;
  if (score === 0) return `${signed(highest)} or less (95%)`;
  return `${signed(eloOf(score))} ± ${Math.round((highest - lowest) / 2)} (95%: ${signed(lowest)} to ${signed(highest)})`;
}
