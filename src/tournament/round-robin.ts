import type { Pairing, PlayerId } from './board.ts';

/** How many rounds it takes for everyone to meet everyone. With an odd number of players, each also has one bye. */
export function roundRobinLength(playerCount: number): number {
  return playerCount % 2 === 0 ? playerCount - 1 : playerCount;
}

/**
 * One round of a round robin, counted from 1, by Berger's tables. Nobody has one side three times running, and a
 * player's two sides differ in number by at most one. A bye comes last.
 */
export function bergerRound(players: readonly PlayerId[], round: number): Pairing[] {
  // This is the circle method. The last player stays in place, and the others stand in a circle that turns by about a
  // half each round. With an odd number of players, the one who stays in place is the bye.
  const circleSize = roundRobinLength(players.length);
  const half = (circleSize + 1) / 2;
  const inCircle = (offset: number): PlayerId =>
    players[((round - 1) * half + offset + circleSize) % circleSize] as PlayerId;
  const pairs = Array.from({ length: half - 1 }, (_, index): Pairing => [inCircle(index + 1), inCircle(-index - 1)]);
  const fixed = players[circleSize];
  if (fixed === undefined) return [...pairs, [inCircle(0), null]];
  return [round % 2 === 1 ? [inCircle(0), fixed] : [fixed, inCircle(0)], ...pairs];
}
