// Battleship: two boards side by side, long pieces with their own art, and a setup that places and turns them.
import {
  type Art,
  type BySeat,
  choose,
  defineGame,
  fail,
  Grid,
  ok,
  opponent,
  type Random,
  type Result,
  type Rules,
  type Scene,
  type ScenePiece,
  SEATS,
  type Seat,
  type Shape,
  shuffle,
  sideBySide,
  squares,
  type Viewer,
  withSeat,
} from 'twoply';

const grid = new Grid(8, 8);
const LENGTHS = [4, 3, 3, 2];

/** A ship is its squares, from the stern. A fleet has them in the order of `LENGTHS`. */
type Ship = number[];
type Shot = { square: number; isHit: boolean };
/** `shots` are those at each seat's fleet. A masked fleet has `null` for each ship that is afloat. */
type State = { fleets: BySeat<(Ship | null)[]>; shots: BySeat<Shot[]>; viewer: Viewer };
type Fleet = { seat: Seat; ships: Ship[] };
/** A square to fire at, or a fleet. */
type Move = number | Fleet;

const turnOf = ({ fleets, shots }: State): Seat =>
  SEATS.find((seat) => fleets[seat].length === 0) ?? (shots[1].length > shots[0].length ? 1 : 0);
const isArranging = (state: State): boolean => state.fleets[turnOf(state)].length === 0;
const isSunk = (ship: Ship | null, shots: Shot[]): boolean =>
  ship?.every((square) => shots.some((shot) => shot.square === square)) ?? false;
const afloat = ({ fleets, shots }: State, seat: Seat): number =>
  fleets[seat].filter((ship) => !isSunk(ship, shots[seat])).length;
const loserOf = (state: State): Seat | undefined =>
  SEATS.find((seat) => !isArranging(state) && afloat(state, seat) === 0);

// Arranging a fleet.

const IN_THE_WAY = fail('illegal-move', 'Another ship is in the way.');
const isUpright = ([stern = 0, next = 0]: Ship): boolean => next - stern > 1;

/** A ship that has a square as its stern, or `back` squares from it. One that would stick out is moved onto the sea. */
function shipAt(square: number, length: number, upright: boolean, back = 0): Ship {
  const [along, step] = upright ? [grid.rowOf(square), grid.columns] : [grid.columnOf(square), 1];
  const start = Math.max(0, Math.min(along - back, grid.rows - length));
  return Array.from({ length }, (_, index) => square + (start - along + index) * step);
}

function unlessCrossing(fleet: Fleet): Result<Fleet> {
  const squares = fleet.ships.flat();
  return new Set(squares).size === squares.length ? ok(fleet) : IN_THE_WAY;
}

/** Changes the ship that covers a cell. */
function changeShip({ seat, ships }: Fleet, cell: string, change: (ship: Ship, square: number) => Ship): Result<Fleet> {
  const square = grid.squareOf(cell) ?? -1;
  if (!ships.flat().includes(square)) return fail('illegal-move', 'Pick one of your ships.');
  return unlessCrossing({ seat, ships: ships.map((ship) => (ship.includes(square) ? change(ship, square) : ship)) });
}

/** The part of the ship that was picked comes to lie on `to`. */
function place(fleet: Fleet, from: string, to: string): Result<Fleet> {
  const target = grid.squareOf(to);
  if (target === undefined) return fail('illegal-move', 'Pick a square of your own sea.');
  return changeShip(fleet, from, (ship, square) => shipAt(target, ship.length, isUpright(ship), ship.indexOf(square)));
}

/** Every place for each ship of a fleet. */
const ALL_SHIPS = LENGTHS.map((length) =>
  grid.squares.flatMap((square) => [shipAt(square, length, false), shipAt(square, length, true)]),
);

/** Puts each unknown ship somewhere at random, on a hit while one is unexplained. That may come to a dead end. */
function tryGuess(known: (Ship | null)[], shots: Shot[], random: Random): Ship[] | undefined {
  const fleet = [...known];
  const isTaken = (square: number): boolean => fleet.some((ship) => ship?.includes(square));
  const isMissed = (square: number): boolean => shots.some((shot) => shot.square === square && !shot.isHit);
  const unexplainedHit = (): Shot | undefined => shots.find(({ square, isHit }) => isHit && !isTaken(square));
  for (const index of shuffle([...fleet.keys()], random).filter((each) => fleet[each] === null)) {
    const hit = unexplainedHit();
    const ships = (ALL_SHIPS[index] ?? [])
      .filter((ship) => hit === undefined || ship.includes(hit.square))
      .filter((ship) => !ship.some(isTaken) && !ship.some(isMissed) && !isSunk(ship, shots));
    if (ships.length === 0) return undefined;
    fleet[index] = choose(ships, random);
  }
  return unexplainedHit() ? undefined : (fleet as Ship[]);
}

/** Rejection sampling: tries until a guess explains every shot. The true fleet does, so some guess will. */
function guessFleet(known: (Ship | null)[], shots: Shot[], random: Random): Ship[] {
  let fleet: Ship[] | undefined;
  while (fleet === undefined) fleet = tryGuess(known, shots, random);
  return fleet;
}

const fleetId = (ships: Ship[]): string =>
  ships.map((ship) => grid.nameOf(ship[0] ?? 0) + (isUpright(ship) ? 'v' : 'h')).join('/');

function parse(state: State, text: string): Result<Move> {
  if (!isArranging(state)) {
    const square = grid.squareOf(text.toLowerCase());
    if (square === undefined) return fail('illegal-move', 'Fire at a square of the enemy waters, from a1 to h8.');
    const isNew = !state.shots[opponent(turnOf(state))].some((shot) => shot.square === square);
    return isNew ? ok(square) : fail('illegal-move', 'You have fired there already.');
  }
  const ships = LENGTHS.map((length, index) => {
    const word = text.split('/')[index] ?? '';
    return shipAt(grid.squareOf(word.slice(0, -1)) ?? 0, length, word.endsWith('v'));
  });
  return fleetId(ships) === text
    ? unlessCrossing({ seat: turnOf(state), ships })
    : fail('illegal-move', 'A fleet is written like a1h/a2h/a3h/h1v.');
}

// Drawing.

/** A long piece is drawn pointing right, in a box that is 100 high, and 100 wide for each of its cells. */
function hull(length: number): Shape[] {
  const bow = 100 * length - 6;
  const outline = `M22 18H${bow - 70}Q${bow - 20} 22 ${bow} 50Q${bow - 20} 78 ${bow - 70} 82H22Q2 50 22 18z`;
  return [
    { kind: 'path', path: outline, fill: '#aab4c0', stroke: '#3c4654', strokeWidth: 5 },
    { kind: 'rectangle', x: 40, y: 36, width: bow - 105, height: 28, radius: 12, fill: 'seat' },
  ];
}

const ART: Art = {
  board: 'light-dark(#16456e, #12314d)',
  cells: 'light-dark(#3f86c0, #285f8d)',
  ink: '#dcecf9',
  figures: {
    ...Object.fromEntries(LENGTHS.map((length) => [`ship${length}`, hull(length)])),
    miss: [{ kind: 'circle', x: 50, y: 50, radius: 16, fill: '#e8f3fc' }],
    hit: [
      { kind: 'circle', x: 50, y: 50, radius: 33, fill: '#e0341f', stroke: '#ffd257', strokeWidth: 6 },
      { kind: 'path', path: 'M38 38l24 24M62 38L38 62', stroke: '#fff', strokeWidth: 8 },
    ],
  },
};

const sea = squares(grid.rows, grid.columns);
const OWN_SEA = sideBySide({ title: 'Your fleet', layout: sea });
const BOTH_SEAS = sideBySide(
  { title: 'Enemy waters', layout: sea },
  { title: 'Your fleet', layout: sea, prefix: 'own-', scale: 0.5 },
);
const SPECTATORS_SEAS = sideBySide(
  { title: 'Blue fleet', layout: sea },
  { title: 'Red fleet', layout: sea, prefix: 'own-' },
);

function piecesOf({ fleets, shots }: State, seat: Seat, prefix = ''): ScenePiece[] {
  const cell = (square = 0): string => prefix + grid.nameOf(square);
  const ships = fleets[seat].flatMap((ship, index): ScenePiece[] => {
    if (!ship) return [];
    const look = {
      symbol: (seat === 0 ? 'ABCD' : 'EFGH').charAt(index),
      kind: `ship${ship.length}`,
      label: `ship of ${ship.length}`,
    };
    return [{ cell: cell(ship[0]), to: cell(ship.at(-1)), seat, ...look }];
  });
  const pegs = shots[seat].map(({ square, isHit }): ScenePiece => {
    const kind = isHit ? 'hit' : 'miss';
    return { cell: cell(square), seat: null, symbol: isHit ? 'X' : 'o', kind, label: kind };
  });
  return [...ships, ...pegs];
}

/** What became of the last shot at a seat's fleet. */
function lastShot({ fleets, shots }: State, seat: Seat): string | undefined {
  const shot = shots[seat].at(-1);
  if (!shot) return undefined;
  const sinks = fleets[seat].some((ship) => ship?.includes(shot.square) && isSunk(ship, shots[seat]));
  return `{${opponent(seat)}} ${sinks ? 'sank a ship' : shot.isHit ? 'hit' : 'missed'} at ${grid.nameOf(shot.square)}.`;
}

function scene(state: State): Scene {
  const { viewer, shots } = state;
  const own = viewer ?? 0;
  // A player's own sea has the whole board until there is something to see in the other: a shot, or their turn to fire.
  const isFiring = !isArranging(state) && (shots[1].length > 0 || viewer === turnOf(state));
  if (viewer !== null && !isFiring) return { art: ART, board: { ...OWN_SEA, pieces: piecesOf(state, own) } };
  const lastShots = [lastShot(state, opponent(turnOf(state))), lastShot(state, turnOf(state))];
  const pieces = [...piecesOf(state, opponent(own)), ...piecesOf(state, own, 'own-')];
  return {
    art: ART,
    board: { ...(viewer === null ? SPECTATORS_SEAS : BOTH_SEAS), pieces },
    meters: isArranging(state) ? [] : SEATS.map((seat) => ({ seat, label: 'Ships', value: afloat(state, seat) })),
    note: lastShots.filter(Boolean).join(' ') || undefined,
  };
}

const rules: Rules<State, Move> = {
  initial: { fleets: [[], []], shots: [[], []], viewer: null },
  status(state) {
    const loser = loserOf(state);
    if (loser === undefined) return { kind: 'turn', seat: turnOf(state) };
    return { kind: 'over', winner: opponent(loser), reason: 'every ship sunk' };
  },
  moves(state) {
    if (loserOf(state) !== undefined) return [];
    if (isArranging(state))
      return [{ seat: turnOf(state), ships: LENGTHS.map((length, row) => shipAt(row * grid.columns, length, false)) }];
    const fired = state.shots[opponent(turnOf(state))].map(({ square }) => square);
    return grid.squares.filter((square) => !fired.includes(square));
  },
  apply(state, move) {
    if (typeof move !== 'number') return { ...state, fleets: withSeat(state.fleets, move.seat, move.ships) };
    const target = opponent(turnOf(state));
    const shot = { square: move, isHit: state.fleets[target].some((ship) => ship?.includes(move)) };
    return { ...state, shots: withSeat(state.shots, target, [...state.shots[target], shot]) };
  },
  describe(_, move) {
    if (typeof move !== 'number') {
      return { id: fleetId(move.ships), label: 'fleet', speech: 'their fleet', picks: ['ready'] };
    }
    const id = grid.nameOf(move);
    return { id, label: id, picks: [id] };
  },
  parse,
  scene,
  // The lead in hits. The computer averages it over its guesses at the fleet, and so fires where a ship is likeliest.
  evaluate({ shots }) {
    const [taken, dealt] = shots.map((each) => each.filter(({ isHit }) => isHit).length) as [number, number];
    return 100 * (dealt - taken);
  },
  setup: {
    isDue: ({ fleets }, seat) => fleets[seat].length === 0,
    suggest: (_, seat, random) => ({ seat, ships: guessFleet([null, null, null, null], [], random) }),
    place: (fleet, from, to) => place(fleet as Fleet, from, to),
    turn: (fleet, cell) =>
      changeShip(fleet as Fleet, cell, (ship, square) => shipAt(square, ship.length, !isUpright(ship))),
    swap: () => IN_THE_WAY,
  },
  secrets: {
    mask(state, viewer) {
      const { fleets, shots } = state;
      const isShown = (seat: Seat, ship: Ship | null): boolean =>
        seat === viewer || isSunk(ship, shots[seat]) || loserOf(state) !== undefined;
      const seen = (seat: Seat): (Ship | null)[] => fleets[seat].map((ship) => (isShown(seat, ship) ? ship : null));
      return { shots, fleets: [seen(0), seen(1)], viewer };
    },
    sample({ fleets, shots }, _, random) {
      const guess = (seat: Seat): Ship[] => guessFleet(fleets[seat], shots[seat], random);
      return { shots, fleets: [guess(0), guess(1)], viewer: null };
    },
    maskMove: (_, move, viewer) => (typeof move !== 'number' && move.seat !== viewer ? 'fleet' : undefined),
  },
};

export default defineGame({
  id: 'battleship',
  title: 'Battleship',
  summary: "Hide your fleet, and sink your opponent's before they sink yours.",
  sides: ['Red', 'Blue'],
  guide: {
    steps: [
      {
        text: 'Hide your four ships. Pick one and then its new place, or turn it.',
        picture: { moves: ['b2h/g3v/b5v/d7h'] },
      },
      {
        text: 'Take turns to fire at a square of the enemy waters. You learn whether you hit, and see a ship once it sinks.',
        picture: { moves: 'b2h/g3v/b5v/d7h a1v/d2h/f5v/c7h c7 e5 d7 g4 e4 g5 e2 c3'.split(' ') },
      },
      { text: 'Sink all four to win.' },
    ],
  },
  rules: () => rules,
});
