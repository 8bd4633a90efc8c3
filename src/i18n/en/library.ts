import { defineMessages, type Messages } from '../message.ts';

/** The web app's home page, its list of your games, and importing. */
const LIBRARY = {
  // The home page.
  'web.welcome-heading': 'A good game for two',
  'web.welcome': 'Play a friend, or the computer. There is no account to make.',
  'web.play-by-link': 'Play a friend by link',
  'web.my-games': 'My games',
  'web.show-older': 'Show older ones',
  'web.a-match': 'A match',
  'web.a-match-with': 'A match with {name}',
  'web.game-with': '{game} with {name}',
  'web.waiting-for-friend': 'Waiting for your friend',
  'web.your-turn': 'Your turn',
  'web.their-turn': 'Their turn',
  'web.match-aborted': 'Aborted',
  'web.match-drawn': 'Drawn: {reason}',
  'web.match-won': 'You won: {reason}',
  'web.match-lost': 'You lost: {reason}',

  // Importing a game.
  'import.heading': 'Import',
  'import.paste': 'Paste {formats}',
  'import.open-file': 'Or open a file',
  'import.encoding': 'Encoding',
  'import.detect': 'Detect it',
  'import.which-game': 'Which of the {count} games?',
  'import.replaces': 'It replaces the game on the table.',
  'import.own-players': 'This game brings its own players and score, and only its main line is kept.',
  'import.load': 'Load',
  'import.too-large': 'The file is over the limit of {megabytes} MB.',
  'import.unreadable': 'The file could not be read.',
  'import.empty': 'Paste {formats} first, or open a file.',
} as const;

export const libraryMessage: Messages<typeof LIBRARY> = /* @__PURE__ */ defineMessages(LIBRARY);
