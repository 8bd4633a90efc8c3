import { defineMessages, type Messages } from '../message.ts';

/** The web app's pages, dialogs and labels. */
const WEB = {
  // The frame of every page, and dialogs.
  'web.site-title': 'twoply · games for two',
  'web.home-link': 'twoply: all games',
  'web.mute': 'Mute',
  'web.dark-theme': 'Dark theme',
  'web.language': 'Language',
  'web.browser-language': 'As in the browser',
  'web.language-not-loaded': 'That language could not be loaded. Check your connection.',
  'web.all-games': 'All games',
  'web.unexpected-error': 'Something went wrong: {error}',
  'web.error-title': 'Sorry',
  'web.game-not-loaded': 'The game could not be loaded. Check your connection, then reload the page.',
  'web.activities': 'What to do',
  'web.activity-play': 'Play',
  'web.activity-puzzles': 'Puzzles',
  'web.activity-analysis': 'Analysis',
  'web.close': 'Close',

  // Punctuation: between the parts of a label, and at the end of a game's report.
  // English pages load no formatter and use `ENGLISH.comma`, so the comma here is only the text to translate.
  'web.comma': '{first}, {rest}',
  'web.full-stop': '{sentence}.',

  // The board. A screen reader hears the `cell` phrases as a list, after the name of the cell and its piece.
  'web.board': 'Board of {rows} rows and {columns} columns',
  'web.shaped-board': 'Board of {cells} cells',
  'web.cell-count': '{piece}, {count} in all',
  'web.cell-on-top-of': 'on {piece}',
  'web.cell-owned': 'owned by {name}',
  'web.cell-empty': 'empty',
  'web.cell-out-of-play': 'out of play',
  'web.cell-last-move': 'last move',
  'web.cell-winning-line': 'winning line',
  'web.cell-in-check': 'in check',
  'web.cell-legal-move': 'legal move',
  'web.cell-best-move': 'best move',
  'web.cell-premove': 'your next move',

  // Around the board.
  'web.players': 'Players',
  'web.meter-label': '{name}: {label}',
  'web.meter-value': '{label} {value}',
  'web.tray-label': '{name}: {label}',
  'web.dice': 'Dice',
  'web.die': 'die showing {value}',
  'web.die-used': 'die showing {value}, used',
  'web.start-move-again': 'Start again',
  'web.finish-move': 'Finish the move',
  'web.cancel': 'Cancel',
  'web.type-move': 'Type a move',
  'web.play-move': 'Play',
  'web.choose-own-piece': 'Choose one of your own pieces first.',
  'web.no-such-move': 'That is not a legal move here.',
  'web.won': '{wins} won',
  'web.won-and-drawn': '{wins} won, {draws} drawn',
  'web.moves': 'Moves',
  'web.no-moves': 'No moves yet.',
  'web.first-position': 'First position',
  'web.previous-move': 'Previous move',
  'web.next-move': 'Next move',
  'web.current-position': 'Current position',

  // Exporting a game. A format is named by the game, such as PGN.
  'web.export': 'Export',
  'web.copy-format': 'Copy {format}',
  'web.save-format': 'Save {format}',
  'web.format-copied': 'Copied the {format}.',
  'web.format-selected': 'Selected the {format}: copy it yourself.',
  'web.save-json': 'Save as JSON, for the terminal',

  // Hints and the review.
  'web.hint-pending': 'Looking for a hint…',
  'web.positions-not-loaded': 'The earlier positions could not be loaded. Try again.',

  // The result of a move, short enough to fit in a cell: a draw, or a win or loss in some number of moves.
  'web.tag-draw': 'D',
  'web.tag-win': 'W{moves}',
  'web.tag-loss': 'L{moves}',

  // What the browser could not do.
  'web.storage-full': "This browser's storage is full.",
  'web.storage-unavailable': "This browser's storage is unavailable.",
  'web.computer-not-loaded': 'The computer could not be loaded. Check your connection, then reload the page.',
} as const;

export const webMessage: Messages<typeof WEB> = /* @__PURE__ */ defineMessages(WEB);

/** What the bots' web worker says. It is separate so that the worker's bundle leaves out the sentences above. */
const WEB_WORKER = {
  'web.computer-failed': 'The computer failed: {error}',
} as const;

export const webWorkerMessage: Messages<typeof WEB_WORKER> = /* @__PURE__ */ defineMessages(WEB_WORKER);
