import { drawSeed, seededRandom } from '../../core/random.ts';
import { type BySeat, swapSeats } from '../../core/seat.ts';
import type { PlayerId } from '../../tournament/board.ts';
import { bergerRound, roundRobinLength } from '../../tournament/round-robin.ts';

/** One game to play. Its number, round and board count from 1. */
export interface LeagueFixture {
  readonly number: number;
  readonly round: number;
  readonly board: number;
  readonly players: BySeat<PlayerId>;
  /** For the opening and the dice. */
  readonly seed: number;
  /** For our own bots, if they are to be repeatable. */
  readonly botSeed: number;
}

/**
 * Every game of a league: one round robin (a cycle) after another, with no byes. Every second cycle repeats the one
 * before it with the sides swapped and the same openings, so that a lopsided opening favours neither bot.
 */
export function scheduleLeague(players: readonly PlayerId[], gamesPerPair: number, seed: number): LeagueFixture[] {
  const random = seededRandom(seed);
  const nextSeed = (): number => drawSeed(random);
  const roundCount = roundRobinLength(players.length);
  const cycleGames = Array.from({ length: roundCount }, (_, index) => index + 1).flatMap((round) =>
    bergerRound(players, round).flatMap(([first, second], index) =>
      second === null ? [] : [{ round, board: index + 1, pair: [first, second] as const }],
    ),
  );

  const fixtures: LeagueFixture[] = [];
  for (let cycle = 0; cycle < gamesPerPair; cycle++) {
    const isSwapped = cycle % 2 === 1;
    for (const { round, board, pair } of cycleGames) {
      const firstLeg = isSwapped ? fixtures.at(-cycleGames.length) : undefined;
      fixtures.push({
        number: fixtures.length + 1,
        round: cycle * roundCount + round,
        board,
        players: isSwapped ? swapSeats(pair) : pair,
        seed: firstLeg?.seed ?? nextSeed(),
        botSeed: nextSeed(),
      });
    }
  }
  return fixtures;
}
