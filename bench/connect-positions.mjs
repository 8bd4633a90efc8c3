import { chooseMove } from '../dist/bots/index.js';
import { connect4 } from '../dist/games/index.js';
import { Match, unwrap } from '../dist/index.js';

/**
 * The moves of a Connect Four game that is still open after some plies, as digits.
 * @param {{ rows?: number, columns?: number }} options
 * @param {number} plies
 * @param {number | undefined} level Without one, the moves are random.
 * @param {() => number} random
 * @returns {string}
 */
export function playedPosition(options, plies, level, random) {
  const match = unwrap(Match.create(connect4, { options }));
  while (match.plyCount < plies && match.status.kind === 'turn') {
    const { legalMoves } = match;
    const seed = Math.floor(random() * 2 ** 32);
    match.play(level ? unwrap(chooseMove(match, { level, seed })).move : legalMoves[seed % legalMoves.length].id);
  }
  if (match.status.kind !== 'turn') return playedPosition(options, plies, level, random);
  return match.transcript.moves.map((id) => 'abcdefghi'.indexOf(id) + 1).join('');
}
