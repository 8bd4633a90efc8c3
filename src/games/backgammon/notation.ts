import type { MoveInfo, OtherPicks, Seat } from '../../index.ts';
import {
  applyStep,
  BAR,
  diceOf,
  isHit,
  keyOf,
  OFF,
  oppositePoint,
  type Play,
  type Position,
  playsOf,
  type Step,
  sequencesOf,
} from './position.ts';
import { type BackgammonMove, type BackgammonState, positionOf, type Roll } from './state.ts';

export const POINTS: readonly number[] = Array.from({ length: BAR + 1 }, (_, point) => point);

/** The board's cell for one of a seat's points. A cell keeps its name whoever moves, so it has White's number. */
export function cellOf(seat: Seat, point: number): string {
  if (point === BAR || point === OFF) return `${pointName(point)}-${seat === 0 ? 'white' : 'black'}`;
  return `p${seat === 0 ? point : oppositePoint(point)}`;
}

export function pointName(point: number): string {
  if (point === BAR) return 'bar';
  return point === OFF ? 'off' : String(point);
}

function picksOf(seat: Seat, steps: readonly Step[]): string[] {
  return steps.flatMap((step) => step.map((point) => cellOf(seat, point)));
}

/** The whole steps among some picks. */
export function stepsOfPicks(seat: Seat, picks: readonly string[]): Step[] {
  return pairsOf(picks.map((pick) => pointOfCell(seat, pick)));
}

/** The reverse of `cellOf`. It gives -1 for a name that is not one of the seat's cells. */
export function pointOfCell(seat: Seat, cell: string): number {
  return POINTS.findIndex((point) => cellOf(seat, point) === cell);
}

export function pairsOf(points: readonly number[]): Step[] {
  return points.flatMap((to, index): Step[] => (index % 2 === 1 ? [[points[index - 1] as number, to]] : []));
}

export function describeMove(state: BackgammonState, move: BackgammonMove): MoveInfo {
  if (move === 'next') return { id: 'next', label: 'Next game', picks: ['next'] };
  if ('roll' in move) {
    const id = move.roll.join('-');
    return { id, label: id, picks: [id], speech: `The next roll is ${move.roll.join(' and ')}`, startsTurn: true };
  }
  const { steps } = move;
  if (steps.length === 0) return { id: 'pass', label: 'pass', picks: ['pass'], speech: 'no move' };
  let position = positionOf(state);
  const written = steps.map((step) => {
    const text = step.map(pointName).join('/') + (isHit(position, step[1]) ? '*' : '');
    position = applyStep(position, step);
    return text;
  });
  const counted = [...new Set(written)].map((text) => {
    const count = written.filter((each) => each === text).length;
    return count > 1 ? `${text}(${count})` : text;
  });
  return {
    id: written.join('+').replaceAll('*', ''),
    label: counted.join(' '),
    picks: picksOf(state.turn ?? 0, steps),
    paths: steps.map((step) => picksOf(state.turn ?? 0, [step])),
    speech: written.join(', ').replaceAll('/', ' to ').replaceAll('*', ', hitting'),
  };
}

/** Every order of each move's steps. A checker may also go the length of several dice at once, if it hits nothing. */
export function otherPicks(state: BackgammonState): OtherPicks<BackgammonMove>[] {
  if (state.roll === null) return [];
  const [position, dice, seat] = [positionOf(state), diceOf(state.roll), state.turn ?? 0];
  const moves = new Map(playsOf(position, dice).map(({ steps, after }) => [keyOf(after), { steps }]));
  const known = new Set([...moves.values()].map(({ steps }) => steps.join()));
  const others: OtherPicks<BackgammonMove>[] = [];
  for (const { steps, after } of sequencesOf(position, dice, true)) {
    for (const way of waysToJoin(position, steps)) {
      if (known.has(way.join())) continue;
      known.add(way.join());
      others.push({ move: moves.get(keyOf(after)) as BackgammonMove, picks: picksOf(seat, way) });
    }
  }
  return others;
}

/**
 * Every way to pick some steps, where consecutive steps of one checker may be joined into one. A step that bears off is
 * never joined, since the joined step could be mistaken for bearing off with a single die.
 */
function waysToJoin(position: Position, [first, second, ...rest]: readonly Step[]): Step[][] {
  if (!first || !second) return [first ? [first] : []];
  const apart = waysToJoin(applyStep(position, first), [second, ...rest]).map((way) => [first, ...way]);
  const canJoin = first[1] === second[0] && second[1] !== OFF && !isHit(position, first[1]);
  return canJoin ? [...apart, ...waysToJoin(position, [[first[0], second[1]], ...rest])] : apart;
}

/** The dice that some steps have used, which must be the start of a legal move. */
export function diceUsed(position: Position, roll: Roll, steps: readonly Step[]): readonly number[] {
  const dice = diceOf(roll);
  if (dice.length === 4) return steps.flatMap(([from, to]) => dice.slice(0, Math.ceil((from - to) / roll[0])));
  const fits = ({ steps: [first] }: Play): boolean => first?.join() === steps[0]?.join();
  // A checker that either die could bear off is taken to use the smaller, which leaves the player every choice.
  const play = steps.length === 1 ? sequencesOf(position, dice, true).findLast(fits) : undefined;
  return play ? play.dice.slice(0, 1) : dice.slice(0, steps.length === 0 ? 0 : 2);
}
