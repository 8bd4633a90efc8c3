// Checks that the strongest level wins every Connect Four game in which it moves first, and times its moves.
import { chooseMove, LEVELS } from '../dist/bots/index.js';
import { connect4 } from '../dist/games/index.js';
import { Match, seededRandom, unwrap } from '../dist/index.js';
import { percentile } from './measure.mjs';

const GAMES = 100;

/**
 * `max` moves first against each level in turn. One reply in four is random, so that the games differ.
 * @returns {Promise<void>}
 */
export async function measure() {
  const random = seededRandom(1);
  const times = [];
  const games = new Set();
  let wins = 0;
  for (let round = 0; round < GAMES; round++) {
    const match = unwrap(Match.create(connect4));
    while (match.status.kind === 'turn') {
      const start = performance.now();
      match.play(unwrap(chooseMove(match)).move);
      times.push(performance.now() - start);
      const { legalMoves } = match;
      if (legalMoves.length === 0) break;
      const settings = { level: LEVELS[round % LEVELS.length], seed: round };
      match.play(
        random() < 0.25
          ? legalMoves[Math.floor(random() * legalMoves.length)].id
          : unwrap(chooseMove(match, settings)).move,
      );
    }
    games.add(match.transcript.moves.join(''));
    if (match.status.winner === 0) wins++;
  }
  /** @param {number} share */
  const within = (share) => percentile(times, share).toFixed(0);
  console.log(`max, moving first, won ${wins} of ${GAMES} Connect Four games, ${games.size} of them different`);
  console.log(`  a move took ${within(0.5)} ms at the median, ${within(0.99)} ms at p99 and ${within(1)} ms at most`);
}
