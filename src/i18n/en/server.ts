import { defineMessages, type Messages } from '../message.ts';

/** What the server says: the refusals of its API and its WebSocket, and the text of the pages that it writes itself. */
const SERVER = {
  // Any request.
  'server.no-route': 'There is no such route.',
  'server.too-large': 'A request can have at most {bytes} bytes.',
  'server.cut-short': 'The request was cut short.',
  'server.not-whole-number': '{field}: It must be a whole number.',
  'server.other-site': 'That came from a page of another site.',
  'server.too-many-requests': 'Too many requests from your address. Wait a moment.',
  'server.too-many-matches': 'Too many matches from your address. Wait a moment.',
  'server.too-many-codes': 'Too many wrong codes from your address. Wait a minute.',
  'server.too-many-connections': 'Your address has {limit} connections, which is the limit.',
  'server.full': 'The server has all the connections it can take.',
  'server.hello-first': 'A connection says hello first, and once.',
  'server.unavailable': 'The server cannot use its database just now. Try again.',
  'server.request-failed': 'Something went wrong.',

  // Creating and joining a match.
  'server.no-game': 'There is no game {game}. Choose {games}.',
  'server.no-level': 'The computer plays at {levels}.',
  'server.bot-cannot-play': 'The computer cannot play {game}.',
  'server.bad-invite': 'That is not the invite to this match.',
  'server.seat-taken': 'The seat is taken.',
  'server.called-off': 'The match was called off.',

  // Playing and reading a match.
  'server.no-match': 'There is no such match.',
  'server.cannot-open': 'This match cannot be opened. {problem}',
  'server.match-failed': 'Something went wrong in this match.',
  'server.bad-token': 'That needs the token of a seat in this match.',
  'server.key-used': 'That key was used for another request. Give each request a key of its own.',
  'server.sealed-too-often': 'This match is too long for another sealed move. Wait for your turn.',
  'server.bot-has-not-failed': 'The computer has not failed in this position.',
  'server.bot-failed-too-often': 'The computer has failed too often.',
  'server.no-format': 'There is no format {format}. Choose {formats}.',

  // The page for an unknown address.
  'server.not-found-title': 'Not found',
  'server.no-page': 'There is no such page',
  'server.all-games': 'All games',

  // Battle as plain forms.
  'battle-form.title': 'Battle',
  'battle-form.home': 'twoply: all games',
  'battle-form.who-plays': 'Who is playing?',
  'battle-form.name-label': "{player}'s name",
  'battle-form.name-too-long': 'A name can have at most {length} characters.',
  'battle-form.submit': 'Submit',
  'battle-form.attack': 'Attack',
  'battle-form.ok': 'OK',
  'battle-form.game-over': 'Game over.',
  'battle-form.play-again': 'Play again',
  'battle-form.under-way': 'This fight is not over.',
  'battle-form.new-fight': 'Start a new fight instead',
  'battle-form.replaces': 'You will not be able to return to the fight above.',
  'battle-form.back': 'Back to the fight',
} as const;

export const serverMessage: Messages<typeof SERVER> = /* @__PURE__ */ defineMessages(SERVER);
