import { defineMessages, type Messages } from '../message.ts';

/** What the bots tell a person: refusals, hints and reviews. A `move` is a move's label, such as "Nf3". */
const BOTS = {
  'bots.game-over': 'The game is over: {reason}.',
  'bots.chance-turn': 'A roll is due, and not a move. Give a position in which it has been made.',
  'bots.setup': 'A setup cannot be rated.',
  'bots.none-to-consider': 'None of the moves to consider is legal here.',
  'bots.no-puzzles-with-secrets': '{game} has secrets, so no win in it can be proven, and it has no puzzles.',
  'bots.bad-puzzle': 'This puzzle does not fit the rules of the game.',
  'bots.no-game': 'There is no game {game}.',
  'bots.already-won': 'move {number}: it wins the game, so nothing is left to solve',
  'bots.board-sides': 'A board has 1 to {max} rows and columns, not {rows} and {columns}.',
  'bots.board-too-large':
    'A board of {rows} rows and {columns} columns is too large to solve. With {rows} rows, the limit is {most} columns.',
  'bots.board-full': 'The board is full.',

  // These stand beside a move in a list of choices.
  'bots.value-rated': 'is rated {percent}%',
  'bots.value-draws': 'draws',
  'bots.value-wins': 'wins',
  'bots.value-wins-in': 'wins in {moves}',
  'bots.value-loses': 'loses',
  'bots.value-loses-in': 'loses in {moves}',
  'bots.value-mates-in': 'is mate in {moves}',
  'bots.value-mated-in': 'allows mate in {moves}',

  'bots.hint-rated': 'Hint: {move}.',
  'bots.hint-draws': 'Hint: {move} draws.',
  'bots.hint-wins': 'Hint: {move} wins.',
  'bots.hint-wins-in': 'Hint: {move} wins in {moves}.',
  'bots.hint-loses': 'Hint: {move}, but every move loses.',
  'bots.hint-loses-in': 'Hint: {move} holds out longest, but loses in {moves}.',
  'bots.hint-mates-in': 'Hint: {move} is mate in {moves}.',
  'bots.hint-mated-in': 'Hint: {move} holds out longest, but allows mate in {moves}.',

  // A review says two sentences about a move: one of the `played` ones, and then one of the `best` ones.
  'bots.comparison': '{played} {best}',
  'bots.error-inaccuracy': 'Inaccuracy. {comparison}',
  'bots.error-mistake': 'Mistake. {comparison}',
  'bots.error-blunder': 'Blunder. {comparison}',
  'bots.played-rated': '{player} played {move}, which is rated {percent}%.',
  'bots.played-draws': '{player} played {move}, which draws.',
  'bots.played-wins': '{player} played {move}, which wins.',
  'bots.played-wins-in': '{player} played {move}, which wins in {moves}.',
  'bots.played-loses': '{player} played {move}, which loses.',
  'bots.played-loses-in': '{player} played {move}, which loses in {moves}.',
  'bots.played-mates-in': '{player} played {move}, which is mate in {moves}.',
  'bots.played-mated-in': '{player} played {move}, which allows mate in {moves}.',
  'bots.best-same': 'No move is better.',
  'bots.best-rated': '{move} is rated {percent}%.',
  'bots.best-draws': '{move} draws.',
  'bots.best-wins': '{move} wins.',
  'bots.best-wins-in': '{move} wins in {moves}.',
  'bots.best-loses': '{move} loses.',
  'bots.best-loses-in': '{move} loses in {moves}.',
  'bots.best-mates-in': '{move} is mate in {moves}.',
  'bots.best-mated-in': '{move} allows mate in {moves}.',
} as const;

export const botMessage: Messages<typeof BOTS> = /* @__PURE__ */ defineMessages(BOTS);
