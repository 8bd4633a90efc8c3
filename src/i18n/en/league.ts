import { defineMessages, type Messages } from '../message.ts';

/** The page that `twoply league` writes. A `name` or an `opponent` is a bot's name. */
const LEAGUE = {
  'league.title': '{game} league',
  'league.summary': '{bots} bots, {games, plural, one {# game} other {# games}}',
  'league.unfinished': 'This league is not finished: {played} of {planned} games have been played.',
  'league.not-loaded': 'The league could not be shown: {error}',

  // The crosstable.
  'league.crosstable': 'Crosstable',
  'league.row': '#',
  'league.bot': 'Bot',
  'league.points': 'Points',
  'league.rating': 'Elo',
  'league.wins': 'Won',
  'league.draws': 'Drawn',
  'league.losses': 'Lost',
  'league.forfeits': 'Forfeits',
  'league.losses-of': 'Games that {name} lost: {count}',
  'league.points-against': '{name} against {opponent}: {points}',
  'league.how-to-read':
    'Choose a bot, its losses or a score to replay those games. Column 1 has the points against bot 1, and so on.',
  'league.about-ratings': 'Elo is counted from the mean of this league, and ± gives its 95% interval.',
  'league.standings-csv': 'Standings (CSV)',
  'league.games-csv': 'Results (CSV)',
  'league.games-pgn': 'All games (PGN)',

  // One bot's games.
  'league.games': 'Games',
  'league.bot-summary': 'Rank {rank} of {bots}. Points: {points}. Elo: {rating}.',
  'league.opponent': 'Opponent',
  'league.any-opponent': 'Everyone',
  'league.result': 'Result',
  'league.any-result': 'Any',
  'league.against': 'against {opponent}',
  'league.game': 'Game {number}',
  'league.plies': '{count, plural, one {# ply} other {# plies}}',
  'league.no-games': 'There are no such games.',
  'league.show-more': 'Show more ({count} left)',

  // A replay.
  'league.forfeit': '{name} forfeited: it {cause}.',
  'league.neither-started': 'Neither bot started, so both lose.',
  'league.chance-turn': 'Chance decides next.',
  'league.secrets': 'You see what {name} could see.',
  'league.other-side': 'See the other side',
  'league.error-output': 'Error output of {name}',
  'league.game-pgn': 'This game (PGN)',
  'league.start': 'Start',
  'league.end': 'End',
  'league.previous-game': 'Previous game',
  'league.next-game': 'Next game',
  'league.not-replayed': 'This game cannot be replayed. {cause}',
} as const;

export const leagueMessage: Messages<typeof LEAGUE> = /* @__PURE__ */ defineMessages(LEAGUE);
