// The English that the built-in games put into their titles, options, scenes and moves. A game gives those as plain
// text, so a catalogue translates them by that text, as gettext does. Only tests and scripts read this list: a page
// matches a game's text against the keys of its own language's catalogue.

const CHESS_PIECES = ['king', 'queen', 'rook', 'bishop', 'knight', 'pawn', 'archbishop', 'chancellor'];
const STRATEGO_FIGHTERS = 'marshal general colonel major captain lieutenant sergeant miner scout'.split(' ');
const STRATEGO_RANKS = [...STRATEGO_FIGHTERS, 'spy', 'bomb', 'flag'];
const SUITS = ['clubs', 'diamonds', 'spades', 'hearts'];

/** Each pair is a phrase of its own, since in most languages a colour's form depends on its noun. */
function coloured(colours: readonly string[], nouns: readonly string[]): string[] {
  return colours.flatMap((colour) => nouns.map((noun) => `${colour} ${noun}`));
}

/** By the id of the game that they are for. A phrase that its own game's section lacks is looked for in the others. */
export const PHRASES: Readonly<Record<string, readonly string[]>> = {
  general: [
    // The names of sides.
    ...['Red', 'Black', 'White', 'Blue'],
    // The levels in a name such as "Computer (easy)".
    ...['easy', 'medium', 'hard', 'max'],
    // A spoken move from one cell to another.
    '{from} to {to}',
    // The label of the pieces that a player has taken.
    'captured',
    'Size',
    'Start position',
    // The names of two notations, as in "Copy moves" and "Paste position or PDN".
    ...['moves', 'position'],
    // The heading of an imported position.
    'A position',
    // The reason of a result in a league of bots.
    'forfeit',
  ],
  connect4: [
    'Connect Four',
    'Drop discs and line up four: across, down or diagonally.',
    'Rows',
    'Columns',
    'Win length',
    'Gravity',
    'On, a piece falls to the bottom of its column. Off, it stays in the cell you choose.',
    ...coloured(['red', 'black'], ['disc']),
  ],
  tictactoe: [
    'Tic-tac-toe',
    'Fill a whole row, column or diagonal with your mark.',
    'Congratulations, {player}! You win.',
    "No one won. It's a draw.",
  ],
  gomoku: [
    'Gomoku',
    'Place stones anywhere, and get five in a row.',
    'Exact length',
    'On, a longer line does not win: it takes exactly five, or the win length that you set.',
    ...coloured(['black', 'white'], ['stone']),
  ],
  battle: [
    'Battle',
    'Trade blows until one of you falls, or duel with dice, guards and a heal.',
    'Rules',
    ...['classic', 'duel'],
    'Classic has only attacks. Duel adds a heavy blow with a die, a guard and one heal.',
    'Hit points',
    'Damage',
    // The four moves, and the help under their buttons.
    ...['Attack', 'Heavy blow', 'Guard', 'Heal'],
    'Deals {damage} damage.',
    'A sure {damage} damage.',
    'Roll a die: 1 to 3 miss, 4 or 5 deal {double}, and 6 deals {triple}.',
    'Take half damage for a turn, then deal {bonus} more.',
    'Regain {amount}HP, once a fight.',
    'Rolled {roll}',
    // A fighter's meter, and the tags beside it.
    '{amount}HP',
    ...['guarding', 'heal used'],
    // What a turn did. These have no full stop.
    '{player} attacked {opponent}',
    '{player} attacked {opponent} for {damage}',
    '{player} raised a guard',
    '{player} healed {amount}HP',
    '{player} rolled a {roll} and missed {opponent}',
    '{player} rolled a {roll} and hit {opponent} for {damage}',
    '{player} loses!',
  ],
  chess: [
    'Chess',
    "The royal game: checkmate your opponent's king.",
    'Chess960',
    'Chess with the back row shuffled, so nobody knows the opening.',
    'Capablanca Chess',
    'A wider board, with an archbishop and a chancellor.',
    'Los Alamos Chess',
    'Chess on 6x6 with no bishops, as a computer first played it.',
    'Gardner Minichess',
    'Every chess piece on 5x5, for a quick and crowded game.',
    'A FEN, or empty for the usual start.',
    'Arrangement',
    'The standard number of the back row. Each game draws a new one.',
    'Check!',
    // The `color` and the `piece` of a refusal. A piece's name is also the button that promotes to it.
    ...['white', 'black'],
    ...CHESS_PIECES,
    ...coloured(['white', 'black'], CHESS_PIECES),
    // The parts of a spoken move: "pawn e7 to d8, taking a rook, promoting to a queen".
    '{piece} {from} to {to}',
    'taking a {piece}',
    'taking a pawn en passant',
    'promoting to a {piece}',
    'short castling',
    'long castling',
  ],
  checkers: [
    'Checkers',
    "Jump your opponent's pieces until they have no move left.",
    'Such as {example}, or empty for the usual start.',
    'A jump must be taken.',
    ...coloured(['black', 'white'], ['man', 'king']),
    // Part of a spoken move: "22, jumping to 15".
    'jumping to {square}',
  ],
  stratego: [
    'Stratego',
    'Find and capture the flag of an army whose ranks you cannot see.',
    'Draw limit',
    'The game is drawn after this many moves each with no attack.',
    ...STRATEGO_RANKS,
    ...coloured(['red', 'blue'], [...STRATEGO_RANKS, 'piece']),
    // A piece's label and what may follow it: "red miner (3), shown".
    '{piece} ({rank})',
    ...['shown', 'has moved'],
    // Moves, as they are listed and spoken.
    ...['setup', 'a setup', '{from} attacks {to}'],
    // What an attack did. `attacker` and `defender` are labels, such as "red miner (3)".
    'The {attacker} took the {defender}.',
    'The {attacker} fell to the {defender}.',
    'The {attacker} cleared a bomb.',
    'The {attacker} struck a bomb.',
    ...STRATEGO_FIGHTERS.map((rank) => `Two ${rank}s fell together.`),
    'Two spies fell together.',
    'With no attack, it is a draw in 1 move.',
    'With no attack, it is a draw in {count} moves.',
  ],
  hex: [
    'Hex',
    'Join your two sides of the board with a chain of stones.',
    'Swap rule',
    'Blue may take over the first stone.',
    ...coloured(['red', 'blue'], ['stone']),
    'Red joins top and bottom.',
    'Blue joins left and right.',
    'swap',
    'Swap: take over this stone',
    '{player} swapped, so the stone is mirrored and theirs.',
  ],
  mancala: [
    'Mancala',
    'Sow seeds round the board, and gather the most in your store.',
    ...['South', 'North'],
    'Pits on each side',
    'Seeds in each pit',
    'Empty capture',
    'A last seed in an empty pit is stored even if the pit opposite is empty.',
    ...['Store', "South's store", "North's store"],
    'seed',
    'Another move!',
  ],
  backgammon: [
    'Backgammon',
    'Roll the dice, bring your checkers home, and be the first to bear them all off.',
    'Points to win',
    'A game is worth 1, a gammon 2 and a backgammon 3.',
    ...coloured(['white', 'black'], ['checker']),
    // The places on the board.
    'Point {number}',
    ...['Bar of White', 'Bar of Black', 'Borne off by White', 'Borne off by Black'],
    // Written on the board, in the width of one checker.
    ...['bar', 'off'],
    // The meters: "Score", "2 of 5", "Pips".
    ...['Score', '{score} of {points}', 'Pips'],
    // Buttons, and moves as they are listed.
    ...['Pass', 'pass', 'Next game'],
    // Spoken moves: "bar to 22, hitting, 6 to off".
    ...['bar to {to}', '{from} to off', 'hitting', 'no move'],
    'The next roll is {first} and {second}',
    // `dice` is a roll, such as "6-3".
    'No checker can move.',
    'Enter from the bar, with {dice}.',
    'Bear off, with {dice}.',
    'Play {dice}.',
    '{player} wins the game: 1 point.',
    '{player} wins the game: a gammon, 2 points.',
    '{player} wins the game: a backgammon, 3 points.',
  ],
  // The playing cards that a game file can use.
  cards: [
    'hidden card',
    ...SUITS.flatMap((suit) => ['{number}', 'jack', 'queen', 'king', 'ace'].map((rank) => `${rank} of ${suit}`)),
  ],
};
