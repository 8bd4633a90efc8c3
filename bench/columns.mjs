// Times the scoring of all seven columns early in a Connect Four game, as a hint in the browser does it.
import { Connect4Solver } from '../dist/bots/index.js';
import { seededRandom, unwrap } from '../dist/index.js';
import { playedPosition } from './connect-positions.mjs';
import { percentile } from './measure.mjs';

const [FIRST_PLY, PLIES, POSITIONS] = [3, 10, 1000];

/** @returns {Promise<void>} */
export async function measure() {
  for (const level of [undefined, 5, 8]) {
    const random = seededRandom(1);
    const times = Array.from({ length: POSITIONS }, (_, index) => {
      const position = playedPosition({}, FIRST_PLY + (index % PLIES), level, random);
      // Each position gets an empty table, which is the worst case.
      const solver = new Connect4Solver();
      const start = performance.now();
      unwrap(solver.scoreColumns(position));
      return performance.now() - start;
    });
    const at = (share) => percentile(times, share).toFixed(0);
    // The 95% interval of a percentile, from the binomial distribution of its rank.
    const error = 1.96 * Math.sqrt((0.95 * 0.05) / POSITIONS);
    console.log(
      `${level ? `Games of level ${level}` : 'Random games'}: median ${at(0.5)} ms, p90 ${at(0.9)},`,
      `p95 ${at(0.95)} (${at(0.95 - error)} to ${at(0.95 + error)}), most ${at(1)}`,
    );
  }
}
