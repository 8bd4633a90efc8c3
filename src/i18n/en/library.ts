import { defineMessages, type Messages } from '../message.ts';

/** The web app's home page, its list of your games, and importing. */
const LIBRARY = {
  // The home page.
  'web.welcome-heading': 'A good game for two',
  'web.welcome': 'Play a friend, or the computer. There is no account to make.',
  'web.play-by-link': 'Play a friend by link',
  'web.continue': 'Continue',
  'web.all-your-games': 'All your games',
  'web.saved-games': 'Your saved and imported games',
  'web.go-on-playing': 'Go on as {name} in {title}',
  'web.go-on-organising': 'Go on running {title}',
  'web.run-tournament': 'Run a tournament',
  'web.join-tournament': 'Join with a code',
  'web.plain-battle': 'Battle without JavaScript',
  'web.variants': 'Variants of {game}',
  'web.a-match': 'A match',
  'web.game-with': '{game} with {name}',
  'web.waiting-for-friend': 'Waiting for your friend',
  'web.your-turn': 'Your turn',
  'web.their-turn': 'Their turn',
  'web.match-aborted': 'Aborted',
  'web.match-drawn': 'Drawn: {reason}',
  'web.match-won': 'You won: {reason}',
  'web.match-lost': 'You lost: {reason}',

  // One game in a list.
  'library.players': '{first} vs. {second}',
  'library.local': 'On this device',
  'library.online': 'Online',
  'library.unfinished': 'Unfinished',
  'library.won': '{player} won, {result}',
  'library.drawn': 'Drawn, ½-½',
  'library.has-error': 'Has an error',
  'library.damaged': 'A damaged saved game',
  'library.damaged-status': 'Open it to download it',
  'library.gone': 'No longer on the server',
  'library.not-fetched': 'Not loaded from the server yet',
  'library.offers-draw': '{player} offers a draw',
  'library.offers-takeback': '{player} asks to take a move back',
  'library.offers-rematch': '{player} asks for a rematch',
  'library.you-offer-draw': 'You offered a draw',
  'library.you-offer-takeback': 'You asked to take a move back',
  'library.you-offer-rematch': 'You asked for a rematch',

  // The list of your games.
  'library.title': 'Your games',
  'library.loading': 'Loading…',
  'library.empty': 'Every game that you play is kept here, in this browser. You can also import PGN and PDN files.',
  'library.choose-game': 'Play a game',
  'library.search': 'Search',
  'library.search-hint': 'Search by name, game, date or result',
  'library.source': 'Show',
  'library.all': 'All',
  'library.count': '{formatted} {count, plural, one {game} other {games}}',
  'library.found': '{found} of {games}',
  'library.pages': 'Pages',
  'library.page': 'Page {page} of {pages}',
  'library.previous-page': 'Previous page',
  'library.next-page': 'Next page',
  'library.only-recent': '{problem} Some games may be missing from this list.',
  'library.not-added': '{problem} Your games are still kept, but there is room for only a few.',

  // Opening one of them.
  'library.not-here': 'That game is not in this browser. It was deleted, or is kept on another device.',
  'library.no-replay': 'Only the server can replay this match. This browser keeps its moves and its last position.',
  'library.open-match': 'Open the match',
  'library.play-on': 'Play on',
  'library.download': 'Download',

  // Deleting and exporting. `games` is a number of games, such as "2 games".
  'library.delete': 'Delete',
  'library.deleting': 'Deleting…',
  'library.delete-game': 'Delete {title}',
  'library.delete-file': 'Delete this file',
  'library.confirm-delete': 'Delete “{title}”?',
  'library.confirm-delete-file': 'Delete the {games} of {file}?',
  'library.delete-final': 'This cannot be undone.',
  'library.delete-result': 'This cannot be undone. Its result also leaves the score at its table.',
  'library.delete-seat':
    'This match is not over. This browser will forget your seat, and only your private link can get it back.',
  'library.export-all-help': 'One file with every game, to keep as a backup or to import in another browser.',
  'library.export-has-seats': 'It holds the keys to your online seats. Anyone who has the file can move for you.',
  'library.export-all': 'Save all ({games})',
  'library.export-notation-help': 'For other programs, with tags, comments and variations:',
  'library.export-found-help': 'Only the games that you have found, for other programs:',
  'library.export-notation': 'Save {format} ({games})',
  'library.writing': 'Writing the file…',
  'library.saved': 'Saved {games}.',
  'library.saved-some': 'Saved {games}. {rest} could not be written.',

  // Importing games.
  'import.heading': 'Import',
  'import.paste': 'Paste {formats}',
  'import.open-file': 'Or open a file',
  'import.encoding': 'Encoding',
  'import.detect': 'Detect it',
  'import.which-game': 'Which of the {count} games?',
  'import.replaces': 'It replaces the game on the table.',
  'import.takes-table': 'It goes on the table. The game that is there stays in Your games.',
  'import.own-players': 'This game brings its own players and score, and the table shows its main line.',
  'import.load': 'Load',
  'import.too-large': 'The file is over the limit of {megabytes} MB.',
  'import.unreadable': 'The file could not be read.',
  'import.empty': 'Paste {formats} first, or open a file.',
  'import.pasted': 'Pasted games',
  'import.no-game': 'The text holds no game.',
  'import.progress': 'Progress of the import',
  'import.read-so-far': '{games} so far',
  'import.stop': 'Stop',
  'import.stopped': 'The import was stopped. Import the file again to get the rest.',
  'import.added': 'Added {games}.',
  'import.known': 'You already had {games}.',
  'import.bad': 'Kept as written, with an error: {games}.',
  'import.skipped': 'Too damaged to add: {games}.',
  'import.notes': 'The first errors and warnings',
  'import.note': 'Game {number}: {message}',
  'import.choose-game': 'Choose a game',
  'import.not-loaded': 'The importer could not be loaded. Check your connection.',
  'import.seats-not-kept': 'The online seats could not be stored. Keep the file.',
  'import.text-not-kept': '{problem} Only the moves on the table are kept.',
} as const;

export const libraryMessage: Messages<typeof LIBRARY> = /* @__PURE__ */ defineMessages(LIBRARY);

/** Why IndexedDB failed. This and the next are separate so that the import worker leaves out the sentences above. */
const LIBRARY_STORAGE = {
  'library.full': 'This browser has no room for more games.',
  'library.unavailable': "This browser's database of games is unavailable.",
  'library.newer': 'A newer twoply has stored your games. Reload the page.',
} as const;

export const libraryStorageMessage: Messages<typeof LIBRARY_STORAGE> = /* @__PURE__ */ defineMessages(LIBRARY_STORAGE);

const IMPORT_WORKER = {
  'import.none-found': 'The file holds no game. Import takes PGN, PDN, and the files that twoply saves.',
  'import.bad-field': 'Its field "{field}" is missing or damaged.',
  'import.failed': 'The file could not be read: {error}',
} as const;

export const importWorkerMessage: Messages<typeof IMPORT_WORKER> = /* @__PURE__ */ defineMessages(IMPORT_WORKER);
