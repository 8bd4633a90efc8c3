import { defineMessages, type Messages } from '../message.ts';

/** Why something cannot be done in a tournament, and what is wrong with a pairing. */
const TOURNAMENT = {
  // Creating one, and its players.
  'tournament.blank-title': 'A tournament needs a title.',
  'tournament.long-title': 'A title can have at most {max} characters.',
  'tournament.blank-name': 'A name cannot be blank.',
  'tournament.bad-name-in-list': 'Name {number} of the list: {problem}',
  'tournament.too-few-players': 'A tournament needs at least two players.',
  'tournament.too-many-players': 'A tournament can have at most {max} players.',
  'tournament.over-at-start': 'With these options, a game is over before its first move.',
  'tournament.computer': 'Computer',
  'tournament.no-player': 'There is no player {player} in this tournament.',
  'tournament.too-many-apart': 'At most {max} pairs can be kept apart.',
  'tournament.same-player': 'Choose two different players.',

  // Who may do what.
  'tournament.not-found': 'There is no such tournament. It may have been deleted.',
  'tournament.bad-token': 'That token is not one of this tournament, or the organiser has ended it.',
  'tournament.organiser-only': 'Only the organiser can do that.',
  'tournament.bad-code': 'That code is not right. Check it, and try again.',
  'tournament.locked': 'Entry is locked. Ask the organiser to let you in.',
  'tournament.name-taken': 'Someone has taken that name. If it is yours, tell the organiser.',
  'tournament.too-long': 'The log of this tournament is full.',

  // Rounds and results.
  'tournament.round-unfinished':
    'Round {round} still has {unfinished, plural, one {# board} other {# boards}} without a result.',
  'tournament.not-next-round': 'The next round is round {round}.',
  'tournament.is-over': 'The tournament ended after {rounds, plural, one {# round} other {# rounds}}.',
  'tournament.started': 'It has had {started, plural, one {# round} other {# rounds}} already.',
  'tournament.pairings-differ':
    'These pairings do not have each player once. If the players have changed, pair the round again.',
  'tournament.started-otherwise': 'Round {round} has already started, with other pairings.',
  'tournament.no-games': 'A round needs at least one game.',
  'tournament.no-board': 'There is no board {board} in round {round}.',
  'tournament.is-bye': 'Board {board} is a bye, and has no game.',
  'tournament.bad-forfeit': 'A no-show is 1-0, 0-1 or 0-0, and a game is 1-0, 0-1 or a draw.',
  'tournament.has-result': 'Board {board} already has its result.',
  'tournament.no-clock': 'This tournament has no clocks.',
  'tournament.nothing-to-pause': 'No game is going on.',

  // What a board of the next round does against the rules of pairing.
  'pairing.met': 'They have met before.',
  'pairing.apart': 'They are to be kept apart.',
  'pairing.second-bye': 'They have been the odd player before.',
  'pairing.sides': '{name} would have this side too often.',
} as const;

export const tournamentMessage: Messages<typeof TOURNAMENT> = /* @__PURE__ */ defineMessages(TOURNAMENT);
