import type { Pairing, PlayerId } from './board.ts';
import type { TournamentFormat } from './events.ts';
import { historiesOf, preferredSeat } from './history.ts';
import { pairRoundRobin, type RoundRobinTask } from './pair-round-robin.ts';
import { pairSwiss } from './swiss.ts';
import type { Tournament } from './tournament.ts';

/** All that pairing a round depends on, as plain data that can be posted to a worker. */
export interface PairingTask extends RoundRobinTask {
  readonly format: TournamentFormat;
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
    const [seat] = historiesOf([odd], rounds).map(preferredSeat);
    games.push(seat === 1 ? [housePlayer, odd] : [odd, housePlayer]);
  }
  return [...games, ...[...byes, ...leftOver].map((id): Pairing => [id, null])];
}
