import { opponent, SEATS, type Seat } from '../../index.ts';
import { compileRoutes } from '../../movement/index.ts';
import { BOMB, canMove, FLAG, fight, MARSHAL, MINER, RANKS, SCOUT, SPY } from './ranks.ts';
import { GRID, isShown, LAKES, ownerOf, type StrategoState } from './state.ts';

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
/** What finding out a hidden rank is worth to a piece that is cheap enough to risk. */
const CURIOSITY = byRank((rank) => (canMove(rank) && (WORTHS[rank] as number) <= 100 && rank !== SPY ? 28 : 0));
/** By distance: the share of its spoils that a piece can count on. It always grows on the way in. */
const NEARNESS = GRID.squares.map((distance) => 0.3 / (1 + distance / 3));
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
  readonly isHidden: boolean;
  /** Whether an empty square or an enemy lies beside it. One that is walled in by its own side neither hunts nor is hunted. */
  readonly isExposed: boolean;
}

const NEIGHBOURS = compileRoutes('W', GRID, 0, LAKES).map((routes) => routes.map(({ to }) => to));

/** How far Red is ahead in a state with every rank filled in, where a captain is 100. */
export function evaluate(state: StrategoState, drawAfter: number): number {
  const armies: [Soldier[], Soldier[]] = [[], []];
  for (const square of GRID.squares) {
    const seat = ownerOf(state, square);
    if (seat === undefined) continue;
    const rank = INDEXES.get(state.ranks.charAt(square));
    if (rank === undefined) throw new RangeError('A masked state has no value. Take a sample of it.');
    const isExposed = (NEIGHBOURS[square] as number[]).some((next) => ownerOf(state, next) !== seat);
    armies[seat].push({ square, rank, isHidden: !isShown(state, square), isExposed });
  }
  const [red, blue] = SEATS.map((seat) => worthOf(state, seat, armies[seat], armies[opponent(seat)]));
  return ((red as number) - (blue as number)) * (1 - (IMPATIENCE * state.quietPlies) / (2 * drawAfter));
}

function worthOf({ lost }: StrategoState, seat: Seat, army: readonly Soldier[], enemies: readonly Soldier[]): number {
  const targets = enemies.filter(({ isExposed }) => isExposed);
  let worth = lost[seat].includes(SPY) || lost[opponent(seat)].includes(MARSHAL) ? 0 : SPY_THREAT;
  for (const soldier of army) {
    worth += (WORTH[soldier.rank] as number) + (soldier.isHidden ? (SECRECY[soldier.rank] as number) : 0);
    worth += prospectOf(soldier, targets);
  }
  return worth;
}

/** The best that a piece is on its way to. */
function prospectOf({ square, rank }: Soldier, targets: readonly Soldier[]): number {
  const spoils = SPOILS[rank] as number[];
  const distances = DISTANCES[square] as Uint8Array;
  let best = 0;
  for (const target of targets) {
    const gain = (spoils[target.rank] as number) || (target.isHidden ? (CURIOSITY[rank] as number) : 0);
    best = Math.max(best, gain * (NEARNESS[distances[target.square] as number] as number));
  }
  return best;
}
