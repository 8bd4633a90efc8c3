import { type BySeat, opponent, SEATS, type Seat, withSeat } from '../../index.ts';
import {
  applyStep,
  diceOf,
  OFF,
  type Position,
  playsOf,
  pointsAgainst,
  rearmost,
  type Side,
  START,
  type Step,
} from './position.ts';

/** The options of backgammon. */
export type BackgammonOptions = {
  /** The points that win the match. With 1, it is a single game. */
  readonly points: number;
};

export type Roll = readonly [number, number];

/** A position of backgammon, with the score of its match. */
export interface BackgammonState {
  readonly sides: BySeat<Side>;
  /** It is `null` until the opening roll has said who starts. */
  readonly turn: Seat | null;
  /** It is `null` until the dice are rolled. */
  readonly roll: Roll | null;
  /** The steps of the last move. */
  readonly last: readonly Step[];
  readonly score: BySeat<number>;
  /** Set once a game is won. In a match its last position stays, until both players are ready for the next. */
  readonly won: { readonly seat: Seat; readonly points: number } | null;
}

/** A roll, the steps that play one, or going on to the next game. A player who cannot move has no steps. */
export type BackgammonMove = { readonly roll: Roll } | { readonly steps: readonly Step[] } | 'next';

export const INITIAL: BackgammonState = {
  sides: [START, START],
  turn: null,
  roll: null,
  last: [],
  score: [0, 0],
  won: null,
};

const FACES = [1, 2, 3, 4, 5, 6];
const PAIRS: readonly Roll[] = /* @__PURE__ */ FACES.flatMap((first) => FACES.map((second): Roll => [first, second]));
/** Each player throws one die, and a tie is thrown again. The first die is seat 0's. */
const OPENING_ROLLS = PAIRS.filter(([first, second]) => first !== second).map((roll) => ({ roll }));
const ROLLS = PAIRS.filter(([first, second]) => first >= second).map((roll) => ({ roll }));
/** Two different faces can fall in either order. */
const ROLL_WEIGHTS = ROLLS.map(({ roll: [first, second] }) => (first === second ? 1 : 2));
const OPENING_WEIGHTS = OPENING_ROLLS.map(() => 1);

export function positionOf({ sides, turn }: BackgammonState): Position {
  return { own: sides[turn ?? 0], other: sides[opponent(turn ?? 0)] };
}

export function sidesOf({ own, other }: Position, seat: Seat): BySeat<Side> {
  return seat === 0 ? [own, other] : [other, own];
}

export function winnerOf({ score }: BackgammonState, points: number): Seat | undefined {
  return SEATS.find((seat) => score[seat] >= points);
}

export function movesOf(state: BackgammonState, points: number): readonly BackgammonMove[] {
  if (winnerOf(state, points) !== undefined) return [];
  if (state.won) return ['next'];
  if (state.roll === null) return state.turn === null ? OPENING_ROLLS : ROLLS;
  return playsOf(positionOf(state), diceOf(state.roll)).map(({ steps }) => ({ steps }));
}

export function chancesOf({ turn }: BackgammonState): readonly number[] {
  return turn === null ? OPENING_WEIGHTS : ROLL_WEIGHTS;
}

export function applyMove(state: BackgammonState, move: BackgammonMove): BackgammonState {
  const seat = state.turn ?? 0;
  // Both players must choose `next` before the next game starts: first the loser, and then the winner.
  if (move === 'next')
    return seat === state.won?.seat ? { ...INITIAL, score: state.score } : { ...state, turn: opponent(seat) };
  if ('roll' in move) {
    const { roll } = move;
    return { ...state, roll, turn: state.turn ?? (roll[0] > roll[1] ? 0 : 1) };
  }
  const after = move.steps.reduce(applyStep, positionOf(state));
  const moved = { ...state, sides: sidesOf(after, seat), turn: opponent(seat), roll: null, last: move.steps };
  if (rearmost(after.own) !== OFF) return moved;
  const points = pointsAgainst(after.other);
  return { ...moved, score: withSeat(state.score, seat, state.score[seat] + points), won: { seat, points } };
}
