import { opponent, SEATS, type Seat } from '../../index.ts';
import { compileRoutes } from '../../movement/index.ts';
import { BOMB, canMove, FLAG, fight, MARSHAL, MINER, RANKS, SCOUT, SPY } from './ranks.ts';
import { facing, GRID, isShown, isStill, LAKES, ownerOf, type StrategoState } from './state.ts';

const ORDER = [...RANKS.keys()];
const byRank = <Value>(forRank: (rank: string) => Value): Value[] => ORDER.map(forRank);
const INDEXES = new Map(ORDER.map((rank, index) => [rank, index]));

const WORTHS: Readonly<Record<string, number>> = {
  [MARSHAL]: 640,
  9: 440,
  8: 270,
  7: 165,
  6: 100,
  5: 60,
  4: 40,
  [MINER]: 70,
  [SCOUT]: 30,
  [SPY]: 25,
  [BOMB]: 60,
  [FLAG]: 400,
};
const WORTH = byRank((rank) => WORTHS[rank] as number);
/** What a piece is worth besides, while its rank is hidden. */
const SECRECY = byRank((rank) => (rank === BOMB ? 45 : 14 + (WORTHS[rank] as number) / 9));
/** What the spy is worth besides, while the marshal that it could take is alive. */
const SPY_THREAT = 110;
/** By attacker and defender, what an attack brings. */
const SPOILS = byRank((attacker) =>
  byRank((defender) =>
    canMove(attacker) && fight(attacker, defender) > 0 ? 30 + (WORTHS[defender] as number) / 2 : 0,
  ),
);
/** By distance: the share of its spoils that a hunter can count on. It always grows on the way in. */
const NEARNESS = GRID.squares.map((distance) => 0.5 / (1 + distance / 4));
/** For each row that a piece has come forward, as far as the enemy's front row. */
const ADVANCE = 3;
const FRONT_ROW = 6;
/** For each step from the nearest piece that could be the flag. */
const SEARCH = 6;
/** By rank: how many steps further off it counts as, so that the cheap pieces do the searching. */
const RELUCTANCE = byRank((rank) => (rank === MINER ? 1 : (WORTHS[rank] as number) / 40));
const FARTHEST = 30;
/** The share of a lead that is lost by the time the game would be drawn, so that the side ahead attacks. */
const IMPATIENCE = 0.6;

/** The steps between any two squares, round the lakes. */
const DISTANCES = ((): Uint8Array[] => {
  const steps = compileRoutes('W', GRID, 0, LAKES);
  return GRID.squares.map((from) => {
    const distances = new Uint8Array(GRID.squares.length);
    const reached = new Set([from]);
    for (const square of reached) {
      for (const { to } of steps[square] ?? []) {
        if (!reached.has(to)) distances[to] = (distances[square] as number) + 1;
        reached.add(to);
      }
    }
    return distances;
  });
})();

interface Soldier {
  readonly square: number;
  readonly rank: number;
}

const IS_TROOP = byRank(canMove);

/** How far Red is ahead in a state with every rank filled in, where a captain is 100. */
export function evaluate(state: StrategoState, drawAfter: number): number {
  const armies: [Soldier[], Soldier[]] = [[], []];
  for (const square of GRID.squares) {
    const seat = ownerOf(state, square);
    if (seat === undefined) continue;
    const rank = INDEXES.get(state.ranks.charAt(square));
    if (rank === undefined) throw new RangeError('A masked state has no value. Take a sample of it.');
    armies[seat].push({ square, rank });
  }
  const [red, blue] = SEATS.map((seat) => worthOf(state, seat, armies[seat], armies[opponent(seat)]));
  return ((red as number) - (blue as number)) * (1 - (IMPATIENCE * state.quietPlies) / (2 * drawAfter));
}

function worthOf(state: StrategoState, seat: Seat, army: readonly Soldier[], enemies: readonly Soldier[]): number {
  const { lost } = state;
  const troops = army.filter(({ rank }) => IS_TROOP[rank]);
  let worth = lost[seat].includes(SPY) || lost[opponent(seat)].includes(MARSHAL) ? 0 : SPY_THREAT;
  for (const { square, rank } of army)
    worth += (WORTH[rank] as number) + (isShown(state, square) ? 0 : (SECRECY[rank] as number));
  for (const { square } of troops)
    worth += ADVANCE * (Math.min(GRID.rowOf(facing(square, seat)), FRONT_ROW) - FRONT_ROW);
  // Only what both sides know draws a piece on. A hidden piece that drew the enemy would never dare to come forward.
  let search = FARTHEST;
  for (const enemy of enemies) {
    if (isShown(state, enemy.square)) worth += huntOf(troops, enemy);
    else if (isStill(state, enemy.square)) search = Math.min(search, stepsTo(troops, enemy));
  }
  return worth - SEARCH * search;
}

/** What the best placed hunter of a known piece is on its way to. */
function huntOf(troops: readonly Soldier[], prey: Soldier): number {
  const distances = DISTANCES[prey.square] as Uint8Array;
  let best = 0;
  for (const { square, rank } of troops) {
    best = Math.max(best, (SPOILS[rank]?.[prey.rank] as number) * (NEARNESS[distances[square] as number] as number));
  }
  return best;
}

function stepsTo(troops: readonly Soldier[], target: Soldier): number {
  const distances = DISTANCES[target.square] as Uint8Array;
  let least = FARTHEST;
  for (const { square, rank } of troops)
    least = Math.min(least, (distances[square] as number) + (RELUCTANCE[rank] as number));
  return least;
}
