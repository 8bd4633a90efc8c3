import type { Pairing, PlayerId, Round } from './board.ts';
import type { TournamentFormat } from './events.ts';
import { dueSeat, historiesOf } from './history.ts';
import { bergerRound, roundRobinLength } from './round-robin.ts';
import { pairSwiss, type SwissTask } from './swiss.ts';
import type { Tournament } from './tournament.ts';

/** All that pairing a round depends on, as plain data that can be posted to a worker. */
export interface PairingTask extends SwissTask {
  readonly format: TournamentFormat;
  /** The players of a round robin's table, including those who have left it. */
  readonly entrants: readonly PlayerId[];
  /** Those whom the organiser gives a bye. They are not among `players`. */
  readonly byes: readonly PlayerId[];
  /** Whether the house player fills the odd seat in this round. */
  readonly fillsOddSeat: boolean;
}

export function nextPairingTask(tournament: Tournament, byes: readonly PlayerId[] = []): PairingTask {
  const { header, active, entrants, rounds, apart, housePlayer, computerLevel, plannedRounds } = tournament;
  return {
    format: header.format,
    players: active.filter((id) => !byes.includes(id)),
    byes: active.filter((id) => byes.includes(id)),
    entrants,
    rounds,
    apart,
    housePlayer,
    fillsOddSeat: computerLevel !== null,
    isLastRound: rounds.length + 1 === plannedRounds,
  };
}

/** The boards of the next round, with any byes last. The same task always gives the same boards. */
export function pairRound(task: PairingTask): Pairing[] {
  const pairings = task.format === 'swiss' ? pairSwiss(task) : pairRoundRobin(task);
  const games = pairings.filter(([, second]) => second !== null);
  const leftOver = pairings.filter(([, second]) => second === null).map(([id]) => id);
  const { housePlayer, fillsOddSeat, rounds, byes } = task;
  const odd = fillsOddSeat ? leftOver.pop() : undefined;
  if (odd !== undefined && housePlayer !== undefined) {
    const [seat] = historiesOf([odd], rounds).map(dueSeat);
    games.push(seat === 1 ? [housePlayer, odd] : [odd, housePlayer]);
  }
  return [...games, ...[...leftOver, ...byes].map((id): Pairing => [id, null])];
}

/**
 * Follows Berger's table, and gives a bye to anyone whose opponent is missing. After a swap or a latecomer, the table
 * may hold a game that has been played. The round is then a matching of those who have not met.
 */
function pairRoundRobin(task: PairingTask): Pairing[] {
  const { entrants, players, rounds, apart = [] } = task;
  const played = gamesOf(rounds);
  const [hasMet, isApart] = [testFor(played), testFor(apart)];
  const table = bergerRound(entrants, rounds.length + 1);
  if (rounds.length < roundRobinLength(entrants.length) && !table.some(hasMet)) {
    return table.flatMap((pairing) => {
      const present = players.filter((id) => pairing.includes(id));
      return present.length === 2 && !isApart(pairing) ? [pairing] : present.map((id): Pairing => [id, null]);
    });
  }
  const unplayed = pairSwiss({ ...task, apart: [...apart, ...played], ignoresScores: true });
  // Once everyone has met, a round that the organiser adds can only be of second meetings.
  return unplayed.some(([, second]) => second !== null) ? unplayed : pairSwiss({ ...task, ignoresScores: true });
}

function gamesOf(rounds: readonly Round[]): (readonly [PlayerId, PlayerId])[] {
  return rounds.flat().flatMap(({ players: [first, second] }) => (second === null ? [] : [[first, second] as const]));
}

/** Makes a function that says whether two players are among some pairs, in either order. */
function testFor(pairs: readonly Pairing[]): (pairing: Pairing) => boolean {
  const keys = new Set(pairs.map(String));
  return ([first, second]) => keys.has(`${first},${second}`) || keys.has(`${second},${first}`);
}
