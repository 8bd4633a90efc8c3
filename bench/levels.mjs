// Plays each level of the bot against the one below it, to measure the gap between them.
import { arena } from './command.mjs';

const TOP_LEVEL = 10;
const GAMES = '200';
const FEW_GAMES = '40';
/** Games whose levels are not fitted, each with its flags. */
const UNFITTED_GAMES = [
  ['mancala'],
  ['hex'],
  ['backgammon'],
  ['stratego'],
  ['tictactoe'],
  ['battle', '--rules', 'duel'],
];

/** @returns {Promise<void>} */
export async function measure() {
  // The seed is not the one that the levels were fitted with.
  const play = (game, level, below, games, flags = []) =>
    console.log(`${game}: ${arena([game, `${level}`, `${below}`, '--games', games, '--seed', '2', ...flags])}`);
  for (const game of ['connect4', 'checkers', 'chess']) {
    for (let level = 2; level <= TOP_LEVEL; level++) play(game, level, level - 1, GAMES);
  }
  for (const [game, ...flags] of UNFITTED_GAMES) {
    play(game, 5, 1, FEW_GAMES, flags);
    play(game, 9, 5, FEW_GAMES, flags);
  }
  play('stratego', 10, 9, FEW_GAMES);
}
