// Pairs a round robin in which players may come and go, so that Berger's table cannot always be followed.
import { type BySeat, SEATS, swapSeats } from '../core/seat.ts';
import type { Pairing, PlayerId, Round } from './board.ts';
import { breaksSideRule, historiesOf, type PlayerHistory } from './history.ts';
import { bergerRound, roundRobinLength } from './round-robin.ts';
import { pairSwiss, type SwissTask } from './swiss.ts';

export interface RoundRobinTask extends SwissTask {
  /** Everyone in Berger's table, including those who have withdrawn since. */
  readonly entrants: readonly PlayerId[];
}

type Game = BySeat<PlayerId>;

/**
 * Follows Berger's table, and gives a bye to anyone whose opponent is missing. After a swap or a latecomer, the table
 * may hold a game that has been played, and after withdrawals it may hold none. The round is then a matching of those
 * who have not met.
 */
export function pairRoundRobin(task: RoundRobinTask): Pairing[] {
  const { players, rounds, apart = [] } = task;
  const played = rounds.flat().flatMap(({ players: [a, b] }): Game[] => (b === null ? [] : [[a, b]]));
  const games = gamesInTable(task, rounds.length + 1);
  if (games.length > 0 && !games.some(isAmong(played))) {
    const paired = new Set(games.flat());
    const byes = players.filter((id) => !paired.has(id)).map((id): Pairing => [id, null]);
    return [...withFairSides(games, gamesInTable(task, rounds.length + 2), rounds), ...byes];
  }
  const unplayed = pairSwiss({ ...task, apart: [...apart, ...played], ignoresScores: true });
  // Once everyone has met, a further round can only be of second meetings.
  return unplayed.some(([, second]) => second !== null) ? unplayed : pairSwiss({ ...task, ignoresScores: true });
}

/** The games of one round of the table that can be played. */
function gamesInTable({ entrants, players, apart = [] }: RoundRobinTask, round: number): Game[] {
  if (round > roundRobinLength(entrants.length)) return [];
  const present = new Set<PlayerId | null>(players);
  const games = bergerRound(entrants, round).filter((pairing): pairing is Game =>
    pairing.every((id) => present.has(id)),
  );
  const isApart = isAmong(apart);
  return games.filter((game) => !isApart(game));
}

/**
 * The table's sides are fair only if all of its games are played. This changes the sides of a game where they would be
 * unfair now, or would leave a game of the next round with no fair sides at all.
 */
function withFairSides(games: readonly Game[], next: readonly Game[], rounds: readonly Round[]): Game[] {
  const isFair = fairnessAfter(rounds, games);
  let seated = games.map((game) => (!isFair(game) && isFair(swapSeats(game)) ? swapSeats(game) : game));
  function clashesAfter(round: readonly Game[]): Game[] {
    const isFairThen = fairnessAfter([...rounds, round.map((players) => ({ players, result: null }))], next);
    return next.filter((game) => !isFairThen(game) && !isFairThen(swapSeats(game)));
  }
  for (const player of clashesAfter(seated).flat()) {
    const changed = seated.map((game) => (game.includes(player) && isFair(swapSeats(game)) ? swapSeats(game) : game));
    if (clashesAfter(changed).length < clashesAfter(seated).length) seated = changed;
  }
  return seated;
}

/** Makes a function that says whether one of some games, either way round, keeps the rule on sides. */
function fairnessAfter(rounds: readonly Round[], games: readonly Game[]): (game: Game) => boolean {
  const histories = new Map(historiesOf(games.flat(), rounds).map((history) => [history.id, history]));
  return (game) => SEATS.every((seat) => !breaksSideRule(histories.get(game[seat]) as PlayerHistory, seat));
}

/** Makes a function that says whether two players are among some pairs, in either order. */
function isAmong(pairs: readonly Game[]): (game: Game) => boolean {
  const keys = new Set(pairs.map(String));
  return ([first, second]) => keys.has(`${first},${second}`) || keys.has(`${second},${first}`);
}
