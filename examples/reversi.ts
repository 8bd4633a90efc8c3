import { defineGame, Grid, opponent, type Rules, type Scene, SEATS, type Seat, type Status } from 'twoply';

const grid = new Grid(8, 8);
const rays = grid.squares.map((square) => grid.rays(square));

type State = { discs: (Seat | null)[]; turn: Seat; last: number | null };

const start: Record<string, Seat> = { d4: 0, e5: 0, d5: 1, e4: 1 };
const initial: State = { discs: grid.squares.map((square) => start[grid.nameOf(square)] ?? null), turn: 0, last: null };

/** The discs that a new one would turn over: each run of the opponent's that ends at one of the mover's. */
function flips({ discs, turn }: State, square: number): number[] {
  return (rays[square] ?? []).flatMap((ray) => {
    const end = ray.findIndex((each) => discs[each] !== opponent(turn));
    const beyond = ray[end];
    return beyond !== undefined && discs[beyond] === turn ? ray.slice(0, end) : [];
  });
}

function moves(state: State): number[] {
  return grid.squares.filter((square) => state.discs[square] === null && flips(state, square).length > 0);
}

function apply(state: State, square: number): State {
  const won = [square, ...flips(state, square)];
  const discs = state.discs.map((disc, each) => (won.includes(each) ? state.turn : disc));
  const next = { discs, turn: opponent(state.turn), last: square };
  // A player with no move passes.
  return moves(next).length > 0 ? next : { ...next, turn: state.turn };
}

function count({ discs }: State, seat: Seat): number {
  return discs.filter((disc) => disc === seat).length;
}

function status(state: State): Status {
  if (moves(state).length > 0) return { kind: 'turn', seat: state.turn };
  const [first, second] = [count(state, 0), count(state, 1)];
  const reason = `${Math.max(first, second)} discs to ${Math.min(first, second)}`;
  const leader = first > second ? 0 : 1;
  return { kind: 'over', winner: first === second ? null : leader, reason };
}

function scene(state: State): Scene {
  const pieces = state.discs.flatMap((seat, square) => {
    const symbol = seat === 0 ? 'X' : 'O';
    return seat === null ? [] : { cell: grid.nameOf(square), seat, symbol, label: symbol };
  });
  const marks = state.last === null ? [] : [{ cell: grid.nameOf(state.last), kind: 'last' } as const];
  return {
    board: { rows: grid.rows, columns: grid.columns, pieces, marks },
    meters: SEATS.map((seat) => ({ seat, label: 'Discs', value: count(state, seat), max: grid.squares.length })),
  };
}

/** A corner can never be turned over, and a player with more moves has more say. */
function evaluate(state: State): number {
  const corners = [0, 7, 56, 63].map((square) => state.discs[square]);
  const lead = (seat: Seat): number =>
    100 * corners.filter((disc) => disc === seat).length + 10 * moves({ ...state, turn: seat }).length;
  return lead(0) - lead(1);
}

export default defineGame({
  id: 'reversi',
  title: 'Reversi',
  summary: "Trap your opponent's discs between yours to turn them over. The most discs win.",
  sides: ['X', 'O'],
  guide: {
    steps: [
      { text: "Place a disc so that a line of your opponent's lies between it and another of yours.", picture: {} },
      { text: 'The discs in that line turn over, and become yours.', picture: { moves: ['f4'] } },
      { text: 'If you have no such move, you pass. When neither player has one, the most discs win.' },
    ],
  },
  rules: (): Rules<State, number> => ({
    initial,
    status,
    moves,
    apply,
    describe: (_, square) => ({ id: grid.nameOf(square), label: grid.nameOf(square), picks: [grid.nameOf(square)] }),
    scene,
    evaluate,
  }),
});
